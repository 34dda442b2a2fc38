/** @file
 *  The product of a CSR matrix and a vector. */
#ifndef ROCSPARSE_INTERNAL_CSRMV_H
#define ROCSPARSE_INTERNAL_CSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_csrmv CSR times vector
 *  @ingroup rocsparse_multiply
 *  @details An analysis is optional, and makes later products faster.
 *  @{ */

/** @name csrmv_analysis
 *  @{ */
/** Studies the offsets of a matrix for rocsparse_scsrmv(), and keeps the result in info. One analysis serves every
 *  operation, and any values and columns. After a change of the offsets, analyse again or clear the analysis. After
 *  lacuna_mat_info_set_fixed_pattern() that goes for the columns too.
 *  Blocks. During a capture it only discards the earlier analysis.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base, and the matrix type: general, symmetric or triangular. Must say
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Gets the analysis, in place of an earlier one.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or nnz is negative; or a symmetric or triangular matrix is
 *                                                    not square.
 *  @retval rocsparse_status_invalid_value            trans is not an enumerator; or the offsets fall, or start below
 *                                                    the base.
 *  @retval rocsparse_status_not_implemented          The matrix type is Hermitian.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** Frees what rocsparse_scsrmv_analysis() left in info, if anything. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** @name csrmv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for the m by n CSR matrix A. If beta is zero, y is not read.
 *  A triangular matrix is multiplied as a general one. A symmetric one stores one triangle, and each entry off the
 *  diagonal also stands for its mirror image.
 *  Does not block, and can be captured in a graph. Without a transpose, products of general and triangular matrices
 *  repeat bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, and the matrix type: general, symmetric or triangular. Must say
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     info         Null, or an object with or without an analysis of this matrix.
 *  @param[in]     x            Device array of n values, or m with a transpose.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y            Device array of m values, or n with a transpose.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; an array is null where it is needed;
 *                                                    or info has an analysis of other index arrays.
 *  @retval rocsparse_status_invalid_size             m, n or nnz is negative; a symmetric or triangular matrix is not
 *                                                    square; or info has an analysis of other sizes.
 *  @retval rocsparse_status_invalid_value            trans is not an enumerator; or info has an analysis with another
 *                                                    descriptor or base.
 *  @retval rocsparse_status_not_implemented          The matrix type is Hermitian.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
