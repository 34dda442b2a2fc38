/** @file
 *  A sparse matrix times a scalar. */
#ifndef ROCSPARSE_INTERNAL_SPMAT_SCALE_H
#define ROCSPARSE_INTERNAL_SPMAT_SCALE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_spmat_scale Scaling a sparse matrix
 *  @ingroup rocsparse_multiply
 *  @{ */

/** target = alpha * source, for the values of a matrix in any format, padding included. Indices are neither read nor
 *  written, so the caller sees to equal patterns. If alpha is zero, so is every value. Does not block, can be captured
 *  in a graph, and repeats bit for bit.
 *  @param[in]     handle   The library context.
 *  @param[in]     alpha    Vector of one element of the matrices' type. It is on the device, unless
 *                          rocsparse_dnvec_descr_create_scalar() was told otherwise.
 *  @param[in]     source   Sparse matrix of f32, f64, c32 or c64.
 *  @param[in,out] target   Sparse matrix of the same format, sizes and type. Its values may be the same array as the
 *                          source's.
 *  @param[out]    p_error  Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, source or target is null, or lacks its values.
 *  @retval rocsparse_status_invalid_size     alpha has not exactly one element; or the sizes of the matrices differ.
 *  @retval rocsparse_status_not_implemented  The formats, block directions or types differ; the type is not
 *                                            supported; or an operand is a batch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_scale(rocsparse_handle handle, rocsparse_const_dnvec_descr alpha,
                                                        rocsparse_const_spmat_descr source,
                                                        rocsparse_spmat_descr target, rocsparse_error *p_error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
