/** @file
 *  Arithmetic between a sparse vector x and a dense one y.
 *
 *  Indices must lie inside y, and be distinct where y is written. */
#ifndef HIPSPARSE_INTERNAL_LEVEL1_H
#define HIPSPARSE_INTERNAL_LEVEL1_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_vector
 *  @{ */

/** @name hipsparse?axpyi
 *  @{ */
/** Adds a scaled sparse vector to a dense one: y[xInd[k] - idxBase] += alpha * xVal[k], for k < nnz. If nnz or alpha
 *  is zero, y is untouched. Does not block, and can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     nnz      The number of stored entries of x.
 *  @param[in]     alpha    One value, on the host or the device by pointer mode.
 *  @param[in]     xVal     Device array of nnz values.
 *  @param[in]     xInd     Device array of nnz distinct indices into y.
 *  @param[in,out] y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[in]     idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnz, const float *alpha,
                                                   const float *xVal, const int *xInd, float *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnz, const double *alpha,
                                                   const double *xVal, const int *xInd, double *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnz, const hipComplex *alpha,
                                                   const hipComplex *xVal, const int *xInd, hipComplex *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *alpha,
                                                   const hipDoubleComplex *xVal, const int *xInd, hipDoubleComplex *y,
                                                   hipsparseIndexBase_t idxBase);
/** @} */

/** @name hipsparse?doti
 *  @{ */
/** The dot product: result = the sum of xVal[k] * y[xInd[k] - idxBase] over k < nnz, or zero if nnz is 0. In host
 *  pointer mode it waits for the result, except during a capture. Can be captured, and repeats bit for bit.
 *  @param[in]  handle   The handle.
 *  @param[in]  nnz      The number of stored entries of x.
 *  @param[in]  xVal     Device array of nnz values.
 *  @param[in]  xInd     Device array of nnz indices into y.
 *  @param[in]  y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[out] result   One value, on the host or the device by pointer mode. May be null if nnz is 0.
 *  @param[in]  idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE     A required pointer is null; nnz is negative; idxBase is unknown.
 *  @retval HIPSPARSE_STATUS_EXECUTION_FAILED  The stream failed during the wait. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
                                                  const float *y, float *result, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnz, const double *xVal,
                                                  const int *xInd, const double *y, double *result,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                  const int *xInd, const hipComplex *y, hipComplex *result,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                  const int *xInd, const hipDoubleComplex *y, hipDoubleComplex *result,
                                                  hipsparseIndexBase_t idxBase);
/** @} */

/** @name hipsparse?dotci
 *  @{ */
/** The dot product with x conjugated: result = the sum of conj(xVal[k]) * y[xInd[k] - idxBase] over k < nnz, or zero
 *  if nnz is 0. In host pointer mode it waits for the result, except during a capture. Can be captured, and repeats
 *  bit for bit.
 *  @param[in]  handle   The handle.
 *  @param[in]  nnz      The number of stored entries of x.
 *  @param[in]  xVal     Device array of nnz values.
 *  @param[in]  xInd     Device array of nnz indices into y.
 *  @param[in]  y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[out] result   One value, on the host or the device by pointer mode. May be null if nnz is 0.
 *  @param[in]  idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE     A required pointer is null; nnz is negative; idxBase is unknown.
 *  @retval HIPSPARSE_STATUS_EXECUTION_FAILED  The stream failed during the wait. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                   const int *xInd, const hipComplex *y, hipComplex *result,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                   const int *xInd, const hipDoubleComplex *y, hipDoubleComplex *result,
                                                   hipsparseIndexBase_t idxBase);
/** @} */

/** @name hipsparse?roti
 *  @{ */
/** Applies a Givens rotation to each pair of u = xVal[k] and v = y[xInd[k] - idxBase]: (u, v) becomes (c * u + s *
 *  v, c * v - s * u). Does not block, and can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     nnz      The number of stored entries of x.
 *  @param[in,out] xVal     Device array of nnz values.
 *  @param[in]     xInd     Device array of nnz distinct indices into y.
 *  @param[in,out] y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[in]     c        The cosine, on the host or the device by pointer mode.
 *  @param[in]     s        The sine, likewise.
 *  @param[in]     idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnz, float *xVal, const int *xInd,
                                                  float *y, const float *c, const float *s,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnz, double *xVal, const int *xInd,
                                                  double *y, const double *c, const double *s,
                                                  hipsparseIndexBase_t idxBase);
/** @} */

/** y = alpha * x + beta * y, over all of y. If beta is zero, y is not read. Does not block, and can be captured.
 *
 *  The vectors and the scalars have one standard type. Or the vectors are both HIP_R_16F or both HIP_R_16BF, and the
 *  scalars are floats: then beta * y is rounded before alpha * x is added.
 *
 *  @param[in]     handle  The handle.
 *  @param[in]     alpha   One value, on the host or the device by pointer mode.
 *  @param[in]     vecX    The sparse vector x, with distinct indices.
 *  @param[in]     beta    One value, on the host or the device by pointer mode.
 *  @param[in,out] vecY    The dense vector y, at least as long as x.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; vecY is shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ or are not supported; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
                                                  hipsparseConstSpVecDescr_t vecX, const void *beta,
                                                  hipsparseDnVecDescr_t vecY);

/** Applies a Givens rotation to each pair of a stored value u of x and the element v of y at its index: (u, v)
 *  becomes (c * u + s * v, c * v - s * u). The vectors and the scalars have one standard type. Does not block, and
 *  can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     c_coeff  The cosine c, on the host or the device by pointer mode.
 *  @param[in]     s_coeff  The sine s, likewise.
 *  @param[in,out] vecX     The sparse vector x, with distinct indices.
 *  @param[in,out] vecY     The dense vector y, at least as long as x.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; vecY is shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ or are not supported; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c_coeff, const void *s_coeff,
                                                hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY);

/** Gives the size of the buffer for hipsparseSpVV(), which is never zero. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opX                 The conjugate transpose conjugates x. The others leave it as it is.
 *  @param[in]  vecX                The sparse vector x.
 *  @param[in]  vecY                The dense vector y, at least as long as x.
 *  @param[in]  result              Not written, but must not be null.
 *  @param[in]  computeType         The type of the sum and of the result.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opX or computeType is unknown; vecY is
 *                                          shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ or are not supported; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                                            hipsparseConstSpVecDescr_t vecX,
                                                            hipsparseConstDnVecDescr_t vecY, void *result,
                                                            hipDataType computeType, size_t *pBufferSizeInBytes);

/** The dot product: result = the sum of op(x)[i] * y[i] over the stored entries of x. In host pointer mode it waits
 *  for the result, except during a capture. Can be captured, and repeats bit for bit.
 *
 *  | x and y | computeType |
 *  |---|---|
 *  | A standard type | The same |
 *  | HIP_R_8I | HIP_R_32I or HIP_R_32F |
 *  | HIP_R_16F or HIP_R_16BF | HIP_R_32F |
 *
 *  @param[in]  handle          The handle.
 *  @param[in]  opX             The conjugate transpose conjugates x. The others leave it as it is.
 *  @param[in]  vecX            The sparse vector x.
 *  @param[in]  vecY            The dense vector y, at least as long as x.
 *  @param[out] result          One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  computeType     The type of the sum and of the result.
 *  @param[out] externalBuffer  Device buffer of the size that hipsparseSpVV_bufferSize() gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opX or computeType is unknown; vecY is
 *                                          shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ or are not supported; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                                 hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                                 void *result, hipDataType computeType, void *externalBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
