/** @file
 *  Arithmetic between a sparse vector x and a dense one y. Below, y_k stands for y[x_ind[k] - idx_base].
 *  Indices must be inside y, and distinct where y is written; this is not checked. Scalars follow the pointer mode. */
#ifndef ROCSPARSE_INTERNAL_LEVEL1_H
#define ROCSPARSE_INTERNAL_LEVEL1_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** y_k += alpha * x_val[k], for k < nnz. If nnz or alpha is zero, y is untouched.
 *  Does not block and can be captured in a graph.
 *  @return invalid_handle; invalid_size (nnz < 0); invalid_value (idx_base); invalid_pointer; else success. */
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
/**@}*/

/**@{*/
/** *result = the sum of x_val[k] * y_k, or zero if nnz is zero. It repeats bit for bit and can be captured in a graph.
 *  In host pointer mode, wait for the stream before reading the result.
 *  @return As rocsparse_saxpyi(). */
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
/**@}*/

/**@{*/
/** As rocsparse_cdoti(), with x conjugated. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                   const rocsparse_float_complex *y, rocsparse_float_complex *result,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                   const rocsparse_double_complex *y, rocsparse_double_complex *result,
                                                   rocsparse_index_base idx_base);
/**@}*/

/**@{*/
/** Rotates each pair: (x_val[k], y_k) = (c * x_val[k] + s * y_k, c * y_k - s * x_val[k]).
 *  Does not block and can be captured in a graph.
 *  @return As rocsparse_saxpyi(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sroti(rocsparse_handle handle, rocsparse_int nnz, float *x_val,
                                                  const rocsparse_int *x_ind, float *y, const float *c, const float *s,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_droti(rocsparse_handle handle, rocsparse_int nnz, double *x_val,
                                                  const rocsparse_int *x_ind, double *y, const double *c,
                                                  const double *s, rocsparse_index_base idx_base);
/**@}*/

/** y = alpha * x + beta * y, over all of y. If beta is zero, y is not read. Does not block and can be captured.
 *  Both vectors hold f32, f64, c32 or c64, as the scalars do; or f16 or bf16, with scalars of f32.
 *  @return invalid_handle; invalid_pointer; not_implemented for other types; invalid_size if y is shorter than x. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha,
                                                  rocsparse_const_spvec_descr x, const void *beta,
                                                  rocsparse_dnvec_descr y);

/** Rotates as rocsparse_sroti() does. The vectors and the scalars all hold f32, f64, c32 or c64.
 *  @return As rocsparse_axpby(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c, const void *s,
                                                rocsparse_spvec_descr x, rocsparse_dnvec_descr y);

/** *result = the sum of x_k * y_k, with x conjugated if trans is the conjugate transpose. It repeats bit for bit.
 *  If temp_buffer is null, the call only writes the buffer's size, which is never zero. In host pointer mode it blocks.
 *  The result has compute_type: that of the vectors for f32, f64, c32 and c64; i32 or f32 for i8; f32 for f16 and bf16.
 *  @return As rocsparse_axpby(), and invalid_value for an unknown enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y,
                                                 void *result, rocsparse_datatype compute_type, size_t *buffer_size,
                                                 void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
