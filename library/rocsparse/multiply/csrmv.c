// The typed product of a CSR matrix and a vector, and its analysis.
#include "rocsparse/multiply/csrmv_analysis.h"
#include "rocsparse/multiply/fixed_pattern.h"
#include "rocsparse/multiply/product.h"

static rocsparse_status check_sizes(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                    rocsparse_int n, rocsparse_int nnz) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_SIZES(m, n, nnz);
    return rocsparse_status_success;
}

// Checks the descriptor and the three arrays. Completes the view.
static rocsparse_status check_matrix(rocsparse_mat_descr descr, lc_csr *a) {
    const void *csr_val = a->val, *csr_row_ptr = a->ptr.data, *csr_col_ind = a->col.data;
    LC_CHECK_POINTER(descr);
    LC_CHECK(descr, descr->matrix_type != rocsparse_matrix_type_hermitian, rocsparse_status_not_implemented,
             "has the Hermitian matrix type, which is not supported");
    LC_CHECK(descr, descr->matrix_type == rocsparse_matrix_type_general || a->rows == a->cols,
             rocsparse_status_invalid_size, "is symmetric or triangular, but the matrix is %lld by %lld",
             (long long)a->rows, (long long)a->cols);
    LC_CHECK_SORTED(descr);
    LC_CHECK_COMPRESSED(a->rows, a->nnz, csr_val, csr_row_ptr, csr_col_ind);
    a->base = descr->base;
    return rocsparse_status_success;
}

static rocsparse_status check_analysis(const lc_csrmv_analysis *info, rocsparse_mat_descr descr, lc_csr a) {
    const lc_csr seen = info->matrix;
    LC_CHECK(info, seen.rows == a.rows && seen.cols == a.cols && seen.nnz == a.nnz, rocsparse_status_invalid_size,
             "has the analysis of a %lld by %lld matrix with %lld entries", (long long)seen.rows, (long long)seen.cols,
             (long long)seen.nnz);
    LC_CHECK(info, info->descr == descr && seen.base == a.base, rocsparse_status_invalid_value,
             "has an analysis that was made with another descriptor or base");
    LC_CHECK(info, seen.ptr.data == a.ptr.data && seen.col.data == a.col.data, rocsparse_status_invalid_pointer,
             "has the analysis of other offset or column arrays");
    return rocsparse_status_success;
}

static rocsparse_status analysis(lc_type type, rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr, const void *csr_val,
                                 const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                 rocsparse_mat_info info) {
    lc_csr a = lc_csr_from(type, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, 0);
    LC_RETURN_IF_ERROR(check_sizes(handle, trans, m, n, nnz));
    LC_RETURN_IF_ERROR(check_matrix(descr, &a));
    LC_CHECK_POINTER(info);
    const bool is_fixed = lc_is_fixed(handle, &info->plans);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .window = true, .plans = &info->plans,
                .analyses = lc_spmv_pattern_key(is_fixed));
    return lc_public(lc_store_csrmv_analysis(&handle->queue, &info->plans, a, descr, is_fixed, true));
}

static rocsparse_status csrmv(lc_type type, rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                              rocsparse_int n, rocsparse_int nnz, const void *alpha, rocsparse_mat_descr descr,
                              const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                              rocsparse_mat_info info, const void *x, const void *beta, void *y) {
    lc_csr a = lc_csr_from(type, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, 0);
    LC_RETURN_IF_ERROR(check_sizes(handle, trans, m, n, nnz));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(check_matrix(descr, &a));
    lc_spmv product;
    LC_RETURN_IF_ERROR(lc_typed_product(handle, type, trans, m, n, alpha, x, beta, y, &product));
    const lc_csrmv_analysis *known = info ? lc_find_csrmv_analysis(&info->plans) : NULL;
    if (known) LC_RETURN_IF_ERROR(check_analysis(known, descr, a));
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .window = true, .plans = known ? &info->plans : NULL,
                .analysed = known ? lc_spmv_pattern_key(known->is_fixed) : 0);

    LC_LOG_PRODUCT(handle, product, m, n, nnz, a.base, "-f %s --matrix_type %d", known ? "csrmv" : "csrmv-unanalysed",
                   (int)descr->matrix_type);
    LC_LOG_DEBUG(handle, "%s an analysis", known ? "with" : "without");
    return lc_public(lc_csrmv(&handle->queue, a, descr->matrix_type == rocsparse_matrix_type_symmetric,
                              known ? &known->plan : NULL, &product));
}

rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(info);
    lc_remove_csrmv_analysis(&info->plans);
    return rocsparse_status_success;
}

#define CSRMV_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          rocsparse_int nnz, const rocsparse_mat_descr descr, const T *csr_val,                        \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,                          \
                          rocsparse_mat_info info) {                                                                   \
        LC_ENTER(handle, trans, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);                            \
        return analysis(type, handle, trans, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info);               \
    }
CSRMV_ANALYSIS(rocsparse_scsrmv_analysis, float, LC_F32)
CSRMV_ANALYSIS(rocsparse_dcsrmv_analysis, double, LC_F64)
CSRMV_ANALYSIS(rocsparse_ccsrmv_analysis, rocsparse_float_complex, LC_C32)
CSRMV_ANALYSIS(rocsparse_zcsrmv_analysis, rocsparse_double_complex, LC_C64)

#define CSRMV(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          rocsparse_int nnz, const T *alpha, const rocsparse_mat_descr descr, const T *csr_val,        \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, \
                          const T *x, const T *beta, T *y) {                                                           \
        LC_ENTER(handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y);         \
        return csrmv(type, handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta,   \
                     y);                                                                                               \
    }
CSRMV(rocsparse_scsrmv, float, LC_F32)
CSRMV(rocsparse_dcsrmv, double, LC_F64)
CSRMV(rocsparse_ccsrmv, rocsparse_float_complex, LC_C32)
CSRMV(rocsparse_zcsrmv, rocsparse_double_complex, LC_C64)
