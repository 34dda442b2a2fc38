// Checks, analyses and runs a generic SpMV of any format.
#include "rocsparse/multiply/spmv_request.h"

#include "core/arena.h"
#include "ops/convert/any/convert.h"
#include "rocsparse/convert/conversion.h"
#include "rocsparse/multiply/coomv_analysis.h"
#include "rocsparse/multiply/csrmv_analysis.h"
#include "rocsparse/multiply/fixed_pattern.h"

static bool is_compressed(rocsparse_format format) {
    return format == rocsparse_format_csr || format == rocsparse_format_csc;
}

static bool suits(rocsparse_spmv_alg alg, rocsparse_format format) {
    switch (alg) {
    case rocsparse_spmv_alg_default: return true;
    case rocsparse_spmv_alg_coo:
    case rocsparse_spmv_alg_coo_atomic: return format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    case rocsparse_spmv_alg_ell: return format == rocsparse_format_ell;
    case rocsparse_spmv_alg_sell: return format == rocsparse_format_sell;
    case rocsparse_spmv_alg_bsr: return format == rocsparse_format_bsr;
    default: return is_compressed(format);
    }
}

// The rows of mat, or of its transpose.
static int64_t rows_of(rocsparse_const_spmat_descr mat, bool transposed) {
    return lc_capped_product(transposed ? mat->cols : mat->rows,
                             mat->format == rocsparse_format_bsr ? mat->block_dim : 1);
}

int64_t lc_spmv_rows(const lc_spmv_request *r) { return rows_of(r->mat, lc_op_of(r->trans).transpose); }

// A 16-bit y gets its sums from a product in f32.
static bool rounds_sums(const lc_spmv_request *r) {
    return (r->y->type == LC_F16 || r->y->type == LC_BF16) && r->y->type == r->x->type;
}

