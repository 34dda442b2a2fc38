/** @file
 *  Products of a sparse and a dense matrix. */
#ifndef HIPSPARSE_INTERNAL_SPMM_H
#define HIPSPARSE_INTERNAL_SPMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** C = alpha * op(A) * op(B) + beta * C: the three stages of rocsparse_spmm. The preprocess call may be left out,
 *  unless it has to find that COO is unsorted. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            hipsparseOperation_t opB, const void *alpha,
                                                            hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnMatDescr_t matB, const void *beta,
                                                            const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                            hipsparseSpMMAlg_t alg, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            hipsparseOperation_t opB, const void *alpha,
                                                            hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnMatDescr_t matB, const void *beta,
                                                            const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                            hipsparseSpMMAlg_t alg, void *externalBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                 hipsparseOperation_t opB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                                 const void *beta, const hipsparseDnMatDescr_t matC,
                                                 hipDataType computeType, hipsparseSpMMAlg_t alg, void *externalBuffer);
/**@}*/

/**@{*/
/** As rocsparse_scsrmm. csrmm does not transpose B. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int k, int nnz, const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const float *B, int ldb,
                                                   const float *beta, float *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int k, int nnz, const double *alpha,
                                                   const hipsparseMatDescr_t descrA, const double *csrSortedValA,
                                                   const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                   const double *B, int ldb, const double *beta, double *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int k, int nnz, const hipComplex *alpha,
                                                   const hipsparseMatDescr_t descrA, const hipComplex *csrSortedValA,
                                                   const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                   const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                                                   int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int k, int nnz, const hipDoubleComplex *alpha,
                                                   const hipsparseMatDescr_t descrA,
                                                   const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const hipDoubleComplex *B, int ldb,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                    hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                                    const float *alpha, const hipsparseMatDescr_t descrA,
                                                    const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                    const int *csrSortedColIndA, const float *B, int ldb,
                                                    const float *beta, float *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                    hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                                    const double *alpha, const hipsparseMatDescr_t descrA,
                                                    const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                    const int *csrSortedColIndA, const double *B, int ldb,
                                                    const double *beta, double *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                    hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                                    const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                    const hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                    const int *csrSortedColIndA, const hipComplex *B, int ldb,
                                                    const hipComplex *beta, hipComplex *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                    hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                                    const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                    const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                    const int *csrSortedColIndA, const hipDoubleComplex *B, int ldb,
                                                    const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
/**@}*/

/**@{*/
/** As rocsparse_sbsrmm. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, hipsparseOperation_t transB, int mb,
                                                   int n, int kb, int nnzb, const float *alpha,
                                                   const hipsparseMatDescr_t descrA, const float *bsrValA,
                                                   const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                   const float *B, int ldb, const float *beta, float *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, hipsparseOperation_t transB, int mb,
                                                   int n, int kb, int nnzb, const double *alpha,
                                                   const hipsparseMatDescr_t descrA, const double *bsrValA,
                                                   const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                   const double *B, int ldb, const double *beta, double *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, hipsparseOperation_t transB, int mb,
                                                   int n, int kb, int nnzb, const hipComplex *alpha,
                                                   const hipsparseMatDescr_t descrA, const hipComplex *bsrValA,
                                                   const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                   const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                                                   int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, hipsparseOperation_t transB, int mb,
                                                   int n, int kb, int nnzb, const hipDoubleComplex *alpha,
                                                   const hipsparseMatDescr_t descrA, const hipDoubleComplex *bsrValA,
                                                   const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                   const hipDoubleComplex *B, int ldb, const hipDoubleComplex *beta,
                                                   hipDoubleComplex *C, int ldc);
/**@}*/

/**@{*/
/** C = alpha * A * B + beta * C, where A is m by k and C is m by n, both column-major, and B is zero-based CSC. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
                                                   const float *alpha, const float *A, int lda, const float *cscValB,
                                                   const int *cscColPtrB, const int *cscRowIndB, const float *beta,
                                                   float *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
                                                   const double *alpha, const double *A, int lda, const double *cscValB,
                                                   const int *cscColPtrB, const int *cscRowIndB, const double *beta,
                                                   double *C, int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
                                                   const hipComplex *alpha, const hipComplex *A, int lda,
                                                   const hipComplex *cscValB, const int *cscColPtrB,
                                                   const int *cscRowIndB, const hipComplex *beta, hipComplex *C,
                                                   int ldc);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz,
                                                   const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                                                   const hipDoubleComplex *cscValB, const int *cscColPtrB,
                                                   const int *cscRowIndB, const hipDoubleComplex *beta,
                                                   hipDoubleComplex *C, int ldc);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
