// The generic product of a sparse and a dense matrix.
#include "ops/multiply/spmm/spmm.h"
#include "rocsparse/convert/conversion.h"
#include "rocsparse/multiply/batch_operands.h"
#include "rocsparse/multiply/coomv_analysis.h"

static bool suits_format(rocsparse_spmm_alg alg, rocsparse_format format) {
    switch (alg) {
    case rocsparse_spmm_alg_default: return true;
    case rocsparse_spmm_alg_coo_segmented:
    case rocsparse_spmm_alg_coo_atomic:
    case rocsparse_spmm_alg_coo_segmented_atomic: return format == rocsparse_format_coo;
    case rocsparse_spmm_alg_bell: return format == rocsparse_format_bell;
    case rocsparse_spmm_alg_bsr: return format == rocsparse_format_bsr;
    default: return format == rocsparse_format_csr || format == rocsparse_format_csc;
    }
}

static bool has_blocks(rocsparse_const_spmat_descr a) {
    return a->format == rocsparse_format_bsr || a->format == rocsparse_format_bell;
}

static rocsparse_status check_sparse(rocsparse_operation trans_A, rocsparse_const_spmat_descr mat_A,
                                     rocsparse_spmm_alg alg) {
    const rocsparse_format format = mat_A->format;
    const char *name = lc_format_name(format);
    LC_CHECK(mat_A,
             format == rocsparse_format_csr || format == rocsparse_format_csc || format == rocsparse_format_coo ||
                 has_blocks(mat_A),
             rocsparse_status_not_implemented, "has the format %s, which is not supported", name);
    LC_CHECK_INDEX_WIDTH(mat_A);
    LC_RETURN_IF_ERROR(lc_check_arrays("mat_A", mat_A));
    LC_CHECK_GENERAL(mat_A);
    LC_CHECK_NAMED_ENUMERATOR("alg", alg, suits_format(alg, format), "which is not an algorithm for %s", name);
    if (!has_blocks(mat_A)) return rocsparse_status_success;
    LC_CHECK(trans_A, trans_A == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported for %s", name);
    LC_CHECK(mat_A, mat_A->batch_count <= 1 || mat_A->has_values_stride, rocsparse_status_not_implemented,
             "is a batch, which is not supported for %s", name);
    LC_CHECK(mat_A, mat_A->width % mat_A->block_dim == 0, rocsparse_status_invalid_size,
             "has %lld ell_cols, which are no whole blocks of %lld", (long long)mat_A->width,
             (long long)mat_A->block_dim);
    return rocsparse_status_success;
}

// Gives the product its dense operands.
static rocsparse_status take_dense(rocsparse_const_spmat_descr mat_A, rocsparse_operation trans_B,
                                   rocsparse_const_dnmat_descr mat_B, rocsparse_const_dnmat_descr mat_C,
                                   lc_spmm *product) {
    const int64_t side = mat_A->format == rocsparse_format_bsr ? mat_A->block_dim : 1;
    const int64_t rows = lc_capped_product(mat_A->rows, side), cols = lc_capped_product(mat_A->cols, side);
    const bool transpose = product->op.transpose;
    product->conjugate_b = lc_op_of(trans_B).conjugate;
    product->b = lc_dense_batch_of(mat_B, lc_op_of(trans_B).transpose);
    product->c = lc_dense_batch_of(mat_C, false);
    product->count = mat_C->batch_count;
    LC_CHECK_BATCH(mat_A, product->count);
    LC_CHECK_BATCH(mat_B, product->count);
    LC_CHECK(mat_C, mat_A->format != rocsparse_format_bell || product->count <= 1 || mat_B->batch_count > 1,
             rocsparse_status_invalid_value, "is a batch, but neither the Blocked ELL matrix nor B is");
    LC_CHECK_DISTINCT_MEMBERS(mat_C);
    LC_RETURN_IF_ERROR(lc_fit_operand("mat_B", &product->b, transpose ? rows : cols, mat_C->cols));
    return lc_fit_operand("mat_C", &product->c, transpose ? cols : rows, mat_C->cols);
}

// Counts in blocks. BSR has offsets in place of the strides.
static lc_bell blocks_of(rocsparse_const_spmat_descr a) {
    return a->format == rocsparse_format_bell ? lc_bell_of(a) : (lc_bell){.a = lc_bsr_of(a)};
}

// A batch of BSR matrices is multiplied member by member. One matrix serves all members in one go.
static lc_status multiply_blocks(const lc_queue *queue, rocsparse_const_spmat_descr a, const lc_spmm *product) {
    if (a->batch_count <= 1) return lc_spmm_blocks(queue, blocks_of(a), product);
    lc_spmm one = *product;
    one.count = 1;
    for (int64_t k = 0; k < product->count; k++) {
        lc_bell member = blocks_of(a);
        member.a.blocks = lc_first_csr(lc_sparse_member(lc_sparse_batch_of(a), k));
        member.a.blocks.val = lc_advanced(a->val, a->type, k * a->values_stride);
        one.b.first = lc_dense_member(product->b, k);
        one.c.first = lc_dense_member(product->c, k);
        LC_TRY(lc_spmm_blocks(queue, member, &one));
    }
    return LC_OK;
}

rocsparse_status rocsparse_spmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                                const void *alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                const void *beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
                                rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t *buffer_size,
                                void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, stage, buffer_size,
             temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK_POINTERS(alpha, mat_A, mat_B, beta, mat_C);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_spmm_alg_default, rocsparse_spmm_alg_csr_merge_path);
    LC_CHECK_ENUM(stage, rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_compute);
    const bool asks_size = stage == rocsparse_spmm_stage_buffer_size;
    if (asks_size) LC_CHECK_POINTER(buffer_size);
    LC_RETURN_IF_ERROR(check_sparse(trans_A, mat_A, alg));
    const lc_type type = lc_type_of(compute_type);
    LC_CHECK(compute_type, lc_spmm_supports(mat_A->type, mat_B->type, mat_C->type, type),
             rocsparse_status_not_implemented, "is %s, which is not supported for A of %s, B of %s and C of %s",
             lc_type_name(type), lc_type_name(mat_A->type), lc_type_name(mat_B->type), lc_type_name(mat_C->type));
    const bool is_in_doubt = alg == rocsparse_spmm_alg_default && lc_is_order_in_doubt(mat_A);
    lc_spmm product = {.op = lc_op_of(trans_A), .repeatable = trans_A == rocsparse_operation_none && !is_in_doubt};
    const lc_buffer_use use = product.op.transpose ? LC_TRANSPOSED_SPMM_BUFFER : LC_SPMM_BUFFER;
    LC_RETURN_IF_ERROR(take_dense(mat_A, trans_B, mat_B, mat_C, &product));
    if (mat_A->format == rocsparse_format_csc) product.op.transpose = !product.op.transpose;
    const lc_sparse_batch a = lc_sparse_batch_of(mat_A);
    const bool is_atomic = alg == rocsparse_spmm_alg_coo_atomic || alg == rocsparse_spmm_alg_coo_segmented_atomic;
    const lc_coo_order order = lc_order_of(mat_A, is_atomic || is_in_doubt);

    if (asks_size) // Never zero, since some callers take a null buffer for a failed allocation.
        return lc_report_buffer(&mat_A->plans, use,
                                has_blocks(mat_A) ? 4 : lc_spmm_bytes(&handle->queue, a, order, &product), buffer_size);
    const bool computes = stage == rocsparse_spmm_stage_compute;
    LC_VALIDATE(handle, mat_A, .argument = "mat_A", .window = true, .by_row = computes && order != LC_IN_NO_ORDER);
    if (!computes) {
        const bool relies_on_order = mat_A->format == rocsparse_format_coo && !is_atomic;
        return relies_on_order ? lc_public(lc_verify_coo_order(&handle->queue, mat_A)) : rocsparse_status_success;
    }
    LC_CHECK_VALUES(mat_B);
    LC_CHECK_VALUES(mat_C);
    product.alpha = lc_scalar_of(handle, alpha, type);
    product.beta = lc_scalar_of(handle, beta, type);
    const lc_csr logged = has_blocks(mat_A) ? blocks_of(mat_A).a.blocks
                                            : (lc_csr){.rows = mat_A->rows, .cols = mat_A->cols, .nnz = mat_A->nnz};
    LC_LOG_BENCH(handle,
                 "-f spmm --format %d --blockdim %lld -r %c -m %lld -n %lld -k %lld -z %lld --transposeA %c "
                 "--transposeB %c --orderB %d --orderC %d --indexbaseA %d --indextype %c%s%s",
                 (int)mat_A->format, (long long)lc_max(mat_A->block_dim, 1), lc_precision_letter(type),
                 (long long)logged.rows, (long long)mat_C->cols, (long long)logged.cols, (long long)logged.nnz,
                 lc_operation_letter(trans_A), lc_operation_letter(trans_B), (int)mat_B->order, (int)mat_C->order,
                 a.base, lc_index_letter(a.row.type, a.col.type), lc_scalar_flags("alpha", product.alpha).text,
                 lc_scalar_flags("beta", product.beta).text);
    if (has_blocks(mat_A)) return lc_public(multiply_blocks(&handle->queue, mat_A, &product));
    return lc_public(
        lc_spmm_run(&handle->queue, a, order, &product, temp_buffer, lc_known_buffer_bytes(&mat_A->plans, use)));
}
