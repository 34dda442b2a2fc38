#include "hipsparse/support/translate.h"
#include "rocsparse/support/for_hipsparse.h"

#include <lacuna/lacuna.h>

#include <stdlib.h>

// The analysis is kept in the matrix. These remember only the buffer that it was given, for the solve.
typedef struct {
    void *buffer;
    rocsparse_mat_info analyses; // A share in the matrix's, since its descriptor may be made anew before a solve.
} solve_state;

struct hipsparseSpSVDescr {
    solve_state state;
};
struct hipsparseSpSMDescr {
    solve_state state;
};

static hipsparseStatus_t create(solve_state **state) {
    *state = calloc(1, sizeof **state);
    if (*state && rocsparse_create_mat_info(&(*state)->analyses) == rocsparse_status_success)
        return HIPSPARSE_STATUS_SUCCESS;
    free(*state);
    *state = NULL;
    lacuna_set_last_error("there is no host memory for the descriptor.");
    return HIPSPARSE_STATUS_ALLOC_FAILED;
}

static hipsparseStatus_t destroy(solve_state *state) {
    if (state) (void)rocsparse_destroy_mat_info(state->analyses);
    free(state);
    return HIPSPARSE_STATUS_SUCCESS;
}

static rocsparse_status note_analysis(solve_state *state, hipsparseConstSpMatDescr_t matA, hipsparseOperation_t opA,
                                      void *buffer) {
    const rocsparse_status status =
        lacuna_internal_keep_solve(state->analyses, lc_roc_spmat(matA), lc_roc_operation(opA));
    if (status == rocsparse_status_success) state->buffer = buffer;
    return status;
}

static rocsparse_status recall_analysis(const solve_state *state, hipsparseConstSpMatDescr_t matA,
                                        hipsparseOperation_t opA) {
    return lacuna_internal_restore_solve(state->analyses, lc_roc_spmat(matA), lc_roc_operation(opA));
}

hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
    LC_HIP_CHECK_POINTER(0, descr);
    solve_state *state = NULL;
    LC_HIP_TRY(create(&state));
    *descr = (hipsparseSpSVDescr_t)state;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
    LC_HIP_CHECK_POINTER(0, descr);
    solve_state *state = NULL;
    LC_HIP_TRY(create(&state));
    *descr = (hipsparseSpSMDescr_t)state;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) { return destroy((solve_state *)descr); }

hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) { return destroy((solve_state *)descr); }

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
    return LC_HIP(note_analysis(&spsvDescr->state, matA, opA, externalBuffer));
}

hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                      hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                      const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                                      hipsparseSpSVDescr_t spsvDescr) {
    LC_HIP_CHECK_POINTER(8, spsvDescr);
    LC_HIP_TRY(recall_analysis(&spsvDescr->state, matA, opA));
    return LC_HIP(SPSV(rocsparse_spsv_stage_compute, NULL, spsvDescr->state.buffer));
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
    return LC_HIP(note_analysis(&spsmDescr->state, matA, opA, externalBuffer));
}

hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr,
                                      void *externalBuffer) {
    LC_HIP_CHECK_POINTER(9, spsmDescr);
    LC_HIP_TRY(recall_analysis(&spsmDescr->state, matA, opA));
    return LC_HIP(SPSM(rocsparse_spsm_stage_compute, NULL, externalBuffer ? externalBuffer : spsmDescr->state.buffer));
}
