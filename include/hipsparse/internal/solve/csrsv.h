/** @file
 *  Triangular solves for CSR and BSR. Each call is the rocSPARSE one of like name, described in
 * rocsparse/internal/solve/csrsv.h. The solve policy and csrsm2's `algo`, 0 or 1, make no difference. */
#ifndef HIPSPARSE_INTERNAL_CSRSV_H
#define HIPSPARSE_INTERNAL_CSRSV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** The objects that keep an analysis and its pivot. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t info);
/**@}*/

/**@{*/
/** The bytes of the buffer. The size always fits an int, except for csrsm2. A call that needs more uses memory of the
 *  library. */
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
/**@}*/

/**@{*/
/** Analyses the pattern afresh, for one operation and fill mode. Blocks. */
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
/**@}*/

/**@{*/
/** Solves op(A) * x = alpha * f, or op(A) * op(X) = alpha * op(B). Does not block. */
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
/**@}*/

/**@{*/
/** Gives ZERO_PIVOT and the first row or block row whose diagonal entry is missing or zero, or SUCCESS and -1. Blocks.
 */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info,
                                                              int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info,
                                                              int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t handle, csrsm2Info_t info,
                                                              int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info,
                                                              int *position);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
