/** @file
 *  Moving values, bit for bit, between a sparse vector x and a dense one y.
 *
 *  Indices must lie inside y, and be distinct where y is written. */
#ifndef HIPSPARSE_INTERNAL_GATHER_H
#define HIPSPARSE_INTERNAL_GATHER_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_vector
 *  @{ */

/** @name hipsparse?gthr
 *  @{ */
/** Gathers: xVal[k] = y[xInd[k] - idxBase], for k < nnz. Does not block, and can be captured.
 *  @param[in]  handle   The handle.
 *  @param[in]  nnz      The number of stored entries of x.
 *  @param[in]  y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[out] xVal     Device array of nnz values.
 *  @param[in]  xInd     Device array of nnz indices into y.
 *  @param[in]  idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float *y, float *xVal,
                                                  const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double *y, double *xVal,
                                                  const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex *y,
                                                  hipComplex *xVal, const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *y,
                                                  hipDoubleComplex *xVal, const int *xInd,
                                                  hipsparseIndexBase_t idxBase);
/** @} */

/** @name hipsparse?gthrz
 *  @{ */
/** Gathers and zeroes: xVal[k] = y[xInd[k] - idxBase], for k < nnz, and then those elements of y become 0. Does not
 *  block, and can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     nnz      The number of stored entries of x.
 *  @param[in,out] y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[out]    xVal     Device array of nnz values.
 *  @param[in]     xInd     Device array of nnz distinct indices into y.
 *  @param[in]     idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnz, float *y, float *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnz, double *y, double *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnz, hipComplex *y, hipComplex *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnz, hipDoubleComplex *y,
                                                   hipDoubleComplex *xVal, const int *xInd,
                                                   hipsparseIndexBase_t idxBase);
/** @} */

/** @name hipsparse?sctr
 *  @{ */
/** Scatters: y[xInd[k] - idxBase] = xVal[k], for k < nnz. The rest of y is untouched. Does not block, and can be
 *  captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     nnz      The number of stored entries of x.
 *  @param[in]     xVal     Device array of nnz values.
 *  @param[in]     xInd     Device array of nnz distinct indices into y.
 *  @param[in,out] y        Device array that reaches every index. May be null if nnz is 0.
 *  @param[in]     idxBase  The base of xInd.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
                                                  float *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double *xVal,
                                                  const int *xInd, double *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                  const int *xInd, hipComplex *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                  const int *xInd, hipDoubleComplex *y, hipsparseIndexBase_t idxBase);
/** @} */

/** Gathers: each stored value of x becomes the element of y at its index. Takes every value type. Does not block,
 *  and can be captured.
 *  @param[in]     handle  The handle.
 *  @param[in]     vecY    The dense vector y, at least as long as x.
 *  @param[in,out] vecX    The sparse vector x, whose values are written.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; vecY is shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                                   hipsparseSpVecDescr_t vecX);

/** Scatters: each stored value of x replaces the element of y at its index. The rest of y is untouched. Takes every
 *  value type. Does not block, and can be captured.
 *  @param[in]     handle  The handle.
 *  @param[in]     vecX    The sparse vector x, with distinct indices.
 *  @param[in,out] vecY    The dense vector y, at least as long as x.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; vecY is shorter than vecX.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The value types differ; the indices have 16 bits. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                                    hipsparseDnVecDescr_t vecY);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
