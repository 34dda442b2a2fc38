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

/** @addtogroup hipsparse_multiply
 *  @{ */

/** Gives the size of the buffer for hipsparseSpMM(), which is never zero. It serves later calls with this matA and
 *  opA and any B and C, but is fastest for those that were asked about. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opA                 The operation on A. BSR and Blocked ELL take no transpose.
 *  @param[in]  opB                 The operation on B.
 *  @param[in]  alpha               One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA                The sparse matrix A: CSR, CSC, COO, BSR or Blocked ELL.
 *  @param[in]  matB                The dense matrix B, in either order. op(B) has at least as many rows as op(A) has
 *                                  columns, and at least the columns of C.
 *  @param[in]  beta                One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matC                The dense matrix C, in either order, with at least the rows of op(A).
 *  @param[in]  computeType         The type of the sums and of the scalars.
 *  @param[in]  alg                 The default, or an algorithm of A's format.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; alg
 *                                          belongs to another format; matB or matC is too small; an input is a batch
 *                                          of another count than matC; matC is a batch with a stride of 0, or the
 *                                          only batch with Blocked ELL; ellCols is no multiple of the block size.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Sliced ELL, or has 16-bit indices; BSR or Blocked ELL
 *                                          is transposed or a batch; the types are not a row of the table at
 *                                          hipsparseSpMM(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            hipsparseOperation_t opB, const void *alpha,
                                                            hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnMatDescr_t matB, const void *beta,
                                                            const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                            hipsparseSpMMAlg_t alg, size_t *pBufferSizeInBytes);

/** Finds out whether a COO matrix is sorted by row, and notes that in matA. It blocks for that. During a capture it
 *  cannot look, and the matrix counts as unsorted until the next call. For other formats, and for the algorithms
 *  that take COO in any order, it only checks its arguments. So it may be left out, unless it has to find that COO
 *  is unsorted.
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A. BSR and Blocked ELL take no transpose.
 *  @param[in]     opB             The operation on B.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matA            The sparse matrix A: CSR, CSC, COO, BSR or Blocked ELL.
 *  @param[in]     matB            The dense matrix B, in either order. op(B) has at least as many rows as op(A) has
 *                                 columns, and at least the columns of C.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matC            The dense matrix C, in either order, with at least the rows of op(A).
 *  @param[in]     computeType     The type of the sums and of the scalars.
 *  @param[in]     alg             The default, or an algorithm of A's format.
 *  @param[in]     externalBuffer  Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; alg
 *                                          belongs to another format; matB or matC is too small; an input is a batch
 *                                          of another count than matC; matC is a batch with a stride of 0, or the
 *                                          only batch with Blocked ELL; ellCols is no multiple of the block size.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Sliced ELL, or has 16-bit indices; BSR or Blocked ELL
 *                                          is transposed or a batch; the types are not a row of the table at
 *                                          hipsparseSpMM(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            hipsparseOperation_t opB, const void *alpha,
                                                            hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnMatDescr_t matB, const void *beta,
                                                            const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                            hipsparseSpMMAlg_t alg, void *externalBuffer);

/** C = alpha * op(A) * op(B) + beta * C, for a sparse matrix A. A zero alpha or beta drops its term, so C need not
 *  be set if beta is zero. Of a larger B or C the leading part is used. Where C is a batch, A and B are each one
 *  matrix or a batch of that count. Does not block, and can be captured.
 *
 *  COO must be sorted by row, unless it has been preprocessed or alg is HIPSPARSE_SPMM_COO_ALG1, ALG3 or ALG4.
 *  Without a transpose of A the result repeats bit for bit, except with those algorithms, for unsorted COO, and for
 *  COO and CSC without a buffer. In deterministic mode it always does.
 *
 *  | A and B | C | computeType |
 *  |---|---|---|
 *  | A standard type | The same | The same |
 *  | HIP_R_8I | HIP_R_32I or HIP_R_32F | As C |
 *  | HIP_R_16F or HIP_R_16BF | The same, or HIP_R_32F | HIP_R_32F |
 *
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A. BSR and Blocked ELL take no transpose.
 *  @param[in]     opB             The operation on B.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA            The sparse matrix A: CSR, CSC, COO, BSR or Blocked ELL.
 *  @param[in]     matB            The dense matrix B, in either order. op(B) has at least as many rows as op(A) has
 *                                 columns, and at least the columns of C.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matC            The dense matrix C, in either order, with at least the rows of op(A).
 *  @param[in]     computeType     The type of the sums and of the scalars.
 *  @param[in]     alg             The default, or an algorithm of A's format.
 *  @param[out]    externalBuffer  Device buffer of the size that hipsparseSpMM_bufferSize() gave. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; alg
 *                                          belongs to another format; matB or matC is too small; an input is a batch
 *                                          of another count than matC; matC is a batch with a stride of 0, or the
 *                                          only batch with Blocked ELL; ellCols is no multiple of the block size.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Sliced ELL, or has 16-bit indices; BSR or Blocked ELL
 *                                          is transposed or a batch; the types are not a row of the table. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                 hipsparseOperation_t opB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                                 const void *beta, const hipsparseDnMatDescr_t matC,
                                                 hipDataType computeType, hipsparseSpMMAlg_t alg, void *externalBuffer);

/** @name hipsparse?csrmm
 *  @{ */
