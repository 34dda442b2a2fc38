/** @file
 *  To, from and between BSR and GEBSR. */
#ifndef ROCSPARSE_INTERNAL_CSR2BSR_H
#define ROCSPARSE_INTERNAL_CSR2BSR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_csr2bsr Blocks
 *  @ingroup rocsparse_convert
 *  @details A conversion to blocks has two calls. The first writes the offsets and counts the blocks, and the second
 *  fills the arrays that the caller has then allocated. The result has as many block rows and block columns as cover
 *  the source.
 *  @{ */

/** Writes the block row offsets of the BSR form of an m by n CSR matrix, and counts the blocks that hold an entry.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  dir          Order of the values inside a block.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[in]  block_dim    Rows and columns of a block.
 *  @param[in]  bsr_descr    Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[out] bsr_row_ptr  Device array of ceil(m / block_dim) + 1 block row offsets.
 *  @param[out] bsr_nnz      Gets the number of blocks, on the host or the device as the handle's pointer mode says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr, bsr_descr or bsr_nnz is null; or an array is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or block_dim is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz);

/** Writes the block row offsets of the GEBSR form of an m by n CSR matrix, and counts the blocks that hold an entry.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle           The library context.
 *  @param[in]  dir              Order of the values inside a block.
 *  @param[in]  m                Number of rows.
 *  @param[in]  n                Number of columns.
 *  @param[in]  csr_descr        Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]  csr_row_ptr      Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind      Device array of one column index for each entry. Null only if there are none.
 *  @param[in]  bsr_descr        Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[out] bsr_row_ptr      Device array of ceil(m / row_block_dim) + 1 block row offsets.
 *  @param[in]  row_block_dim    Rows of a block.
 *  @param[in]  col_block_dim    Columns of a block.
 *  @param[out] bsr_nnz_devhost  Gets the number of blocks, on the host or the device as the handle's pointer mode says.
 *  @param[out] temp_buffer      Device buffer of the size that the query gave. May be null if m or n is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr, bsr_descr or bsr_nnz_devhost is null; or an array or
 *                                                    the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_int *bsr_row_ptr, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, rocsparse_int *bsr_nnz_devhost, void *temp_buffer);

/** @name csr2bsr
 *  @{ */
/** Writes the block columns and values of the BSR form of a CSR matrix. Elements without an entry are zero, also past
 *  the edge of the matrix. Duplicates are added.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]     csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in]     bsr_descr    Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[out]    bsr_val      Device array of block_dim * block_dim values for each block. Null only if there are
 *                              none.
 *  @param[in,out] bsr_row_ptr  Device array of ceil(m / block_dim) + 1 block row offsets, as rocsparse_csr2bsr_nnz()
 *                              wrote them.
 *  @param[out]    bsr_col_ind  Device array of one block column index for each block. Null only if there are none.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr or bsr_descr is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or block_dim is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** @name csr2gebsr
 *  @{ */
/** Writes the block columns and values of the GEBSR form of a CSR matrix. Elements without an entry are zero, also past
 *  the edge of the matrix. Duplicates are added.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle         The library context.
 *  @param[in]     dir            Order of the values inside a block.
 *  @param[in]     m              Number of rows.
 *  @param[in]     n              Number of columns.
 *  @param[in]     csr_descr      Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]     csr_val        Device array of one value for each entry. Null only if there are none.
 *  @param[in]     csr_row_ptr    Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind    Device array of one column index for each entry. Null only if there are none.
 *  @param[in]     bsr_descr      Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[out]    bsr_val        Device array of row_block_dim * col_block_dim values for each block. Null only if
 *                                there are none.
 *  @param[in,out] bsr_row_ptr    Device array of ceil(m / row_block_dim) + 1 block row offsets, as
 *                                rocsparse_csr2gebsr_nnz() wrote them.
 *  @param[out]    bsr_col_ind    Device array of one block column index for each block. Null only if there are none.
 *  @param[in]     row_block_dim  Rows of a block.
 *  @param[in]     col_block_dim  Columns of a block.
 *  @param[out]    temp_buffer    Device buffer of the size that the query gave. May be null if m or n is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr or bsr_descr is null; or an array or the buffer is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** @name csr2gebsr_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_csr2gebsr_nnz() and rocsparse_scsr2gebsr(). It is a few bytes, since they
 *  allocate what they need. Does not block.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  csr_descr      Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]  csr_val        Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr    Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind    Device array of one column index for each entry. Null only if there are none.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[out] buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr or buffer_size is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          csr_descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  csr_descr says unsorted. */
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
/** @} */

/** @name gebsr2gebsr_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_gebsr2gebsr_nnz() and rocsparse_sgebsr2gebsr(). It is a few bytes, since
 *  they allocate what they need. Runs on the host alone.
 *  @param[in]  handle           The library context.
 *  @param[in]  dir              Order of the values inside a block.
 *  @param[in]  mb               Block rows of A.
 *  @param[in]  nb               Block columns of A.
 *  @param[in]  nnzb             Number of stored blocks of A.
 *  @param[in]  descr_A          Gives the index base of A. Must say general and sorted.
 *  @param[in]  bsr_val_A        Device array of the nnzb * row_block_dim_A * col_block_dim_A values of A.
 *  @param[in]  bsr_row_ptr_A    Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A    Device array of the nnzb block column indices of A.
 *  @param[in]  row_block_dim_A  Rows of a block of A.
 *  @param[in]  col_block_dim_A  Columns of a block of A.
 *  @param[in]  row_block_dim_C  Rows of a block of C.
 *  @param[in]  col_block_dim_C  Columns of a block of C.
 *  @param[out] buffer_size      Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A or buffer_size is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb, nb or nnzb is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr_A has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr_A says unsorted. */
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
/** @} */

/** @name bsr2csr
 *  @{ */
/** Converts BSR to CSR, with an entry for every element of every block.
 *  Can be captured in a graph, and repeats bit for bit. It blocks only if the count of entries might not fit a
 *  rocsparse_int. During a capture it cannot, and a result that does not fit then gets -1 for every offset, and no
 *  entries.
 *  @param[in]  handle       The library context.
 *  @param[in]  dir          Order of the values inside a block.
 *  @param[in]  mb           Number of block rows.
 *  @param[in]  nb           Number of block columns.
 *  @param[in]  bsr_descr    Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[in]  bsr_val      Device array of block_dim * block_dim values for each block. Null only if there are none.
 *  @param[in]  bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind  Device array of one block column index for each block. Null only if there are none.
 *  @param[in]  block_dim    Rows and columns of a block.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[out] csr_val      Device array as long as bsr_val.
 *  @param[out] csr_row_ptr  Device array of mb * block_dim + 1 row offsets.
 *  @param[out] csr_col_ind  Device array of one column index for each value.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          bsr_descr or csr_descr is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb or nb is negative; block_dim is less than 1; or the result's
 *                                                    rows, columns or entries do not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** @name gebsr2csr
 *  @{ */
/** Converts GEBSR to CSR, with an entry for every element of every block.
 *  Can be captured in a graph, and repeats bit for bit. It blocks only if the count of entries might not fit a
 *  rocsparse_int. During a capture it cannot, and a result that does not fit then gets -1 for every offset, and no
 *  entries.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  bsr_descr      Gives the index base of the BSR matrix. Must say general and sorted.
 *  @param[in]  bsr_val        Device array of row_block_dim * col_block_dim values for each block. Null only if there
 *                             are none.
 *  @param[in]  bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind    Device array of one block column index for each block. Null only if there are none.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[in]  csr_descr      Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[out] csr_val        Device array as long as bsr_val.
 *  @param[out] csr_row_ptr    Device array of mb * row_block_dim + 1 row offsets.
 *  @param[out] csr_col_ind    Device array of one column index for each value.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          bsr_descr or csr_descr is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb or nb is negative; a side of a block is less than 1; or the
 *                                                    result's rows, columns or entries do not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** Writes the offsets of C, which has A's elements in blocks of another shape, and counts C's blocks.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle                  The library context.
 *  @param[in]  dir                     Order of the values inside the blocks of both matrices.
 *  @param[in]  mb                      Block rows of A.
 *  @param[in]  nb                      Block columns of A.
 *  @param[in]  nnzb                    Number of stored blocks of A.
 *  @param[in]  descr_A                 Gives the index base of A. Must say general and sorted.
 *  @param[in]  bsr_row_ptr_A           Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A           Device array of the nnzb block column indices of A.
 *  @param[in]  row_block_dim_A         Rows of a block of A.
 *  @param[in]  col_block_dim_A         Columns of a block of A.
 *  @param[in]  descr_C                 Gives the index base of C. Must say general and sorted.
 *  @param[out] bsr_row_ptr_C           Device array of the ceil(mb * row_block_dim_A / row_block_dim_C) + 1 block row
 *                                      offsets of C.
 *  @param[in]  row_block_dim_C         Rows of a block of C.
 *  @param[in]  col_block_dim_C         Columns of a block of C.
 *  @param[out] nnz_total_dev_host_ptr  Gets the number of blocks of C, on the host or the device as the handle's
 *                                      pointer mode says.
 *  @param[out] temp_buffer             Device buffer of the size that the query gave. May be null if nnzb is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A, descr_C or nnz_total_dev_host_ptr is null; or an array or
 *                                                    the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size             mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                                    the count does not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** @name gebsr2gebsr
 *  @{ */
/** Writes the offsets, block columns and values of C, which has A's elements in blocks of another shape.
 *  rocsparse_gebsr2gebsr_nnz() counts them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle           The library context.
 *  @param[in]  dir              Order of the values inside the blocks of both matrices.
 *  @param[in]  mb               Block rows of A.
 *  @param[in]  nb               Block columns of A.
 *  @param[in]  nnzb             Number of stored blocks of A.
 *  @param[in]  descr_A          Gives the index base of A. Must say general and sorted.
 *  @param[in]  bsr_val_A        Device array of the nnzb * row_block_dim_A * col_block_dim_A values of A.
 *  @param[in]  bsr_row_ptr_A    Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A    Device array of the nnzb block column indices of A.
 *  @param[in]  row_block_dim_A  Rows of a block of A.
 *  @param[in]  col_block_dim_A  Columns of a block of A.
 *  @param[in]  descr_C          Gives the index base of C. Must say general and sorted.
 *  @param[out] bsr_val_C        Device array of row_block_dim_C * col_block_dim_C values for each block of C. Null only
 *                               if there are none.
 *  @param[out] bsr_row_ptr_C    Device array of the ceil(mb * row_block_dim_A / row_block_dim_C) + 1 block row offsets
 *                               of C.
 *  @param[out] bsr_col_ind_C    Device array of one block column index for each block of C. Null only if there are
 *                               none.
 *  @param[in]  row_block_dim_C  Rows of a block of C.
 *  @param[in]  col_block_dim_C  Columns of a block of C.
 *  @param[out] temp_buffer      Device buffer of the size that the query gave. May be null if nnzb is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A or descr_C is null; or an array or the buffer is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                                    the count does not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** @name bsrpad_value
 *  @{ */
/** Where blocks overhang an m by m matrix, sets the diagonal of the last diagonal block to value from row m on. The
 *  padded matrix can then be factored. Does nothing if that block is not stored.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows and columns of the matrix without its padding.
 *  @param[in]     mb           Block rows and block columns, which must be ceil(m / block_dim).
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in]     value        The value for the padding's diagonal.
 *  @param[in]     bsr_descr    Gives the index base of the BSR matrix. Must say general.
 *  @param[in,out] bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  bsr_descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, mb or nnzb is negative; block_dim is less than 1; or mb is not
 *                                            ceil(m / block_dim).
 *  @retval rocsparse_status_not_implemented  bsr_descr has a matrix type other than general. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
