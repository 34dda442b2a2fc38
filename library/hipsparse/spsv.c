#include "hipsparse/translate.h"

#include <lacuna/lacuna.h>

#include <stdlib.h>

// The analysis is kept in the matrix. These remember only the buffer that it was given, for the solve.
struct hipsparseSpSVDescr {
    void *buffer;
};
struct hipsparseSpSMDescr {
    void *buffer;
};

static hipsparseStatus_t allocated(const void *descr) {
    if (!descr) lacuna_set_last_error("there is no host memory for the descriptor.");
    return descr ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ALLOC_FAILED;
}

hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
    LC_HIP_CHECK_POINTER(0, descr);
    *descr = calloc(1, sizeof **descr);
    return LC_HIP(allocated(*descr));
}

hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
    LC_HIP_CHECK_POINTER(0, descr);
    *descr = calloc(1, sizeof **descr);
    return LC_HIP(allocated(*descr));
}

hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) {
    free(descr);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) {
    free(descr);
    return HIPSPARSE_STATUS_SUCCESS;
}

// Both libraries have one algorithm, with the number 0.
#define SPSV(stage, bytes, buffer)                                                                                     \
    rocsparse_spsv(handle, lc_roc_operation(opA), alpha, lc_roc_spmat(matA), x, y, lc_roc_datatype(computeType),       \
                   (rocsparse_spsv_alg)alg, stage, bytes, buffer)
#define SPSM(stage, bytes, buffer)                                                                                     \
    rocsparse_spsm(handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, lc_roc_spmat(matA), matB, matC,        \
                   lc_roc_datatype(computeType), (rocsparse_spsm_alg)alg, stage, bytes, buffer)

hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                           const hipsparseDnVecDescr_t y, hipDataType computeType,
                                           hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr,
                                           size_t *pBufferSizeInBytes) {
    LC_HIP_CHECK_POINTER(8, spsvDescr);
    return LC_HIP(SPSV(rocsparse_spsv_stage_buffer_size, pBufferSizeInBytes, NULL));
}

hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                         hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                         const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                                         hipsparseSpSVDescr_t spsvDescr, void *externalBuffer) {
    LC_HIP_CHECK_POINTER(8, spsvDescr);
    LC_HIP_CHECK_POINTER(9, externalBuffer);
    LC_HIP_TRY(SPSV(rocsparse_spsv_stage_preprocess, NULL, externalBuffer));
    spsvDescr->buffer = externalBuffer;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                      hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                      const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                                      hipsparseSpSVDescr_t spsvDescr) {
    LC_HIP_CHECK_POINTER(8, spsvDescr);
    return LC_HIP(SPSV(rocsparse_spsv_stage_compute, NULL, spsvDescr->buffer));
}

hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                           hipDataType computeType, hipsparseSpSMAlg_t alg,
                                           hipsparseSpSMDescr_t spsmDescr, size_t *pBufferSizeInBytes) {
    LC_HIP_CHECK_POINTER(9, spsmDescr);
    return LC_HIP(SPSM(rocsparse_spsm_stage_buffer_size, pBufferSizeInBytes, NULL));
}

hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                         const void *alpha, hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                         hipDataType computeType, hipsparseSpSMAlg_t alg,
                                         hipsparseSpSMDescr_t spsmDescr, void *externalBuffer) {
    LC_HIP_CHECK_POINTER(9, spsmDescr);
    LC_HIP_CHECK_POINTER(10, externalBuffer);
    LC_HIP_TRY(SPSM(rocsparse_spsm_stage_preprocess, NULL, externalBuffer));
    spsmDescr->buffer = externalBuffer;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr,
                                      void *externalBuffer) {
    LC_HIP_CHECK_POINTER(9, spsmDescr);
    return LC_HIP(SPSM(rocsparse_spsm_stage_compute, NULL, externalBuffer ? externalBuffer : spsmDescr->buffer));
}
