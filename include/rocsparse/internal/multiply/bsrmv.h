/** @file
 *  The product of a matrix of dense blocks and a vector. */
#ifndef ROCSPARSE_INTERNAL_BSRMV_H
#define ROCSPARSE_INTERNAL_BSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_bsrmv BSR times vector
 *  @ingroup rocsparse_multiply
 *  @details These products need no analysis, and take no transpose.
 *  @{ */

/** @name bsrmv
 *  @{ */
/** y = alpha * A * x + beta * y, for a BSR matrix A of mb by nb square blocks. If beta is zero, y is not read.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans        rocsparse_operation_none.
 *  @param[in]     mb           Number of block rows.
 *  @param[in]     nb           Number of block columns.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in]     info         Not used, and may be null.
 *  @param[in]     x            Device array of nb * block_dim values.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y            Device array of mb * block_dim values.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, descr or beta is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; or block_dim is less than 1.
 *  @retval rocsparse_status_invalid_value    dir or trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general; or trans is a transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                                                   rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                                   rocsparse_int nnzb, const float *alpha,
                                                   const rocsparse_mat_descr descr, const float *bsr_val,
                                                   const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                   rocsparse_int block_dim, rocsparse_mat_info info, const float *x,
                                                   const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                                                   rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                                   rocsparse_int nnzb, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *bsr_val,
                                                   const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                   rocsparse_int block_dim, rocsparse_mat_info info, const double *x,
                                                   const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/** @} */

/** @name bsrmv_analysis
 *  @{ */
/** Only checks its arguments, since rocsparse_sbsrmv() needs no analysis. Runs on the host alone.
 *  @param[in] handle       The library context.
 *  @param[in] dir          Order of the values inside a block.
 *  @param[in] trans        rocsparse_operation_none.
 *  @param[in] mb           Number of block rows.
 *  @param[in] nb           Number of block columns.
 *  @param[in] nnzb         Number of stored blocks.
 *  @param[in] descr        Gives the index base of the matrix. Must say general.
 *  @param[in] bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in] bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in] bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in] block_dim    Rows and columns of a block.
 *  @param[in] info         An info object, which is left as it is.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or info is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; or block_dim is less than 1.
 *  @retval rocsparse_status_invalid_value    dir or trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general; or trans is a transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
                          rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
                          const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
                          rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
                          const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
/** @} */

/** Only checks its arguments, since there is no analysis to free. Runs on the host alone.
 *  @param[in] handle  The library context.
 *  @param[in] info    An info object, which is left as it is.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** @name gebsrmv
 *  @{ */
/** y = alpha * A * x + beta * y, for a GEBSR matrix A of mb by nb rectangular blocks. If beta is zero, y is not read.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle         The library context.
 *  @param[in]     dir            Order of the values inside a block.
 *  @param[in]     trans          rocsparse_operation_none.
 *  @param[in]     mb             Number of block rows.
 *  @param[in]     nb             Number of block columns.
 *  @param[in]     nnzb           Number of stored blocks.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr          Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]     bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]     row_block_dim  Rows of a block.
 *  @param[in]     col_block_dim  Columns of a block.
 *  @param[in]     x              Device array of nb * col_block_dim values.
 *  @param[in]     beta           One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y              Device array of mb * row_block_dim values.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb, nb or nnzb is negative; or a side of a block is less than 1.
 *  @retval rocsparse_status_invalid_value            dir or trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or trans is a
 *                                                    transpose.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmv(rocsparse_handle handle, rocsparse_direction dir,
                                                     rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                                     rocsparse_int nnzb, const float *alpha,
                                                     const rocsparse_mat_descr descr, const float *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                                     const float *x, const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmv(rocsparse_handle handle, rocsparse_direction dir,
                                                     rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                                     rocsparse_int nnzb, const double *alpha,
                                                     const rocsparse_mat_descr descr, const double *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                                     const double *x, const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/** @} */

/** @name bsrxmv
 *  @{ */
/** y = alpha * A * x + beta * y, in the block rows that a mask lists. The rest of y is untouched. Block row i has the
 *  blocks from bsr_row_ptr[i] up to bsr_end_ptr[i]. The mask and both these arrays count from descr's base.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     dir           Order of the values inside a block.
 *  @param[in]     trans         rocsparse_operation_none.
 *  @param[in]     size_of_mask  Number of block rows to compute, at most mb.
 *  @param[in]     mb            Number of block rows.
 *  @param[in]     nb            Number of block columns.
 *  @param[in]     nnzb          Number of stored blocks.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr         Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     bsr_val       Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_mask_ptr  Device array of size_of_mask distinct block rows. Null, with a size_of_mask of 0,
 *                               stands for all block rows.
 *  @param[in]     bsr_row_ptr   Device array of mb offsets: the first block of each block row.
 *  @param[in]     bsr_end_ptr   Device array of mb offsets: one past the last block of each block row.
 *  @param[in]     bsr_col_ind   Device array of nnzb block column indices.
 *  @param[in]     block_dim     Rows and columns of a block.
 *  @param[in]     x             Device array of nb * block_dim values.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y             Device array of mb * block_dim values.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             size_of_mask, mb, nb or nnzb is negative; or block_dim is less
 *                                                    than 1.
 *  @retval rocsparse_status_invalid_value            dir or trans is not an enumerator; or size_of_mask is more than
 *                                                    mb.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or trans is a
 *                                                    transpose.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrxmv(rocsparse_handle handle, rocsparse_direction dir,
                                                    rocsparse_operation trans, rocsparse_int size_of_mask,
                                                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                                    const float *alpha, const rocsparse_mat_descr descr,
                                                    const float *bsr_val, const rocsparse_int *bsr_mask_ptr,
                                                    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    const float *x, const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrxmv(rocsparse_handle handle, rocsparse_direction dir,
                                                    rocsparse_operation trans, rocsparse_int size_of_mask,
                                                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                                    const double *alpha, const rocsparse_mat_descr descr,
                                                    const double *bsr_val, const rocsparse_int *bsr_mask_ptr,
                                                    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    const double *x, const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int size_of_mask,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_mask_ptr,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
    rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int size_of_mask,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_mask_ptr,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, const rocsparse_double_complex *x, const rocsparse_double_complex *beta,
    rocsparse_double_complex *y);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
