// The generic product of a sparse matrix and a vector.
#include "hipsparse/support/entry.h"

static rocsparse_spmv_alg roc_algorithm(hipsparseSpMVAlg_t alg) {
    switch (alg) {
    case HIPSPARSE_SPMV_ALG_DEFAULT: return rocsparse_spmv_alg_default;
    case HIPSPARSE_SPMV_COO_ALG1: return rocsparse_spmv_alg_coo_atomic;
    case HIPSPARSE_SPMV_COO_ALG2: return rocsparse_spmv_alg_coo;
    case HIPSPARSE_SPMV_CSR_ALG1: return rocsparse_spmv_alg_csr_adaptive;
    case HIPSPARSE_SPMV_CSR_ALG2:
    case HIPSPARSE_SPMV_CSR_ALG3: return rocsparse_spmv_alg_csr_nnzsplit;
    case HIPSPARSE_SPMV_SELL_ALG1: return rocsparse_spmv_alg_sell;
    case HIPSPARSE_SPMV_BSR_ALG1: return rocsparse_spmv_alg_bsr;
    default: return (rocsparse_spmv_alg)LC_UNKNOWN_ENUM;
    }
}

static hipsparseStatus_t spmv(rocsparse_spmv_stage stage, hipsparseHandle_t handle, hipsparseOperation_t opA,
                              const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                              const void *beta, hipsparseDnVecDescr_t vecY, hipDataType computeType,
                              hipsparseSpMVAlg_t alg, size_t *pBufferSizeInBytes, void *externalBuffer) {
    size_t unused = 0; // rocSPARSE's compute stage wants a size or a buffer.
    if (stage != rocsparse_spmv_stage_buffer_size) pBufferSizeInBytes = &unused;
    return LC_FORWARD(rocsparse_spmv, handle, lc_roc_operation(opA), alpha, lc_roc_spmat(matA), vecX, beta, vecY,
                      lc_roc_datatype(computeType), roc_algorithm(alg), stage, pBufferSizeInBytes, externalBuffer);
}

hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, pBufferSizeInBytes);
    return spmv(rocsparse_spmv_stage_buffer_size, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg,
                pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, externalBuffer);
    return spmv(rocsparse_spmv_stage_preprocess, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, NULL,
                externalBuffer);
}

hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
                                const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg,
                                void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, externalBuffer);
    return spmv(rocsparse_spmv_stage_compute, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, NULL,
                externalBuffer);
}
