// The generic triangular solves, SpSV and SpSM.
#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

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
    return LC_FAILURE(rocsparse_status_memory_error, "there is no host memory for the descriptor");
}

static hipsparseStatus_t destroy(solve_state *state) {
    if (state) (void)rocsparse_destroy_mat_info(state->analyses);
    free(state);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t note_analysis(solve_state *state, hipsparseConstSpMatDescr_t matA, hipsparseOperation_t opA,
                                       void *buffer) {
    LC_RETURN_IF_ERROR(
        lc_hip_status(lacuna_internal_keep_solve(state->analyses, lc_roc_spmat(matA), lc_roc_operation(opA))));
    state->buffer = buffer;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t recall_analysis(const solve_state *state, hipsparseConstSpMatDescr_t matA,
                                         hipsparseOperation_t opA) {
    return lc_hip_status(lacuna_internal_restore_solve(state->analyses, lc_roc_spmat(matA), lc_roc_operation(opA)));
}

// For a solve without a buffer argument whose descriptor has no buffer. rocSPARSE would name that as the fault. A size
// query comes before this, to find any other fault first.
static hipsparseStatus_t refuse_unless_empty(hipsparseConstSpMatDescr_t matA, const char *descr_name) {
    int64_t rows = 0, cols = 0, nnz = 0;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spmat_get_size, lc_roc_spmat(matA), &rows, &cols, &nnz));
    LC_CHECK_NAMED(descr_name, rows == 0, rocsparse_status_invalid_value, "has not been through the analysis");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    solve_state *state = NULL;
    LC_RETURN_IF_ERROR(create(&state));
    *descr = (hipsparseSpSVDescr_t)state;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    solve_state *state = NULL;
    LC_RETURN_IF_ERROR(create(&state));
    *descr = (hipsparseSpSMDescr_t)state;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) {
    LC_ENTER_HIPSPARSE(descr);
    return destroy((solve_state *)descr);
}

hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) {
    LC_ENTER_HIPSPARSE(descr);
    return destroy((solve_state *)descr);
}

// Both libraries have one algorithm, with the number 0.
static hipsparseStatus_t spsv(rocsparse_spsv_stage stage, hipsparseHandle_t handle, hipsparseOperation_t opA,
                              const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                              hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                              size_t *pBufferSizeInBytes, void *externalBuffer) {
    return LC_FORWARD(rocsparse_spsv, handle, lc_roc_operation(opA), alpha, lc_roc_spmat(matA), x, y,
                      lc_roc_datatype(computeType), (rocsparse_spsv_alg)alg, stage, pBufferSizeInBytes, externalBuffer);
}

static hipsparseStatus_t spsm(rocsparse_spsm_stage stage, hipsparseHandle_t handle, hipsparseOperation_t opA,
                              hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t matA,
                              hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC, hipDataType computeType,
                              hipsparseSpSMAlg_t alg, size_t *pBufferSizeInBytes, void *externalBuffer) {
    return LC_FORWARD(rocsparse_spsm, handle, lc_roc_operation(opA), lc_roc_operation(opB), alpha, lc_roc_spmat(matA),
                      matB, matC, lc_roc_datatype(computeType), (rocsparse_spsm_alg)alg, stage, pBufferSizeInBytes,
                      externalBuffer);
}

hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                           const hipsparseDnVecDescr_t y, hipDataType computeType,
                                           hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr,
                                           size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, x, y, computeType, alg, spsvDescr, pBufferSizeInBytes);
    LC_CHECK_POINTER(spsvDescr);
    return spsv(rocsparse_spsv_stage_buffer_size, handle, opA, alpha, matA, x, y, computeType, alg, pBufferSizeInBytes,
                NULL);
}

hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                         hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                         const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                                         hipsparseSpSVDescr_t spsvDescr, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, x, y, computeType, alg, spsvDescr, externalBuffer);
    LC_CHECK_POINTER(spsvDescr);
    LC_CHECK_POINTER(externalBuffer);
    LC_RETURN_IF_ERROR(
        spsv(rocsparse_spsv_stage_preprocess, handle, opA, alpha, matA, x, y, computeType, alg, NULL, externalBuffer));
    return note_analysis(&spsvDescr->state, matA, opA, externalBuffer);
}

hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                      hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x,
                                      const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg,
                                      hipsparseSpSVDescr_t spsvDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, x, y, computeType, alg, spsvDescr);
    LC_CHECK_POINTER(spsvDescr);
    if (!spsvDescr->state.buffer) {
        size_t bytes = 0;
        LC_RETURN_IF_ERROR(
            spsv(rocsparse_spsv_stage_buffer_size, handle, opA, alpha, matA, x, y, computeType, alg, &bytes, NULL));
        LC_RETURN_IF_ERROR(refuse_unless_empty(matA, "spsvDescr"));
    }
    LC_RETURN_IF_ERROR(recall_analysis(&spsvDescr->state, matA, opA));
    return spsv(rocsparse_spsv_stage_compute, handle, opA, alpha, matA, x, y, computeType, alg, NULL,
                spsvDescr->state.buffer);
}

hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                           hipDataType computeType, hipsparseSpSMAlg_t alg,
                                           hipsparseSpSMDescr_t spsmDescr, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, pBufferSizeInBytes);
    LC_CHECK_POINTER(spsmDescr);
    return spsm(rocsparse_spsm_stage_buffer_size, handle, opA, opB, alpha, matA, matB, matC, computeType, alg,
                pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                         const void *alpha, hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                         hipDataType computeType, hipsparseSpSMAlg_t alg,
                                         hipsparseSpSMDescr_t spsmDescr, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, externalBuffer);
    LC_CHECK_POINTER(spsmDescr);
    LC_CHECK_POINTER(externalBuffer);
    LC_RETURN_IF_ERROR(spsm(rocsparse_spsm_stage_preprocess, handle, opA, opB, alpha, matA, matB, matC, computeType,
                            alg, NULL, externalBuffer));
    return note_analysis(&spsmDescr->state, matA, opA, externalBuffer);
}

hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr,
                                      void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, externalBuffer);
    LC_CHECK_POINTER(spsmDescr);
    LC_RETURN_IF_ERROR(recall_analysis(&spsmDescr->state, matA, opA));
    return spsm(rocsparse_spsm_stage_compute, handle, opA, opB, alpha, matA, matB, matC, computeType, alg, NULL,
                externalBuffer ? externalBuffer : spsmDescr->state.buffer);
}

hipsparseStatus_t hipsparseSpSM_solve_ex(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                         const void *alpha, hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
                                         hipDataType computeType, hipsparseSpSMAlg_t alg,
                                         hipsparseSpSMDescr_t spsmDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr);
    LC_CHECK_POINTER(spsmDescr);
    if (!spsmDescr->state.buffer) {
        size_t bytes = 0;
        LC_RETURN_IF_ERROR(spsm(rocsparse_spsm_stage_buffer_size, handle, opA, opB, alpha, matA, matB, matC,
                                computeType, alg, &bytes, NULL));
        LC_RETURN_IF_ERROR(refuse_unless_empty(matA, "spsmDescr"));
    }
    LC_RETURN_IF_ERROR(recall_analysis(&spsmDescr->state, matA, opA));
    return spsm(rocsparse_spsm_stage_compute, handle, opA, opB, alpha, matA, matB, matC, computeType, alg, NULL,
                spsmDescr->state.buffer);
}
