// SDDMM: the product of two dense matrices, at the entries of a sparse one.
#include "hipsparse/support/entry.h"

static rocsparse_sddmm_alg sddmm_algorithm(hipsparseSDDMMAlg_t alg) {
    return alg == HIPSPARSE_SDDMM_ALG_DEFAULT ? rocsparse_sddmm_alg_default : (rocsparse_sddmm_alg)LC_UNKNOWN_ENUM;
}

hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha, hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta, hipsparseSpMatDescr_t C,
                                            hipDataType computeType, hipsparseSDDMMAlg_t alg,
                                            size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, A, B, beta, C, computeType, alg, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_sddmm_buffer_size, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, A, B,
                      beta, lc_roc_spmat(C), lc_roc_datatype(computeType), sddmm_algorithm(alg), pBufferSizeInBytes);
}

hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha, hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta, hipsparseSpMatDescr_t C,
                                            hipDataType computeType, hipsparseSDDMMAlg_t alg, void *tempBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, A, B, beta, C, computeType, alg, tempBuffer);
    return LC_FORWARD(rocsparse_sddmm_preprocess, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, A, B,
                      beta, lc_roc_spmat(C), lc_roc_datatype(computeType), sddmm_algorithm(alg), tempBuffer);
}

hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                 const void *alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                 const void *beta, hipsparseSpMatDescr_t C, hipDataType computeType,
                                 hipsparseSDDMMAlg_t alg, void *tempBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, A, B, beta, C, computeType, alg, tempBuffer);
    return LC_FORWARD(rocsparse_sddmm, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, A, B, beta,
                      lc_roc_spmat(C), lc_roc_datatype(computeType), sddmm_algorithm(alg), tempBuffer);
}
