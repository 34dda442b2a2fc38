/** @file
 *  The product of a matrix of dense blocks and a vector. */
#ifndef HIPSPARSE_INTERNAL_BSRMV_H
#define HIPSPARSE_INTERNAL_BSRMV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** y = alpha * A * x + beta * y. See rocsparse_sbsrmv(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const float *x,
                                                   const float *beta, float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const double *alpha, const hipsparseMatDescr_t descrA,
                                                   const double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const double *x,
                                                   const double *beta, double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const hipComplex *x,
                                                   const hipComplex *beta, hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const hipDoubleComplex *x,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y);
/**@}*/

/**@{*/
/** The same for the block rows in a mask. See rocsparse_sbsrxmv(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const float *alpha, const hipsparseMatDescr_t descr,
                                                    const float *bsrVal, const int *bsrMaskPtr, const int *bsrRowPtr,
                                                    const int *bsrEndPtr, const int *bsrColInd, int blockDim,
                                                    const float *x, const float *beta, float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const double *alpha, const hipsparseMatDescr_t descr,
                                                    const double *bsrVal, const int *bsrMaskPtr, const int *bsrRowPtr,
                                                    const int *bsrEndPtr, const int *bsrColInd, int blockDim,
                                                    const double *x, const double *beta, double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const hipComplex *alpha, const hipsparseMatDescr_t descr,
                                                    const hipComplex *bsrVal, const int *bsrMaskPtr,
                                                    const int *bsrRowPtr, const int *bsrEndPtr, const int *bsrColInd,
                                                    int blockDim, const hipComplex *x, const hipComplex *beta,
                                                    hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const hipDoubleComplex *alpha,
                                                    const hipsparseMatDescr_t descr, const hipDoubleComplex *bsrVal,
                                                    const int *bsrMaskPtr, const int *bsrRowPtr, const int *bsrEndPtr,
                                                    const int *bsrColInd, int blockDim, const hipDoubleComplex *x,
                                                    const hipDoubleComplex *beta, hipDoubleComplex *y);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
