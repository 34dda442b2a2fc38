/** @file
 *  The product of a CSR matrix and a vector. */
#ifndef ROCSPARSE_INTERNAL_CSRMV_H
#define ROCSPARSE_INTERNAL_CSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Studies the offsets of a matrix and keeps the result in info, which makes later products faster. Blocks; during a
 *  capture it only discards the earlier analysis. One analysis serves every operation, and any values and columns.
 *  After a change of the offsets, analyse again or clear the analysis. After lacuna_mat_info_set_fixed_pattern() that
 *  goes for the columns too.
 *  @return As rocsparse_scsrmv(), invalid_pointer if info is null, and invalid_value for offsets that fall. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr, const float *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr, const double *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr,
                                                            const rocsparse_float_complex *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr,
                                                            const rocsparse_double_complex *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info);
/**@}*/

/** Frees what rocsparse_scsrmv_analysis() left in info, if anything. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/**@{*/
/** y = alpha * op(A) * x + beta * y, for the m by n matrix A. If beta is zero, y is not read.
 *  A triangular matrix is multiplied as a general one. A symmetric one stores one triangle, and each entry off the
 *  diagonal also stands for its mirror image. Does not block and can be captured in a graph. Without a transpose,
 *  products of general and triangular matrices repeat bit for bit.
 *  @param info  Null, or an object with or without an analysis of this matrix.
 *  @return invalid_handle; invalid_value (trans); invalid_size, also for a symmetric or triangular matrix that is not
 *  square; invalid_pointer; not_implemented for a Hermitian matrix; requires_sorted_storage. If info has an analysis of
 *  other sizes, invalid_size; of another descriptor, invalid_value; of other arrays, invalid_pointer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, rocsparse_int nnz, const float *alpha,
                                                   const rocsparse_mat_descr descr, const float *csr_val,
                                                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                   rocsparse_mat_info info, const float *x, const float *beta,
                                                   float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, rocsparse_int nnz, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *csr_val,
                                                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                   rocsparse_mat_info info, const double *x, const double *beta,
                                                   double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_float_complex *x, const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_double_complex *x, const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
