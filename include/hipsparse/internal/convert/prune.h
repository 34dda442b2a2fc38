/** @file
 *  Dropping small entries.
 *
 *  Each routine has a call that counts and one that fills, and keeps nothing between them. An entry is dropped if
 *  its magnitude is at most the threshold, so a NaN stays.
 *
 *  A pruning by percentage finds its threshold so: of the source's z entries or elements, it is the magnitude that
 *  is number ceil(z * percentage / 100) in rising order, or the least if that is 0. */
#ifndef HIPSPARSE_INTERNAL_PRUNE_H
#define HIPSPARSE_INTERNAL_PRUNE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Makes the info object of a pruning by percentage, which holds nothing. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *info);

/** Frees an object that hipsparseCreatePruneInfo() made. Does not block.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info);

/** @name hipsparse?nnz_compress
 *  @{ */
/** Counts the entries of each row of a CSR matrix A of nnz entries whose magnitude exceeds tol or is NaN, and their
 *  total. Blocks, and cannot be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrValA     Device array of nnz values.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets.
 *  @param[out] nnzPerRow   Device array of m counts.
 *  @param[out] nnzC        One int, on the host or the device by pointer mode: the total.
 *  @param[in]  tol         The threshold, at least 0. Of a complex one, the real part counts.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is negative; tol is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?csr2csr_compress
 *  @{ */
/** Writes the entries of A whose magnitude exceeds tol or is NaN as the CSR matrix C, in A's base.
 *  hipsparseSnnz_compress() or its like gives their total nnzC. May allocate and block, and cannot be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  nnzPerRow   Device array of m counts. It must be given, but the call counts again.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @param[out] csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[in]  tol         The threshold, at least 0. Of a complex one, the real part counts.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; tol is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?pruneCsr2csr_bufferSize, with and without Ext
 *  @{ */
/** Gives the size of the buffer for hipsparseSpruneCsr2csrNnz(), hipsparseSpruneCsr2csr() and their like. It depends
 *  on the source's size alone. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  descrA              Must say general.
 *  @param[in]  csrValA             Not read, but must not be null unless it is empty.
 *  @param[in]  csrRowPtrA          Not read, but must not be null unless it is empty.
 *  @param[in]  csrColIndA          Not read, but must not be null unless it is empty.
 *  @param[in]  threshold           Not used. May be null.
 *  @param[in]  descrC              Must say general.
 *  @param[in]  csrValC             Not used. May be null.
 *  @param[in]  csrRowPtrC          Not used. May be null.
 *  @param[in]  csrColIndC          Not used. May be null.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A matrix type is not general. */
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
/** @} */

/** @name hipsparse?pruneCsr2csrByPercentage_bufferSize, with and without Ext
 *  @{ */
/** Gives the size of the buffer for hipsparseSpruneCsr2csrNnzByPercentage(), hipsparseSpruneCsr2csrByPercentage()
 *  and their like. It depends on the source's size alone. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  descrA              Must say general.
 *  @param[in]  csrValA             Not read, but must not be null unless it is empty.
 *  @param[in]  csrRowPtrA          Not read, but must not be null unless it is empty.
 *  @param[in]  csrColIndA          Not read, but must not be null unless it is empty.
 *  @param[in]  percentage          The share to drop, from 0 to 100.
 *  @param[in]  descrC              Must say general.
 *  @param[in]  csrValC             Not used. May be null.
 *  @param[in]  csrRowPtrC          Not used. May be null.
 *  @param[in]  csrColIndC          Not used. May be null.
 *  @param[in]  info                An info object, which is left as it is.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; percentage is
 *                                          outside 0 to 100.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A matrix type is not general. */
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
/** @} */

/** @name hipsparse?pruneDense2csr_bufferSize, with and without Ext
 *  @{ */
/** Gives the size of the buffer for hipsparseSpruneDense2csrNnz(), hipsparseSpruneDense2csr() and their like. It
 *  depends on the source's size alone. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  A                   Not read, but must not be null unless it is empty.
 *  @param[in]  lda                 The leading dimension of A, at least m.
 *  @param[in]  threshold           Not used. May be null.
 *  @param[in]  descr               Must say general.
 *  @param[in]  csrVal              Not used. May be null.
 *  @param[in]  csrRowPtr           Not used. May be null.
 *  @param[in]  csrColInd           Not used. May be null.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A matrix type is not general. */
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
/** @} */

