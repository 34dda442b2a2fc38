/** @file
 *  From CSR to CSC, and from GEBSR to GEBSC. */
#ifndef ROCSPARSE_INTERNAL_CSR2CSC_H
#define ROCSPARSE_INTERNAL_CSR2CSC_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_csr2csc Transposition
 *  @ingroup rocsparse_convert
 *  @details The CSC form of a matrix is also the CSR form of its transpose. The rows of the source need not be sorted.
 *  The columns of the result are, and duplicates keep their order.
 *  @{ */

/** Gives the size of the buffer for rocsparse_scsr2csc(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  copy_values  Either action. The size is the same.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_invalid_value    copy_values is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int n, rocsparse_int nnz,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_action copy_values, size_t *buffer_size);

/** @name csr2csc
 *  @{ */
/** Converts an m by n CSR matrix to CSC.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[out] csc_val      Device array of nnz values.
 *  @param[out] csc_row_ind  Device array of nnz row indices.
 *  @param[out] csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in]  copy_values  Whether to move the values too. If not, the arrays of values are not used and may be null.
 *  @param[in]  idx_base     Index base of both matrices.
 *  @param[out] temp_buffer  Device buffer of the size that the query gave. May be null if nnz is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_invalid_value    copy_values or idx_base is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The device is a GPU, and m or n is 2^31 or more. */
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
/** @} */

/** @name gebsr2gebsc_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgebsr2gebsc(). Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[out] p_buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  p_buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; or a side of a block is less than 1. */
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
/** @} */

/** @name gebsr2gebsc
 *  @{ */
/** Converts a matrix of mb by nb blocks from GEBSR to GEBSC. Each block is copied as it is: read in the other
 *  direction, it is transposed.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[out] bsc_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[out] bsc_row_ind    Device array of nnzb block row indices.
 *  @param[out] bsc_col_ptr    Device array of nb + 1 block column offsets.
 *  @param[in]  copy_values    Whether to move the values too. If not, the arrays of values are not used and may be
 *                             null.
 *  @param[in]  idx_base       Index base of both matrices.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if nnzb is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value    copy_values or idx_base is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The device is a GPU, and mb or nb is 2^31 or more. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