rocsparse_status lc_check_spmv(const lc_spmv_request *r) {
    const rocsparse_const_spmat_descr mat = r->mat;
    const rocsparse_const_dnvec_descr x = r->x, y = r->y;
    const char *format = lc_format_name(mat->format);
    LC_CHECK(mat, mat->format != rocsparse_format_bell, rocsparse_status_not_implemented,
             "has the format %s, which is not supported", format);
    LC_CHECK_INDEX_WIDTH(mat);
    LC_RETURN_IF_ERROR(lc_check_arrays("mat", mat));
    LC_CHECK(mat, mat->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    LC_CHECK(mat, mat->matrix_type != rocsparse_matrix_type_hermitian, rocsparse_status_not_implemented,
             "has the Hermitian matrix type, which is not supported");
    if (!is_compressed(mat->format)) LC_CHECK_GENERAL(mat);
    LC_CHECK(mat, mat->matrix_type == rocsparse_matrix_type_general || mat->rows == mat->cols,
             rocsparse_status_invalid_size, "is symmetric or triangular, but %lld by %lld", (long long)mat->rows,
             (long long)mat->cols);
    LC_CHECK_NAMED(r->names.trans, mat->format != rocsparse_format_bsr || r->trans == rocsparse_operation_none,
                   rocsparse_status_not_implemented, "asks for a transpose, which is not supported for BSR");
    LC_CHECK_NAMED(
        r->names.compute_type, lc_spmv_supports(mat->type, x->type, rounds_sums(r) ? LC_F32 : y->type, r->compute_type),
        rocsparse_status_not_implemented, "is %s, which is not supported for a matrix of %s, x of %s and y of %s",
        lc_type_name(r->compute_type), lc_type_name(mat->type), lc_type_name(x->type), lc_type_name(y->type));
    LC_CHECK_UNBATCHED(x);
    LC_CHECK_UNBATCHED(y);
    const long long rows = lc_spmv_rows(r), cols = rows_of(mat, !lc_op_of(r->trans).transpose);
    LC_CHECK(x, x->size >= cols || (x->size == 0 && !r->computes), rocsparse_status_invalid_size,
             "has size %lld, but op(%s) has %lld columns", (long long)x->size, lc_callers_argument("mat").name.text,
             cols);
    LC_CHECK(y, y->size >= rows || (y->size == 0 && !r->computes), rocsparse_status_invalid_size,
             "has size %lld, but op(%s) has %lld rows", (long long)y->size, lc_callers_argument("mat").name.text, rows);
    if (r->computes) {
        LC_CHECK_VALUES(x);
        LC_CHECK_VALUES(y);
    }
    LC_CHECK_NAMED_ENUMERATOR(r->names.alg, r->alg, suits(r->alg, mat->format), "which is not an algorithm for %s",
                              format);
    return rocsparse_status_success;
}

size_t lc_spmv_bytes(const lc_spmv_request *r) {
    if (!rounds_sums(r) || lc_spmv_rows(r) == 0) return 0;
    lc_arena sizes = lc_measuring_arena();
    lc_arena_take(&sizes, lc_spmv_rows(r), sizeof(float));
    return lc_arena_bytes(&sizes);
}

static bool is_coo(rocsparse_format format) {
    return format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
}

static bool has_use_for_analysis(const lc_spmv_request *r) {
    if (is_compressed(r->mat->format)) return r->alg != rocsparse_spmv_alg_csr_rowsplit;
    return is_coo(r->mat->format) && r->alg != rocsparse_spmv_alg_coo_atomic;
}

static lc_status analyse(const lc_queue *queue, rocsparse_const_spmat_descr mat, bool is_fixed) {
    if (is_compressed(mat->format))
        return lc_store_csrmv_analysis(queue, &mat->plans, lc_csr_of(mat), NULL, is_fixed, true);
    LC_TRY(lc_verify_coo_order(queue, mat));
    return lc_store_coomv_analysis(queue, mat, is_fixed);
}

rocsparse_status lc_analyse_spmv(const lc_spmv_request *r) {
    const rocsparse_const_spmat_descr mat = r->mat;
    const bool analyses = has_use_for_analysis(r), is_fixed = lc_is_fixed(r->handle, &mat->plans);
    LC_VALIDATE(r->handle, mat, .argument = "mat", .window = true,
                .analyses = analyses ? lc_spmv_pattern_key(is_fixed) : 0);
    return analyses ? lc_public(analyse(&r->handle->queue, mat, is_fixed)) : rocsparse_status_success;
}

// What a product may use of earlier analyses.
typedef struct {
    const lc_csrmv_analysis *analysis; // Or null.
    bool is_by_row, has_offsets;       // For COO.
    lc_csr with_offsets;
} knowledge;

static knowledge knowledge_for(const lc_spmv_request *r) {
    knowledge known = {0};
    if (!has_use_for_analysis(r)) return known;
    if (is_coo(r->mat->format)) {
        const bool is_in_doubt = r->alg == rocsparse_spmv_alg_default && lc_is_order_in_doubt(r->mat);
        const lc_coo_order order = lc_order_of(r->mat, is_in_doubt);
        known.is_by_row = order != LC_IN_NO_ORDER;
        known.has_offsets = order == LC_FOUND_BY_ROW && lc_find_coomv_analysis(r->mat, &known.with_offsets);
        if (!known.has_offsets) return known;
    }
    known.analysis = lc_find_csrmv_analysis(&r->mat->plans);
    return known;
}

static lc_status multiply_rows(const lc_queue *queue, lc_csr a, bool symmetric, const knowledge *known,
                               lc_spmv product) {
    if (!lc_csrmv_adds_extra_terms(a, symmetric, &product)) LC_TRY(lc_fold_extra_terms(queue, &product));
    return lc_csrmv(queue, a, symmetric, known->analysis ? &known->analysis->plan : NULL, &product);
}

static lc_status multiply(const lc_queue *queue, rocsparse_const_spmat_descr mat, const knowledge *known,
                          lc_spmv product) {
    if (known->has_offsets) {
        LC_TRY(lc_keep_for_graph(queue, &known->with_offsets.ptr.data, 1));
        return multiply_rows(queue, known->with_offsets, false, known, product);
    }
    if (is_compressed(mat->format)) {
        product.op.transpose ^= mat->format == rocsparse_format_csc;
        return multiply_rows(queue, lc_csr_of(mat), mat->matrix_type == rocsparse_matrix_type_symmetric, known,
                             product);
    }
    LC_TRY(lc_fold_extra_terms(queue, &product));
    if (is_coo(mat->format)) return lc_coomv(queue, lc_coo_of(mat), known->is_by_row, &product);
    if (mat->format == rocsparse_format_bsr) return lc_bsrmv(queue, lc_bsr_of(mat), NULL, &product);
    return lc_ellmv(queue, lc_padded_of(mat), &product);
}

static void log_call(const lc_spmv_request *r, lc_spmv product, bool analysed) {
    static const char *const routines[] = {"spmv-coo", "spmv-coo_aos", "spmv",     "spmv-csc", "spmv-ell",
                                           "",         "spmv-bsr",     "spmv-sell"};
    const rocsparse_const_spmat_descr mat = r->mat;
    const bool has_unanalysed_routine = is_compressed(mat->format) || mat->format == rocsparse_format_coo;
    const lc_csr a = lc_csr_of(mat);
    LC_LOG_PRODUCT(r->handle, product, rows_of(mat, false), rows_of(mat, true), mat->nnz, mat->base,
                   "-f %s%s --indextype %c --spmv_alg %d --matrix_type %d --blockdim %lld --direction %d",
                   routines[mat->format], has_unanalysed_routine && !analysed ? "-unanalysed" : "",
                   lc_index_letter(a.ptr.type, a.col.type), (int)r->alg, (int)mat->matrix_type,
                   (long long)lc_max(mat->block_dim, 1), (int)mat->block_direction);
    LC_LOG_DEBUG(r->handle, "%s an analysis", analysed ? "with" : "without");
}

rocsparse_status lc_compute_spmv(const lc_spmv_request *r, lc_scalar alpha, lc_scalar beta, void *buffer,
                                 size_t buffer_bytes) {
    const lc_queue *queue = &r->handle->queue;
    const knowledge known = knowledge_for(r);
    LC_VALIDATE(r->handle, r->mat, .argument = "mat", .window = true, .by_row = known.is_by_row,
                .analysed = known.analysis ? lc_spmv_pattern_key(known.analysis->is_fixed) : 0);
    const lc_dnvec y = lc_dnvec_from(r->y->type, lc_spmv_rows(r), r->y->val);
    lc_spmv product = {lc_op_of(r->trans), alpha, beta, lc_dnvec_of(r->x), y, r->extra};
    if (r->handle->layers) log_call(r, product, known.analysis || known.has_offsets);
    if (!rounds_sums(r)) return lc_public(multiply(queue, r->mat, &known, product));

    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, buffer, buffer_bytes);
    product.y = lc_dnvec_from(LC_F32, y.size, lc_arena_take(&arena, y.size, sizeof(float)));
    product.beta = lc_constant(0);
    LC_RETURN_IF_ERROR(lc_public(arena.status));
    LC_RETURN_IF_ERROR(lc_public(multiply(queue, r->mat, &known, product)));
    return lc_public(lc_round_sums(queue, product.y.val, beta, y));
}
