/** @file
 *  Between dense matrices and CSR, CSC and COO. The typed calls take a column-major matrix. */
#ifndef HIPSPARSE_INTERNAL_DENSE_H
#define HIPSPARSE_INTERNAL_DENSE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Counts the nonzeros of each row or column, and their total. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                 const hipsparseMatDescr_t descrA, const float *A, int lda,
                                                 int *nnzPerRowColumn, int *nnzTotalDevHostPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                 const hipsparseMatDescr_t descrA, const double *A, int lda,
                                                 int *nnzPerRowColumn, int *nnzTotalDevHostPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                 const hipsparseMatDescr_t descrA, const hipComplex *A, int lda,
                                                 int *nnzPerRowColumn, int *nnzTotalDevHostPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                 const hipsparseMatDescr_t descrA, const hipDoubleComplex *A, int lda,
                                                 int *nnzPerRowColumn, int *nnzTotalDevHostPtr);
/**@}*/

/**@{*/
/** Writes every array of the sparse matrix, whose size hipsparseSnnz gave. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const float *A, int ld,
                                                       const int *nnzPerRow, float *csrVal, int *csrRowPtr,
                                                       int *csrColInd);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const double *A, int ld,
                                                       const int *nnzPerRow, double *csrVal, int *csrRowPtr,
                                                       int *csrColInd);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipComplex *A, int ld,
                                                       const int *nnzPerRow, hipComplex *csrVal, int *csrRowPtr,
                                                       int *csrColInd);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipDoubleComplex *A,
                                                       int ld, const int *nnzPerRow, hipDoubleComplex *csrVal,
                                                       int *csrRowPtr, int *csrColInd);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const float *A, int ld,
                                                       const int *nnzPerColumn, float *cscVal, int *cscRowInd,
                                                       int *cscColPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const double *A, int ld,
                                                       const int *nnzPerColumn, double *cscVal, int *cscRowInd,
                                                       int *cscColPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipComplex *A, int ld,
                                                       const int *nnzPerColumn, hipComplex *cscVal, int *cscRowInd,
                                                       int *cscColPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipDoubleComplex *A,
                                                       int ld, const int *nnzPerColumn, hipDoubleComplex *cscVal,
                                                       int *cscRowInd, int *cscColPtr);
/**@}*/

/**@{*/
/** Writes every element of A. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const float *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd, float *A, int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const double *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd, double *A, int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipComplex *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd, hipComplex *A,
                                                       int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipDoubleComplex *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd, hipDoubleComplex *A,
                                                       int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const float *cscVal,
                                                       const int *cscRowInd, const int *cscColPtr, float *A, int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const double *cscVal,
                                                       const int *cscRowInd, const int *cscColPtr, double *A, int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipComplex *cscVal,
                                                       const int *cscRowInd, const int *cscColPtr, hipComplex *A,
                                                       int ld);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n,
                                                       const hipsparseMatDescr_t descr, const hipDoubleComplex *cscVal,
                                                       const int *cscRowInd, const int *cscColPtr, hipDoubleComplex *A,
                                                       int ld);
/**@}*/

/**@{*/
/** Gives the bytes of the buffer, and converts. See rocsparse_sparse_to_dense. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle,
                                                                     hipsparseConstSpMatDescr_t matA,
                                                                     hipsparseDnMatDescr_t matB,
                                                                     hipsparseSparseToDenseAlg_t alg,
                                                                     size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                                          hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg,
                                                          void *externalBuffer);
/**@}*/

/**@{*/
/** Gives the bytes of the buffer, sets matB's number of entries, and writes its arrays. See rocsparse_dense_to_sparse.
 */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle,
                                                                     hipsparseConstDnMatDescr_t matA,
                                                                     hipsparseSpMatDescr_t matB,
                                                                     hipsparseDenseToSparseAlg_t alg,
                                                                     size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle,
                                                                   hipsparseConstDnMatDescr_t matA,
                                                                   hipsparseSpMatDescr_t matB,
                                                                   hipsparseDenseToSparseAlg_t alg,
                                                                   void *externalBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle,
                                                                  hipsparseConstDnMatDescr_t matA,
                                                                  hipsparseSpMatDescr_t matB,
                                                                  hipsparseDenseToSparseAlg_t alg,
                                                                  void *externalBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
