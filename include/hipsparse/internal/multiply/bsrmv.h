/** @file
 *  The product of a matrix of dense blocks and a vector. */
#ifndef HIPSPARSE_INTERNAL_BSRMV_H
#define HIPSPARSE_INTERNAL_BSRMV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** @name hipsparse?bsrmv
 *  @{ */
/** y = alpha * A * x + beta * y, for a BSR matrix. A zero alpha or beta drops its term, so y need not be set if beta
 *  is zero. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle            The handle.
 *  @param[in]     dirA              The order of the values inside a block.
 *  @param[in]     transA            Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     mb                The number of block rows of A.
 *  @param[in]     nb                The number of block columns of A.
 *  @param[in]     nnzb              The number of stored blocks of A.
 *  @param[in]     alpha             One value, on the host or the device by pointer mode.
 *  @param[in]     descrA            A's index base. The matrix type must be general.
 *  @param[in]     bsrSortedValA     Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrSortedRowPtrA  Device array of mb + 1 block row offsets.
 *  @param[in]     bsrSortedColIndA  Device array of nnzb block column indices.
 *  @param[in]     blockDim          The number of rows, and of columns, of a block.
 *  @param[in]     x                 Device array of nb * blockDim values.
 *  @param[in]     beta              One value, on the host or the device by pointer mode.
 *  @param[in,out] y                 Device array of mb * blockDim values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; blockDim is below
 *                                          1; dirA or transA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  transA is a transpose; the matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const float *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const float *x,
                                                   const float *beta, float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const double *alpha, const hipsparseMatDescr_t descrA,
                                                   const double *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const double *x,
                                                   const double *beta, double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const hipComplex *x,
                                                   const hipComplex *beta, hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA,
                                                   hipsparseOperation_t transA, int mb, int nb, int nnzb,
                                                   const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
                                                   const int *bsrSortedColIndA, int blockDim, const hipDoubleComplex *x,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y);
/** @} */

/** @name hipsparse?bsrxmv
 *  @{ */
/** y = alpha * A * x + beta * y, for the block rows of a BSR matrix that a mask lists. The rest of y is untouched.
 *  Block row i has the blocks from bsrRowPtr[i] up to bsrEndPtr[i]. The mask and both arrays count from the index
 *  base. A zero alpha or beta drops its term, so y need not be set if beta is zero. Does not block, can be captured,
 *  and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     dir         The order of the values inside a block.
 *  @param[in]     trans       Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     sizeOfMask  The number of block rows to compute, at most mb.
 *  @param[in]     mb          The number of block rows of A.
 *  @param[in]     nb          The number of block columns of A.
 *  @param[in]     nnzb        The number of stored blocks of A.
 *  @param[in]     alpha       One value, on the host or the device by pointer mode.
 *  @param[in]     descr       A's index base. The matrix type must be general.
 *  @param[in]     bsrVal      Device array of nnzb * blockDim^2 values.
 *  @param[in]     bsrMaskPtr  Device array of sizeOfMask distinct block rows. Null, with a sizeOfMask of 0, stands
 *                             for all block rows.
 *  @param[in]     bsrRowPtr   Device array of mb offsets, at which the block rows start.
 *  @param[in]     bsrEndPtr   Device array of mb offsets, before which they end.
 *  @param[in]     bsrColInd   Device array of nnzb block column indices.
 *  @param[in]     blockDim    The number of rows, and of columns, of a block.
 *  @param[in]     x           Device array of nb * blockDim values.
 *  @param[in]     beta        One value, on the host or the device by pointer mode.
 *  @param[in,out] y           Device array of mb * blockDim values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; sizeOfMask, mb, nb or nnzb is negative;
 *                                          blockDim is below 1; dir or trans is unknown; sizeOfMask exceeds mb.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  trans is a transpose; the matrix type of descr is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const float *alpha, const hipsparseMatDescr_t descr,
                                                    const float *bsrVal, const int *bsrMaskPtr, const int *bsrRowPtr,
                                                    const int *bsrEndPtr, const int *bsrColInd, int blockDim,
                                                    const float *x, const float *beta, float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const double *alpha, const hipsparseMatDescr_t descr,
                                                    const double *bsrVal, const int *bsrMaskPtr, const int *bsrRowPtr,
                                                    const int *bsrEndPtr, const int *bsrColInd, int blockDim,
                                                    const double *x, const double *beta, double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const hipComplex *alpha, const hipsparseMatDescr_t descr,
                                                    const hipComplex *bsrVal, const int *bsrMaskPtr,
                                                    const int *bsrRowPtr, const int *bsrEndPtr, const int *bsrColInd,
                                                    int blockDim, const hipComplex *x, const hipComplex *beta,
                                                    hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                    hipsparseOperation_t trans, int sizeOfMask, int mb, int nb,
                                                    int nnzb, const hipDoubleComplex *alpha,
                                                    const hipsparseMatDescr_t descr, const hipDoubleComplex *bsrVal,
                                                    const int *bsrMaskPtr, const int *bsrRowPtr, const int *bsrEndPtr,
                                                    const int *bsrColInd, int blockDim, const hipDoubleComplex *x,
                                                    const hipDoubleComplex *beta, hipDoubleComplex *y);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
