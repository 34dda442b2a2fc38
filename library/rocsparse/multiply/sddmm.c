// SDDMM: the product of two dense matrices, at the entries of a sparse one.
#include "ops/multiply/sddmm/sddmm.h"
#include "rocsparse/convert/conversion.h"
#include "rocsparse/multiply/batch_operands.h"

static rocsparse_status check_block_batch(rocsparse_const_spmat_descr mat_C) {
    if (mat_C->batch_count <= 1) return rocsparse_status_success;
    LC_CHECK(mat_C, mat_C->has_values_stride, rocsparse_status_not_implemented,
             "is a batch, which is not supported for BSR");
    const int64_t values = lc_capped_product(mat_C->nnz, lc_capped_product(mat_C->block_dim, mat_C->block_dim));
    LC_CHECK(mat_C, mat_C->values_stride >= values, rocsparse_status_invalid_size,
             "has a batch stride of %lld, less than its %lld values", (long long)mat_C->values_stride,
             (long long)values);
    return rocsparse_status_success;
}

static rocsparse_status check_support(rocsparse_operation opA, rocsparse_operation opB,
                                      rocsparse_const_spmat_descr mat_C) {
    LC_CHECK(opA, !lc_op_of(opA).conjugate, rocsparse_status_not_implemented,
             "is the conjugate transpose, which is not supported");
    LC_CHECK(opB, !lc_op_of(opB).conjugate, rocsparse_status_not_implemented,
             "is the conjugate transpose, which is not supported");
    const bool is_bsr = mat_C->format == rocsparse_format_bsr;
    LC_CHECK(mat_C, mat_C->format <= rocsparse_format_ell || is_bsr, rocsparse_status_not_implemented,
             "has the format %s, which is not supported", lc_format_name(mat_C->format));
    LC_CHECK_INDEX_WIDTH(mat_C);
    LC_RETURN_IF_ERROR(lc_check_arrays("mat_C", mat_C));
    if (is_bsr) return check_block_batch(mat_C);
    LC_CHECK(mat_C, mat_C->batch_count <= 1 || mat_C->entries_stride >= mat_C->nnz, rocsparse_status_invalid_size,
             "has a batch stride of %lld, less than its %lld entries", (long long)mat_C->entries_stride,
             (long long)mat_C->nnz);
    return rocsparse_status_success;
}

// The checks that follow no pointer.
static rocsparse_status check_call(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                                   const void *alpha, rocsparse_const_dnmat_descr mat_A,
                                   rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
                                   rocsparse_datatype compute_type, rocsparse_sddmm_alg alg) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(opA);
    LC_CHECK_OPERATION(opB);
    LC_CHECK_POINTERS(alpha, mat_A, mat_B, beta, mat_C);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_dense);
    return rocsparse_status_success;
}

