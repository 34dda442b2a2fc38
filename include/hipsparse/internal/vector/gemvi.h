/** @file
 *  The product of a dense matrix and a sparse vector. */
#ifndef HIPSPARSE_INTERNAL_GEMVI_H
#define HIPSPARSE_INTERNAL_GEMVI_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_vector
 *  @{ */

/** @name hipsparse?gemvi_bufferSize
 *  @{ */
/** Gives the size of the buffer for hipsparseSgemvi() and its like, which is zero. Does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  transA              The operation on A.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  nnz                 The number of stored entries of x.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; transA is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gemvi
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for a dense matrix A and a sparse vector x. If beta is zero, y is not read.
 *  Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle   The handle.
 *  @param[in]     transA   The operation on A.
 *  @param[in]     m        The number of rows of A.
 *  @param[in]     n        The number of columns of A.
 *  @param[in]     alpha    One value, on the host or the device by pointer mode.
 *  @param[in]     A        Device array of lda * n values, column-major.
 *  @param[in]     lda      The leading dimension of A, at least m.
 *  @param[in]     nnz      The number of stored entries of x.
 *  @param[in]     x        Device array of nnz values.
 *  @param[in]     xInd     Device array of nnz indices of columns of op(A).
 *  @param[in]     beta     One value, on the host or the device by pointer mode.
 *  @param[in,out] y        Device array of m values, or n with a transpose.
 *  @param[in]     idxBase  The base of xInd.
 *  @param[in]     pBuffer  Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; transA or idxBase is
 *                                          unknown; lda is too small; nnz exceeds the columns of op(A). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   const float *alpha, const float *A, int lda, int nnz, const float *x,
                                                   const int *xInd, const float *beta, float *y,
                                                   hipsparseIndexBase_t idxBase, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   const double *alpha, const double *A, int lda, int nnz,
                                                   const double *x, const int *xInd, const double *beta, double *y,
                                                   hipsparseIndexBase_t idxBase, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   const hipComplex *alpha, const hipComplex *A, int lda, int nnz,
                                                   const hipComplex *x, const int *xInd, const hipComplex *beta,
                                                   hipComplex *y, hipsparseIndexBase_t idxBase, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                                                   int nnz, const hipDoubleComplex *x, const int *xInd,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y,
                                                   hipsparseIndexBase_t idxBase, void *pBuffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