/** @name hipsparse?pruneDense2csrByPercentage_bufferSize, with and without Ext
 *  @{ */
/** Gives the size of the buffer for hipsparseSpruneDense2csrNnzByPercentage(),
 *  hipsparseSpruneDense2csrByPercentage() and their like. It depends on the source's size alone. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  A                   Not read, but must not be null unless it is empty.
 *  @param[in]  lda                 The leading dimension of A, at least m.
 *  @param[in]  percentage          The share to drop, from 0 to 100.
 *  @param[in]  descr               Must say general.
 *  @param[in]  csrVal              Not used. May be null.
 *  @param[in]  csrRowPtr           Not used. May be null.
 *  @param[in]  csrColInd           Not used. May be null.
 *  @param[in]  info                An info object, which is left as it is.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small;
 *                                          percentage is outside 0 to 100.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A matrix type is not general. */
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
/** @} */

/** @name hipsparse?pruneCsr2csrNnz
 *  @{ */
/** Writes the offsets and counts the entries of the CSR matrix C, which has the entries of the CSR matrix A whose
 *  magnitude exceeds the threshold or is NaN. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  csrValA             Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  threshold           One value, on the host or the device by pointer mode. It is at least 0, but a
 *                                  negative one on the device counts as 0.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrRowPtrC          Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[out] buffer              Device buffer of the size that hipsparseSpruneCsr2csr_bufferSize() or its like
 *                                  gave. May be null if nnzA is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; a threshold on the
 *                                          host is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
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
/** @} */

/** @name hipsparse?pruneCsr2csrNnzByPercentage
 *  @{ */
/** Writes the offsets and counts the entries of the CSR matrix C, which has the entries of the CSR matrix A except
 *  the smallest ones, by percentage, and any that tie with those. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  csrValA             Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  percentage          The share to drop, from 0 to 100.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrRowPtrC          Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[in]  info                An info object, which is not changed.
 *  @param[out] buffer              Device buffer of the size that hipsparseSpruneCsr2csrByPercentage_bufferSize() or
 *                                  its like gave. May be null if nnzA is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; percentage is
 *                                          outside 0 to 100.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
    int *nnzTotalDevHostPtr, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
    int *nnzTotalDevHostPtr, pruneInfo_t info, void *buffer);
/** @} */

/** @name hipsparse?pruneDense2csrNnz
 *  @{ */
/** Writes the offsets and counts the entries of the CSR matrix C, which has the elements of the dense matrix A whose
 *  magnitude exceeds the threshold or is NaN. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  A                   Device array of lda * n values, column-major.
 *  @param[in]  lda                 The leading dimension of A, at least m.
 *  @param[in]  threshold           One value, on the host or the device by pointer mode. A negative one keeps the
 *                                  zeros too.
 *  @param[in]  descr               C's index base. The matrix type must be general.
 *  @param[out] csrRowPtr           Device array of m + 1 row offsets.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[out] buffer              Device buffer of the size that hipsparseSpruneDense2csr_bufferSize() or its like
 *                                  gave. May be null if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small; the
 *                                          count does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general; the stream is being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const float *A,
                                                               int lda, const float *threshold,
                                                               const hipsparseMatDescr_t descr, int *csrRowPtr,
                                                               int *nnzTotalDevHostPtr, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const double *A,
                                                               int lda, const double *threshold,
                                                               const hipsparseMatDescr_t descr, int *csrRowPtr,
                                                               int *nnzTotalDevHostPtr, void *buffer);
/** @} */

/** @name hipsparse?pruneDense2csrNnzByPercentage
 *  @{ */
/** Writes the offsets and counts the entries of the CSR matrix C, which has the elements of the dense matrix A
 *  except the smallest ones, by percentage, and any that tie with those. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  A                   Device array of lda * n values, column-major.
 *  @param[in]  lda                 The leading dimension of A, at least m.
 *  @param[in]  percentage          The share to drop, from 0 to 100.
 *  @param[in]  descr               C's index base. The matrix type must be general.
 *  @param[out] csrRowPtr           Device array of m + 1 row offsets.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[in]  info                An info object, which is not changed.
 *  @param[out] buffer              Device buffer of the size that hipsparseSpruneDense2csrByPercentage_bufferSize()
 *                                  or its like gave. May be null if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small;
 *                                          percentage is outside 0 to 100; the count does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?pruneCsr2csr
 *  @{ */
