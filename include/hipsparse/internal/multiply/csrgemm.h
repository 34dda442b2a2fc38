/** @file
 *  Products of CSR matrices with any mix of bases.
 *
 *  The inputs may be unsorted, with rows of any length, and repeated columns are added. C is sorted, and keeps
 *  entries that cancel. Its values are sure to repeat bit for bit only in deterministic mode. First count C's
 *  entries, then allocate its columns and values, and then fill them. */
#ifndef HIPSPARSE_INTERNAL_CSRGEMM_H
#define HIPSPARSE_INTERNAL_CSRGEMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** Writes the offsets of C = A * B, and counts its entries. It allocates its own buffer. Blocks, and cannot be
 *  captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  transA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  transB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  m                   The number of rows of A and C.
 *  @param[in]  n                   The number of columns of B and C.
 *  @param[in]  k                   The number of columns of A, and of rows of B.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  descrB              B's index base. The matrix type must be general.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrRowPtrB          Device array of k + 1 row offsets of B.
 *  @param[in]  csrColIndB          Device array of nnzB column indices of B.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrRowPtrC          Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k, nnzA or nnzB is negative; transA or
 *                                          transB is unknown; the count does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  transA or transB is a transpose; the matrix type of descrA, descrB or
 *                                          descrC is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the buffer. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n,
                     int k, const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,
                     const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
                     const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr);

/** @name hipsparse?csrgemm
 *  @{ */
/** Writes the columns and values of C = A * B, given the offsets and the count nnzC from hipsparseXcsrgemmNnz(). It
 *  allocates its own buffer. Blocks, and cannot be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  transA      Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  transB      Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  m           The number of rows of A and C.
 *  @param[in]  n           The number of columns of B and C.
 *  @param[in]  k           The number of columns of A, and of rows of B.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  descrB      B's index base. The matrix type must be general.
 *  @param[in]  nnzB        The number of stored entries of B.
 *  @param[in]  csrValB     Device array of nnzB values of B.
 *  @param[in]  csrRowPtrB  Device array of k + 1 row offsets of B.
 *  @param[in]  csrColIndB  Device array of nnzB column indices of B.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[in]  csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k, nnzA or nnzB is negative; transA or
 *                                          transB is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  transA or transB is a transpose; the matrix type of descrA, descrB or
 *                                          descrC is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the buffer. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, float *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const double *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, double *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                     hipsparseOperation_t transB, int m, int n, int k,
                                                     const hipsparseMatDescr_t descrA, int nnzA,
                                                     const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                     const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
                                                     const hipDoubleComplex *csrValB, const int *csrRowPtrB,
                                                     const int *csrColIndB, const hipsparseMatDescr_t descrC,
                                                     hipDoubleComplex *csrValC, const int *csrRowPtrC, int *csrColIndC);
/** @} */

/** Makes the object that records which terms a csrgemm2 has. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t *info);

/** Frees an object that hipsparseCreateCsrgemm2Info() made. Does not block.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info);

/** @name hipsparse?csrgemm2_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for C = alpha * A * B + beta * D, and records which of the two terms there are. The
 *  arguments of a dropped matrix are ignored, and may be null. The size is never zero and depends on m alone, and
 *  the buffer holds nothing between calls. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A, C and D.
 *  @param[in]  n                   The number of columns of B, C and D.
 *  @param[in]  k                   The number of columns of A, and of rows of B.
 *  @param[in]  alpha               One value, on the host or the device by pointer mode. Null drops A * B.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  descrB              B's index base. The matrix type must be general.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrRowPtrB          Device array of k + 1 row offsets of B.
 *  @param[in]  csrColIndB          Device array of nnzB column indices of B.
 *  @param[in]  beta                One value, on the host or the device by pointer mode. Null drops D.
 *  @param[in]  descrD              D's index base. The matrix type must be general.
 *  @param[in]  nnzD                The number of stored entries of D.
 *  @param[in]  csrRowPtrD          Device array of m + 1 row offsets of D.
 *  @param[in]  csrColIndD          Device array of nnzD column indices of D.
 *  @param[out] info                Gets the record of the terms.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k, nnzA, nnzB or nnzD is negative;
 *                                          alpha and beta are both null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB or descrD is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const float *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const float *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const double *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const hipComplex *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
    int nnzA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const int *csrRowPtrB, const int *csrColIndB, const hipDoubleComplex *beta, const hipsparseMatDescr_t descrD,
    int nnzD, const int *csrRowPtrD, const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
/** @} */

