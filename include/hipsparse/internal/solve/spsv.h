/** @file
 *  Generic triangular solves: see rocsparse_spsv() and rocsparse_spsm(). */
#ifndef HIPSPARSE_INTERNAL_SPSV_H
#define HIPSPARSE_INTERNAL_SPSV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** The descriptor that links an analysis to its solves. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr);
/**@}*/

/**@{*/
/** The bytes of the buffer. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                            hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                            hipsparseSpSVDescr_t spsvDescr, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, size_t *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** Analyses the pattern for one operation and fill mode. Blocks. The descriptor remembers the buffer, which must not be
 *  null, for the solves. It also holds a share in the analysis, so matA may be made anew over the same index arrays. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                          const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                          hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                          hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                          hipsparseSpSVDescr_t spsvDescr, void *externalBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_analysis(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void *externalBuffer);
/**@}*/

/**@{*/
/** Solves op(matA) * y = alpha * x, or op(matA) * matC = alpha * op(matB). Does not block. It works in the buffer of
 * the analysis, unless hipsparseSpSM_solve is given another. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                       const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                       hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                       hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                       hipsparseSpSVDescr_t spsvDescr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                       hipsparseOperation_t opB, const void *alpha,
                                                       hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                                       const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                       hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr,
                                                       void *externalBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
