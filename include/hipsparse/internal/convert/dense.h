/** @file
 *  Between dense matrices and CSR, CSC and COO.
 *
 *  The typed calls take a column-major matrix. An element is an entry unless it is zero, of either sign, so a NaN is
 *  one. */
#ifndef HIPSPARSE_INTERNAL_DENSE_H
#define HIPSPARSE_INTERNAL_DENSE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** @name hipsparse?nnz
 *  @{ */
/** Counts the nonzeros of each row or column of a dense matrix, and their total. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                Whether to count by rows or by columns.
 *  @param[in]  m                   The number of rows of A.
 *  @param[in]  n                   The number of columns of A.
 *  @param[in]  descrA              The matrix type must be general.
 *  @param[in]  A                   Device array of lda * n values, column-major.
 *  @param[in]  lda                 The leading dimension of A, at least m.
 *  @param[out] nnzPerRowColumn     Device array of m counts by rows, or n by columns.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: the total.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; dirA is unknown; lda is
 *                                          too small; the total does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?dense2csr
 *  @{ */
/** Writes the nonzeros of a dense matrix as sorted CSR. Below, nnz is the total from hipsparseSnnz() or its like.
 *  May allocate and block, and cannot be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  m          The number of rows of A.
 *  @param[in]  n          The number of columns of A.
 *  @param[in]  descr      The sparse matrix's index base. The matrix type must be general.
 *  @param[in]  A          Device array of ld * n values, column-major.
 *  @param[in]  ld         The leading dimension of A, at least m.
 *  @param[in]  nnzPerRow  Device array of m counts. It must be given, but the call counts again.
 *  @param[out] csrVal     Device array of nnz values.
 *  @param[out] csrRowPtr  Device array of m + 1 row offsets.
 *  @param[out] csrColInd  Device array of nnz column indices.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; ld is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?dense2csc
 *  @{ */
/** Writes the nonzeros of a dense matrix as sorted CSC. Below, nnz is the total from hipsparseSnnz() or its like.
 *  May allocate and block, and cannot be captured.
 *  @param[in]  handle        The handle.
 *  @param[in]  m             The number of rows of A.
 *  @param[in]  n             The number of columns of A.
 *  @param[in]  descr         The sparse matrix's index base. The matrix type must be general.
 *  @param[in]  A             Device array of ld * n values, column-major.
 *  @param[in]  ld            The leading dimension of A, at least m.
 *  @param[in]  nnzPerColumn  Device array of n counts. It must be given, but the call counts again.
 *  @param[out] cscVal        Device array of nnz values.
 *  @param[out] cscRowInd     Device array of nnz row indices.
 *  @param[out] cscColPtr     Device array of n + 1 column offsets.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; ld is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general; the stream is being captured. */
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
/** @} */

/** @name hipsparse?csr2dense
 *  @{ */
/** Writes a CSR matrix of nnz entries as a dense one: every element of A, and none of the gap that ld leaves.
 *  Duplicates are added. Does not block, and can be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  m          The number of rows of A.
 *  @param[in]  n          The number of columns of A.
 *  @param[in]  descr      The sparse matrix's index base. The matrix type must be general.
 *  @param[in]  csrVal     Device array of nnz values.
 *  @param[in]  csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in]  csrColInd  Device array of nnz column indices.
 *  @param[out] A          Device array of ld * n values, column-major.
 *  @param[in]  ld         The leading dimension of A, at least m.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; ld is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general. */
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
/** @} */

/** @name hipsparse?csc2dense
 *  @{ */
/** Writes a CSC matrix of nnz entries as a dense one: every element of A, and none of the gap that ld leaves.
 *  Duplicates are added. Does not block, and can be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  m          The number of rows of A.
 *  @param[in]  n          The number of columns of A.
 *  @param[in]  descr      The sparse matrix's index base. The matrix type must be general.
 *  @param[in]  cscVal     Device array of nnz values.
 *  @param[in]  cscRowInd  Device array of nnz row indices.
 *  @param[in]  cscColPtr  Device array of n + 1 column offsets.
 *  @param[out] A          Device array of ld * n values, column-major.
 *  @param[in]  ld         The leading dimension of A, at least m.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; ld is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descr is not general. */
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
/** @} */

/** Gives the size of the buffer for hipsparseSparseToDense(), which is small and never zero. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  matA                The sparse matrix: CSR, CSC, COO or COO AoS.
 *  @param[in]  matB                The dense matrix, in either order, with matA's value type and at least its rows
 *                                  and columns.
 *  @param[in]  alg                 The only algorithm.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; alg is unknown; matB is smaller than matA;
 *                                          the sparse matrix is too large for its 32-bit indices.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The sparse matrix is Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; the value types differ. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle,
                                                                     hipsparseConstSpMatDescr_t matA,
                                                                     hipsparseDnMatDescr_t matB,
                                                                     hipsparseSparseToDenseAlg_t alg,
                                                                     size_t *pBufferSizeInBytes);

/** Writes a sparse matrix of any value type as a dense one. Duplicates are added. Of a larger matB, the leading part
 *  is written. Does not block, and can be captured.
 *  @param[in]  handle          The handle.
 *  @param[in]  matA            The sparse matrix: CSR, CSC, COO or COO AoS.
 *  @param[out] matB            The dense matrix, in either order, with matA's value type and at least its rows and
 *                              columns.
 *  @param[in]  alg             The only algorithm.
 *  @param[in]  externalBuffer  Device buffer, which is never used but must not be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; alg is unknown; matB is smaller than matA;
 *                                          the sparse matrix is too large for its 32-bit indices.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The sparse matrix is Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; the value types differ. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                                          hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg,
                                                          void *externalBuffer);

/** Gives the size of the buffer for hipsparseDenseToSparse_analysis() and hipsparseDenseToSparse_convert(). Reads no
 *  array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  matA                The dense matrix, in either order, with matB's value type and at least its rows
 *                                  and columns. Of a larger one, the leading part is used.
 *  @param[in]  matB                The sparse matrix: CSR, CSC, COO or Blocked ELL.
 *  @param[in]  alg                 The only algorithm.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; alg is unknown; matA is smaller than matB;
 *                                          the sparse matrix is too large for its 32-bit indices.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The sparse matrix has another format, or has 16-bit indices; an operand
 *                                          is a batch; the value types differ. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle,
                                                                     hipsparseConstDnMatDescr_t matA,
                                                                     hipsparseSpMatDescr_t matB,
                                                                     hipsparseDenseToSparseAlg_t alg,
                                                                     size_t *pBufferSizeInBytes);

/** Counts the nonzeros of a dense matrix of any value type, sets matB's number of entries, and writes its offsets if
 *  it has that array. Then read the count with hipsparseSpMatGetSize(), and give matB its arrays. Blocks, and cannot
 *  be captured.
 *
 *  Blocked ELL starts with ellCols 0 and matA's sizes, rounded up to whole blocks. This sets ellCols, which
 *  hipsparseBlockedEllGet() gives; then call hipsparseBlockedEllSetPointers(). A matrix that has arrays keeps its
 *  ellCols if that is enough, and otherwise loses them. The conversion chooses the blocks and writes their indices.
 *  @param[in]     handle          The handle.
 *  @param[in]     matA            The dense matrix, in either order, with matB's value type and at least its rows
 *                                 and columns. Of a larger one, the leading part is used.
 *  @param[in,out] matB            The sparse matrix: CSR, CSC, COO or Blocked ELL.
 *  @param[in]     alg             The only algorithm.
 *  @param[out]    externalBuffer  Device buffer of the size that hipsparseDenseToSparse_bufferSize() gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; alg is unknown; matA is smaller than matB;
 *                                          the sparse matrix is too large for its 32-bit indices; the count does not
 *                                          fit matB's offsets.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The sparse matrix has another format, or has 16-bit indices; an operand
 *                                          is a batch; the value types differ; the stream is being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle,
                                                                   hipsparseConstDnMatDescr_t matA,
                                                                   hipsparseSpMatDescr_t matB,
                                                                   hipsparseDenseToSparseAlg_t alg,
                                                                   void *externalBuffer);

/** Writes all of matB's arrays, sorted, after hipsparseDenseToSparse_analysis(). Can be captured. Outside a capture,
 *  the first such call after an analysis blocks.
 *  @param[in]     handle          The handle.
 *  @param[in]     matA            The dense matrix, in either order, with matB's value type and at least its rows
 *                                 and columns. Of a larger one, the leading part is used.
 *  @param[in,out] matB            The sparse matrix: CSR, CSC, COO or Blocked ELL, with arrays for its entries.
 *  @param[in]     alg             The only algorithm.
 *  @param[out]    externalBuffer  Device buffer of the size that hipsparseDenseToSparse_bufferSize() gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; alg is unknown; matA is smaller than matB;
 *                                          the sparse matrix is too large for its 32-bit indices; matB lacks an
 *                                          array.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The sparse matrix has another format, or has 16-bit indices; an operand
 *                                          is a batch; the value types differ. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle,
                                                                  hipsparseConstDnMatDescr_t matA,
                                                                  hipsparseSpMatDescr_t matB,
                                                                  hipsparseDenseToSparseAlg_t alg,
                                                                  void *externalBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
