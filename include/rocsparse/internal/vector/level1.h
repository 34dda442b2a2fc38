/** @file
 *  Arithmetic between a sparse vector and a dense one. */
#ifndef ROCSPARSE_INTERNAL_LEVEL1_H
#define ROCSPARSE_INTERNAL_LEVEL1_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_vector_arithmetic Sums, dot products and rotations
 *  @ingroup rocsparse_vector
 *  @details Here x is sparse and y dense. x_k is the value of entry k of x, and y_k the element of y at that entry's
 *  index, y[x_ind[k] - idx_base]. Indices must lie inside y, and be distinct where y is written; this is not checked.
 *  @{ */

/** @name axpyi
 *  @{ */
/** Adds a scaled sparse vector to a dense one: y_k += alpha * x_val[k], for k < nnz.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle    The library context.
 *  @param[in]     nnz       Number of entries of x. If it is 0, every pointer may be null.
 *  @param[in]     alpha     One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     x_val     Device array of nnz values.
 *  @param[in]     x_ind     Device array of nnz distinct indices into y.
 *  @param[in,out] y         Device array that reaches the largest index. Untouched if nnz or alpha is zero.
 *  @param[in]     idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, or an array that would be read, is null.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_saxpyi(rocsparse_handle handle, rocsparse_int nnz, const float *alpha,
                                                   const float *x_val, const rocsparse_int *x_ind, float *y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_daxpyi(rocsparse_handle handle, rocsparse_int nnz, const double *alpha,
                                                   const double *x_val, const rocsparse_int *x_ind, double *y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_caxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex *alpha,
                                                   const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                   rocsparse_float_complex *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex *alpha,
                                                   const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                   rocsparse_double_complex *y, rocsparse_index_base idx_base);
/** @} */

/** @name doti
 *  @{ */
/** The dot product: the sum of x_val[k] * y_k for k < nnz, or zero if nnz is 0.
 *  Does not block, can be captured in a graph, and repeats bit for bit. In host pointer mode, wait for the stream
 *  before reading the result.
 *  @param[in]  handle    The library context.
 *  @param[in]  nnz       Number of entries of x. If it is 0, every pointer may be null.
 *  @param[in]  x_val     Device array of nnz values.
 *  @param[in]  x_ind     Device array of nnz indices into y.
 *  @param[in]  y         Device array that reaches the largest index.
 *  @param[out] result    Gets one value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nnz is not 0, and an array or result is null.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdoti(rocsparse_handle handle, rocsparse_int nnz, const float *x_val,
                                                  const rocsparse_int *x_ind, const float *y, float *result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddoti(rocsparse_handle handle, rocsparse_int nnz, const double *x_val,
                                                  const rocsparse_int *x_ind, const double *y, double *result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                  const rocsparse_float_complex *y, rocsparse_float_complex *result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                  const rocsparse_double_complex *y, rocsparse_double_complex *result,
                                                  rocsparse_index_base idx_base);
/** @} */

/** @name dotci
 *  @{ */
/** The dot product, with x conjugated: the sum of conj(x_val[k]) * y_k for k < nnz, or zero if nnz is 0.
 *  Does not block, can be captured in a graph, and repeats bit for bit. In host pointer mode, wait for the stream
 *  before reading the result.
 *  @param[in]  handle    The library context.
 *  @param[in]  nnz       Number of entries of x. If it is 0, every pointer may be null.
 *  @param[in]  x_val     Device array of nnz values.
 *  @param[in]  x_ind     Device array of nnz indices into y.
 *  @param[in]  y         Device array that reaches the largest index.
 *  @param[out] result    Gets one value, on the host or the device as the handle's pointer mode says.
 *  @param[in]  idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nnz is not 0, and an array or result is null.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                   const rocsparse_float_complex *y, rocsparse_float_complex *result,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                   const rocsparse_double_complex *y, rocsparse_double_complex *result,
                                                   rocsparse_index_base idx_base);
/** @} */

/** @name roti
 *  @{ */
/** Applies a Givens rotation to each pair: (x_val[k], y_k) = (c * x_val[k] + s * y_k, c * y_k - s * x_val[k]).
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle    The library context.
 *  @param[in]     nnz       Number of entries of x. If it is 0, every pointer may be null.
 *  @param[in,out] x_val     Device array of nnz values.
 *  @param[in]     x_ind     Device array of nnz distinct indices into y.
 *  @param[in,out] y         Device array that reaches the largest index.
 *  @param[in]     c         The cosine, on the host or the device as the handle's pointer mode says.
 *  @param[in]     s         The sine, on the host or the device as the handle's pointer mode says.
 *  @param[in]     idx_base  Index base of x_ind.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nnz is not 0, and an array, c or s is null.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sroti(rocsparse_handle handle, rocsparse_int nnz, float *x_val,
                                                  const rocsparse_int *x_ind, float *y, const float *c, const float *s,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_droti(rocsparse_handle handle, rocsparse_int nnz, double *x_val,
                                                  const rocsparse_int *x_ind, double *y, const double *c,
                                                  const double *s, rocsparse_index_base idx_base);
/** @} */

/** y = alpha * x + beta * y, over all of y. If beta is zero, y is not read.
 *  Both vectors hold f32, f64, c32 or c64, as the scalars do; or f16 or bf16, with scalars of f32. A 16-bit y is
 *  rounded once more, after it is scaled by beta.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle  The library context.
 *  @param[in]     alpha   One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     x       Sparse vector with distinct indices.
 *  @param[in]     beta    One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y       Dense vector of x's value type, and at least its size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, x, beta or y is null.
 *  @retval rocsparse_status_invalid_size     y is shorter than x.
 *  @retval rocsparse_status_not_implemented  The value types differ or are not among these, or the indices have 16
 *                                            bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha,
                                                  rocsparse_const_spvec_descr x, const void *beta,
                                                  rocsparse_dnvec_descr y);

/** Rotates as rocsparse_sroti() does. The vectors and the scalars all hold f32, f64, c32 or c64.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle  The library context.
 *  @param[in]     c       The cosine, on the host or the device as the handle's pointer mode says.
 *  @param[in]     s       The sine, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] x       Sparse vector with distinct indices.
 *  @param[in,out] y       Dense vector of x's value type, and at least its size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  c, s, x or y is null.
 *  @retval rocsparse_status_invalid_size     y is shorter than x.
 *  @retval rocsparse_status_not_implemented  The value types differ or are not among these, or the indices have 16
 *                                            bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c, const void *s,
                                                rocsparse_spvec_descr x, rocsparse_dnvec_descr y);

/** The dot product of a sparse and a dense vector: the sum of x_k * y_k. With a null temp_buffer the call only gives
 *  the buffer's size, which is never zero.
 *  Repeats bit for bit, and can be captured in a graph. In host pointer mode it blocks, except during a capture.
 *  @param[in]  handle        The library context.
 *  @param[in]  trans         The conjugate transpose conjugates x. The other operations leave it as it is.
 *  @param[in]  x             Sparse vector.
 *  @param[in]  y             Dense vector of x's value type, and at least its size.
 *  @param[out] result        Gets one value of compute_type, on the host or the device as the handle's pointer mode
 *                            says.
 *  @param[in]  compute_type  That of the vectors for f32, f64, c32 and c64; i32 or f32 for i8; f32 for f16 and bf16.
 *  @param[out] buffer_size   Gets the bytes of the buffer, on the host, if temp_buffer is null. May be null if it is
 *                            not.
 *  @param[in]  temp_buffer   Null, or a device buffer of that size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  x, y or result is null; or buffer_size is null where it is needed.
 *  @retval rocsparse_status_invalid_size     y is shorter than x.
 *  @retval rocsparse_status_invalid_value    trans or compute_type is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The value types differ or are not among these, or the indices have 16
 *                                            bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y,
                                                 void *result, rocsparse_datatype compute_type, size_t *buffer_size,
                                                 void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
