/** @file
 *  The product of two BSR matrices. */
#ifndef ROCSPARSE_INTERNAL_BSRGEMM_H
#define ROCSPARSE_INTERNAL_BSRGEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_bsrgemm BSR times BSR
 *  @ingroup rocsparse_multiply
 *  @details C = alpha * A * B + beta * D, for matrices with one block size and direction. Sizes count blocks. The order
 *  of the calls and the rules of @ref rocsparse_multiply_csrgemm apply.
 *  @{ */

/** @name bsrgemm_buffer_size
 *  @{ */
/** Gives the size of the buffer for the other calls, and records which terms the product has. The size is never zero,
 *  and depends on mb alone. Runs on the host alone.
 *  @param[in]     handle         The library context.
 *  @param[in]     dir            Order of the values inside a block.
 *  @param[in]     trans_A        rocsparse_operation_none.
 *  @param[in]     trans_B        rocsparse_operation_none.
 *  @param[in]     mb             Block rows of A, C and D.
 *  @param[in]     nb             Block columns of B, C and D.
 *  @param[in]     kb             Block columns of A, and block rows of B.
 *  @param[in]     block_dim      Rows and columns of a block.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says. Null if there
 *                                is no A * B.
 *  @param[in]     descr_A        Gives the index base of A. Must say general.
 *  @param[in]     nnzb_A         Number of stored blocks of A.
 *  @param[in]     bsr_row_ptr_A  Device array of the mb + 1 block row offsets of A.
 *  @param[in]     bsr_col_ind_A  Device array of the nnzb_A block column indices of A.
 *  @param[in]     descr_B        Gives the index base of B. Must say general.
 *  @param[in]     nnzb_B         Number of stored blocks of B.
 *  @param[in]     bsr_row_ptr_B  Device array of the kb + 1 block row offsets of B.
 *  @param[in]     bsr_col_ind_B  Device array of the nnzb_B block column indices of B.
 *  @param[in]     beta           One value, on the host or the device as the handle's pointer mode says. Null if there
 *                                is no D.
 *  @param[in]     descr_D        Gives the index base of D. Must say general.
 *  @param[in]     nnzb_D         Number of stored blocks of D.
 *  @param[in]     bsr_row_ptr_D  Device array of the mb + 1 block row offsets of D.
 *  @param[in]     bsr_col_ind_D  Device array of the nnzb_D block column indices of D.
 *  @param[in,out] info_C         Records which of A * B and D there are.
 *  @param[out]    buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, buffer_size, or a descriptor or array that is needed, is null; or
 *                                            both scalars are.
 *  @retval rocsparse_status_invalid_size     mb, nb, kb, nnzb_A, nnzb_B or nnzb_D is negative; or block_dim is less
 *                                            than 1.
 *  @retval rocsparse_status_invalid_value    dir, trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const double *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D, rocsparse_mat_info info_C,
    size_t *buffer_size);
/** @} */

/** Writes the offsets of C, and counts its blocks.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  mb             Block rows of A, C and D.
 *  @param[in]  nb             Block columns of B, C and D.
 *  @param[in]  kb             Block columns of A, and block rows of B.
 *  @param[in]  block_dim      Rows and columns of a block.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnzb_A         Number of stored blocks of A.
 *  @param[in]  bsr_row_ptr_A  Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A  Device array of the nnzb_A block column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnzb_B         Number of stored blocks of B.
 *  @param[in]  bsr_row_ptr_B  Device array of the kb + 1 block row offsets of B.
 *  @param[in]  bsr_col_ind_B  Device array of the nnzb_B block column indices of B.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnzb_D         Number of stored blocks of D.
 *  @param[in]  bsr_row_ptr_D  Device array of the mb + 1 block row offsets of D.
 *  @param[in]  bsr_col_ind_D  Device array of the nnzb_D block column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[out] bsr_row_ptr_C  Device array of the mb + 1 block row offsets of C.
 *  @param[out] nnzb_C         Gets the number of blocks of C, on the host or the device as the handle's pointer mode
 *                             says.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nnzb_C, info_C, or a descriptor, array or buffer that is needed, is null;
 *                                            or info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     mb, nb, kb, nnzb_A, nnzb_B or nnzb_D is negative; block_dim is less than
 *                                            1; or the count does not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value    dir, trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgemm_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** @name bsrgemm
 *  @{ */
/** Writes the block columns and values of C, given its offsets. D may be C itself.
 *  May block if C is very wide, but can be captured in a graph. Repeats bit for bit in deterministic mode.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  mb             Block rows of A, C and D.
 *  @param[in]  nb             Block columns of B, C and D.
 *  @param[in]  kb             Block columns of A, and block rows of B.
 *  @param[in]  block_dim      Rows and columns of a block.
 *  @param[in]  alpha          One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no A * B.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnzb_A         Number of stored blocks of A.
 *  @param[in]  bsr_val_A      Device array of the nnzb_A * block_dim * block_dim values of A.
 *  @param[in]  bsr_row_ptr_A  Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A  Device array of the nnzb_A block column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnzb_B         Number of stored blocks of B.
 *  @param[in]  bsr_val_B      Device array of the nnzb_B * block_dim * block_dim values of B.
 *  @param[in]  bsr_row_ptr_B  Device array of the kb + 1 block row offsets of B.
 *  @param[in]  bsr_col_ind_B  Device array of the nnzb_B block column indices of B.
 *  @param[in]  beta           One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no D.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnzb_D         Number of stored blocks of D.
 *  @param[in]  bsr_val_D      Device array of the nnzb_D * block_dim * block_dim values of D.
 *  @param[in]  bsr_row_ptr_D  Device array of the mb + 1 block row offsets of D.
 *  @param[in]  bsr_col_ind_D  Device array of the nnzb_D block column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[out] bsr_val_C      Device array of block_dim * block_dim values for each block of C. Null only if there are
 *                             none.
 *  @param[in]  bsr_row_ptr_C  Device array of the mb + 1 block row offsets of C.
 *  @param[out] bsr_col_ind_C  Device array of one block column index for each block of C. Null only if there are none.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, or a scalar, descriptor, array or buffer that is needed, is null;
 *                                            or info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     mb, nb, kb, nnzb_A, nnzb_B or nnzb_D is negative; or block_dim is less
 *                                            than 1.
 *  @retval rocsparse_status_invalid_value    dir, trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const float *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const float *bsr_val_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const float *bsr_val_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C, float *bsr_val_C,
    const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const double *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const double *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const double *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const double *bsr_val_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, double *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_float_complex *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const rocsparse_float_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_float_complex *bsr_val_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_float_complex *bsr_val_C,
    const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_double_complex *bsr_val_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const rocsparse_double_complex *bsr_val_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
