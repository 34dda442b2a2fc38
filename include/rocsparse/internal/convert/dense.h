/** @file
 *  Between dense matrices and CSR, CSC and COO. The typed calls take a column-major m x n matrix with ld >= m, and a
 *  general, sorted descriptor. An element is an entry unless it is zero, of either sign; so a NaN is one. */
#ifndef ROCSPARSE_INTERNAL_DENSE_H
#define ROCSPARSE_INTERNAL_DENSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Counts the nonzeros of each row or column, and their total, which goes to the host or the device as the pointer mode
 *  says. Blocks the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                 rocsparse_int n, const rocsparse_mat_descr descr, const float *A,
                                                 rocsparse_int ld, rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                 rocsparse_int n, const rocsparse_mat_descr descr, const double *A,
                                                 rocsparse_int ld, rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                 rocsparse_int n, const rocsparse_mat_descr descr,
                                                 const rocsparse_float_complex *A, rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                 rocsparse_int n, const rocsparse_mat_descr descr,
                                                 const rocsparse_double_complex *A, rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
/**@}*/

/**@{*/
/** Writes every array of the sparse matrix, whose size rocsparse_snnz gave. COO is sorted by row. May allocate and
 * block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const float *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_rows,
                                                       float *csr_val, rocsparse_int *csr_row_ptr,
                                                       rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const double *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_rows,
                                                       double *csr_val, rocsparse_int *csr_row_ptr,
                                                       rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_rows,
                                                       rocsparse_float_complex *csr_val, rocsparse_int *csr_row_ptr,
                                                       rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_rows,
                                                       rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr,
                                                       rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const float *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_columns,
                                                       float *csc_val, rocsparse_int *csc_col_ptr,
                                                       rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const double *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_columns,
                                                       double *csc_val, rocsparse_int *csc_col_ptr,
                                                       rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_columns,
                                                       rocsparse_float_complex *csc_val, rocsparse_int *csc_col_ptr,
                                                       rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_columns,
                                                       rocsparse_double_complex *csc_val, rocsparse_int *csc_col_ptr,
                                                       rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const float *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_rows,
                                                       float *coo_val, rocsparse_int *coo_row_ind,
                                                       rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const double *A,
                                                       rocsparse_int ld, const rocsparse_int *nnz_per_rows,
                                                       double *coo_val, rocsparse_int *coo_row_ind,
                                                       rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_rows,
                                                       rocsparse_float_complex *coo_val, rocsparse_int *coo_row_ind,
                                                       rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *A, rocsparse_int ld,
                                                       const rocsparse_int *nnz_per_rows,
                                                       rocsparse_double_complex *coo_val, rocsparse_int *coo_row_ind,
                                                       rocsparse_int *coo_col_ind);
/**@}*/

/**@{*/
/** Writes every element of A, and none of the gap that ld leaves. Duplicates are added. Does not block, and can be
 *  captured. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const float *csr_val,
                                                       const rocsparse_int *csr_row_ptr,
                                                       const rocsparse_int *csr_col_ind, float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const double *csr_val,
                                                       const rocsparse_int *csr_row_ptr,
                                                       const rocsparse_int *csr_col_ind, double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *csr_val,
                                                       const rocsparse_int *csr_row_ptr,
                                                       const rocsparse_int *csr_col_ind, rocsparse_float_complex *A,
                                                       rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *csr_val,
                                                       const rocsparse_int *csr_row_ptr,
                                                       const rocsparse_int *csr_col_ind, rocsparse_double_complex *A,
                                                       rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsc2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const float *csc_val,
                                                       const rocsparse_int *csc_col_ptr,
                                                       const rocsparse_int *csc_row_ind, float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsc2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr, const double *csc_val,
                                                       const rocsparse_int *csc_col_ptr,
                                                       const rocsparse_int *csc_row_ind, double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsc2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *csc_val,
                                                       const rocsparse_int *csc_col_ptr,
                                                       const rocsparse_int *csc_row_ind, rocsparse_float_complex *A,
                                                       rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsc2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *csc_val,
                                                       const rocsparse_int *csc_col_ptr,
                                                       const rocsparse_int *csc_row_ind, rocsparse_double_complex *A,
                                                       rocsparse_int ld);
/**@}*/

/** Converts a dense matrix, of either order and any value type, to CSR, CSC or COO, in three calls:
 *  1. With a null temp_buffer it sets *buffer_size.
 *  2. With the buffer and a null buffer_size it counts, sets mat_B's number of entries and writes its offsets if it has
 *     the array. This blocks the host. The caller then gives mat_B its arrays.
 *  3. With both it writes all of mat_B's arrays. This can be captured. Outside a capture, the first such call after
 *     step 2 blocks the host.
 *  @return not_implemented for another format, or if the value types differ; invalid_size if mat_A is smaller than
 *  mat_B. Of a larger one, the leading part is used. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle, rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg, size_t *buffer_size,
                                                            void *temp_buffer);

/** Converts CSR, CSC, COO or COO AoS to a dense matrix of either order. With a null temp_buffer it only sets
 *  *buffer_size. Duplicates are added. Does not block, and can be captured.
 *  @return not_implemented for another format, or if the value types differ; invalid_size if mat_B is smaller than
 *  mat_A. Of a larger one, the leading part is written. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle, rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg, size_t *buffer_size,
                                                            void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
