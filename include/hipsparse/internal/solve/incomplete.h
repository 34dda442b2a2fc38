/** @file
 *  ILU(0) and IC(0) for CSR and BSR. Each call is the rocSPARSE one of like name, described in
 *  rocsparse/internal/solve/incomplete.h. The solve policy makes no difference. */
#ifndef HIPSPARSE_INTERNAL_INCOMPLETE_H
#define HIPSPARSE_INTERNAL_INCOMPLETE_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** The objects that keep an analysis, its pivot and the boost. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info);
/**@}*/

/**@{*/
/** The bytes of the buffer. The size always fits an int. A call that needs more uses memory of the library. */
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
/**@}*/

/**@{*/
/** Analyses the pattern afresh. Blocks. */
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
/**@}*/

/**@{*/
/** If enable_boost is not 0, later factorisations replace each pivot whose magnitude is at most *tol by *boost_val. */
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
/**@}*/

/**@{*/
/** Replaces the values by those of the factors. Does not block. */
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
/**@}*/

/**@{*/
/** Gives ZERO_PIVOT and the first row or block row whose pivot is missing or zero, or SUCCESS and -1. Blocks. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info,
                                                                int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info,
                                                                int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info,
                                                               int *position);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info,
                                                               int *position);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
