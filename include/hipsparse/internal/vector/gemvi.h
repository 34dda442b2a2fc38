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

/**@{*/
/** Gives the size of the buffer that hipsparseSgemvi() needs, which may be zero. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                              int m, int n, int nnz, int *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** y = alpha * op(A) * x + beta * y. See rocsparse_sgemvi(). */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
