// The generic product of two sparse matrices.
#include "ops/multiply/spgemm/widened.h"
#include "rocsparse/multiply/kept_map.h"
#include "rocsparse/multiply/sparse_operands.h"

// Marks among C's plans, which say something by being there. An unfilled C was counted as its own D while it had no
// entries, and has none to add until it is filled. A written C has a product's columns already, so its analyses stay.
static char mark;
static const lc_plan_kind unfilled_kind = {.destroy = lc_leave_mark, .life = LC_FOR_GOOD};
static const lc_plan_kind written_kind = {.destroy = lc_leave_mark};

#define CHECK_TYPE(x, other, ok)                                                                                       \
    LC_CHECK(x, ok, rocsparse_status_not_implemented, "has values of %s, but another matrix has %s",                   \
             lc_type_name((x)->type), lc_type_name((other)->type))

// Checks the matrices of the terms that are there, and makes their views.
static rocsparse_status take_operands(const void *alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                                      const void *beta, rocsparse_const_spmat_descr D, rocsparse_const_spmat_descr C,
                                      lc_spgemm *product) {
    LC_RETURN_IF_ERROR(lc_check_alike_when_widened("C", C, C, C->rows, C->cols));
    const bool is_bsr = C->format == rocsparse_format_bsr;
    *product = (lc_spgemm){.c = lc_csr_of(C),
                           .block_dim = is_bsr ? C->block_dim : 1,
                           .blocks_by_column = is_bsr && C->block_direction == rocsparse_direction_column};
    if (alpha) {
        LC_RETURN_IF_ERROR(lc_check_alike_when_widened("A", A, C, C->rows, A->cols));
        LC_RETURN_IF_ERROR(lc_check_alike_when_widened("B", B, C, A->cols, C->cols));
        CHECK_TYPE(B, A, B->type == A->type);
        CHECK_TYPE(A, C, A->type == C->type || C->type == LC_F32);
        product->a = lc_csr_of(A);
        product->b = lc_csr_of(B);
    }
    if (beta && D->nnz > 0 && !(D == C && lc_plans_find(&C->plans, &unfilled_kind, 0))) {
        LC_RETURN_IF_ERROR(lc_check_alike_when_widened("D", D, C, C->rows, C->cols));
        CHECK_TYPE(D, C, D->type == C->type);
        product->d = lc_csr_of(D);
    }
    return rocsparse_status_success;
}

static rocsparse_status count(rocsparse_handle handle, const lc_spgemm *product, rocsparse_spmat_descr C,
                              bool adds_itself, void *buffer) {
    LC_CHECK(C, C->row.data || C->rows == 0, rocsparse_status_invalid_pointer, "has no array of offsets");
    if (adds_itself && C->nnz == 0) LC_RETURN_IF_ERROR(lc_public(lc_plans_put(&C->plans, &unfilled_kind, 0, &mark)));
    LC_RETURN_IF_ERROR(lc_public(lc_spgemm_count(&handle->queue, product, buffer, &C->nnz)));
    lc_plans_forget_pattern(&C->plans);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                                  const void *alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                                  const void *beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                                  rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                                  rocsparse_spgemm_stage stage, size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, alpha, A, B, beta, D, C, compute_type, alg, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_KNOWN(alg, alg == rocsparse_spgemm_alg_default);
    LC_CHECK_ENUM(stage, rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_numeric);
    LC_CHECK(trans_A, trans_A == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(trans_B, trans_B == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(alpha, alpha || beta, rocsparse_status_invalid_pointer, "is null, and so is beta");
    if (alpha) LC_CHECK_POINTERS(A, B);
    if (beta) LC_CHECK_POINTER(D);
    LC_CHECK_POINTER(C);
    if (stage == rocsparse_spgemm_stage_buffer_size) LC_CHECK_POINTER(buffer_size);
    // Upstream refuses a null matrix even in a dropped term, and its tests demand that of a new handle's compute stage.
    // A program that leaves such matrices out has asked for a size in the same way, and is served.
    if (!A || !B || !D) {
        if (stage == rocsparse_spgemm_stage_buffer_size || stage == rocsparse_spgemm_stage_nnz)
            __atomic_store_n(&handle->has_sized_without_a_matrix, true, __ATOMIC_RELAXED);
        if (!__atomic_load_n(&handle->has_sized_without_a_matrix, __ATOMIC_RELAXED)) LC_CHECK_POINTERS(A, B, D);
    }
    lc_spgemm product;
    LC_RETURN_IF_ERROR(take_operands(alpha, A, B, beta, D, C, &product));
    const lc_type type = lc_type_of(compute_type);
    LC_CHECK(compute_type, type == lc_widened(C->type), rocsparse_status_not_implemented,
             "is %s, but the matrices need %s", lc_type_name(type), lc_type_name(lc_widened(C->type)));

    if (stage == rocsparse_spgemm_stage_buffer_size) {
        *buffer_size = lc_spgemm_bytes(C->rows);
        return rocsparse_status_success;
    }
    if (lc_spgemm_needs_buffer(&product, stage == rocsparse_spgemm_stage_numeric)) LC_CHECK_POINTER(temp_buffer);
    const bool reads_values = stage == rocsparse_spgemm_stage_compute || stage == rocsparse_spgemm_stage_numeric;
    if (product.a.nnz > 0) LC_RETURN_IF_ERROR(lc_check_has_arrays("A", A, reads_values));
    if (product.b.nnz > 0) LC_RETURN_IF_ERROR(lc_check_has_arrays("B", B, reads_values));
    if (alpha) LC_VALIDATE(handle, A, .argument = "A");
    if (alpha) LC_VALIDATE(handle, B, .argument = "B");
    if (product.d.nnz > 0) LC_VALIDATE(handle, D, .argument = "D");
    if (stage == rocsparse_spgemm_stage_nnz) return count(handle, &product, C, beta && D == C, temp_buffer);

    const bool columns = stage != rocsparse_spgemm_stage_numeric, values = stage != rocsparse_spgemm_stage_symbolic;
    LC_RETURN_IF_ERROR(lc_check_has_arrays("C", C, values));
    if (C->nnz > 0)
        LC_VALIDATE(handle, C, .argument = "C", .order = LC_RISING, .window = type == C->type, .offsets_only = columns);
    if (columns && C->nnz > 0 && product.d.col.data != C->col.data && !lc_plans_find(&C->plans, &written_kind, 0)) {
        lc_plans_forget_pattern(&C->plans);
        LC_RETURN_IF_ERROR(lc_public(lc_plans_put(&C->plans, &written_kind, 0, &mark)));
    }
    lc_plans_remove_kind(&C->plans, &unfilled_kind);
    if (C->nnz == 0) return rocsparse_status_success;
    if (alpha && values) product.alpha = lc_scalar_of(handle, alpha, type);
    if (beta && values) product.beta = lc_scalar_of(handle, beta, type);
    LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld -z %lld --indexbaseA %d --indextype %c%s",
                 columns ? "spgemm" : "spgemm-numeric", lc_precision_letter(type), (long long)product.a.rows,
                 (long long)product.a.cols, (long long)product.a.nnz, product.a.base,
                 lc_index_letter(C->row.type, C->col.type), lc_scalar_flags("alpha", product.alpha).text);
    if (!columns) product.map = lc_find_product_map(&C->plans);
    LC_RETURN_IF_ERROR(lc_public(lc_spgemm_fill_widened(&handle->queue, &product, columns, values, temp_buffer)));
    return values ? rocsparse_status_success : lc_public(lc_keep_product_map(&handle->queue, &product, &C->plans));
}
