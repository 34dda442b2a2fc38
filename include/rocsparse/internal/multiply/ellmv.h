/** @file
 *  The product of an ELL matrix and a vector. */
#ifndef ROCSPARSE_INTERNAL_ELLMV_H
#define ROCSPARSE_INTERNAL_ELLMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_ellmv ELL times vector
 *  @ingroup rocsparse_multiply
 *  @details Slot j of row i is at j * m + i. A slot whose column is outside the matrix, such as -1, is padding, and its
 *  value is not used. LACUNA_CHECK=1 accepts only -1 as padding, or 0 with base one.
 *  @{ */

/** @name ellmv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for the m by n ELL matrix A. If beta is zero, y is not read.
 *  Does not block, and can be captured in a graph. Without a transpose it repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Number of rows.
 *  @param[in]     n            Number of columns.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     ell_val      Device array of m * ell_width values.
 *  @param[in]     ell_col_ind  Device array of m * ell_width column indices.
 *  @param[in]     ell_width    Number of slots in each row.
 *  @param[in]     x            Device array of n values, or m with a transpose.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y            Device array of m values, or n with a transpose.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m, n or ell_width is negative.
 *  @retval rocsparse_status_invalid_value            trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const float *alpha, const rocsparse_mat_descr descr,
                                                   const float *ell_val, const rocsparse_int *ell_col_ind,
                                                   rocsparse_int ell_width, const float *x, const float *beta,
                                                   float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *ell_val,
                                                   const rocsparse_int *ell_col_ind, rocsparse_int ell_width,
                                                   const double *x, const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const rocsparse_float_complex *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_float_complex *ell_val,
                                                   const rocsparse_int *ell_col_ind, rocsparse_int ell_width,
                                                   const rocsparse_float_complex *x,
                                                   const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const rocsparse_double_complex *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_double_complex *ell_val,
                                                   const rocsparse_int *ell_col_ind, rocsparse_int ell_width,
                                                   const rocsparse_double_complex *x,
                                                   const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