/** C = alpha * op(A) * B + beta * C, for a CSR matrix A and column-major B and C. A zero alpha or beta drops its
 *  term, so C need not be set if beta is zero. Does not block, and can be captured. With a transpose of A it is sure
 *  to repeat bit for bit only in deterministic mode. Without one it always does.
 *  @param[in]     handle            The handle.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     m                 The number of rows of A.
 *  @param[in]     n                 The number of columns of C.
 *  @param[in]     k                 The number of columns of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base. The matrix type must be general.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in]     B                 Device array of ldb * n values.
 *  @param[in]     ldb               The leading dimension of B, at least the columns of op(A).
 *  @param[in]     beta              One value, on the host or the device by pointer mode.
 *  @param[in,out] C                 Device array of ldc * n values.
 *  @param[in]     ldc               The leading dimension of C, at least the rows of op(A).
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k or nnz is negative; transA is
 *                                          unknown; ldb or ldc is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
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
/** @} */

/** @name hipsparse?csrmm2
 *  @{ */
/** C = alpha * op(A) * op(B) + beta * C, for a CSR matrix A and column-major B and C. A zero alpha or beta drops its
 *  term, so C need not be set if beta is zero. Does not block, and can be captured. With a transpose of A it is sure
 *  to repeat bit for bit only in deterministic mode. Without one it always does.
 *  @param[in]     handle            The handle.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     transB            The operation on B.
 *  @param[in]     m                 The number of rows of A.
 *  @param[in]     n                 The number of columns of C.
 *  @param[in]     k                 The number of columns of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base. The matrix type must be general.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in]     B                 Device array of ldb values for each column of B. op(B) has as many rows as op(A)
 *                                   has columns, and n columns.
 *  @param[in]     ldb               The leading dimension of B, at least its rows.
 *  @param[in]     beta              One value, on the host or the device by pointer mode.
 *  @param[in,out] C                 Device array of ldc * n values.
 *  @param[in]     ldc               The leading dimension of C, at least the rows of op(A).
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k or nnz is negative; transA or transB
 *                                          is unknown; ldb or ldc is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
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
/** @} */

/** @name hipsparse?bsrmm
 *  @{ */
/** C = alpha * A * op(B) + beta * C, for a BSR matrix A and column-major B and C. A zero alpha or beta drops its
 *  term, so C need not be set if beta is zero. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     dirA        The order of the values inside a block.
 *  @param[in]     transA      Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     transB      The operation on B, but not the conjugate transpose.
 *  @param[in]     mb          The number of block rows of A.
 *  @param[in]     n           The number of columns of C.
 *  @param[in]     kb          The number of block columns of A.
 *  @param[in]     nnzb        The number of stored blocks of A.
 *  @param[in]     alpha       One value, on the host or the device by pointer mode.
 *  @param[in]     descrA      A's index base. The matrix type must be general.
 *  @param[in]     bsrValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim    The number of rows, and of columns, of a block.
 *  @param[in]     B           Device array of ldb values for each column of B. op(B) is kb * blockDim by n.
 *  @param[in]     ldb         The leading dimension of B, at least its rows.
 *  @param[in]     beta        One value, on the host or the device by pointer mode.
 *  @param[in,out] C           Device array of ldc * n values.
 *  @param[in]     ldc         The leading dimension of C, at least mb * blockDim.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, n, kb or nnzb is negative; blockDim is
 *                                          below 1; dirA, transA or transB is unknown; ldb or ldc is too small.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  transA is a transpose; transB is the conjugate transpose; the matrix type
 *                                          of descrA is not general. */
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
/** @} */

/** @name hipsparse?gemmi
 *  @{ */
/** C = alpha * A * B + beta * C, for column-major A and C and a CSC matrix B with base zero. The indices within a
 *  column of B may be in any order. A zero alpha or beta drops its term, so C need not be set if beta is zero. Does
 *  not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     m           The number of rows of A and C.
 *  @param[in]     n           The number of columns of B and C.
 *  @param[in]     k           The number of columns of A, and of rows of B.
 *  @param[in]     nnz         The number of stored entries of B.
 *  @param[in]     alpha       One value, on the host or the device by pointer mode.
 *  @param[in]     A           Device array of lda * k values.
 *  @param[in]     lda         The leading dimension of A, at least m.
 *  @param[in]     cscValB     Device array of nnz values.
 *  @param[in]     cscColPtrB  Device array of n + 1 column offsets.
 *  @param[in]     cscRowIndB  Device array of nnz row indices.
 *  @param[in]     beta        One value, on the host or the device by pointer mode.
 *  @param[in,out] C           Device array of ldc * n values.
 *  @param[in]     ldc         The leading dimension of C, at least m.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n, k or nnz is negative; lda or ldc is too
 *                                          small. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
