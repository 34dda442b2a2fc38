/** @file
 *  The product of a COO matrix and a vector. */
#ifndef ROCSPARSE_INTERNAL_COOMV_H
#define ROCSPARSE_INTERNAL_COOMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_coomv COO times vector
 *  @ingroup rocsparse_multiply
 *  @details This call has no analysis. rocsparse_spmv() has one for COO.
 *  @{ */

/** @name coomv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for the m by n COO matrix A. If beta is zero, y is not read.
 *  Does not block, and can be captured in a graph. The product of a sorted matrix without a transpose repeats bit for
 *  bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general. The entries must be sorted by row
 *                              unless it says unsorted.
 *  @param[in]     coo_val      Device array of nnz values.
 *  @param[in]     coo_row_ind  Device array of nnz row indices.
 *  @param[in]     coo_col_ind  Device array of nnz column indices.
 *  @param[in]     x            Device array of n values, or m with a transpose.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y            Device array of m values, or n with a transpose.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, descr or beta is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_invalid_value    trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoomv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, rocsparse_int nnz, const float *alpha,
                                                   const rocsparse_mat_descr descr, const float *coo_val,
                                                   const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                                                   const float *x, const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoomv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, rocsparse_int nnz, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *coo_val,
                                                   const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                                                   const double *x, const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_float_complex *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_double_complex *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
