// From CSR and CSC to a dense matrix, and the generic call.
#include "ops/convert/dense/coo2dense.h"
#include "ops/convert/dense/csr2dense.h"
#include "rocsparse/convert/conversion.h"

static rocsparse_status csr2dense(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *csr_val, const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind, void *A, rocsparse_int ld) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_AT_LEAST(ld, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    LC_CHECK_POINTER(csr_row_ptr);
    LC_CHECK_POINTER(A);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, m, csr_val, csr_col_ind);
    lc_log_conversion(handle, "csr2dense", type, m, n, -1, descr->base);
    const lc_csr a = lc_csr_from(type, m, n, 0, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .uncounted = true);
    return lc_public(lc_csr2dense(&handle->queue, a, lc_dnmat_from(type, m, n, A, ld)));
}

#define CSR2DENSE(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, T *A,  \
                          rocsparse_int ld) {                                                                          \
        LC_ENTER(handle, m, n, descr, csr_val, csr_row_ptr, csr_col_ind, A, ld);                                       \
        return csr2dense(type, handle, m, n, descr, csr_val, csr_row_ptr, csr_col_ind, A, ld);                         \
    }
CSR2DENSE(rocsparse_scsr2dense, float, LC_F32)
CSR2DENSE(rocsparse_dcsr2dense, double, LC_F64)
CSR2DENSE(rocsparse_ccsr2dense, rocsparse_float_complex, LC_C32)
CSR2DENSE(rocsparse_zcsr2dense, rocsparse_double_complex, LC_C64)

static rocsparse_status csc2dense(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *csc_val, const rocsparse_int *csc_col_ptr,
                                  const rocsparse_int *csc_row_ind, void *A, rocsparse_int ld) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_AT_LEAST(ld, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    LC_CHECK_POINTER(csc_col_ptr);
    LC_CHECK_POINTER(A);
    LC_CHECK_ENTRIES(handle, csc_col_ptr, n, csc_val, csc_row_ind);
    lc_log_conversion(handle, "csc2dense", type, m, n, -1, descr->base);
    const lc_csr t = lc_csr_from(type, n, m, 0, csc_val, csc_col_ptr, csc_row_ind, descr->base);
    LC_VALIDATE(handle, t, .arrays = &lc_csc_arrays, .uncounted = true);
    return lc_public(lc_csr2dense(&handle->queue, t, lc_dnmat_transposed(lc_dnmat_from(type, m, n, A, ld))));
}

#define CSC2DENSE(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind, T *A,  \
                          rocsparse_int ld) {                                                                          \
        LC_ENTER(handle, m, n, descr, csc_val, csc_col_ptr, csc_row_ind, A, ld);                                       \
        return csc2dense(type, handle, m, n, descr, csc_val, csc_col_ptr, csc_row_ind, A, ld);                         \
    }
CSC2DENSE(rocsparse_scsc2dense, float, LC_F32)
CSC2DENSE(rocsparse_dcsc2dense, double, LC_F64)
CSC2DENSE(rocsparse_ccsc2dense, rocsparse_float_complex, LC_C32)
CSC2DENSE(rocsparse_zcsc2dense, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle, rocsparse_const_spmat_descr mat_A,
                                           rocsparse_dnmat_descr mat_B, rocsparse_sparse_to_dense_alg alg,
                                           size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, mat_A, mat_B, alg, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(mat_A, mat_B);
    LC_CHECK_ENUM(alg, 0, rocsparse_sparse_to_dense_alg_default);
    LC_CHECK_ARRAY(!temp_buffer, buffer_size);
    LC_RETURN_IF_ERROR(lc_check_convertible("mat_A", mat_A));
    const bool is_coo = mat_A->format == rocsparse_format_coo || mat_A->format == rocsparse_format_coo_aos;
    const bool is_csc = mat_A->format == rocsparse_format_csc;
    LC_CHECK(mat_A, is_coo || is_csc || mat_A->format == rocsparse_format_csr, rocsparse_status_not_implemented,
             "has the format %s, which is not supported", lc_format_name(mat_A->format));
    LC_RETURN_IF_ERROR(lc_check_dense_counterpart("mat_B", mat_B, mat_A));
    if (!temp_buffer) {
        *buffer_size = LC_TOKEN_BUFFER_BYTES;
        return rocsparse_status_success;
    }
    LC_RETURN_IF_ERROR(lc_check_arrays("mat_A", mat_A));
    LC_CHECK_VALUES(mat_B);
    lc_log_conversion(handle,
                      is_coo   ? "coo2dense"
                      : is_csc ? "csc2dense"
                               : "csr2dense",
                      mat_A->type, mat_A->rows, mat_A->cols, mat_A->nnz, mat_A->base);
    LC_VALIDATE(handle, mat_A, .argument = "mat_A");
    const lc_dnmat dense = lc_leading_part(mat_B, mat_A);
    if (is_coo) return lc_public(lc_coo2dense(&handle->queue, lc_coo_of(mat_A), dense));
    lc_csr a = lc_csr_of(mat_A);
    if (a.nnz == 0) a.col.data = NULL;
    return lc_public(lc_csr2dense(&handle->queue, a, is_csc ? lc_dnmat_transposed(dense) : dense));
}
