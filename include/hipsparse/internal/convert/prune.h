/** @file
 *  Dropping small entries. Each call does what the rocSPARSE call of the like name does. */
#ifndef HIPSPARSE_INTERNAL_PRUNE_H
#define HIPSPARSE_INTERNAL_PRUNE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Makes and frees the info object of a pruning by percentage. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info);
/**@}*/

/**@{*/
/** Counts the entries of each row whose magnitude exceeds tol, and their total. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t handle, int m,
                                                          const hipsparseMatDescr_t descrA, const float *csrValA,
                                                          const int *csrRowPtrA, int *nnzPerRow, int *nnzC, float tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t handle, int m,
                                                          const hipsparseMatDescr_t descrA, const double *csrValA,
                                                          const int *csrRowPtrA, int *nnzPerRow, int *nnzC, double tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m,
                                                          const hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                                          const int *csrRowPtrA, int *nnzPerRow, int *nnzC,
                                                          hipComplex tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m,
                                                          const hipsparseMatDescr_t descrA,
                                                          const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                          int *nnzPerRow, int *nnzC, hipDoubleComplex tol);
/**@}*/

/**@{*/
/** Writes the offsets, columns and values of those entries. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                                              const hipsparseMatDescr_t descrA, const float *csrValA,
                                                              const int *csrColIndA, const int *csrRowPtrA, int nnzA,
                                                              const int *nnzPerRow, float *csrValC, int *csrColIndC,
                                                              int *csrRowPtrC, float tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                                              const hipsparseMatDescr_t descrA, const double *csrValA,
                                                              const int *csrColIndA, const int *csrRowPtrA, int nnzA,
                                                              const int *nnzPerRow, double *csrValC, int *csrColIndC,
                                                              int *csrRowPtrC, double tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                                              const hipsparseMatDescr_t descrA,
                                                              const hipComplex *csrValA, const int *csrColIndA,
                                                              const int *csrRowPtrA, int nnzA, const int *nnzPerRow,
                                                              hipComplex *csrValC, int *csrColIndC, int *csrRowPtrC,
                                                              hipComplex tol);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                                              const hipsparseMatDescr_t descrA,
                                                              const hipDoubleComplex *csrValA, const int *csrColIndA,
                                                              const int *csrRowPtrA, int nnzA, const int *nnzPerRow,
                                                              hipDoubleComplex *csrValC, int *csrColIndC,
                                                              int *csrRowPtrC, hipDoubleComplex tol);
/**@}*/

