// The sorts, and the permutations that go with them.
#include "ops/convert/sort/sort.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n, rocsparse_int *p) {
    LC_ENTER(handle, n, p);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZE(1, n);
    LC_CHECK_ARRAY(2, n, p);
    return lc_public(lc_count_up(&handle->queue, n, 0, 1, lc_ints(p)));
}

rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle, int64_t n, void *p,
                                                    rocsparse_indextype indextype) {
    LC_ENTER(handle, n, p, indextype);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZE(1, n);
    LC_CHECK_ARRAY(2, n, p);
    LC_CHECK_INDEXTYPE(3, indextype);
    LC_CHECK(3, indextype, indextype != rocsparse_indextype_u16, not_implemented, "is 16-bit, which is not supported");
    LC_CHECK(1, n, indextype == rocsparse_indextype_i64 || n - 1 <= INT32_MAX, invalid_size,
             "is %lld, too many for 32-bit indices", (long long)n);
    return lc_public(lc_count_up(&handle->queue, n, 0, 1, (lc_indices){p, lc_index_type_of(indextype)}));
}

rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle, rocsparse_int n, const rocsparse_int *p,
                                               rocsparse_int *q, rocsparse_index_base base) {
    LC_ENTER(handle, n, p, q, base);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZE(1, n);
    if (n > 0) LC_CHECK_POINTERS(2, p, q);
    LC_CHECK_BASE(4, base);
    LC_VALIDATE(handle, lc_spvec_from(LC_F32, n, NULL, p, base), 2, "p", .size = n);
    return lc_public(lc_invert_permutation(&handle->queue, n, lc_ints(p), base, lc_ints(q)));
}

rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, csr_row_ptr, csr_col_ind, buffer_size);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    LC_CHECK_ARRAY(4, m, csr_row_ptr);
    LC_CHECK_ARRAY(5, nnz, csr_col_ind);
    LC_CHECK_POINTER(6, buffer_size);
    *buffer_size = lc_sort_rows_bytes(lc_csr_from(LC_F32, m, n, nnz, NULL, csr_row_ptr, csr_col_ind, 0), LC_INT);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                   const rocsparse_mat_descr descr, const rocsparse_int *csr_row_ptr,
                                   rocsparse_int *csr_col_ind, rocsparse_int *perm, void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, descr, csr_row_ptr, csr_col_ind, perm, temp_buffer);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    LC_CHECK_POINTER(4, descr);
    LC_CHECK_GENERAL(4, descr);
    LC_CHECK_ARRAY(5, m, csr_row_ptr);
    LC_CHECK_ARRAY(6, nnz, csr_col_ind);
    LC_CHECK_ARRAY(8, nnz, temp_buffer);
    lc_log_conversion(handle, "csrsort", LC_F32, m, n, nnz, descr->base);
    const lc_csr a = lc_csr_from(LC_F32, m, n, nnz, NULL, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, a, 5, "csr");
    return lc_public(lc_sort_rows(&handle->queue, a, lc_ints(perm), temp_buffer));
}

rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *csc_col_ptr,
                                               const rocsparse_int *csc_row_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, csc_col_ptr, csc_row_ind, buffer_size);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    LC_CHECK_ARRAY(4, n, csc_col_ptr);
    LC_CHECK_ARRAY(5, nnz, csc_row_ind);
    LC_CHECK_POINTER(6, buffer_size);
    *buffer_size = lc_sort_rows_bytes(lc_csr_from(LC_F32, n, m, nnz, NULL, csc_col_ptr, csc_row_ind, 0), LC_INT);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                   const rocsparse_mat_descr descr, const rocsparse_int *csc_col_ptr,
                                   rocsparse_int *csc_row_ind, rocsparse_int *perm, void *temp_buffer) {
    LC_ENTER(handle, m, n, nnz, descr, csc_col_ptr, csc_row_ind, perm, temp_buffer);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    LC_CHECK_POINTER(4, descr);
    LC_CHECK_GENERAL(4, descr);
    LC_CHECK_ARRAY(5, n, csc_col_ptr);
    LC_CHECK_ARRAY(6, nnz, csc_row_ind);
    LC_CHECK_ARRAY(8, nnz, temp_buffer);
    lc_log_conversion(handle, "cscsort", LC_F32, m, n, nnz, descr->base);
    const lc_csr t = lc_csr_from(LC_F32, n, m, nnz, NULL, csc_col_ptr, csc_row_ind, descr->base);
    LC_VALIDATE(handle, t, 5, "csc");
    return lc_public(lc_sort_rows(&handle->queue, t, lc_ints(perm), temp_buffer));
}

rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *coo_row_ind,
                                               const rocsparse_int *coo_col_ind, size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, coo_row_ind, coo_col_ind, buffer_size);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    if (nnz > 0) LC_CHECK_POINTERS(4, coo_row_ind, coo_col_ind);
    LC_CHECK_POINTER(6, buffer_size);
    *buffer_size = lc_sort_coo_bytes((lc_coo){.rows = m, .cols = n, .nnz = nnz}, LC_INT);
    return rocsparse_status_success;
}

static rocsparse_status coosort(bool by_row, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_int nnz, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind,
                                rocsparse_int *perm, void *temp_buffer) {
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZES(1, m, n, nnz);
    if (nnz > 0) LC_CHECK_POINTERS(4, coo_row_ind, coo_col_ind);
    LC_CHECK_ARRAY(7, nnz, temp_buffer);
    lc_log_conversion(handle, by_row ? "coosort" : "coosort_by_column", LC_F32, m, n, nnz, 0);
    LC_VALIDATE(handle, lc_coo_from(LC_F32, m, n, nnz, NULL, coo_row_ind, coo_col_ind, 0), 4, "coo", .one_past = true);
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
