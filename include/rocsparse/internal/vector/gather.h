/** @file
 *  Moving values between a sparse vector and a dense one. */
#ifndef ROCSPARSE_INTERNAL_GATHER_H
#define ROCSPARSE_INTERNAL_GATHER_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_vector_gather Gather and scatter
 *  @ingroup rocsparse_vector
 *  @details These calls copy values bit for bit. Indices must lie inside y; this is not checked.
 *  @{ */

/** @name gthr
 *  @{ */
/** Gathers elements of a dense vector: x_val[k] = y[x_ind[k] - idx_base], for k < nnz.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle    The library context.
 *  @param[in]  nnz       Number of entries of x.
 *  @param[in]  y         Device array that reaches the largest index. May be null if nnz is 0.
 *  @param[out] x_val     Device array of nnz values.
 *  @param[in]  x_ind     Device array of nnz indices into y.
 *  @param[in]  idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthr(rocsparse_handle handle, rocsparse_int nnz, const float *y,
                                                  float *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthr(rocsparse_handle handle, rocsparse_int nnz, const double *y,
                                                  double *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *y, rocsparse_float_complex *x_val,
                                                  const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *y, rocsparse_double_complex *x_val,
                                                  const rocsparse_int *x_ind, rocsparse_index_base idx_base);
/** @} */

/** @name gthrz
 *  @{ */
/** Gathers as rocsparse_sgthr() does, and then sets the gathered elements of y to zero.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle    The library context.
 *  @param[in]     nnz       Number of entries of x.
 *  @param[in,out] y         Device array that reaches the largest index. May be null if nnz is 0.
 *  @param[out]    x_val     Device array of nnz values.
 *  @param[in]     x_ind     Device array of nnz distinct indices into y.
 *  @param[in]     idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, rocsparse_int nnz, float *y, float *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, rocsparse_int nnz, double *y, double *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_float_complex *y, rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_double_complex *y, rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
/** @} */

/** @name sctr
 *  @{ */
/** Scatters into a dense vector: y[x_ind[k] - idx_base] = x_val[k], for k < nnz. The rest of y is untouched.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle    The library context.
 *  @param[in]     nnz       Number of entries of x.
 *  @param[in]     x_val     Device array of nnz values.
 *  @param[in]     x_ind     Device array of nnz distinct indices into y.
 *  @param[in,out] y         Device array that reaches the largest index. May be null if nnz is 0.
 *  @param[in]     idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ssctr(rocsparse_handle handle, rocsparse_int nnz, const float *x_val,
                                                  const rocsparse_int *x_ind, float *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsctr(rocsparse_handle handle, rocsparse_int nnz, const double *x_val,
                                                  const rocsparse_int *x_ind, double *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_float_complex *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_double_complex *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_int *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_int *y, rocsparse_index_base idx_base);
/** @} */

/** Gathers the values of x from y, as rocsparse_sgthr() does. Takes every value type, and 32- and 64-bit indices.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle  The library context.
 *  @param[in]     y       Dense vector of x's value type, and at least its size.
 *  @param[in,out] x       Sparse vector. Its indices are read and its values written.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  y or x is null.
 *  @retval rocsparse_status_invalid_size     y is shorter than x.
 *  @retval rocsparse_status_not_implemented  The value types differ, or the indices have 16 bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/** Scatters the values of x into y, as rocsparse_ssctr() does. Takes every value type, and 32- and 64-bit indices.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle  The library context.
 *  @param[in]     x       Sparse vector with distinct indices.
 *  @param[in,out] y       Dense vector of x's value type, and at least its size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  x or y is null.
 *  @retval rocsparse_status_invalid_size     y is shorter than x.
 *  @retval rocsparse_status_not_implemented  The value types differ, or the indices have 16 bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
