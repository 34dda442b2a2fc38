/** @file
 *  The product of a matrix of dense blocks and a vector. */
#ifndef ROCSPARSE_INTERNAL_BSRMV_H
#define ROCSPARSE_INTERNAL_BSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** y = alpha * A * x + beta * y, for a matrix of mb by nb square blocks, of which nnzb are stored.
 *  dir is the order of the values inside a block. If beta is zero, y is not read.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param info  Not used, and may be null.
 *  @return invalid_handle; invalid_value (dir, trans); not_implemented for a transpose or a matrix type other than
 *  general; invalid_size, also if block_dim < 1; invalid_pointer; else success. */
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
/**@}*/

/**@{*/
/** Checks its arguments as rocsparse_sbsrmv() does, and that info is not null. The product needs no analysis. */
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
/**@}*/

/** Checks its arguments. There is no analysis to free. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**@{*/
/** As rocsparse_sbsrmv(), for blocks of row_block_dim by col_block_dim.
 *  @return Also requires_sorted_storage. */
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
/**@}*/

/**@{*/
/** As rocsparse_sbsrmv(), for the size_of_mask distinct block rows in bsr_mask_ptr. The rest of y is untouched.
 *  Block row i runs from bsr_row_ptr[i] to bsr_end_ptr[i]. The mask and both arrays count from descr's base.
 *  @return Also invalid_value if size_of_mask > mb, and requires_sorted_storage. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
