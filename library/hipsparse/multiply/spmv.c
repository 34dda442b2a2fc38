#include "hipsparse/support/translate.h"

static rocsparse_spmv_alg roc_algorithm(hipsparseSpMVAlg_t alg) {
    switch (alg) {
    case HIPSPARSE_SPMV_ALG_DEFAULT: return rocsparse_spmv_alg_default;
    case HIPSPARSE_SPMV_COO_ALG1: return rocsparse_spmv_alg_coo_atomic;
    case HIPSPARSE_SPMV_COO_ALG2: return rocsparse_spmv_alg_coo;
    case HIPSPARSE_SPMV_CSR_ALG1: return rocsparse_spmv_alg_csr_adaptive;
    case HIPSPARSE_SPMV_CSR_ALG2: return rocsparse_spmv_alg_csr_nnzsplit;
    default: return (rocsparse_spmv_alg)LC_UNKNOWN_ENUM;
    }
}

static rocsparse_status spmv(rocsparse_spmv_stage stage, hipsparseHandle_t handle, hipsparseOperation_t opA,
                             const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                             const void *beta, hipsparseDnVecDescr_t vecY, hipDataType computeType,
                             hipsparseSpMVAlg_t alg, size_t *bytes, void *buffer) {
    return rocsparse_spmv(handle, lc_roc_operation(opA), alpha, lc_roc_spmat(matA), vecX, beta, vecY,
                          lc_roc_datatype(computeType), roc_algorithm(alg), stage, bytes, buffer);
}

hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, size_t *pBufferSizeInBytes) {
    return LC_HIP(spmv(rocsparse_spmv_stage_buffer_size, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg,
                       pBufferSizeInBytes, NULL));
}

hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, void *externalBuffer) {
    return LC_HIP(spmv(rocsparse_spmv_stage_preprocess, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg,
                       NULL, externalBuffer));
}

hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
                                const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg,
                                void *externalBuffer) {
    return LC_HIP(spmv(rocsparse_spmv_stage_compute, handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, NULL,
                       externalBuffer));
}

#define CSRMV(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz,               \
                           const T *alpha, const hipsparseMatDescr_t descrA, const T *csrSortedValA,                   \
                           const int *csrSortedRowPtrA, const int *csrSortedColIndA, const T *x, const T *beta,        \
                           T *y) {                                                                                     \
        return LC_HIP(forward(handle, lc_roc_operation(transA), m, n, nnz, (const void *)alpha, descrA,                \
                              (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, NULL, (const void *)x,  \
                              (const void *)beta, (void *)y));                                                         \
    }
CSRMV(hipsparseScsrmv, rocsparse_scsrmv, float)
CSRMV(hipsparseDcsrmv, rocsparse_dcsrmv, double)
CSRMV(hipsparseCcsrmv, rocsparse_ccsrmv, hipComplex)
CSRMV(hipsparseZcsrmv, rocsparse_zcsrmv, hipDoubleComplex)
