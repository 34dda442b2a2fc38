/** @file
 *  Transposition: CSR to CSC, and GEBSR to GEBSC. */
#ifndef ROCSPARSE_INTERNAL_CSR2CSC_H
#define ROCSPARSE_INTERNAL_CSR2CSC_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the bytes of temp_buffer for csr2csc. It reads no array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_action copy_values, size_t *buffer_size);

/**@{*/
/** Converts an m x n CSR matrix to CSC, which is also the CSR form of its transpose. The rows of A need not be sorted.
 *  The columns of the result are, and duplicates keep their order. With rocsparse_action_symbolic the value arrays are
 *  not used. Does not block, can be captured, and repeats bit for bit.
 *  @return invalid_handle, invalid_size, invalid_value, invalid_pointer or success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     rocsparse_int nnz, const float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     float *csc_val, rocsparse_int *csc_row_ind,
                                                     rocsparse_int *csc_col_ptr, rocsparse_action copy_values,
                                                     rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     rocsparse_int nnz, const double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     double *csc_val, rocsparse_int *csc_row_ind,
                                                     rocsparse_int *csc_col_ptr, rocsparse_action copy_values,
                                                     rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     rocsparse_int nnz, const rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_float_complex *csc_val, rocsparse_int *csc_row_ind,
                                                     rocsparse_int *csc_col_ptr, rocsparse_action copy_values,
                                                     rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     rocsparse_int nnz, const rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_double_complex *csc_val, rocsparse_int *csc_row_ind,
                                                     rocsparse_int *csc_col_ptr, rocsparse_action copy_values,
                                                     rocsparse_index_base idx_base, void *temp_buffer);
/**@}*/

/**@{*/
/** Gives the bytes of temp_buffer for gebsr2gebsc. It reads no array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *p_buffer_size);
/**@}*/

/**@{*/
/** csr2csc for a matrix of mb x nb blocks. Each block is copied as it is: read in the other direction, it is
 * transposed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, float *bsc_val, rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, double *bsc_val, rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,
                                                         rocsparse_int nnzb, const rocsparse_float_complex *bsr_val,
                                                         const rocsparse_int *bsr_row_ptr,
                                                         const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                                         rocsparse_int col_block_dim, rocsparse_float_complex *bsc_val,
                                                         rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
                                                         rocsparse_action copy_values, rocsparse_index_base idx_base,
                                                         void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,
                                                         rocsparse_int nnzb, const rocsparse_double_complex *bsr_val,
                                                         const rocsparse_int *bsr_row_ptr,
                                                         const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                                         rocsparse_int col_block_dim, rocsparse_double_complex *bsc_val,
                                                         rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
                                                         rocsparse_action copy_values, rocsparse_index_base idx_base,
                                                         void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
