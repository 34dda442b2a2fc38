// The triangular solve with many right-hand sides, on the values that triangle.h keeps.
#include "cusparse/solve/triangle.h"

#include <stdlib.h>

struct cusparseSpSMDescr {
    hipsparseSpSMDescr_t twin;
    lc_kept_triangle kept;
};

cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    cusparseSpSMDescr_t made = calloc(1, sizeof *made);
    LC_CHECK(descr, made, rocsparse_status_memory_error, "cannot be made, for lack of host memory");
    const cusparseStatus_t status = LC_AS_OWN(hipsparseSpSM_createDescr(&made->twin));
    if (status == CUSPARSE_STATUS_SUCCESS)
        *descr = made;
    else
        free(made);
    return status;
}

cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descr) {
    if (!descr) return CUSPARSE_STATUS_SUCCESS;
    lc_triangle_forget(&descr->kept);
    (void)hipsparseSpSM_destroyDescr(descr->twin);
    free(descr);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
                                         const void *alpha, cusparseConstSpMatDescr_t matA,
                                         cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC,
                                         cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr,
                                         size_t *bufferSize) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, bufferSize);
    LC_CHECK_POINTERS(spsmDescr, bufferSize);
    size_t bytes = 0;
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpSM_bufferSize(handle, opA, opB, alpha, lc_twin_spmat(matA), matB, matC,
                                                          computeType, alg, spsmDescr->twin, &bytes)));
    *bufferSize = lc_triangle_report_bytes(&spsmDescr->kept, matA, bytes);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
                                       const void *alpha, cusparseConstSpMatDescr_t matA,
                                       cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC,
                                       cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr,
                                       void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, externalBuffer);
    LC_CHECK_POINTERS(spsmDescr, externalBuffer);
    const hipsparseSpSMDescr_t twin = spsmDescr->twin;
    lc_kept_triangle *kept = &spsmDescr->kept;
    size_t bytes = 0;
    void *twin_buffer = NULL;
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpSM_bufferSize(handle, opA, opB, alpha, lc_twin_spmat(matA), matB, matC,
                                                          computeType, alg, twin, &bytes)));
    LC_RETURN_IF_ERROR(LC_AS_OWN(lc_triangle_begin(kept, matA, bytes, externalBuffer, &twin_buffer)));
    // A matrix descriptor learns from a query how much of the buffer it may use.
    hipsparseStatus_t status =
        hipsparseSpSM_bufferSize(handle, opA, opB, alpha, kept->matrix, matB, matC, computeType, alg, twin, &bytes);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = hipsparseSpSM_analysis(handle, opA, opB, alpha, kept->matrix, matB, matC, computeType, alg, twin,
                                        twin_buffer);
    return LC_AS_OWN(lc_triangle_finish(kept, status, handle, externalBuffer));
}

cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
                                    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
                                    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg,
                                    cusparseSpSMDescr_t spsmDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr);
    LC_CHECK_POINTERS(matA, spsmDescr);
    LC_CHECK(spsmDescr, spsmDescr->kept.matrix, rocsparse_status_invalid_value, "has not been through the analysis");
    return LC_AS_OWN(hipsparseSpSM_solve_ex(handle, opA, opB, alpha, spsmDescr->kept.matrix, matB, matC, computeType,
                                            alg, spsmDescr->twin));
}

cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t spsmDescr, void *newValues,
                                           cusparseSpSMUpdate_t updatePart) {
    LC_ENTER_HIPSPARSE(handle, spsmDescr, newValues, updatePart);
    LC_CHECK_POINTERS(handle, spsmDescr);
    LC_CHECK(spsmDescr, spsmDescr->kept.matrix, rocsparse_status_invalid_value, "has not been through the analysis");
    LC_CHECK_ENUM(updatePart, CUSPARSE_SPSM_UPDATE_GENERAL, CUSPARSE_SPSM_UPDATE_DIAGONAL);
    return lc_triangle_update(&spsmDescr->kept, handle, newValues, updatePart == CUSPARSE_SPSM_UPDATE_DIAGONAL);
}
