/** @file
 *  Sorts of CSR, CSC and COO indices, and permutations. */
#ifndef ROCSPARSE_INTERNAL_SORT_H
#define ROCSPARSE_INTERNAL_SORT_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_sort Sorts and permutations
 *  @ingroup rocsparse_convert
 *  @details A sort moves the indices and a permutation, not the values. If the permutation starts as the identity,
 *  rocsparse_sgthr() with it and base zero then sorts the values.
 *  @{ */

/** Sets p[k] = k for k < n.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle  The library context.
 *  @param[in]  n       Length of the permutation.
 *  @param[out] p       Device array of n indices.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     n is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n,
                                                                        rocsparse_int *p);

/** Sets p[k] = k for k < n.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle     The library context.
 *  @param[in]  n          Length of the permutation.
 *  @param[out] p          Device array of n indices.
 *  @param[in]  indextype  Their type, of 32 or 64 bits.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     n is negative; or n - 1 does not fit indextype.
 *  @retval rocsparse_status_invalid_value    indextype is not an enumerator.
 *  @retval rocsparse_status_not_implemented  indextype has 16 bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle, int64_t n, void *p,
                                                                     rocsparse_indextype indextype);

/** Sets q[p[k] - base] = k + base for k < n.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle  The library context.
 *  @param[in]  n       Length of the permutation.
 *  @param[in]  p       Device array of n indices. That they are a permutation is not checked.
 *  @param[out] q       Device array of n indices.
 *  @param[in]  base    Index base of both.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     n is negative.
 *  @retval rocsparse_status_invalid_value    base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle, rocsparse_int n,
                                                                const rocsparse_int *p, rocsparse_int *q,
                                                                rocsparse_index_base base);

/** Gives the size of the buffer for rocsparse_csrsort(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind, size_t *buffer_size);

/** Gives the size of the buffer for rocsparse_cscsort(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in]  csc_row_ind  Device array of nnz row indices.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csc_col_ptr,
                                                                const rocsparse_int *csc_row_ind, size_t *buffer_size);

/** Gives the size of the buffer for rocsparse_coosort_by_row() and rocsparse_coosort_by_column(). Runs on the host
 *  alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  coo_row_ind  Device array of nnz row indices.
 *  @param[in]  coo_col_ind  Device array of nnz column indices.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *coo_row_ind,
                                                                const rocsparse_int *coo_col_ind, size_t *buffer_size);

/** Sorts the indices within each row of a CSR matrix. Equal indices keep their order.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in,out] csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] perm         Null, or a device array of nnz numbers that are reordered with the indices.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if nnz is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                    rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                    rocsparse_int *perm, void *temp_buffer);

/** Sorts the indices within each column of a CSC matrix. Equal indices keep their order.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general.
 *  @param[in]     csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in,out] csc_row_ind  Device array of nnz row indices.
 *  @param[in,out] perm         Null, or a device array of nnz numbers that are reordered with the indices.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if nnz is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                    rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind,
                                                    rocsparse_int *perm, void *temp_buffer);

/** Sorts COO entries by row and then column. Equal entries keep their order. Indices may have either base, and must lie
 *  in the m by n matrix.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in,out] coo_row_ind  Device array of nnz row indices.
 *  @param[in,out] coo_col_ind  Device array of nnz column indices.
 *  @param[in,out] perm         Null, or a device array of nnz numbers that are reordered with the indices.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if nnz is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_not_implemented  A row index and a column index need more than 64 bits together. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                                           rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                                           void *temp_buffer);

/** Sorts COO entries by column and then row. Equal entries keep their order. Indices may have either base, and must lie
 *  in the m by n matrix.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in,out] coo_row_ind  Device array of nnz row indices.
 *  @param[in,out] coo_col_ind  Device array of nnz column indices.
 *  @param[in,out] perm         Null, or a device array of nnz numbers that are reordered with the indices.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if nnz is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_not_implemented  A row index and a column index need more than 64 bits together. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                                              rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                                              void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
