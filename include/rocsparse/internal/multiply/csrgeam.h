/** @file
 *  The sum of two CSR or two BSR matrices. */
#ifndef ROCSPARSE_INTERNAL_CSRGEAM_H
#define ROCSPARSE_INTERNAL_CSRGEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_csrgeam Sums of CSR and BSR
 *  @ingroup rocsparse_multiply
 *  @details C = alpha * A + beta * B, for sorted matrices of one shape with any mix of bases. Count C's entries,
 *  allocate its columns and values, and compute them. C is sorted and has the entries of both, whatever the scalars
 *  are.
 *  @{ */

/** Writes the offsets of C, and counts its entries.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general and sorted.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_row_ptr_B  Device array of the m + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  descr_C        Gives the index base of C. Must say general and sorted.
 *  @param[out] csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] nnz_C          Gets the number of entries of C, on the host or the device as the handle's pointer mode
 *                             says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A, descr_B, descr_C or nnz_C is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n, nnz_A or nnz_B is negative; or the count does not fit a
 *                                                    rocsparse_int.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C);

/** Writes the offsets of C, and counts its blocks.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  block_dim      Rows and columns of a block.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  nnzb_A         Number of stored blocks of A.
 *  @param[in]  bsr_row_ptr_A  Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A  Device array of the nnzb_A block column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general and sorted.
 *  @param[in]  nnzb_B         Number of stored blocks of B.
 *  @param[in]  bsr_row_ptr_B  Device array of the mb + 1 block row offsets of B.
 *  @param[in]  bsr_col_ind_B  Device array of the nnzb_B block column indices of B.
 *  @param[in]  descr_C        Gives the index base of C. Must say general and sorted.
 *  @param[out] bsr_row_ptr_C  Device array of the mb + 1 block row offsets of C.
 *  @param[out] nnzb_C         Gets the number of blocks of C, on the host or the device as the handle's pointer mode
 *                             says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr_A, descr_B, descr_C or nnzb_C is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             mb, nb, nnzb_A or nnzb_B is negative; block_dim is less than 1; or
 *                                                    the count does not fit a rocsparse_int.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgeam_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C);

/** @name csrgeam
 *  @{ */
/** Writes the columns and values of C = alpha * A + beta * B, given its offsets. A scalar of zero drops its term's
 *  values. C may be A or B if the sum has that one's pattern, and then needs no count.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  m              Number of rows.
 *  @param[in]  n              Number of columns.
 *  @param[in]  alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  beta           One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr_B        Gives the index base of B. Must say general and sorted.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_val_B      Device array of the nnz_B values of B.
 *  @param[in]  csr_row_ptr_B  Device array of the m + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  descr_C        Gives the index base of C. Must say general and sorted.
 *  @param[out] csr_val_C      Device array of one value for each entry of C. Null only if there are none.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of one column index for each entry of C. Null only if there are none.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr_A, beta, descr_B or descr_C is null; or an array is
 *                                                    null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n, nnz_A or nnz_B is negative.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const float *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const float *beta, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_C,
    float *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const double *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const double *beta, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const double *csr_val_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_mat_descr descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_float_complex *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_float_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_double_complex *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_double_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C);
/** @} */

/** @name bsrgeam
 *  @{ */
/** Writes the block columns and values of C = alpha * A + beta * B, given its offsets. A scalar of zero drops its
 *  term's values. C may be A or B if the sum has that one's pattern, and then needs no count.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  block_dim      Rows and columns of a block.
 *  @param[in]  alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr_A        Gives the index base of A. Must say general and sorted.
 *  @param[in]  nnzb_A         Number of stored blocks of A.
 *  @param[in]  bsr_val_A      Device array of the nnzb_A * block_dim * block_dim values of A.
 *  @param[in]  bsr_row_ptr_A  Device array of the mb + 1 block row offsets of A.
 *  @param[in]  bsr_col_ind_A  Device array of the nnzb_A block column indices of A.
 *  @param[in]  beta           One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  descr_B        Gives the index base of B. Must say general and sorted.
 *  @param[in]  nnzb_B         Number of stored blocks of B.
 *  @param[in]  bsr_val_B      Device array of the nnzb_B * block_dim * block_dim values of B.
 *  @param[in]  bsr_row_ptr_B  Device array of the mb + 1 block row offsets of B.
 *  @param[in]  bsr_col_ind_B  Device array of the nnzb_B block column indices of B.
 *  @param[in]  descr_C        Gives the index base of C. Must say general and sorted.
 *  @param[out] bsr_val_C      Device array of block_dim * block_dim values for each block of C. Null only if there are
 *                             none.
 *  @param[in]  bsr_row_ptr_C  Device array of the mb + 1 block row offsets of C.
 *  @param[out] bsr_col_ind_C  Device array of one block column index for each block of C. Null only if there are none.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr_A, beta, descr_B or descr_C is null; or an array is
 *                                                    null where it is needed.
 *  @retval rocsparse_status_invalid_size             mb, nb, nnzb_A or nnzb_B is negative; or block_dim is less than 1.
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const float *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const float *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A, const float *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const float *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C, float *bsr_val_C,
    const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const double *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const double *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A, const double *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const double *bsr_val_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    double *bsr_val_C, const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_float_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_float_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const rocsparse_mat_descr descr_C, rocsparse_float_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_double_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const rocsparse_mat_descr descr_C, rocsparse_double_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