/** Writes the columns and values of the CSR matrix C, which has the entries of the CSR matrix A whose magnitude
 *  exceeds the threshold or is NaN. hipsparseSpruneCsr2csrNnz() or its like gives the offsets and the count nnzC.
 *  Does not block, and can be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  threshold   One value, on the host or the device by pointer mode. It is at least 0, but a negative
 *                          one on the device counts as 0.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[in]  csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @param[out] buffer      Device buffer of the size that hipsparseSpruneCsr2csr_bufferSize() or its like gave. May
 *                          be null if nnzA is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; a threshold on the
 *                                          host is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general. */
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
/** @} */

/** @name hipsparse?pruneCsr2csrByPercentage
 *  @{ */
/** Writes the columns and values of the CSR matrix C, which has the entries of the CSR matrix A except the smallest
 *  ones, by percentage, and any that tie with those. hipsparseSpruneCsr2csrNnzByPercentage() or its like gives the
 *  offsets and the count nnzC. Does not block, and can be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  percentage  The share to drop, from 0 to 100.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[in]  csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @param[in]  info        An info object, which is not changed.
 *  @param[out] buffer      Device buffer of the size that hipsparseSpruneCsr2csrByPercentage_bufferSize() or its
 *                          like gave. May be null if nnzA is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnzA is negative; percentage is
 *                                          outside 0 to 100.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, float percentage, const hipsparseMatDescr_t descrC, float *csrValC,
    const int *csrRowPtrC, int *csrColIndC, pruneInfo_t info, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(
    hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, double percentage, const hipsparseMatDescr_t descrC, double *csrValC,
    const int *csrRowPtrC, int *csrColIndC, pruneInfo_t info, void *buffer);
/** @} */

/** @name hipsparse?pruneDense2csr
 *  @{ */
/** Writes the columns and values of the CSR matrix C, which has the elements of the dense matrix A whose magnitude
 *  exceeds the threshold or is NaN. hipsparseSpruneDense2csrNnz() or its like gives the offsets and the count nnzC.
 *  Does not block, and can be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  m          The number of rows of A.
 *  @param[in]  n          The number of columns of A.
 *  @param[in]  A          Device array of lda * n values, column-major.
 *  @param[in]  lda        The leading dimension of A, at least m.
 *  @param[in]  threshold  One value, on the host or the device by pointer mode. A negative one keeps the zeros too.
 *  @param[in]  descr      C's index base. The matrix type must be general.
 *  @param[out] csrVal     Device array of nnzC values.
 *  @param[in]  csrRowPtr  Device array of m + 1 row offsets.
 *  @param[out] csrColInd  Device array of nnzC column indices.
 *  @param[out] buffer     Device buffer of the size that hipsparseSpruneDense2csr_bufferSize() or its like gave. May
 *                         be null if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t handle, int m, int n, const float *A,
                                                            int lda, const float *threshold,
                                                            const hipsparseMatDescr_t descr, float *csrVal,
                                                            const int *csrRowPtr, int *csrColInd, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t handle, int m, int n, const double *A,
                                                            int lda, const double *threshold,
                                                            const hipsparseMatDescr_t descr, double *csrVal,
                                                            const int *csrRowPtr, int *csrColInd, void *buffer);
/** @} */

/** @name hipsparse?pruneDense2csrByPercentage
 *  @{ */
/** Writes the columns and values of the CSR matrix C, which has the elements of the dense matrix A except the
 *  smallest ones, by percentage, and any that tie with those. hipsparseSpruneDense2csrNnzByPercentage() or its like
 *  gives the offsets and the count nnzC. Does not block, and can be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  A           Device array of lda * n values, column-major.
 *  @param[in]  lda         The leading dimension of A, at least m.
 *  @param[in]  percentage  The share to drop, from 0 to 100.
 *  @param[in]  descr       C's index base. The matrix type must be general.
 *  @param[out] csrVal      Device array of nnzC values.
 *  @param[in]  csrRowPtr   Device array of m + 1 row offsets.
 *  @param[out] csrColInd   Device array of nnzC column indices.
 *  @param[in]  info        An info object, which is not changed.
 *  @param[out] buffer      Device buffer of the size that hipsparseSpruneDense2csrByPercentage_bufferSize() or its
 *                          like gave. May be null if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; lda is too small;
 *                                          percentage is outside 0 to 100.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
