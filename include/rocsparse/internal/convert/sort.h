/** @file
 *  Sorts of CSR, CSC and COO indices, and permutations. None of these calls blocks, and all can be captured. */
#ifndef ROCSPARSE_INTERNAL_SORT_H
#define ROCSPARSE_INTERNAL_SORT_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Sets p[k] = k for k < n. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n,
                                                                        rocsparse_int *p);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle, int64_t n, void *p,
                                                                     rocsparse_indextype indextype);
/**@}*/

/** Sets q[p[k] - base] = k + base for k < n. That p is a permutation is not checked. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle, rocsparse_int n,
                                                                const rocsparse_int *p, rocsparse_int *q,
                                                                rocsparse_index_base base);

/**@{*/
/** Gives the bytes of temp_buffer for the sort. It reads no array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csc_col_ptr,
                                                                const rocsparse_int *csc_row_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *coo_row_ind,
                                                                const rocsparse_int *coo_col_ind, size_t *buffer_size);
/**@}*/

/**@{*/
/** Sorts the indices within each row of CSR, or each column of CSC. Equal indices keep their order.
 *  @param perm Null, or nnz numbers that are reordered with the indices. If they start as the identity, gthr with them
 *  and base zero sorts the values.
 *  @return invalid_handle, invalid_size, invalid_pointer, not_implemented (a matrix type other than general) or
 * success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                    rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                    rocsparse_int *perm, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                    rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind,
                                                    rocsparse_int *perm, void *temp_buffer);
/**@}*/

/**@{*/
/** Sorts COO entries by row and then column, or by column and then row. Equal entries keep their order. Indices may
 *  have either base, and must lie in the m x n matrix. perm is as in rocsparse_csrsort. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                                           rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                                           void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                                              rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                                              void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
