/** @file
 *  C = alpha * A + beta * B for general, sorted CSR or BSR matrices with any mix of bases.
 *  C is sorted and has the entries of both, whatever the scalars are. Results repeat bit for bit. */
#ifndef ROCSPARSE_INTERNAL_CSRGEAM_H
#define ROCSPARSE_INTERNAL_CSRGEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Writes the offsets of C, and waits for its count of entries or blocks. The count goes to host or device memory, as
 * the handle's pointer mode says.
 *  @return invalid_handle; invalid_value (dir); invalid_size, also if the count does not fit a rocsparse_int;
 *  invalid_pointer; not_implemented (matrix type); requires_sorted_storage; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgeam_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C);
/**@}*/

/**@{*/
/** Writes the columns and values of C, given its offsets. A scalar of zero drops its term's values.
 *  C may be A or B if the sum has that one's pattern. Its columns and values may be null only if it has no entries.
 *  @return As rocsparse_csrgeam_nnz. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