/**@{*/
/** Gives the bytes of the buffer for both later calls. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, const float *threshold, const hipsparseMatDescr_t descrC,
    const float *csrValC, const int *csrRowPtrC, const int *csrColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, const double *threshold, const hipsparseMatDescr_t descrC,
    const double *csrValC, const int *csrRowPtrC, const int *csrColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, const float *threshold, const hipsparseMatDescr_t descrC,
    const float *csrValC, const int *csrRowPtrC, const int *csrColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, const double *threshold, const hipsparseMatDescr_t descrC,
    const double *csrValC, const int *csrRowPtrC, const int *csrColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC,
    const float *csrValC, const int *csrRowPtrC, const int *csrColIndC, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC,
    const double *csrValC, const int *csrRowPtrC, const int *csrColIndC, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC,
    const float *csrValC, const int *csrRowPtrC, const int *csrColIndC, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC,
    const double *csrValC, const int *csrRowPtrC, const int *csrColIndC, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n,
                                                                       const float *A, int lda, const float *threshold,
                                                                       const hipsparseMatDescr_t descr,
                                                                       const float *csrVal, const int *csrRowPtr,
                                                                       const int *csrColInd,
                                                                       size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n, const double *A, int lda,
                                    const double *threshold, const hipsparseMatDescr_t descr, const double *csrVal,
                                    const int *csrRowPtr, const int *csrColInd, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float *A, int lda,
                                       const float *threshold, const hipsparseMatDescr_t descr, const float *csrVal,
                                       const int *csrRowPtr, const int *csrColInd, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double *A, int lda,
                                       const double *threshold, const hipsparseMatDescr_t descr, const double *csrVal,
                                       const int *csrRowPtr, const int *csrColInd, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(
    hipsparseHandle_t handle, int m, int n, const float *A, int lda, float percentage, const hipsparseMatDescr_t descr,
    const float *csrVal, const int *csrRowPtr, const int *csrColInd, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, const double *csrVal, const int *csrRowPtr, const int *csrColInd, pruneInfo_t info,
    size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const float *A, int lda, float percentage, const hipsparseMatDescr_t descr,
    const float *csrVal, const int *csrRowPtr, const int *csrColInd, pruneInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, const double *csrVal, const int *csrRowPtr, const int *csrColInd, pruneInfo_t info,
    size_t *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** Writes the offsets of the result and counts its entries. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA,
                                                             const hipsparseMatDescr_t descrA, const float *csrValA,
                                                             const int *csrRowPtrA, const int *csrColIndA,
                                                             const float *threshold, const hipsparseMatDescr_t descrC,
                                                             int *csrRowPtrC, int *nnzTotalDevHostPtr, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA,
                                                             const hipsparseMatDescr_t descrA, const double *csrValA,
                                                             const int *csrRowPtrA, const int *csrColIndA,
                                                             const double *threshold, const hipsparseMatDescr_t descrC,
                                                             int *csrRowPtrC, int *nnzTotalDevHostPtr, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
    int *nnzTotalDevHostPtr, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
    int *nnzTotalDevHostPtr, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const float *A,
                                                               int lda, const float *threshold,
                                                               const hipsparseMatDescr_t descr, int *csrRowPtr,
                                                               int *nnzTotalDevHostPtr, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const double *A,
                                                               int lda, const double *threshold,
                                                               const hipsparseMatDescr_t descr, int *csrRowPtr,
                                                               int *nnzTotalDevHostPtr, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n,
                                                                           const float *A, int lda, float percentage,
                                                                           const hipsparseMatDescr_t descr,
                                                                           int *csrRowPtr, int *nnzTotalDevHostPtr,
                                                                           pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n,
                                                                           const double *A, int lda, double percentage,
                                                                           const hipsparseMatDescr_t descr,
                                                                           int *csrRowPtr, int *nnzTotalDevHostPtr,
                                                                           pruneInfo_t info, void *buffer);
/**@}*/

/**@{*/
/** Writes the columns and values of the result. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA,
                                                          const hipsparseMatDescr_t descrA, const float *csrValA,
                                                          const int *csrRowPtrA, const int *csrColIndA,
                                                          const float *threshold, const hipsparseMatDescr_t descrC,
                                                          float *csrValC, const int *csrRowPtrC, int *csrColIndC,
                                                          void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA,
                                                          const hipsparseMatDescr_t descrA, const double *csrValA,
                                                          const int *csrRowPtrA, const int *csrColIndA,
                                                          const double *threshold, const hipsparseMatDescr_t descrC,
                                                          double *csrValC, const int *csrRowPtrC, int *csrColIndC,
                                                          void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC, float *csrValC,
    const int *csrRowPtrC, int *csrColIndC, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC, double *csrValC,
    const int *csrRowPtrC, int *csrColIndC, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t handle, int m, int n, const float *A,
                                                            int lda, const float *threshold,
                                                            const hipsparseMatDescr_t descr, float *csrVal,
                                                            const int *csrRowPtr, int *csrColInd, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t handle, int m, int n, const double *A,
                                                            int lda, const double *threshold,
                                                            const hipsparseMatDescr_t descr, double *csrVal,
                                                            const int *csrRowPtr, int *csrColInd, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n,
                                                                        const float *A, int lda, float percentage,
                                                                        const hipsparseMatDescr_t descr, float *csrVal,
                                                                        const int *csrRowPtr, int *csrColInd,
                                                                        pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n,
                                                                        const double *A, int lda, double percentage,
                                                                        const hipsparseMatDescr_t descr, double *csrVal,
                                                                        const int *csrRowPtr, int *csrColInd,
                                                                        pruneInfo_t info, void *buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