// Checks the matrices, and gives the product its operands but not its scalars.
static rocsparse_status take_operands(rocsparse_operation opA, rocsparse_operation opB,
                                      rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                      rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, lc_sddmm *product) {
    LC_RETURN_IF_ERROR(check_support(opA, opB, mat_C));
    const lc_type type = lc_type_of(compute_type);
    LC_CHECK(compute_type, lc_sddmm_supports(mat_A->type, mat_B->type, mat_C->type, type),
             rocsparse_status_not_implemented, "is %s, which is not supported for A of %s, B of %s and C of %s",
             lc_type_name(type), lc_type_name(mat_A->type), lc_type_name(mat_B->type), lc_type_name(mat_C->type));
    const int64_t count = lc_max(mat_C->batch_count, 1);
    LC_CHECK_BATCH(mat_A, count);
    LC_CHECK_BATCH(mat_B, count);
    lc_dense_batch a = lc_dense_batch_of(mat_A, lc_op_of(opA).transpose),
                   b = lc_dense_batch_of(mat_B, lc_op_of(opB).transpose);
    const int64_t side = mat_C->format == rocsparse_format_bsr ? mat_C->block_dim : 1;
    LC_RETURN_IF_ERROR(lc_fit_operand("mat_A", &a, lc_capped_product(mat_C->rows, side), a.first.cols));
    LC_RETURN_IF_ERROR(lc_fit_operand("mat_B", &b, a.first.cols, lc_capped_product(mat_C->cols, side)));
    b.first = lc_dnmat_transposed(b.first);
    const bool transposed = mat_C->format == rocsparse_format_csc;
    *product = (lc_sddmm){.x = transposed ? b : a, .y = transposed ? a : b, .count = count};
    if (mat_C->format == rocsparse_format_bsr)
        product->block =
            (lc_sddmm_block){side, mat_C->block_direction == rocsparse_direction_row, mat_C->values_stride};
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sddmm_buffer_size(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                                             const void *alpha, rocsparse_const_dnmat_descr mat_A,
                                             rocsparse_const_dnmat_descr mat_B, const void *beta,
                                             rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                                             rocsparse_sddmm_alg alg, size_t *buffer_size) {
    LC_ENTER(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, buffer_size);
    LC_RETURN_IF_ERROR(check_call(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg));
    LC_CHECK_POINTER(buffer_size);
    lc_sddmm product;
    LC_RETURN_IF_ERROR(take_operands(opA, opB, mat_A, mat_B, mat_C, compute_type, &product));
    const size_t bytes = lc_sddmm_bytes(lc_sparse_batch_of(mat_C), &product);
    LC_RETURN_IF_ERROR(lc_report_buffer(&mat_C->plans, LC_SDDMM_BUFFER, bytes, buffer_size));
    // Upstream's dense algorithm refuses a null buffer, which is what an allocation of no bytes gives.
    if (alg == rocsparse_sddmm_alg_dense && bytes == 0) *buffer_size = LC_TOKEN_BUFFER_BYTES;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sddmm_preprocess(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                                            const void *alpha, rocsparse_const_dnmat_descr mat_A,
                                            rocsparse_const_dnmat_descr mat_B, const void *beta,
                                            rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                                            rocsparse_sddmm_alg alg, void *temp_buffer) {
    LC_ENTER(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, temp_buffer);
    LC_RETURN_IF_ERROR(check_call(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg));
    lc_sddmm product;
    LC_RETURN_IF_ERROR(take_operands(opA, opB, mat_A, mat_B, mat_C, compute_type, &product));
    LC_VALIDATE(handle, mat_C, .argument = "mat_C", .window = true);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                                 const void *alpha, rocsparse_const_dnmat_descr mat_A,
                                 rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
                                 rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, void *temp_buffer) {
    LC_ENTER(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, temp_buffer);
    LC_RETURN_IF_ERROR(check_call(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg));
    if (alg == rocsparse_sddmm_alg_dense) LC_CHECK_ARRAY(mat_C->nnz, temp_buffer);
    lc_sddmm product;
    LC_RETURN_IF_ERROR(take_operands(opA, opB, mat_A, mat_B, mat_C, compute_type, &product));
    const lc_type type = lc_type_of(compute_type);
    LC_CHECK_VALUES(mat_A);
    LC_CHECK_VALUES(mat_B);
    LC_VALIDATE(handle, mat_C, .argument = "mat_C", .window = true);
    product.alpha = lc_scalar_of(handle, alpha, type);
    product.beta = lc_scalar_of(handle, beta, type);
    const lc_sparse_batch c = lc_sparse_batch_of(mat_C);
    LC_LOG_BENCH(handle,
                 "-f sddmm --format %d -r %c -m %lld -n %lld -k %lld -z %lld --transposeA %c --transposeB %c --order "
                 "%d --orderB %d --indexbaseA %d --indextype %c%s%s",
                 (int)mat_C->format, lc_precision_letter(type), (long long)mat_C->rows, (long long)mat_C->cols,
                 (long long)product.x.first.cols, (long long)c.nnz, lc_operation_letter(opA), lc_operation_letter(opB),
                 (int)mat_A->order, (int)mat_B->order, c.base, lc_index_letter(c.row.type, c.col.type),
                 lc_scalar_flags("alpha", product.alpha).text, lc_scalar_flags("beta", product.beta).text);
    return lc_public(
        lc_sddmm_run(&handle->queue, c, &product, temp_buffer, lc_known_buffer_bytes(&mat_C->plans, LC_SDDMM_BUFFER)));
}
