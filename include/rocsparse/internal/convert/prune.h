/** @file
 *  Dropping small entries. */
#ifndef ROCSPARSE_INTERNAL_PRUNE_H
#define ROCSPARSE_INTERNAL_PRUNE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_prune Pruning
 *  @ingroup rocsparse_convert
 *  @details Each routine has a call that counts and one that fills, and keeps nothing between them. An entry is dropped
 *  if its magnitude is at most the threshold, so a NaN stays. From a CSR source, zeros are dropped even if the
 *  threshold is negative.
 *
 *  By percentage, the threshold is a magnitude among the source's z entries or elements: number ceil(z * percentage /
 *  100) in rising order, or the least if that is 0.
 *  @{ */

/** @name nnz_compress
 *  @{ */
/** Counts the entries of each row of a CSR matrix whose magnitude exceeds tol, and their total.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  csr_val_A      Device array of one value for each entry of A. Null only if there are none.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[out] nnz_per_row    Device array of m counts.
 *  @param[out] nnz_C          Gets their total, on the host or the device as the handle's pointer mode says.
 *  @param[in]  tol            The threshold, at least 0. Of a complex one, the real part counts.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A or nnz_C is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m is negative.
 *  @retval rocsparse_status_invalid_value            tol is negative or NaN.
 *  @retval rocsparse_status_not_implemented          descr_A has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr_A says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A, const float *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row, rocsparse_int *nnz_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A, const double *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row, rocsparse_int *nnz_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const rocsparse_float_complex *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row, rocsparse_int *nnz_C,
                                                          rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_znnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const rocsparse_double_complex *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row, rocsparse_int *nnz_C,
                                                          rocsparse_double_complex tol);
/** @} */

/** @name csr2csr_compress
 *  @{ */
/** Writes the entries of A whose magnitude exceeds tol as the CSR matrix C, in A's base. rocsparse_snnz_compress()
 *  counts them.
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  nnz_per_row    Device array of the m counts from rocsparse_snnz_compress().
 *  @param[out] csr_val_C      Device array of one value for each entry of C. Null only if there are none.
 *  @param[out] csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of one column index for each entry of C. Null only if there are none.
 *  @param[in]  tol            The threshold, at least 0. Of a complex one, the real part counts.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            tol is negative or NaN.
 *  @retval rocsparse_status_not_implemented          descr_A has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr_A says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csr_compress(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              const rocsparse_mat_descr descr_A, const float *csr_val_A,
                                                              const rocsparse_int *csr_row_ptr_A,
                                                              const rocsparse_int *csr_col_ind_A, rocsparse_int nnz_A,
                                                              const rocsparse_int *nnz_per_row, float *csr_val_C,
                                                              rocsparse_int *csr_row_ptr_C,
                                                              rocsparse_int *csr_col_ind_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const double *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, double *csr_val_C, rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, rocsparse_float_complex *csr_val_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, rocsparse_double_complex *csr_val_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, rocsparse_double_complex tol);
/** @} */

/** @name prune_csr2csr_buffer_size
 *  @{ */
/** Gives the size of the buffer for both later calls. It depends on nnz_A alone. Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_descr_A    Must say general and sorted.
 *  @param[in]  csr_val_A      Not read, but must not be null unless it is empty.
 *  @param[in]  csr_row_ptr_A  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind_A  Not read, but must not be null unless it is empty.
 *  @param[in]  threshold      Not used, and may be null.
 *  @param[in]  csr_descr_C    Must say general and sorted.
 *  @param[in]  csr_val_C      Not used, and may be null.
 *  @param[in]  csr_row_ptr_C  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind_C  Not used, and may be null.
 *  @param[out] buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          A descriptor or buffer_size is null; or an array is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const float *threshold, const rocsparse_mat_descr csr_descr_C,
    const float *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const double *threshold, const rocsparse_mat_descr csr_descr_C,
    const double *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    size_t *buffer_size);
/** @} */

/** @name prune_csr2csr_by_percentage_buffer_size
 *  @{ */
/** Gives the size of the buffer for both later calls. It depends on nnz_A alone. Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_descr_A    Must say general and sorted.
 *  @param[in]  csr_val_A      Not read, but must not be null unless it is empty.
 *  @param[in]  csr_row_ptr_A  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind_A  Not read, but must not be null unless it is empty.
 *  @param[in]  percentage     From 0 to 100.
 *  @param[in]  csr_descr_C    Must say general and sorted.
 *  @param[in]  csr_val_C      Not used, and may be null.
 *  @param[in]  csr_row_ptr_C  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind_C  Not used, and may be null.
 *  @param[in]  info           An info object, which is left as it is.
 *  @param[out] buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          A descriptor, info or buffer_size is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, float percentage, const rocsparse_mat_descr csr_descr_C, const float *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, rocsparse_mat_info info,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, double percentage, const rocsparse_mat_descr csr_descr_C,
    const double *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name prune_dense2csr_buffer_size
 *  @{ */
/** Gives the size of the buffer for both later calls. It depends on m and n alone. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  A            Not read, but must not be null unless it is empty.
 *  @param[in]  lda          Leading dimension of A, at least m.
 *  @param[in]  threshold    Not used, and may be null.
 *  @param[in]  descr        Must say general and sorted.
 *  @param[in]  csr_val      Not used, and may be null.
 *  @param[in]  csr_row_ptr  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind  Not used, and may be null.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          A descriptor or buffer_size is null; or an array is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or lda is less than m.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, size_t *buffer_size);
/** @} */

/** @name prune_dense2csr_by_percentage_buffer_size
 *  @{ */
/** Gives the size of the buffer for both later calls. It depends on m and n alone. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  A            Not read, but must not be null unless it is empty.
 *  @param[in]  lda          Leading dimension of A, at least m.
 *  @param[in]  percentage   From 0 to 100.
 *  @param[in]  descr        Must say general and sorted.
 *  @param[in]  csr_val      Not used, and may be null.
 *  @param[in]  csr_row_ptr  Not read, but must not be null unless it is empty.
 *  @param[in]  csr_col_ind  Not used, and may be null.
 *  @param[in]  info         An info object, which is left as it is.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          A descriptor, info or buffer_size is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or lda is less than m.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name prune_csr2csr_nnz
 *  @{ */
/** Writes the offsets of C, which has the entries of the CSR matrix A above the threshold, and counts them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  m                       Number of rows.
 *  @param[in]  n                       Number of columns.
 *  @param[in]  nnz_A                   Number of stored entries of A.
 *  @param[in]  csr_descr_A             Gives the index base of the source A. Must say general and sorted.
 *  @param[in]  csr_val_A               Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A           Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A           Device array of the nnz_A column indices of A.
 *  @param[in]  threshold               One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  csr_descr_C             Gives the index base of the result C. Must say general and sorted.
 *  @param[out] csr_row_ptr_C           Device array of the m + 1 row offsets of C.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of entries, on the host or the device as the handle's pointer
 *                                      mode says.
 *  @param[out] temp_buffer             Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr_A, threshold, csr_descr_C or nnz_total_dev_host_ptr is
 *                                                    null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            A threshold on the host is negative or NaN.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const float *threshold, const rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const double *threshold, const rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
/** @} */

/** @name prune_dense2csr_nnz
 *  @{ */
/** Writes the CSR offsets of the elements of a dense matrix above the threshold, and counts them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  m                       Number of rows.
 *  @param[in]  n                       Number of columns.
 *  @param[in]  A                       Device array of lda * n values, column-major.
 *  @param[in]  lda                     Leading dimension of A, at least m.
 *  @param[in]  threshold               One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr                   Gives the index base of the result. Must say general and sorted.
 *  @param[out] csr_row_ptr             Device array of m + 1 row offsets.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of entries, on the host or the device as the handle's pointer
 *                                      mode says.
 *  @param[out] temp_buffer             Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          threshold, descr or nnz_total_dev_host_ptr is null; or an array or
 *                                                    the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; lda is less than m; or the count does not fit
 *                                                    a rocsparse_int.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sprune_dense2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A,
                               rocsparse_int lda, const float *threshold, const rocsparse_mat_descr descr,
                               rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dprune_dense2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A,
                               rocsparse_int lda, const double *threshold, const rocsparse_mat_descr descr,
                               rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
/** @} */

/** @name prune_csr2csr
 *  @{ */
/** Writes the columns and values of C, given the offsets from rocsparse_sprune_csr2csr_nnz().
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_descr_A    Gives the index base of the source A. Must say general and sorted.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  threshold      One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  csr_descr_C    Gives the index base of the result C. Must say general and sorted.
 *  @param[out] csr_val_C      Device array of one value for each entry of C. Null only if there are none.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of one column index for each entry of C. Null only if there are none.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr_A, threshold or csr_descr_C is null; or an array or the
 *                                                    buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            A threshold on the host is negative or NaN.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           rocsparse_int nnz_A, const rocsparse_mat_descr csr_descr_A,
                                                           const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
                                                           const rocsparse_int *csr_col_ind_A, const float *threshold,
                                                           const rocsparse_mat_descr csr_descr_C, float *csr_val_C,
                                                           const rocsparse_int *csr_row_ptr_C,
                                                           rocsparse_int *csr_col_ind_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           rocsparse_int nnz_A, const rocsparse_mat_descr csr_descr_A,
                                                           const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
                                                           const rocsparse_int *csr_col_ind_A, const double *threshold,
                                                           const rocsparse_mat_descr csr_descr_C, double *csr_val_C,
                                                           const rocsparse_int *csr_row_ptr_C,
                                                           rocsparse_int *csr_col_ind_C, void *temp_buffer);
/** @} */

/** @name prune_dense2csr
 *  @{ */
/** Writes the columns and values of the result, given the offsets from rocsparse_sprune_dense2csr_nnz().
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  A            Device array of lda * n values, column-major.
 *  @param[in]  lda          Leading dimension of A, at least m.
 *  @param[in]  threshold    One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr        Gives the index base of the result. Must say general and sorted.
 *  @param[out] csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[out] csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[out] temp_buffer  Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          threshold or descr is null; or an array or the buffer is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or lda is less than m.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                             const float *A, rocsparse_int lda, const float *threshold,
                                                             const rocsparse_mat_descr descr, float *csr_val,
                                                             const rocsparse_int *csr_row_ptr,
                                                             rocsparse_int *csr_col_ind, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                             const double *A, rocsparse_int lda,
                                                             const double *threshold, const rocsparse_mat_descr descr,
                                                             double *csr_val, const rocsparse_int *csr_row_ptr,
                                                             rocsparse_int *csr_col_ind, void *temp_buffer);
/** @} */

/** @name prune_csr2csr_nnz_by_percentage
 *  @{ */
/** Writes the offsets of C, which has the entries of the CSR matrix A above the percentage's threshold, and counts
 *  them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  m                       Number of rows.
 *  @param[in]  n                       Number of columns.
 *  @param[in]  nnz_A                   Number of stored entries of A.
 *  @param[in]  csr_descr_A             Gives the index base of the source A. Must say general and sorted.
 *  @param[in]  csr_val_A               Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A           Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A           Device array of the nnz_A column indices of A.
 *  @param[in]  percentage              From 0 to 100.
 *  @param[in]  csr_descr_C             Gives the index base of the result C. Must say general and sorted.
 *  @param[out] csr_row_ptr_C           Device array of the m + 1 row offsets of C.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of entries, on the host or the device as the handle's pointer
 *                                      mode says.
 *  @param[in]  info                    An info object, which is left as it is.
 *  @param[out] temp_buffer             Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr_A, csr_descr_C, nnz_total_dev_host_ptr or info is
 *                                                    null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, float percentage, const rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, double percentage, const rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);
/** @} */

/** @name prune_dense2csr_nnz_by_percentage
 *  @{ */
/** Writes the CSR offsets of the elements of a dense matrix above the percentage's threshold, and counts them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  m                       Number of rows.
 *  @param[in]  n                       Number of columns.
 *  @param[in]  A                       Device array of lda * n values, column-major.
 *  @param[in]  lda                     Leading dimension of A, at least m.
 *  @param[in]  percentage              From 0 to 100.
 *  @param[in]  descr                   Gives the index base of the result. Must say general and sorted.
 *  @param[out] csr_row_ptr             Device array of m + 1 row offsets.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of entries, on the host or the device as the handle's pointer
 *                                      mode says.
 *  @param[in]  info                    An info object, which is left as it is.
 *  @param[out] temp_buffer             Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, nnz_total_dev_host_ptr or info is null; or an array or
 *                                                    the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; lda is less than m; or the count does not
 *                                                    fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr,
    rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr,
    rocsparse_mat_info info, void *temp_buffer);
/** @} */

/** @name prune_csr2csr_by_percentage
 *  @{ */
/** Writes the columns and values of C, given the offsets from rocsparse_sprune_csr2csr_nnz_by_percentage().
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_descr_A    Gives the index base of the source A. Must say general and sorted.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  percentage     From 0 to 100.
 *  @param[in]  csr_descr_C    Gives the index base of the result C. Must say general and sorted.
 *  @param[out] csr_val_C      Device array of one value for each entry of C. Null only if there are none.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of one column index for each entry of C. Null only if there are none.
 *  @param[in]  info           An info object, which is left as it is.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr_A, csr_descr_C or info is null; or an array or the
 *                                                    buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz_A is negative.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, float percentage, const rocsparse_mat_descr csr_descr_C, float *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, double percentage, const rocsparse_mat_descr csr_descr_C, double *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, rocsparse_mat_info info, void *temp_buffer);
/** @} */

/** @name prune_dense2csr_by_percentage
 *  @{ */
/** Writes the columns and values of the result, given the offsets from rocsparse_sprune_dense2csr_nnz_by_percentage().
 *  May allocate and block, so do not capture it in a graph. Repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  A            Device array of lda * n values, column-major.
 *  @param[in]  lda          Leading dimension of A, at least m.
 *  @param[in]  percentage   From 0 to 100.
 *  @param[in]  descr        Gives the index base of the result. Must say general and sorted.
 *  @param[out] csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[out] csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[in]  info         An info object, which is left as it is.
 *  @param[out] temp_buffer  Device buffer of the size that the query gave. May be null if A is empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array or the buffer is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or lda is less than m.
 *  @retval rocsparse_status_invalid_value            percentage is outside 0 to 100.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, float *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, double *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, void *temp_buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