/** Writes the offsets of C = alpha * A * B + beta * D, and counts its entries. The arguments of a dropped matrix are
 *  ignored, and may be null. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A, C and D.
 *  @param[in]  n                   The number of columns of B, C and D.
 *  @param[in]  k                   The number of columns of A, and of rows of B.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  descrB              B's index base. The matrix type must be general.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrRowPtrB          Device array of k + 1 row offsets of B.
 *  @param[in]  csrColIndB          Device array of nnzB column indices of B.
 *  @param[in]  descrD              D's index base. The matrix type must be general.
 *  @param[in]  nnzD                The number of stored entries of D.
 *  @param[in]  csrRowPtrD          Device array of m + 1 row offsets of D.
 *  @param[in]  csrColIndD          Device array of nnzD column indices of D.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrRowPtrC          Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[in]  info                The record from hipsparseScsrgemm2_bufferSizeExt() or its like.
 *  @param[out] pBuffer             Device buffer of the size that the same query gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k, nnzA, nnzB or nnzD is negative; info
 *                                          has not been through the size query; the count does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB, descrD or descrC is not general; the
 *                                          stream is being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA,
                      const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
                      const int *csrRowPtrB, const int *csrColIndB, const hipsparseMatDescr_t descrD, int nnzD,
                      const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
                      int *nnzTotalDevHostPtr, const csrgemm2Info_t info, void *pBuffer);

/** @name hipsparse?csrgemm2
 *  @{ */
/** Writes the columns and values of C = alpha * A * B + beta * D, given the offsets and the count nnzC from
 *  hipsparseXcsrgemm2Nnz(). A zero scalar keeps its term's entries in the pattern, and drops their values. D may be
 *  C itself. The arguments of a dropped matrix are ignored, and may be null. Blocks only if C has very many columns,
 *  and can be captured even then.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A, C and D.
 *  @param[in]  n           The number of columns of B, C and D.
 *  @param[in]  k           The number of columns of A, and of rows of B.
 *  @param[in]  alpha       One value, on the host or the device by pointer mode. Null if the query dropped A * B.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  descrB      B's index base. The matrix type must be general.
 *  @param[in]  nnzB        The number of stored entries of B.
 *  @param[in]  csrValB     Device array of nnzB values of B.
 *  @param[in]  csrRowPtrB  Device array of k + 1 row offsets of B.
 *  @param[in]  csrColIndB  Device array of nnzB column indices of B.
 *  @param[in]  beta        One value, on the host or the device by pointer mode. Null if the query dropped D.
 *  @param[in]  descrD      D's index base. The matrix type must be general.
 *  @param[in]  nnzD        The number of stored entries of D.
 *  @param[in]  csrValD     Device array of nnzD values of D.
 *  @param[in]  csrRowPtrD  Device array of m + 1 row offsets of D.
 *  @param[in]  csrColIndD  Device array of nnzD column indices of D.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[in]  csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @param[in]  info        The record from hipsparseScsrgemm2_bufferSizeExt() or its like.
 *  @param[out] pBuffer     Device buffer of the size that the same query gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k, nnzA, nnzB or nnzD is negative; info
 *                                          has not been through the size query.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB, descrD or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseScsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const float *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
                   const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB,
                   const int *csrColIndB, const float *beta, const hipsparseMatDescr_t descrD, int nnzD,
                   const float *csrValD, const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC,
                   float *csrValC, const int *csrRowPtrC, int *csrColIndC, const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const double *csrValB, const int *csrRowPtrB, const int *csrColIndB, const double *beta,
    const hipsparseMatDescr_t descrD, int nnzD, const double *csrValD, const int *csrRowPtrD, const int *csrColIndD,
    const hipsparseMatDescr_t descrC, double *csrValC, const int *csrRowPtrC, int *csrColIndC,
    const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB, const hipComplex *beta,
    const hipsparseMatDescr_t descrD, int nnzD, const hipComplex *csrValD, const int *csrRowPtrD, const int *csrColIndD,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, const int *csrRowPtrC, int *csrColIndC,
    const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
    int nnzA, const hipDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrValB, const int *csrRowPtrB,
    const int *csrColIndB, const hipDoubleComplex *beta, const hipsparseMatDescr_t descrD, int nnzD,
    const hipDoubleComplex *csrValD, const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC,
    hipDoubleComplex *csrValC, const int *csrRowPtrC, int *csrColIndC, const csrgemm2Info_t info, void *pBuffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
