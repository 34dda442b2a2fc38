/** @file
 *  To, from and between BSR and GEBSR. `dir` is the order of the values inside a block. Descriptors must be general and
 *  sorted, and each gives its own matrix's base. Counts go to the host or the device, as the pointer mode says. */
#ifndef ROCSPARSE_INTERNAL_CSR2BSR_H
#define ROCSPARSE_INTERNAL_CSR2BSR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Writes the offsets of the block rows, ceil(m / block height) + 1 of them, and counts the blocks that hold an entry.
 *  Blocks the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_int *bsr_row_ptr, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, rocsparse_int *bsr_nnz_devhost, void *temp_buffer);
/**@}*/

/**@{*/
/** Given those offsets, writes the columns and values. Elements without an entry are zero, also past the edge of the
 *  matrix. Duplicates are added. Blocks the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2bsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                     rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                                     const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                     const rocsparse_int *csr_col_ind, rocsparse_int block_dim,
                                                     const rocsparse_mat_descr bsr_descr, float *bsr_val,
                                                     rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2bsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                     rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                                     const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                     const rocsparse_int *csr_col_ind, rocsparse_int block_dim,
                                                     const rocsparse_mat_descr bsr_descr, double *bsr_val,
                                                     rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2bsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                     rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                                     const rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
                                                     rocsparse_float_complex *bsr_val, rocsparse_int *bsr_row_ptr,
                                                     rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2bsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                                     rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                                     const rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
                                                     rocsparse_double_complex *bsr_val, rocsparse_int *bsr_row_ptr,
                                                     rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, float *bsr_val, rocsparse_int *bsr_row_ptr,
    rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, double *bsr_val, rocsparse_int *bsr_row_ptr,
    rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, rocsparse_float_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, rocsparse_double_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    void *temp_buffer);
/**@}*/

/**@{*/
/** Gives the bytes of temp_buffer. They are few: these conversions allocate what they need. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const float *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const double *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_float_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, size_t *buffer_size);
/**@}*/

/**@{*/
/** Makes a CSR entry of every element of every block. Can be captured. Blocks if the count might not fit its type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nb, const rocsparse_mat_descr bsr_descr,
                                                     const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     const rocsparse_mat_descr csr_descr, float *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nb, const rocsparse_mat_descr bsr_descr,
                                                     const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     const rocsparse_mat_descr csr_descr, double *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nb, const rocsparse_mat_descr bsr_descr,
                                                     const rocsparse_float_complex *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
                                                     rocsparse_float_complex *csr_val, rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nb, const rocsparse_mat_descr bsr_descr,
                                                     const rocsparse_double_complex *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
                                                     rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, float *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, double *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                     const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex *bsr_val,
                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                     rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr, rocsparse_float_complex *csr_val,
                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                     const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex *bsr_val,
                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                     rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
                     rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
/**@}*/

/** Writes the offsets of C, which has A's elements in blocks of another shape, and counts C's blocks. Blocks the host.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/**@{*/
/** Writes the offsets, columns and values of that C. Blocks the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const float *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    const rocsparse_mat_descr descr_C, float *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const double *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    const rocsparse_mat_descr descr_C, double *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_float_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    const rocsparse_mat_descr descr_C, rocsparse_float_complex *bsr_val_C, rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
    const rocsparse_mat_descr descr_C, rocsparse_double_complex *bsr_val_C, rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);
/**@}*/

/**@{*/
/** Where blocks overhang an m x m matrix, sets the diagonal of the last diagonal block to `value` from row m on, so
 * that the padded matrix can be factored. Does nothing if that block is not stored. Does not block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                                                          rocsparse_int nnzb, rocsparse_int block_dim, float value,
                                                          const rocsparse_mat_descr bsr_descr, float *bsr_val,
                                                          const rocsparse_int *bsr_row_ptr,
                                                          const rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                                                          rocsparse_int nnzb, rocsparse_int block_dim, double value,
                                                          const rocsparse_mat_descr bsr_descr, double *bsr_val,
                                                          const rocsparse_int *bsr_row_ptr,
                                                          const rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb, rocsparse_int block_dim,
    rocsparse_float_complex value, const rocsparse_mat_descr bsr_descr, rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb, rocsparse_int block_dim,
    rocsparse_double_complex value, const rocsparse_mat_descr bsr_descr, rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
