/** @file
 *  ILU(0) and IC(0), the incomplete factorisations without fill or pivoting, for CSR and BSR.
 *
 *  Ask for the buffer's size, analyse once, and factorise each time the values change. The factors replace the
 *  matrix's values. A row's entries may be in any order, but must keep it after the analysis. The fill mode is
 *  ignored. A unit diagonal type only keeps a missing diagonal entry from being reported: stored ones are used.
 *
 *  The buffer holds nothing between calls, but calls that run at the same time need one each. */
#ifndef HIPSPARSE_INTERNAL_INCOMPLETE_H
#define HIPSPARSE_INTERNAL_INCOMPLETE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_solve
 *  @{ */

/** Makes the object that keeps the analysis, the boost and the pivot of csrilu02. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *info);

/** Frees an object that hipsparseCreateCsrilu02Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info);

/** Makes the object that keeps the analysis, the boost and the pivot of bsrilu02. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *info);

/** Frees an object that hipsparseCreateBsrilu02Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info);

/** Makes the object that keeps the analysis and the pivot of csric02. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *info);

/** Frees an object that hipsparseCreateCsric02Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info);

/** Makes the object that keeps the analysis and the pivot of bsric02. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *info);

/** Frees an object that hipsparseCreateBsric02Info() made. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info);

/** @name hipsparse?csrilu02_bufferSize, hipsparse?csrilu02_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation of csrilu02. It also serves csrsv2 of the
 *  same matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows, and of columns, of A.
 *  @param[in]  nnz                 The number of stored entries of A.
 *  @param[in]  descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in]  csrSortedValA       Device array of nnz values.
 *  @param[in]  csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]  csrSortedColIndA    Device array of nnz column indices.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                 const hipsparseMatDescr_t descrA, float *csrSortedValA,
                                                                 const int *csrSortedRowPtrA,
                                                                 const int *csrSortedColIndA, csrilu02Info_t info,
                                                                 int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                 const hipsparseMatDescr_t descrA,
                                                                 double *csrSortedValA, const int *csrSortedRowPtrA,
                                                                 const int *csrSortedColIndA, csrilu02Info_t info,
                                                                 int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                 const hipsparseMatDescr_t descrA,
                                                                 hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                                 const int *csrSortedColIndA, csrilu02Info_t info,
                                                                 int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrilu02_bufferSize(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                                    const hipsparseMatDescr_t descrA,
                                                                    float *csrSortedValA, const int *csrSortedRowPtrA,
                                                                    const int *csrSortedColIndA, csrilu02Info_t info,
                                                                    size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                                    const hipsparseMatDescr_t descrA,
                                                                    double *csrSortedValA, const int *csrSortedRowPtrA,
                                                                    const int *csrSortedColIndA, csrilu02Info_t info,
                                                                    size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?bsrilu02_bufferSize
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation of bsrilu02. It also serves bsrsv2 of the
 *  same matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                The order of the values inside a block.
 *  @param[in]  mb                  The number of block rows, and of block columns, of A.
 *  @param[in]  nnzb                The number of stored blocks of A.
 *  @param[in]  descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in]  bsrSortedValA       Device array of nnzb * blockDim^2 values.
 *  @param[in]  bsrSortedRowPtrA    Device array of mb + 1 block row offsets.
 *  @param[in]  bsrSortedColIndA    Device array of nnzb block column indices.
 *  @param[in]  blockDim            The number of rows, and of columns, of a block.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                 int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                 float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                                 const int *bsrSortedColIndA, int blockDim,
                                                                 bsrilu02Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                 int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                 double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                                 const int *bsrSortedColIndA, int blockDim,
                                                                 bsrilu02Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                 int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                 hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                                 const int *bsrSortedColIndA, int blockDim,
                                                                 bsrilu02Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                 int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                 hipDoubleComplex *bsrSortedValA,
                                                                 const int *bsrSortedRowPtrA,
                                                                 const int *bsrSortedColIndA, int blockDim,
                                                                 bsrilu02Info_t info, int *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?csric02_bufferSize, hipsparse?csric02_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation of csric02. It also serves csrsv2 of the same
 *  matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and does
 *  not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows, and of columns, of A.
 *  @param[in]  nnz                 The number of stored entries of A.
 *  @param[in]  descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in]  csrSortedValA       Device array of nnz values.
 *  @param[in]  csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]  csrSortedColIndA    Device array of nnz column indices.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                const hipsparseMatDescr_t descrA, float *csrSortedValA,
                                                                const int *csrSortedRowPtrA,
                                                                const int *csrSortedColIndA, csric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                const hipsparseMatDescr_t descrA, double *csrSortedValA,
                                                                const int *csrSortedRowPtrA,
                                                                const int *csrSortedColIndA, csric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                                const hipsparseMatDescr_t descrA,
                                                                hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                                const int *csrSortedColIndA, csric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsric02_bufferSize(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                                   const hipsparseMatDescr_t descrA,
                                                                   float *csrSortedValA, const int *csrSortedRowPtrA,
                                                                   const int *csrSortedColIndA, csric02Info_t info,
                                                                   size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                                   const hipsparseMatDescr_t descrA,
                                                                   double *csrSortedValA, const int *csrSortedRowPtrA,
                                                                   const int *csrSortedColIndA, csric02Info_t info,
                                                                   size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(
    hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?bsric02_bufferSize
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation of bsric02. It also serves bsrsv2 of the same
 *  matrix. The size always fits an int: a call that needs more uses memory of the library. Reads no array, and does
 *  not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                The order of the values inside a block.
 *  @param[in]  mb                  The number of block rows, and of block columns, of A.
 *  @param[in]  nnzb                The number of stored blocks of A.
 *  @param[in]  descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in]  bsrValA             Device array of nnzb * blockDim^2 values.
 *  @param[in]  bsrRowPtrA          Device array of mb + 1 block row offsets.
 *  @param[in]  bsrColIndA          Device array of nnzb block column indices.
 *  @param[in]  blockDim            The number of rows, and of columns, of a block.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                float *bsrValA, const int *bsrRowPtrA,
                                                                const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                double *bsrValA, const int *bsrRowPtrA,
                                                                const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                hipComplex *bsrValA, const int *bsrRowPtrA,
                                                                const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                                int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                                int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                                hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                                const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                                int *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?csrilu02_analysis
 *  @{ */
/** Analyses the pattern of a CSR matrix afresh, for ILU(0). It reads no values, so new ones need no new analysis.
 *  Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     descrA            A's index base and diagonal type. The matrix type must be general.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in,out] info              Gets the analysis.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsrilu02_bufferSize() or its like gave.
 *                                   May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; policy is unknown; the
 *                                          offsets fall, or an index is out of range; an entry is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                               const hipsparseMatDescr_t descrA,
                                                               const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                               const int *csrSortedColIndA, csrilu02Info_t info,
                                                               hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                               const hipsparseMatDescr_t descrA,
                                                               const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                               const int *csrSortedColIndA, csrilu02Info_t info,
                                                               hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                               const hipsparseMatDescr_t descrA,
                                                               const hipComplex *csrSortedValA,
                                                               const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                               csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                               void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                               const hipsparseMatDescr_t descrA,
                                                               const hipDoubleComplex *csrSortedValA,
                                                               const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                               csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                               void *pBuffer);
/** @} */

/** @name hipsparse?bsrilu02_analysis
 *  @{ */
/** Analyses the pattern of a BSR matrix afresh, for ILU(0). It reads no values, so new ones need no new analysis.
 *  Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     mb                The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     descrA            A's index base and diagonal type. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in,out] info              Gets the analysis.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseSbsrilu02_bufferSize() or its like gave.
 *                                   May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA or policy is unknown; the offsets fall, or an index is out of range;
 *                                          a block is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                               float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                               const int *bsrSortedColIndA, int blockDim,
                                                               bsrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                               void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                               double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                               const int *bsrSortedColIndA, int blockDim,
                                                               bsrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                               void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                               hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                               const int *bsrSortedColIndA, int blockDim,
                                                               bsrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                               void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                               int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                               hipDoubleComplex *bsrSortedValA,
                                                               const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
                                                               int blockDim, bsrilu02Info_t info,
                                                               hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csric02_analysis
 *  @{ */
/** Analyses the pattern of a CSR matrix afresh, for IC(0). It reads no values, so new ones need no new analysis.
 *  Blocks, and cannot be captured.
 *  @param[in]     handle            The handle.
 *  @param[in]     m                 The number of rows, and of columns, of A.
 *  @param[in]     nnz               The number of stored entries of A.
 *  @param[in]     descrA            A's index base and diagonal type. The matrix type must be general.
 *  @param[in]     csrSortedValA     Device array of nnz values.
 *  @param[in]     csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA  Device array of nnz column indices.
 *  @param[in,out] info              Gets the analysis.
 *  @param[in]     policy            Either policy. It makes no difference.
 *  @param[out]    pBuffer           Device buffer of the size that hipsparseScsric02_bufferSize() or its like gave.
 *                                   May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; policy is unknown; the
 *                                          offsets fall, or an index is out of range; an entry is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                              const hipsparseMatDescr_t descrA,
                                                              const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                              const int *csrSortedColIndA, csric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                              const hipsparseMatDescr_t descrA,
                                                              const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                              const int *csrSortedColIndA, csric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                              const hipsparseMatDescr_t descrA,
                                                              const hipComplex *csrSortedValA,
                                                              const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                              csric02Info_t info, hipsparseSolvePolicy_t policy,
                                                              void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                                              const hipsparseMatDescr_t descrA,
                                                              const hipDoubleComplex *csrSortedValA,
                                                              const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                              csric02Info_t info, hipsparseSolvePolicy_t policy,
                                                              void *pBuffer);
/** @} */

/** @name hipsparse?bsric02_analysis
 *  @{ */
/** Analyses the pattern of a BSR matrix afresh, for IC(0). It reads no values, so new ones need no new analysis.
 *  Blocks, and cannot be captured.
 *  @param[in]     handle      The handle.
 *  @param[in]     dirA        The order of the values inside a block.
 *  @param[in]     mb          The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb        The number of stored blocks of A.
 *  @param[in]     descrA      A's index base and diagonal type. The matrix type must be general.
 *  @param[in]     bsrValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim    The number of rows, and of columns, of a block.
 *  @param[in,out] info        Gets the analysis.
 *  @param[in]     policy      Either policy. It makes no difference.
 *  @param[out]    pBuffer     Device buffer of the size that hipsparseSbsric02_bufferSize() or its like gave. May be
 *                             null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA or policy is unknown; the offsets fall, or an index is out of range;
 *                                          a block is stored twice.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                              int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                              const float *bsrValA, const int *bsrRowPtrA,
                                                              const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                              int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                              const double *bsrValA, const int *bsrRowPtrA,
                                                              const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                              int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                              const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                              const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                              int mb, int nnzb, const hipsparseMatDescr_t descrA,
                                                              const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                              const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                              hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csrilu02_numericBoost
 *  @{ */
/** Makes later factorisations with this info object replace each pivot whose magnitude is at most tol by boost_val.
 *  In host pointer mode the two are read now. In device mode each factorisation reads them, so they must stay. Does
 *  not block. In a build for ROCm 10.0 or later, the pivot keeps its sign and gets only the magnitude of boost_val.
 *  @param[in]     handle        The handle.
 *  @param[in,out] info          Keeps the setting.
 *  @param[in]     enable_boost  0 turns the boost off, and then tol and boost_val may be null.
 *  @param[in]     tol           One double, on the host or the device by pointer mode.
 *  @param[in]     boost_val     One value, on the host or the device by pointer mode.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                   int enable_boost, double *tol, float *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                   int enable_boost, double *tol, double *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                   int enable_boost, double *tol,
                                                                   hipComplex *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                   int enable_boost, double *tol,
                                                                   hipDoubleComplex *boost_val);
/** @} */

/** @name hipsparse?bsrilu02_numericBoost
 *  @{ */
/** Makes later factorisations with this info object replace each pivot whose magnitude is at most tol by boost_val.
 *  In host pointer mode the two are read now. In device mode each factorisation reads them, so they must stay. Does
 *  not block. In a build for ROCm 10.0 or later, the pivot keeps its sign and gets only the magnitude of boost_val.
 *  @param[in]     handle        The handle.
 *  @param[in,out] info          Keeps the setting.
 *  @param[in]     enable_boost  0 turns the boost off, and then tol and boost_val may be null.
 *  @param[in]     tol           One double, on the host or the device by pointer mode.
 *  @param[in]     boost_val     One value, on the host or the device by pointer mode.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                   int enable_boost, double *tol, float *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                   int enable_boost, double *tol, double *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                   int enable_boost, double *tol,
                                                                   hipComplex *boost_val);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                   int enable_boost, double *tol,
                                                                   hipDoubleComplex *boost_val);
/** @} */

/** @name hipsparse?csrilu02
 *  @{ */
/** ILU(0) of a CSR matrix, in place: L * U equals A wherever A has an entry. L takes the strict lower triangle, with
 *  ones implied on its diagonal, and U the rest. A pivot that is zero or missing divides nothing, and shows in
 *  hipsparseXcsrilu02_zeroPivot(). Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle              The handle.
 *  @param[in]     m                   The number of rows, and of columns, of A.
 *  @param[in]     nnz                 The number of stored entries of A.
 *  @param[in]     descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in,out] csrSortedValA_valM  Device array of nnz values: A on entry, and L and U afterwards.
 *  @param[in]     csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA    Device array of nnz column indices.
 *  @param[in,out] info                Holds the analysis, and gets the pivot.
 *  @param[in]     policy              Either policy. It makes no difference.
 *  @param[out]    pBuffer             Device buffer of the size that hipsparseScsrilu02_bufferSize() or its like
 *                                     gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; policy is unknown; info
 *                                          has no analysis, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, float *csrSortedValA_valM,
                                                      const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                      csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, double *csrSortedValA_valM,
                                                      const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                      csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, hipComplex *csrSortedValA_valM,
                                                      const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                      csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA,
                                                      hipDoubleComplex *csrSortedValA_valM, const int *csrSortedRowPtrA,
                                                      const int *csrSortedColIndA, csrilu02Info_t info,
                                                      hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?bsrilu02
 *  @{ */
/** ILU(0) of a BSR matrix, in place: L * U equals A wherever A has an entry. L takes the strict lower triangle, with
 *  ones implied on its diagonal, and U the rest. A pivot that is zero or missing divides nothing, and shows in
 *  hipsparseXbsrilu02_zeroPivot(). Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle              The handle.
 *  @param[in]     dirA                The order of the values inside a block.
 *  @param[in]     mb                  The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb                The number of stored blocks of A.
 *  @param[in]     descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in,out] bsrSortedValA_valM  Device array of nnzb * blockDim^2 values: A on entry, and L and U afterwards.
 *  @param[in]     bsrSortedRowPtrA    Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA    Device array of nnzb block column indices.
 *  @param[in]     blockDim            The number of rows, and of columns, of a block.
 *  @param[in,out] info                Holds the analysis, and gets the pivot.
 *  @param[in]     policy              Either policy. It makes no difference.
 *  @param[out]    pBuffer             Device buffer of the size that hipsparseSbsrilu02_bufferSize() or its like
 *                                     gave. May be null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA or policy is unknown; info has no analysis, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                      int nnzb, const hipsparseMatDescr_t descrA,
                                                      float *bsrSortedValA_valM, const int *bsrSortedRowPtrA,
                                                      const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,
                                                      hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                      int nnzb, const hipsparseMatDescr_t descrA,
                                                      double *bsrSortedValA_valM, const int *bsrSortedRowPtrA,
                                                      const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,
                                                      hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                      int nnzb, const hipsparseMatDescr_t descrA,
                                                      hipComplex *bsrSortedValA_valM, const int *bsrSortedRowPtrA,
                                                      const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,
                                                      hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                      int nnzb, const hipsparseMatDescr_t descrA,
                                                      hipDoubleComplex *bsrSortedValA_valM, const int *bsrSortedRowPtrA,
                                                      const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,
                                                      hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?csric02
 *  @{ */
/** IC(0) of a CSR matrix, in place: L * L^H equals A wherever A has an entry. It reads and writes the lower triangle
 *  only. A diagonal entry of L is the root of its pivot's magnitude, so a negative pivot gives no NaN. A pivot that
 *  is zero or missing divides nothing, and shows in hipsparseXcsric02_zeroPivot(). Does not block, can be captured,
 *  and repeats bit for bit.
 *  @param[in]     handle              The handle.
 *  @param[in]     m                   The number of rows, and of columns, of A.
 *  @param[in]     nnz                 The number of stored entries of A.
 *  @param[in]     descrA              A's index base and diagonal type. The matrix type must be general.
 *  @param[in,out] csrSortedValA_valM  Device array of nnz values: A on entry, and L afterwards.
 *  @param[in]     csrSortedRowPtrA    Device array of m + 1 row offsets.
 *  @param[in]     csrSortedColIndA    Device array of nnz column indices.
 *  @param[in,out] info                Holds the analysis, and gets the pivot.
 *  @param[in]     policy              Either policy. It makes no difference.
 *  @param[out]    pBuffer             Device buffer of the size that hipsparseScsric02_bufferSize() or its like
 *                                     gave. May be null if m is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; policy is unknown; info
 *                                          has no analysis, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz,
                                                     const hipsparseMatDescr_t descrA, float *csrSortedValA_valM,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     csric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz,
                                                     const hipsparseMatDescr_t descrA, double *csrSortedValA_valM,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     csric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz,
                                                     const hipsparseMatDescr_t descrA, hipComplex *csrSortedValA_valM,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     csric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz,
                                                     const hipsparseMatDescr_t descrA,
                                                     hipDoubleComplex *csrSortedValA_valM, const int *csrSortedRowPtrA,
                                                     const int *csrSortedColIndA, csric02Info_t info,
                                                     hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** @name hipsparse?bsric02
 *  @{ */
/** IC(0) of a BSR matrix, in place: L * L^H equals A wherever A has an entry. It reads and writes the lower triangle
 *  only. A diagonal entry of L is the root of its pivot's magnitude, so a negative pivot gives no NaN. A pivot that
 *  is zero or missing divides nothing, and shows in hipsparseXbsric02_zeroPivot(). Does not block, can be captured,
 *  and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     dirA        The order of the values inside a block.
 *  @param[in]     mb          The number of block rows, and of block columns, of A.
 *  @param[in]     nnzb        The number of stored blocks of A.
 *  @param[in]     descrA      A's index base and diagonal type. The matrix type must be general.
 *  @param[in,out] bsrValA     Device array of nnzb * blockDim^2 values: A on entry, and L afterwards.
 *  @param[in]     bsrRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim    The number of rows, and of columns, of a block.
 *  @param[in,out] info        Holds the analysis, and gets the pivot.
 *  @param[in]     policy      Either policy. It makes no difference.
 *  @param[out]    pBuffer     Device buffer of the size that hipsparseSbsric02_bufferSize() or its like gave. May be
 *                             null if mb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nnzb is negative; blockDim is below 1;
 *                                          dirA or policy is unknown; info has no analysis, or one of other sizes.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nnzb, const hipsparseMatDescr_t descrA, float *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     bsric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nnzb, const hipsparseMatDescr_t descrA, double *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     bsric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nnzb, const hipsparseMatDescr_t descrA, hipComplex *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     bsric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nnzb, const hipsparseMatDescr_t descrA,
                                                     hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                     const int *bsrColIndA, int blockDim, bsric02Info_t info,
                                                     hipsparseSolvePolicy_t policy, void *pBuffer);
/** @} */

/** Finds the first row with a pivot that the latest analysis found missing, or the latest factorisation found
 *  missing or zero. Blocks, and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that row, counted from the index base,
 *                        or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                int *position);

/** Finds the first block row with a pivot that the latest analysis found missing, or the latest factorisation found
 *  missing or zero. Blocks, and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that block row, counted from the index
 *                        base, or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a block row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                int *position);

/** Finds the first row with a pivot that the latest analysis found missing, or the latest factorisation found
 *  missing or zero. A negative pivot is not reported. Blocks, and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that row, counted from the index base,
 *                        or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info,
                                                               int *position);

/** Finds the first block row with a pivot that the latest analysis found missing, or the latest factorisation found
 *  missing or zero. A negative pivot is not reported. Blocks, and cannot be captured.
 *  @param[in]  handle    The handle.
 *  @param[in]  info      The info object.
 *  @param[out] position  One int, on the host or the device by pointer mode: that block row, counted from the index
 *                        base, or -1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ZERO_PIVOT     There is such a block row. This is an answer, and no failure. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info,
                                                               int *position);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
