/** @file
 *  The product of a sparse matrix and a vector. */
#ifndef HIPSPARSE_INTERNAL_SPMV_H
#define HIPSPARSE_INTERNAL_SPMV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** @name hipsparse?csrmv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for a CSR matrix and without an analysis. A zero alpha or beta drops its term,
 *  so y need not be set if beta is zero. Does not block, and can be captured.
 *
 *  A triangular matrix is multiplied as a general one. A symmetric one stores one triangle, and each entry off the
 *  diagonal also stands for its mirror image. A transposed or symmetric product is sure to repeat bit for bit only
 *  in deterministic mode. The others always do.
 *
 *  @param[in]     handle            The handle.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     m                 The number of rows of A.
 *  @param[in]     n                 The number of columns of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base and matrix type.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in]     x                 Device array of n values, or m with a transpose.
 *  @param[in]     beta              One value, on the host or the device by pointer mode.
 *  @param[in,out] y                 Device array of m values, or n with a transpose.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; transA is unknown; a
 *                                          symmetric or triangular matrix is not square.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is Hermitian. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const float *x, const float *beta,
                                                   float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const double *alpha, const hipsparseMatDescr_t descrA,
                                                   const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const double *x, const double *beta,
                                                   double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const hipComplex *x,
                                                   const hipComplex *beta, hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const hipDoubleComplex *alpha,
                                                   const hipsparseMatDescr_t descrA,
                                                   const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const hipDoubleComplex *x,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y);
/** @} */

/** Gives the size of the buffer for hipsparseSpMV(). It is zero unless y has 16 bits. Reads no array, and does not
 *  block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opA                 The operation on A. BSR takes no transpose.
 *  @param[in]  alpha               One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA                The sparse matrix A: CSR, CSC, COO, COO AoS, Sliced ELL or BSR.
 *  @param[in]  vecX                The dense vector x, with at least as many elements as op(A) has columns. Its size
 *                                  may also be 0.
 *  @param[in]  beta                One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  vecY                The dense vector y, with at least as many elements as op(A) has rows. Its size
 *                                  may also be 0.
 *  @param[in]  computeType         The type of the sums and of the scalars.
 *  @param[in]  alg                 The default, or an algorithm of A's format.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; alg
 *                                          belongs to another format; vecX or vecY is too short.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is Blocked ELL, is a batch or has 16-bit indices; BSR is transposed;
 *                                          the types are not a row of the table at hipsparseSpMV(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t vecX, const void *beta,
                                                            const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                                            hipsparseSpMVAlg_t alg, size_t *pBufferSizeInBytes);

/** Analyses the rows of A to speed up later products, and finds out whether COO is sorted. It is optional, and
 *  blocks. During a capture it only discards the earlier analysis, and COO then counts as unsorted. With
 *  HIPSPARSE_SPMV_COO_ALG1 there is nothing to do.
 *
 *  The analysis stays in matA and serves every operation. It follows from the offsets alone, or from the row indices
 *  of COO, so values and other indices may change between products, unless lacuna_spmat_set_fixed_pattern() has
 *  promised otherwise. If there is no memory for it, the call succeeds and products run without it.
 *
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A. BSR takes no transpose.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matA            The sparse matrix A: CSR, CSC, COO, COO AoS, Sliced ELL or BSR.
 *  @param[in]     vecX            The dense vector x, with at least as many elements as op(A) has columns. Its size
 *                                 may also be 0.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     vecY            The dense vector y, with at least as many elements as op(A) has rows. Its size may
 *                                 also be 0.
 *  @param[in]     computeType     The type of the sums and of the scalars.
 *  @param[in]     alg             The default, or an algorithm of A's format.
 *  @param[in]     externalBuffer  Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; alg
 *                                          belongs to another format; vecX or vecY is too short; the offsets fall; a
 *                                          COO row is outside the matrix.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is Blocked ELL, is a batch or has 16-bit indices; BSR is transposed;
 *                                          the types are not a row of the table at hipsparseSpMV(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t vecX, const void *beta,
                                                            const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                                            hipsparseSpMVAlg_t alg, void *externalBuffer);

/** y = alpha * op(A) * x + beta * y. A zero alpha or beta drops its term, so y need not be set if beta is zero. Does
 *  not block, and can be captured. It never starts an analysis: call hipsparseSpMV_preprocess() for the faster
 *  product.
 *
 *  COO must be sorted by row, unless it has been preprocessed or alg is HIPSPARSE_SPMV_COO_ALG1. The result repeats
 *  bit for bit for transposed CSC, and without a transpose for CSR, BSR, Sliced ELL and sorted COO without that
 *  algorithm. In deterministic mode it always does.
 *
 *  | A | x | y | computeType |
 *  |---|---|---|---|
 *  | A standard type | The same | The same | The same |
 *  | HIP_R_8I | The same | HIP_R_32I or HIP_R_32F | As y |
 *  | HIP_R_16F or HIP_R_16BF | The same | The same, or HIP_R_32F | HIP_R_32F |
 *  | HIP_R_32F | HIP_R_64F or HIP_C_32F | As x | As x |
 *  | HIP_R_64F or HIP_C_32F | HIP_C_64F | As x | As x |
 *
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A. BSR takes no transpose.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA            The sparse matrix A: CSR, CSC, COO, COO AoS, Sliced ELL or BSR.
 *  @param[in]     vecX            The dense vector x, with at least as many elements as op(A) has columns.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] vecY            The dense vector y, with at least as many elements as op(A) has rows.
 *  @param[in]     computeType     The type of the sums and of the scalars.
 *  @param[in]     alg             The default, or an algorithm of A's format.
 *  @param[out]    externalBuffer  Device buffer of the size that hipsparseSpMV_bufferSize() gave. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; alg
 *                                          belongs to another format; vecX or vecY is too short.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is Blocked ELL, is a batch or has 16-bit indices; BSR is transposed;
 *                                          the types are not a row of the table. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                                 const void *beta, const hipsparseDnVecDescr_t vecY,
                                                 hipDataType computeType, hipsparseSpMVAlg_t alg, void *externalBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
