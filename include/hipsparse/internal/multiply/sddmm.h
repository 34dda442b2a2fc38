/** @file
 *  The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef HIPSPARSE_INTERNAL_SDDMM_H
#define HIPSPARSE_INTERNAL_SDDMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** As rocsparse_sddmm and its two stages. The preprocess call may be left out. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, const void *alpha,
                                                             hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                             const void *beta, hipsparseSpMatDescr_t C,
                                                             hipDataType computeType, hipsparseSDDMMAlg_t alg,
                                                             size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, const void *alpha,
                                                             hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                             const void *beta, hipsparseSpMatDescr_t C,
                                                             hipDataType computeType, hipsparseSDDMMAlg_t alg,
                                                             void *tempBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                  hipsparseOperation_t opB, const void *alpha,
                                                  hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                  const void *beta, hipsparseSpMatDescr_t C, hipDataType computeType,
                                                  hipsparseSDDMMAlg_t alg, void *tempBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
