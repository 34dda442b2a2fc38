// The generic product of a sparse and a dense matrix.
#include "hipsparse/support/entry.h"

static rocsparse_spmm_alg spmm_algorithm(hipsparseSpMMAlg_t alg) {
    switch (alg) {
    case HIPSPARSE_SPMM_ALG_DEFAULT: return rocsparse_spmm_alg_default;
    case HIPSPARSE_SPMM_COO_ALG1: return rocsparse_spmm_alg_coo_atomic;
    case HIPSPARSE_SPMM_COO_ALG2: return rocsparse_spmm_alg_coo_segmented;
    case HIPSPARSE_SPMM_COO_ALG3:
    case HIPSPARSE_SPMM_COO_ALG4: return rocsparse_spmm_alg_coo_segmented_atomic;
    case HIPSPARSE_SPMM_CSR_ALG1: return rocsparse_spmm_alg_csr;
    case HIPSPARSE_SPMM_CSR_ALG2: return rocsparse_spmm_alg_csr_row_split;
    case HIPSPARSE_SPMM_CSR_ALG3: return rocsparse_spmm_alg_csr_nnz_split;
    case HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: return rocsparse_spmm_alg_bell;
    case HIPSPARSE_SPMM_BSR_ALG1: return rocsparse_spmm_alg_bsr;
    default: return (rocsparse_spmm_alg)LC_UNKNOWN_ENUM;
    }
}

hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_spmm, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, lc_roc_spmat(matA),
                      matB, beta, matC, lc_roc_datatype(computeType), spmm_algorithm(alg),
                      rocsparse_spmm_stage_buffer_size, pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, externalBuffer);
    return LC_FORWARD(rocsparse_spmm, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, lc_roc_spmat(matA),
                      matB, beta, matC, lc_roc_datatype(computeType), spmm_algorithm(alg),
                      rocsparse_spmm_stage_preprocess, NULL, externalBuffer);
}

hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                const void *beta, const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                hipsparseSpMMAlg_t alg, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, externalBuffer);
    return LC_FORWARD(rocsparse_spmm, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, lc_roc_spmat(matA),
                      matB, beta, matC, lc_roc_datatype(computeType), spmm_algorithm(alg), rocsparse_spmm_stage_compute,
                      NULL, externalBuffer);
}
