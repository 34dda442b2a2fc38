/** @file
 *  Dropping small entries. Each routine has a call that counts and one that fills, and keeps nothing between them. An
 *  entry is dropped if its magnitude is at most the threshold, so a NaN stays. From a CSR source, zeros are dropped
 *  even if the threshold is negative. Descriptors must be general and sorted. Totals go to the host or the device, as
 *  the pointer mode says, and the calls that give them block the host. */
#ifndef ROCSPARSE_INTERNAL_PRUNE_H
#define ROCSPARSE_INTERNAL_PRUNE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Counts the entries of each row that exceed the real part of tol, and their total. A negative tol is invalid_value.
 */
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
/**@}*/

/**@{*/
/** Writes the offsets, columns and values of those entries, in A's base. May allocate. */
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
/**@}*/

/**@{*/
/** Gives the bytes of temp_buffer for both later calls. It depends on the source's size alone. */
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
/**@}*/

/**@{*/
/** Writes the offsets of the result and counts its entries. The pointer mode says where the threshold is. */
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
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sprune_dense2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A,
                               rocsparse_int lda, const float *threshold, const rocsparse_mat_descr descr,
                               rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dprune_dense2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A,
                               rocsparse_int lda, const double *threshold, const rocsparse_mat_descr descr,
                               rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
/**@}*/

/**@{*/
/** Writes the columns and values of the result. */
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
/**@}*/

/**@{*/
/** Writes the offsets of the result and counts its entries. Of the source's z entries or elements, the threshold is the
 *  magnitude that is number ceil(z * percentage / 100) in rising order, or the least if that is 0. A percentage outside
 *  0 to 100 is invalid_size. */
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr,
    rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr,
    rocsparse_mat_info info, void *temp_buffer);
/**@}*/

/**@{*/
/** Writes the columns and values of that result. */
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda, float percentage,
    const rocsparse_mat_descr descr, float *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda, double percentage,
    const rocsparse_mat_descr descr, double *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
