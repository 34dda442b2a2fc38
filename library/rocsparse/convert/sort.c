// The sorts of CSR, CSC and COO.
#include "ops/convert/sort/sort.h"
#include "rocsparse/convert/conversion.h"

rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, csr_row_ptr, csr_col_ind, buffer_size);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, csr_col_ind);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_sort_rows_bytes(lc_csr_from(LC_F32, m, n, nnz, NULL, csr_row_ptr, csr_col_ind, 0), LC_INT);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                   const rocsparse_mat_descr descr, const rocsparse_int *csr_row_ptr,
                                   rocsparse_int *csr_col_ind, rocsparse_int *perm, void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, descr, csr_row_ptr, csr_col_ind, perm, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_POINTER(descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, csr_col_ind);
    LC_CHECK_ARRAY(nnz, temp_buffer);
    if (m == 0 || n == 0) return rocsparse_status_success;
    lc_log_conversion(handle, "csrsort", LC_F32, m, n, nnz, descr->base);
    const lc_csr a = lc_csr_from(LC_F32, m, n, nnz, NULL, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays);
    return lc_public(lc_sort_rows(&handle->queue, a, lc_ints(perm), temp_buffer));
}

rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *csc_col_ptr,
                                               const rocsparse_int *csc_row_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, csc_col_ptr, csc_row_ind, buffer_size);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_ARRAY(n, csc_col_ptr);
    LC_CHECK_ARRAY(nnz, csc_row_ind);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_sort_rows_bytes(lc_csr_from(LC_F32, n, m, nnz, NULL, csc_col_ptr, csc_row_ind, 0), LC_INT);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                   const rocsparse_mat_descr descr, const rocsparse_int *csc_col_ptr,
                                   rocsparse_int *csc_row_ind, rocsparse_int *perm, void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, descr, csc_col_ptr, csc_row_ind, perm, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_POINTER(descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_ARRAY(n, csc_col_ptr);
    LC_CHECK_ARRAY(nnz, csc_row_ind);
    LC_CHECK_ARRAY(nnz, temp_buffer);
    if (m == 0 || n == 0) return rocsparse_status_success;
    lc_log_conversion(handle, "cscsort", LC_F32, m, n, nnz, descr->base);
    const lc_csr t = lc_csr_from(LC_F32, n, m, nnz, NULL, csc_col_ptr, csc_row_ind, descr->base);
    LC_VALIDATE(handle, t, .arrays = &lc_csc_arrays);
    return lc_public(lc_sort_rows(&handle->queue, t, lc_ints(perm), temp_buffer));
}

rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *coo_row_ind,
                                               const rocsparse_int *coo_col_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, coo_row_ind, coo_col_ind, buffer_size);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    if (nnz > 0) LC_CHECK_POINTERS(coo_row_ind, coo_col_ind);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_sort_coo_bytes((lc_coo){.rows = m, .cols = n, .nnz = nnz}, LC_INT);
    return rocsparse_status_success;
}

static rocsparse_status coosort(bool by_row, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_int nnz, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind,
                                rocsparse_int *perm, void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    if (nnz > 0) LC_CHECK_POINTERS(coo_row_ind, coo_col_ind);
    LC_CHECK_ARRAY(nnz, temp_buffer);
    if (m == 0 || n == 0) return rocsparse_status_success;
    lc_log_conversion(handle, by_row ? "coosort" : "coosort_by_column", LC_F32, m, n, nnz, 0);
    LC_VALIDATE(handle, lc_coo_from(LC_F32, m, n, nnz, NULL, coo_row_ind, coo_col_ind, 0), .arrays = &lc_coo_arrays,
                .one_past = true);
    const lc_coo a = by_row ? lc_coo_from(LC_F32, m, n, nnz, NULL, coo_row_ind, coo_col_ind, 0)
                            : lc_coo_from(LC_F32, n, m, nnz, NULL, coo_col_ind, coo_row_ind, 0);
    return lc_public(lc_sort_coo(&handle->queue, a, lc_ints(perm), temp_buffer));
}

rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                          rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                          void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer);
    return coosort(true, handle, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer);
}

rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                             rocsparse_int nnz, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind,
                                             rocsparse_int *perm, void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer);
    return coosort(false, handle, m, n, nnz, coo_row_ind, coo_col_ind, perm, temp_buffer);
}
