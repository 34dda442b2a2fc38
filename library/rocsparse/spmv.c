#include "core/call.h"
#include "core/check.h"
#include "rocsparse/csrmv_analysis.h"

#include <rocsparse/rocsparse.h>

static bool is_csr_algorithm(rocsparse_spmv_alg alg) {
    return alg == rocsparse_spmv_alg_default || alg == rocsparse_spmv_alg_csr_adaptive ||
           alg == rocsparse_spmv_alg_csr_rowsplit || alg == rocsparse_spmv_alg_csr_lrb ||
           alg == rocsparse_spmv_alg_csr_nnzsplit;
}

static rocsparse_status check_operands(lc_op op, rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                       rocsparse_const_dnvec_descr y, lc_type compute_type) {
    LC_CHECK(3, mat, mat->format == rocsparse_format_csr, not_implemented, "has the format %s, which is not supported",
             lc_format_name(mat->format));
    LC_CHECK_INDEX_WIDTH(3, mat);
    LC_CHECK(3, mat, mat->batch_count <= 1, not_implemented, "is a batch, which is not supported");
    LC_CHECK(3, mat, mat->matrix_type != rocsparse_matrix_type_hermitian, not_implemented,
             "has the Hermitian matrix type, which is not supported");
    LC_CHECK(3, mat, mat->matrix_type == rocsparse_matrix_type_general || mat->rows == mat->cols, invalid_size,
             "is symmetric or triangular, but %lld by %lld", (long long)mat->rows, (long long)mat->cols);
    LC_CHECK(7, compute_type, lc_spmv_supports(mat->type, x->type, y->type, compute_type), not_implemented,
             "is %s, which is not supported for a matrix of %s, x of %s and y of %s", lc_type_name(compute_type),
             lc_type_name(mat->type), lc_type_name(x->type), lc_type_name(y->type));
    const long long rows = op.transpose ? mat->cols : mat->rows, cols = op.transpose ? mat->rows : mat->cols;
    LC_CHECK(4, x, x->size >= cols, invalid_size, "has size %lld, but op(mat) has %lld columns", (long long)x->size,
             cols);
    LC_CHECK(6, y, y->size >= rows, invalid_size, "has size %lld, but op(mat) has %lld rows", (long long)y->size, rows);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                                const rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_OPERATION(1, trans);
    LC_CHECK_POINTER(2, alpha);
    LC_CHECK_POINTER(3, mat);
    LC_CHECK_POINTER(4, x);
    LC_CHECK_POINTER(5, beta);
    LC_CHECK_POINTER(6, y);
    LC_CHECK_DATATYPE(7, compute_type);
    LC_CHECK_ENUM(8, alg, rocsparse_spmv_alg_default, rocsparse_spmv_alg_sell);
    LC_CHECK_ENUM(9, stage, rocsparse_spmv_stage_auto, rocsparse_spmv_stage_compute);
    const lc_op op = lc_op_of(trans);
    const lc_type type = lc_type_of(compute_type);
    LC_RETURN_IF_ERROR(check_operands(op, mat, x, y, type));
    LC_CHECK(8, alg, is_csr_algorithm(alg), invalid_value, "is %d, which is not an algorithm for CSR", (int)alg);

    const bool is_auto = stage == rocsparse_spmv_stage_auto, analyses = alg != rocsparse_spmv_alg_csr_rowsplit;
    if (stage == rocsparse_spmv_stage_buffer_size || (is_auto && !temp_buffer)) {
        LC_CHECK_POINTER(10, buffer_size);
        *buffer_size = is_auto ? 4 : 0; // In that stage the buffer must not come back null.
        return rocsparse_status_success;
    }
    const lc_csr a = lc_csr_of(mat);
    if (stage == rocsparse_spmv_stage_preprocess)
        return analyses ? lc_public(lc_store_csrmv_analysis(&handle->queue, &mat->plans, a, NULL))
                        : rocsparse_status_success;

    lc_spmv product = {op, lc_scalar_of(handle, alpha, type), lc_scalar_of(handle, beta, type), lc_dnvec_of(x),
                       lc_dnvec_of(y)};
    product.y.size = op.transpose ? a.cols : a.rows;
    const lc_csrmv_analysis *known = analyses ? lc_find_csrmv_analysis(&mat->plans) : NULL;
    LC_LOG_BENCH(
        handle,
        "-f spmv -r %c -m %lld -n %lld -z %lld --transposeA %c --indexbaseA %d --indextype %c --spmv_alg %d%s%s",
        lc_precision_letter(type), (long long)a.rows, (long long)a.cols, (long long)a.nnz, lc_operation_letter(trans),
        a.base, lc_index_letter(a.ptr.type, a.col.type), (int)alg, lc_scalar_flags("alpha", product.alpha).text,
        lc_scalar_flags("beta", product.beta).text);
    LC_LOG_DEBUG(handle, "%s an analysis", known ? "with" : "without");
    return lc_public(lc_csrmv(&handle->queue, a, mat->matrix_type == rocsparse_matrix_type_symmetric,
                              known ? &known->plan : NULL, &product));
}
