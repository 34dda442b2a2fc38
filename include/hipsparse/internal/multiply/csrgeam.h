/** @file
 *  C = alpha * A + beta * B, for CSR matrices with any mix of bases.
 *
 *  The columns must rise within each row of A and B. C is sorted too, and has the entries of both, whatever the
 *  scalars are. First count C's entries, then allocate its columns and values, and then fill them. */
#ifndef HIPSPARSE_INTERNAL_CSRGEAM_H
#define HIPSPARSE_INTERNAL_CSRGEAM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** @name hipsparse?csrgeam2_bufferSizeExt
 *  @{ */
/** Gives a small size that is not zero. The buffer is never used. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A, B and C.
 *  @param[in]  n                   The number of columns of A, B and C.
 *  @param[in]  alpha               Not used. May be null.
 *  @param[in]  descrA              Not used. May be null.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrSortedValA       Not used. May be null.
 *  @param[in]  csrSortedRowPtrA    Not used. May be null.
 *  @param[in]  csrSortedColIndA    Not used. May be null.
 *  @param[in]  beta                Not used. May be null.
 *  @param[in]  descrB              Not used. May be null.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrSortedValB       Not used. May be null.
 *  @param[in]  csrSortedRowPtrB    Not used. May be null.
 *  @param[in]  csrSortedColIndB    Not used. May be null.
 *  @param[in]  descrC              Not used. May be null.
 *  @param[in]  csrSortedValC       Not used. May be null.
 *  @param[in]  csrSortedRowPtrC    Not used. May be null.
 *  @param[in]  csrSortedColIndC    Not used. May be null.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle or pBufferSizeInBytes is null; m, n, nnzA or nnzB is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const float *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const float *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const float *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const float *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const double *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const double *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const double *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipComplex *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipComplex *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const hipDoubleComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
    const hipDoubleComplex *csrSortedValC, const int *csrSortedRowPtrC, const int *csrSortedColIndC,
    size_t *pBufferSizeInBytes);
/** @} */

/** Writes the offsets of C = alpha * A + beta * B, and counts its entries. The columns must rise within each row of
 *  A and B. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A, B and C.
 *  @param[in]  n                   The number of columns of A, B and C.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrRowPtrA          Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA          Device array of nnzA column indices of A.
 *  @param[in]  descrB              B's index base. The matrix type must be general.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrRowPtrB          Device array of m + 1 row offsets of B.
 *  @param[in]  csrColIndB          Device array of nnzB column indices of B.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrRowPtrC          Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, nnzA or nnzB is negative; the count
 *                                          does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB or descrC is not general; the stream is
 *                                          being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrgeamNnz(
    hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
    const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr);

/** Writes the offsets of C = alpha * A + beta * B, and counts its entries. The columns must rise within each row of
 *  A and B. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of A, B and C.
 *  @param[in]  n                   The number of columns of A, B and C.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  nnzA                The number of stored entries of A.
 *  @param[in]  csrSortedRowPtrA    Device array of m + 1 row offsets of A.
 *  @param[in]  csrSortedColIndA    Device array of nnzA column indices of A.
 *  @param[in]  descrB              B's index base. The matrix type must be general.
 *  @param[in]  nnzB                The number of stored entries of B.
 *  @param[in]  csrSortedRowPtrB    Device array of m + 1 row offsets of B.
 *  @param[in]  csrSortedColIndB    Device array of nnzB column indices of B.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] csrSortedRowPtrC    Device array of m + 1 row offsets of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzC, the number of entries
 *                                  of C.
 *  @param[in]  workspace           Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, nnzA or nnzB is negative; the count
 *                                          does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB or descrC is not general; the stream is
 *                                          being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n,
                                                         const hipsparseMatDescr_t descrA, int nnzA,
                                                         const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                         const hipsparseMatDescr_t descrB, int nnzB,
                                                         const int *csrSortedRowPtrB, const int *csrSortedColIndB,
                                                         const hipsparseMatDescr_t descrC, int *csrSortedRowPtrC,
                                                         int *nnzTotalDevHostPtr, void *workspace);

/** @name hipsparse?csrgeam
 *  @{ */
/** Writes the columns and values of C = alpha * A + beta * B, given the offsets and the count nnzC from
 *  hipsparseXcsrgeamNnz(). A zero scalar drops its term's values. C may be A or B if the sum has that one's pattern,
 *  and then needs no count. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows of A, B and C.
 *  @param[in]  n           The number of columns of A, B and C.
 *  @param[in]  alpha       One value, on the host or the device by pointer mode.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  nnzA        The number of stored entries of A.
 *  @param[in]  csrValA     Device array of nnzA values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnzA column indices of A.
 *  @param[in]  beta        One value, on the host or the device by pointer mode.
 *  @param[in]  descrB      B's index base. The matrix type must be general.
 *  @param[in]  nnzB        The number of stored entries of B.
 *  @param[in]  csrValB     Device array of nnzB values of B.
 *  @param[in]  csrRowPtrB  Device array of m + 1 row offsets of B.
 *  @param[in]  csrColIndB  Device array of nnzB column indices of B.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzC values of C.
 *  @param[in]  csrRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzC column indices of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, nnzA or nnzB is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                                     const hipsparseMatDescr_t descrA, int nnzA, const float *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, const float *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB,
                                                     const int *csrRowPtrB, const int *csrColIndB,
                                                     const hipsparseMatDescr_t descrC, float *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                                     const hipsparseMatDescr_t descrA, int nnzA, const double *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, const double *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB, const double *csrValB,
                                                     const int *csrRowPtrB, const int *csrColIndB,
                                                     const hipsparseMatDescr_t descrC, double *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgeam(
    hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipComplex *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n,
                                                     const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                     int nnzA, const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                     const int *csrColIndA, const hipDoubleComplex *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB,
                                                     const hipDoubleComplex *csrValB, const int *csrRowPtrB,
                                                     const int *csrColIndB, const hipsparseMatDescr_t descrC,
                                                     hipDoubleComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
/** @} */

/** @name hipsparse?csrgeam2
 *  @{ */
/** Writes the columns and values of C = alpha * A + beta * B, given the offsets and the count nnzC from
 *  hipsparseXcsrgeam2Nnz(). A zero scalar drops its term's values. C may be A or B if the sum has that one's
 *  pattern, and then needs no count. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]  handle            The handle.
 *  @param[in]  m                 The number of rows of A, B and C.
 *  @param[in]  n                 The number of columns of A, B and C.
 *  @param[in]  alpha             One value, on the host or the device by pointer mode.
 *  @param[in]  descrA            A's index base. The matrix type must be general.
 *  @param[in]  nnzA              The number of stored entries of A.
 *  @param[in]  csrSortedValA     Device array of nnzA values of A.
 *  @param[in]  csrSortedRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrSortedColIndA  Device array of nnzA column indices of A.
 *  @param[in]  beta              One value, on the host or the device by pointer mode.
 *  @param[in]  descrB            B's index base. The matrix type must be general.
 *  @param[in]  nnzB              The number of stored entries of B.
 *  @param[in]  csrSortedValB     Device array of nnzB values of B.
 *  @param[in]  csrSortedRowPtrB  Device array of m + 1 row offsets of B.
 *  @param[in]  csrSortedColIndB  Device array of nnzB column indices of B.
 *  @param[in]  descrC            C's index base. The matrix type must be general.
 *  @param[out] csrSortedValC     Device array of nnzC values of C.
 *  @param[in]  csrSortedRowPtrC  Device array of m + 1 row offsets of C.
 *  @param[out] csrSortedColIndC  Device array of nnzC column indices of C.
 *  @param[in]  pBuffer           Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, nnzA or nnzB is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA, descrB or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const float *beta, const hipsparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   float *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const double *beta, const hipsparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   double *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const hipComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const hipComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   hipComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam2(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const hipDoubleComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
    hipDoubleComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
