/** @file
 *  Between dense matrices and CSR, CSC and COO. */
#ifndef ROCSPARSE_INTERNAL_DENSE_H
#define ROCSPARSE_INTERNAL_DENSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_dense Dense and sparse
 *  @ingroup rocsparse_convert
 *  @details An element is an entry unless it is zero, of either sign; so a NaN is one. The gap that a leading dimension
 *  leaves is neither read nor written.
 *  @{ */

/** @name nnz
 *  @{ */
/** Counts the nonzeros of each row or each column of a dense matrix, and their total.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  dir                     Whether to count by rows or by columns.
 *  @param[in]  m                       Number of rows.
 *  @param[in]  n                       Number of columns.
 *  @param[in]  descr                   Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  A                       Device array of ld * n values, column-major.
 *  @param[in]  ld                      Leading dimension of A, at least m.
 *  @param[out] nnz_per_row_columns     Device array of m counts by rows, or n by columns. May be null if A is empty.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of entries, on the host or the device as the handle's pointer
 *                                      mode says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or nnz_total_dev_host_ptr is null; or an array is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; ld is less than m; or the total does not fit a
 *                                                    rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name dense2csr
 *  @{ */
/** Writes every array of the CSR form of a dense matrix, whose entries rocsparse_snnz() has counted. Its rows are
 *  sorted.
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle        The library context.
 *  @param[in]  m             Number of rows.
 *  @param[in]  n             Number of columns.
 *  @param[in]  descr         Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  A             Device array of ld * n values, column-major.
 *  @param[in]  ld            Leading dimension of A, at least m.
 *  @param[in]  nnz_per_rows  Device array of the m counts from rocsparse_snnz(). The call does not rely on them.
 *  @param[out] csr_val       Device array of one value for each entry. Null only if there are none.
 *  @param[out] csr_row_ptr   Device array of m + 1 row offsets.
 *  @param[out] csr_col_ind   Device array of one column index for each entry. Null exactly if csr_val is.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name dense2csc
 *  @{ */
/** Writes every array of the CSC form of a dense matrix, whose entries rocsparse_snnz() has counted. Its columns are
 *  sorted.
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle           The library context.
 *  @param[in]  m                Number of rows.
 *  @param[in]  n                Number of columns.
 *  @param[in]  descr            Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  A                Device array of ld * n values, column-major.
 *  @param[in]  ld               Leading dimension of A, at least m.
 *  @param[in]  nnz_per_columns  Device array of the n counts from rocsparse_snnz(). The call does not rely on them.
 *  @param[out] csc_val          Device array of one value for each entry. Null only if there are none.
 *  @param[out] csc_col_ptr      Device array of n + 1 column offsets.
 *  @param[out] csc_row_ind      Device array of one row index for each entry. Null exactly if csc_val is.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name dense2coo
 *  @{ */
/** Writes every array of the COO form of a dense matrix, whose entries rocsparse_snnz() has counted. They are sorted by
 *  row, and then by column.
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle        The library context.
 *  @param[in]  m             Number of rows.
 *  @param[in]  n             Number of columns.
 *  @param[in]  descr         Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  A             Device array of ld * n values, column-major.
 *  @param[in]  ld            Leading dimension of A, at least m.
 *  @param[in]  nnz_per_rows  Device array of the m counts from rocsparse_snnz(). The call does not rely on them.
 *  @param[out] coo_val       Device array of one value for each entry. Null only if there are none.
 *  @param[out] coo_row_ind   Device array of one row index for each entry. Null exactly if coo_val is.
 *  @param[out] coo_col_ind   Device array of one column index for each entry. Null exactly if coo_val is.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name csr2dense
 *  @{ */
/** Writes every element of the dense form of an m by n CSR matrix. Duplicates are added.
 *  Does not block, and can be captured in a graph. Repeats bit for bit unless an entry is stored three times or more.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  descr        Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[out] A            Device array of ld * n values, column-major.
 *  @param[in]  ld           Leading dimension of A, at least m.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name csc2dense
 *  @{ */
/** Writes every element of the dense form of an m by n CSC matrix. Duplicates are added.
 *  Does not block, and can be captured in a graph. Repeats bit for bit unless an entry is stored three times or more.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  descr        Gives the index base of the sparse matrix. Must say general and sorted.
 *  @param[in]  csc_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in]  csc_row_ind  Device array of one row index for each entry. Null only if there are none.
 *  @param[out] A            Device array of ld * n values, column-major.
 *  @param[in]  ld           Leading dimension of A, at least m.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** Converts a dense matrix, of either order and any value type, to CSR, CSC, COO or Blocked ELL. It takes three calls:
 *  - With a null temp_buffer it gives the buffer's size.
 *  - With the buffer and a null buffer_size it counts, sets mat_B's number of entries and writes its offsets if it has
 *    the array. This blocks. The caller then gives mat_B its arrays.
 *  - With both it writes all of mat_B's arrays. This can be captured in a graph. Outside a capture, the first such call
 *    after the count blocks.
 *
 *  Blocked ELL starts with ell_cols 0 and mat_A's sizes, rounded up to whole blocks. The second call sets ell_cols for
 *  the block row with the most nonzero blocks: read it with rocsparse_bell_get(), and give the arrays with
 *  rocsparse_bell_set_pointers(). A matrix that has arrays keeps its ell_cols if that is enough, and otherwise loses
 *  them. The third call never blocks. In the layout by rows it writes no values below mat_A's last row; the other
 *  layout needs room for whole blocks.
 *
 *  Repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     mat_A        Dense matrix, at least as large as mat_B. Of a larger one, the leading part is used.
 *  @param[in,out] mat_B        The result, of mat_A's value type.
 *  @param[in]     alg          The algorithm.
 *  @param[out]    buffer_size  Null, or gets the bytes of the buffer, on the host, if temp_buffer is null.
 *  @param[out]    temp_buffer  Null, or a device buffer of that size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  mat_A or mat_B is null; buffer_size and temp_buffer both are; or in the
 *                                            third call mat_B has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     mat_A is smaller than mat_B; or mat_B's indices or offsets are too narrow
 *                                            for it.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The format is not one of these; the value types differ; or a matrix is a
 *                                            batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle, rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg, size_t *buffer_size,
                                                            void *temp_buffer);

/** Converts CSR, CSC, COO or COO AoS to a dense matrix of either order. Duplicates are added. With a null temp_buffer
 *  the call only gives the buffer's size.
 *  Does not block, and can be captured in a graph. Repeats bit for bit unless an entry is stored three times or more.
 *  @param[in]  handle       The library context.
 *  @param[in]  mat_A        Sparse matrix.
 *  @param[out] mat_B        Dense matrix of mat_A's value type, and at least as large. Of a larger one, the leading
 *                           part is written.
 *  @param[in]  alg          The algorithm.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host, if temp_buffer is null. May be null if it is
 *                           not.
 *  @param[in]  temp_buffer  Null, or a device buffer of that size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  mat_A or mat_B is null; buffer_size is null where it is needed; or mat_A
 *                                            has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     mat_B is smaller than mat_A; or mat_A's indices are too narrow for it.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The format is not one of these; the value types differ; or a matrix is a
 *                                            batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle, rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg, size_t *buffer_size,
                                                            void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
