/** @file
 *  Triangular solves for CSR and BSR, with one right-hand side or many.
 *
 *  Ask for the buffer's size, analyse once, and solve often. A is the triangle that the descriptor's fill mode
 *  names. Entries of the other one are ignored, and so is the stored diagonal if the diagonal type is unit. For BSR
 *  that means ones on the scalar diagonal: the rest of a diagonal block's triangle counts. A row's entries may be in
 *  any order, but must keep it after the analysis. Duplicates off the diagonal are added, except in blocks.
 *
 *  The buffer holds nothing between calls, but calls that run at the same time need one each. */
#ifndef HIPSPARSE_INTERNAL_CSRSV_H
#define HIPSPARSE_INTERNAL_CSRSV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_solve
 *  @{ */

/** Makes the object that keeps the analyses and the pivot of csrsv2. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *info);

/** Frees an object that hipsparseCreateCsrsv2Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t info);

/** Makes the object that keeps the analyses and the pivot of bsrsv2. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *info);

/** Frees an object that hipsparseCreateBsrsv2Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t info);

/** Makes the object that keeps the analyses and the pivot of csrsm2. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t *info);

/** Frees an object that hipsparseCreateCsrsm2Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info);

/** Makes the object that keeps the analyses and the pivot of bsrsm2. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *info);

/** Frees an object that hipsparseCreateBsrsm2Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t info);

/** @name hipsparse?csrsv2_bufferSize, hipsparse?csrsv2_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve of csrsv2. It also serves csrilu02 and csric02 of the
 *  same matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  transA              The operation on A.
 *  @param[in]  m                   The number of rows, and of columns, of A.
 *  @param[in]  nnz                 The number of stored entries of A.
 *  @param[in]  descrA              A's index base, fill mode and diagonal type. The matrix type must be general or
 *                                  triangular.
 *  @param[in]  csrSortedValA       Device array of nnz values.
 *  @param[in]  csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]  csrSortedColIndA    Device array of nnz column indices.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; transA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                               int m, int nnz, const hipsparseMatDescr_t descrA,
                                                               float *csrSortedValA, const int *csrSortedRowPtrA,
                                                               const int *csrSortedColIndA, csrsv2Info_t info,
                                                               int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                               int m, int nnz, const hipsparseMatDescr_t descrA,
                                                               double *csrSortedValA, const int *csrSortedRowPtrA,
                                                               const int *csrSortedColIndA, csrsv2Info_t info,
                                                               int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                               int m, int nnz, const hipsparseMatDescr_t descrA,
                                                               hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                               const int *csrSortedColIndA, csrsv2Info_t info,
                                                               int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                               int m, int nnz, const hipsparseMatDescr_t descrA,
                                                               hipDoubleComplex *csrSortedValA,
                                                               const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                               csrsv2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                                  int m, int nnz, const hipsparseMatDescr_t descrA,
                                                                  float *csrSortedValA, const int *csrSortedRowPtrA,
                                                                  const int *csrSortedColIndA, csrsv2Info_t info,
                                                                  size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                                  int m, int nnz, const hipsparseMatDescr_t descrA,
                                                                  double *csrSortedValA, const int *csrSortedRowPtrA,
                                                                  const int *csrSortedColIndA, csrsv2Info_t info,
                                                                  size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                                  int m, int nnz, const hipsparseMatDescr_t descrA,
                                                                  hipComplex *csrSortedValA,
                                                                  const int *csrSortedRowPtrA,
                                                                  const int *csrSortedColIndA, csrsv2Info_t info,
                                                                  size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                                  int m, int nnz, const hipsparseMatDescr_t descrA,
                                                                  hipDoubleComplex *csrSortedValA,
                                                                  const int *csrSortedRowPtrA,
                                                                  const int *csrSortedColIndA, csrsv2Info_t info,
                                                                  size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?bsrsv2_bufferSize, hipsparse?bsrsv2_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve of bsrsv2. It also serves bsrilu02 and bsric02 of the
 *  same matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                The order of the values inside a block.
 *  @param[in]  transA              The operation on A.
 *  @param[in]  mb                  The number of block rows, and of block columns, of A.
 *  @param[in]  nnzb                The number of stored blocks of A.
 *  @param[in]  descrA              A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]  bsrSortedValA       Device array of nnzb * blockDim^2 values.
 *  @param[in]  bsrSortedRowPtrA    Device array of mb + 1 block row offsets.
 *  @param[in]  bsrSortedColIndA    Device array of nnzb block column indices.
 *  @param[in]  blockDim            The number of rows, and of columns, of a block.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA or transA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               hipsparseOperation_t transA, int mb, int nnzb,
                                                               const hipsparseMatDescr_t descrA, float *bsrSortedValA,
                                                               const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                                                               int blockDim, bsrsv2Info_t info,
                                                               int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               hipsparseOperation_t transA, int mb, int nnzb,
                                                               const hipsparseMatDescr_t descrA, double *bsrSortedValA,
                                                               const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                                                               int blockDim, bsrsv2Info_t info,
                                                               int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               hipsparseOperation_t transA, int mb, int nnzb,
                                                               const hipsparseMatDescr_t descrA,
                                                               hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                               const int *bsrSortedColIndA, int blockDim,
                                                               bsrsv2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsv2_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                  hipsparseOperation_t transA, int mb, int nnzb,
                                                                  const hipsparseMatDescr_t descrA,
                                                                  float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                                  const int *bsrSortedColIndA, int blockDim,
                                                                  bsrsv2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                  hipsparseOperation_t transA, int mb, int nnzb,
                                                                  const hipsparseMatDescr_t descrA,
                                                                  double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                                  const int *bsrSortedColIndA, int blockDim,
                                                                  bsrsv2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?csrsm2_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve of csrsm2. A solve with more right-hand sides than
 *  the latest query with its info object uses memory of the library. Reads no array, and does not block.
 *  @param[in]     handle              The handle.
 *  @param[in]     algo                0 or 1. It makes no difference.
 *  @param[in]     transA              The operation on A.
 *  @param[in]     transB              The operation on B and X.
 *  @param[in]     m                   The number of rows, and of columns, of A.
 *  @param[in]     nrhs                The number of right-hand sides.
 *  @param[in]     nnz                 The number of stored entries of A.
 *  @param[in]     alpha               One value, on the host or the device by pointer mode.
 *  @param[in]     descrA              A's index base, fill mode and diagonal type. The matrix type must be general
 *                                     or triangular.
 *  @param[in]     csrSortedValA       Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA    Device array of nnz column indices.
 *  @param[in]     B                   Device array of ldb values for each column of B, column-major. op(B) is m by
 *                                     nrhs.
 *  @param[in]     ldb                 The leading dimension of B: at least m, or nrhs if B is transposed.
 *  @param[in,out] info                The info object, which remembers the size.
 *  @param[in]     policy              Either policy. It makes no difference.
 *  @param[out]    pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, nrhs or nnz is negative; transA, transB or
 *                                          policy is unknown; ldb is too small; algo is neither 0 nor 1.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const float *alpha, const hipsparseMatDescr_t descrA, const float *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const float *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const double *alpha, const hipsparseMatDescr_t descrA, const double *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const double *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const hipComplex *alpha, const hipsparseMatDescr_t descrA, const hipComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipComplex *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipDoubleComplex *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?bsrsm2_bufferSize
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve of bsrsm2. A solve with more right-hand sides than
 *  the latest query with its info object uses memory of the library. The size always fits an int: a call that needs
 *  more uses memory of the library. Reads no array, and does not block.
 *  @param[in]     handle              The handle.
 *  @param[in]     dirA                The order of the values inside a block.
 *  @param[in]     transA              The operation on A.
 *  @param[in]     transX              The operation on B and X.
 *  @param[in]     mb                  The number of block rows, and of block columns, of A.
 *  @param[in]     nrhs                The number of right-hand sides.
 *  @param[in]     nnzb                The number of stored blocks of A.
 *  @param[in]     descrA              A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA       Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA    Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA    Device array of nnzb block column indices.
 *  @param[in]     blockDim            The number of rows, and of columns, of a block.
 *  @param[in,out] info                The info object, which remembers the size.
 *  @param[out]    pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nrhs or nnzb is negative; blockDim is
 *                                          below 1; dirA, transA or transX is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsm2_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, float *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsm2_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, double *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsm2_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsm2_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?csrsv2_analysis
 *  @{ */
/** Analyses the pattern of a CSR triangle afresh, for one operation and fill mode. It reads no values, so new ones
 *  need no new analysis. Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general or
 *                                   triangular.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in,out] info              Gets the analysis, beside those for other operations and fill modes.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsrsv2_bufferSize() or its like gave.
 *                                   May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; transA or policy is
 *                                          unknown; the offsets fall, or an index is out of range; a diagonal entry
 *                                          is stored twice, and the diagonal is not unit.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular; A has nearly 2^31
 *                                          rows, or a chain of more than 2^29 dependent ones; the stream is being
 *                                          captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                             int m, int nnz, const hipsparseMatDescr_t descrA,
                                                             const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                             const int *csrSortedColIndA, csrsv2Info_t info,
                                                             hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                             int m, int nnz, const hipsparseMatDescr_t descrA,
                                                             const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                             const int *csrSortedColIndA, csrsv2Info_t info,
                                                             hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                             int m, int nnz, const hipsparseMatDescr_t descrA,
                                                             const hipComplex *csrSortedValA,
                                                             const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                             csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                                             void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                             int m, int nnz, const hipsparseMatDescr_t descrA,
                                                             const hipDoubleComplex *csrSortedValA,
                                                             const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                             csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                                             void *pBuffer);
/** @} */

/** @name hipsparse?bsrsv2_analysis
 *  @{ */
/** Analyses the pattern of a BSR triangle afresh, for one operation and fill mode. It reads no values, so new ones
 *  need no new analysis. Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     mb                The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in,out] info              Gets the analysis, beside those for other operations and fill modes.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseSbsrsv2_bufferSize() or its like gave.
 *                                   May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA, transA or policy is unknown; the offsets fall, or an index is out
 *                                          of range; a block is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsv2_analysis(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsv2_analysis(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsv2_analysis(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsv2_analysis(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipsparseMatDescr_t descrA, const hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csrsm2_analysis
 *  @{ */
/** Analyses the pattern of a CSR triangle afresh, for one operation and fill mode. It reads no values, so new ones
 *  need no new analysis. Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     algo              0 or 1. It makes no difference.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     transB            The operation on B and X.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nrhs              The number of right-hand sides.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general or
 *                                   triangular.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in]     B                 Device array of ldb values for each column of B, column-major. op(B) is m by
 *                                   nrhs.
 *  @param[in]     ldb               The leading dimension of B: at least m, or nrhs if B is transposed.
 *  @param[in,out] info              Gets the analysis, beside those for other operations and fill modes.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsrsm2_bufferSizeExt() or its like
 *                                   gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, nrhs or nnz is negative; transA, transB or
 *                                          policy is unknown; ldb is too small; algo is neither 0 nor 1; the offsets
 *                                          fall, or an index is out of range; a diagonal entry is stored twice, and
 *                                          the diagonal is not unit.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular; A has nearly 2^31
 *                                          rows, or a chain of more than 2^29 dependent ones; the stream is being
 *                                          captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseScsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
                          int m, int nrhs, int nnz, const float *alpha, const hipsparseMatDescr_t descrA,
                          const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                          const float *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
                          int m, int nrhs, int nnz, const double *alpha, const hipsparseMatDescr_t descrA,
                          const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                          const double *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsm2_analysis(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const hipComplex *alpha, const hipsparseMatDescr_t descrA, const hipComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipComplex *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsm2_analysis(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
    int nnz, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipDoubleComplex *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?bsrsm2_analysis
 *  @{ */
/** Analyses the pattern of a BSR triangle afresh, for one operation and fill mode. It reads no values, so new ones
 *  need no new analysis. Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     transX            The operation on B and X.
 *  @param[in]     mb                The number of block rows, and of block columns, of A.
 *  @param[in]     nrhs              The number of right-hand sides.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in,out] info              Gets the analysis, beside those for other operations and fill modes.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseSbsrsm2_bufferSize() or its like gave.
 *                                   May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nrhs or nnzb is negative; blockDim is
 *                                          below 1; dirA, transA, transX or policy is unknown; the offsets fall, or
 *                                          an index is out of range; a block is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseSbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,
                          hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA,
                          const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                          int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,
                          hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA,
                          const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                          int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseCbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,
                          hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA,
                          const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                          int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsm2_analysis(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info,
    hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csrsv2_solve
 *  @{ */
/** Solves op(A) * x = alpha * f, where A is the triangle of a CSR matrix that the fill mode names. A diagonal entry
 *  that is zero or missing counts as 1, and shows in hipsparseXcsrsv2_zeroPivot(). Does not block, can be captured,
 *  and repeats bit for bit.
 *  @param[in]     handle            The handle.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general or
 *                                   triangular.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in,out] info              Holds the analysis, and gets the pivot.
 *  @param[in]     f                 Device array of m values: the right-hand side.
 *  @param[out]    x                 Device array of m values: the solution. May be f.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsrsv2_bufferSize() or its like gave.
 *                                   May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; transA or policy is
 *                                          unknown; info has no analysis for this operation and fill mode, or one of
 *                                          other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                                          int nnz, const float *alpha, const hipsparseMatDescr_t descrA,
                                                          const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                          const int *csrSortedColIndA, csrsv2Info_t info,
                                                          const float *f, float *x, hipsparseSolvePolicy_t policy,
                                                          void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                                          int nnz, const double *alpha,
                                                          const hipsparseMatDescr_t descrA, const double *csrSortedValA,
                                                          const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                          csrsv2Info_t info, const double *f, double *x,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                                          int nnz, const hipComplex *alpha,
                                                          const hipsparseMatDescr_t descrA,
                                                          const hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                          const int *csrSortedColIndA, csrsv2Info_t info,
                                                          const hipComplex *f, hipComplex *x,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrsv2_solve(
    hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipDoubleComplex *alpha,
    const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, const hipDoubleComplex *f, hipDoubleComplex *x,
    hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?bsrsv2_solve
 *  @{ */
/** Solves op(A) * x = alpha * f, where A is the triangle of a BSR matrix that the fill mode names. A diagonal entry
 *  that is zero or missing counts as 1, and shows in hipsparseXbsrsv2_zeroPivot(). Does not block, can be captured,
 *  and repeats bit for bit.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     mb                The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in,out] info              Holds the analysis, and gets the pivot.
 *  @param[in]     f                 Device array of mb * blockDim values: the right-hand side.
 *  @param[out]    x                 Device array of mb * blockDim values: the solution. May be f.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseSbsrsv2_bufferSize() or its like gave.
 *                                   May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA, transA or policy is unknown; info has no analysis for this
 *                                          operation and fill mode, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                          hipsparseOperation_t transA, int mb, int nnzb,
                                                          const float *alpha, const hipsparseMatDescr_t descrA,
                                                          const float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                          const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
                                                          const float *f, float *x, hipsparseSolvePolicy_t policy,
                                                          void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                          hipsparseOperation_t transA, int mb, int nnzb,
                                                          const double *alpha, const hipsparseMatDescr_t descrA,
                                                          const double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                          const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
                                                          const double *f, double *x, hipsparseSolvePolicy_t policy,
                                                          void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                          hipsparseOperation_t transA, int mb, int nnzb,
                                                          const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                          const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                          const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
                                                          const hipComplex *f, hipComplex *x,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsv2_solve(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb,
    const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
    const hipDoubleComplex *f, hipDoubleComplex *x, hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csrsm2_solve
 *  @{ */
/** Solves op(A) * op(X) = alpha * op(B), where A is the triangle of a CSR matrix that the fill mode names. X
 *  replaces B. A diagonal entry that is zero or missing counts as 1, and shows in hipsparseXcsrsm2_zeroPivot(). Does
 *  not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle            The handle.
 *  @param[in]     algo              0 or 1. It makes no difference.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     transB            The operation on B and X.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nrhs              The number of right-hand sides.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general or
 *                                   triangular.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in,out] B                 Device array of ldb values for each column of B, column-major. op(B) is m by
 *                                   nrhs.
 *  @param[in]     ldb               The leading dimension of B: at least m, or nrhs if B is transposed.
 *  @param[in,out] info              Holds the analysis, and gets the pivot.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsrsm2_bufferSizeExt() or its like
 *                                   gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, nrhs or nnz is negative; transA, transB or
 *                                          policy is unknown; ldb is too small; algo is neither 0 nor 1; info has no
 *                                          analysis for this operation and fill mode, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type is neither general nor triangular. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t handle, int algo,
                                                          hipsparseOperation_t transA, hipsparseOperation_t transB,
                                                          int m, int nrhs, int nnz, const float *alpha,
                                                          const hipsparseMatDescr_t descrA, const float *csrSortedValA,
                                                          const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                          float *B, int ldb, csrsm2Info_t info,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t handle, int algo,
                                                          hipsparseOperation_t transA, hipsparseOperation_t transB,
                                                          int m, int nrhs, int nnz, const double *alpha,
                                                          const hipsparseMatDescr_t descrA, const double *csrSortedValA,
                                                          const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                          double *B, int ldb, csrsm2Info_t info,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseCcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
                       int m, int nrhs, int nnz, const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                       const hipComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                       hipComplex *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseZcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
                       int m, int nrhs, int nnz, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                       const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                       hipDoubleComplex *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?bsrsm2_solve
 *  @{ */
/** Solves op(A) * op(X) = alpha * op(B), where A is the triangle of a BSR matrix that the fill mode names. A
 *  diagonal entry that is zero or missing counts as 1, and shows in hipsparseXbsrsm2_zeroPivot(). Does not block,
 *  can be captured, and repeats bit for bit.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     transA            The operation on A.
 *  @param[in]     transX            The operation on B and X.
 *  @param[in]     mb                The number of block rows, and of block columns, of A.
 *  @param[in]     nrhs              The number of right-hand sides.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base, fill mode and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in,out] info              Holds the analysis, and gets the pivot.
 *  @param[in]     B                 Device array of ldb values for each column of B, column-major. op(B) is mb *
 *                                   blockDim by nrhs.
 *  @param[in]     ldb               The leading dimension of B: at least mb * blockDim, or nrhs if B is transposed.
 *  @param[out]    X                 Device array of ldx values for each column of X, which has the shape of B. May
 *                                   be B, if ldx is ldb.
 *  @param[in]     ldx               The leading dimension of X, with the same bound.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseSbsrsm2_bufferSize() or its like gave.
 *                                   May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nrhs or nnzb is negative; blockDim is
 *                                          below 1; dirA, transA, transX or policy is unknown; ldb or ldx is too
 *                                          small; info has no analysis for this operation and fill mode, or one of
 *                                          other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrsm2_solve(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const float *alpha, const hipsparseMatDescr_t descrA, const float *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const float *B, int ldb,
    float *X, int ldx, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrsm2_solve(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const double *alpha, const hipsparseMatDescr_t descrA, const double *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const double *B, int ldb,
    double *X, int ldx, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                          hipsparseOperation_t transA, hipsparseOperation_t transX,
                                                          int mb, int nrhs, int nnzb, const hipComplex *alpha,
                                                          const hipsparseMatDescr_t descrA,
                                                          const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                          const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info,
                                                          const hipComplex *B, int ldb, hipComplex *X, int ldx,
                                                          hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrsm2_solve(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX,
    int mb, int nrhs, int nnzb, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
    const hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim,
    bsrsm2Info_t info, const hipDoubleComplex *B, int ldb, hipDoubleComplex *X, int ldx, hipsparseSolvePolicy_t policy,
    void *pBuffer);
/** @} */

/** Finds the first row with a diagonal entry that the latest analysis found missing, or the latest solve found
 *  missing or zero. If both triangles have been analysed, it looks at both. A unit diagonal has no pivot. Blocks,
 *  and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that row, counted from the index base,
 *                        or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info,
                                                              int *position);

/** Finds the first block row with a diagonal entry that the latest analysis found missing, or the latest solve found
 *  missing or zero. If both triangles have been analysed, it looks at both. A unit diagonal has no pivot. Blocks,
 *  and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that block row, counted from the index
 *                        base, or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a block row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info,
                                                              int *position);

/** Finds the first row with a diagonal entry that the latest analysis found missing, or the latest solve found
 *  missing or zero. If both triangles have been analysed, it looks at both. A unit diagonal has no pivot. Blocks,
 *  and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that row, counted from the index base,
 *                        or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t handle, csrsm2Info_t info,
                                                              int *position);

/** Finds the first block row with a diagonal entry that the latest analysis found missing, or the latest solve found
 *  missing or zero. If both triangles have been analysed, it looks at both. A unit diagonal has no pivot. Blocks,
 *  and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that block row, counted from the index
 *                        base, or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a block row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info,
                                                              int *position);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
