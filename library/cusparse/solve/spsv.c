// The triangular solve with one right-hand side, on the values that triangle.h keeps.
#include "cusparse/solve/triangle.h"

#include <stdlib.h>

struct cusparseSpSVDescr {
    hipsparseSpSVDescr_t twin;
    lc_kept_triangle kept;
};

cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    cusparseSpSVDescr_t made = calloc(1, sizeof *made);
    LC_CHECK(descr, made, rocsparse_status_memory_error, "cannot be made, for lack of host memory");
    const cusparseStatus_t status = LC_AS_OWN(hipsparseSpSV_createDescr(&made->twin));
    if (status == CUSPARSE_STATUS_SUCCESS)
        *descr = made;
    else
        free(made);
    return status;
}

cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descr) {
    if (!descr) return CUSPARSE_STATUS_SUCCESS;
    lc_triangle_forget(&descr->kept);
    (void)hipsparseSpSV_destroyDescr(descr->twin);
    free(descr);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
                                         cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX,
                                         cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg,
                                         cusparseSpSVDescr_t spsvDescr, size_t *bufferSize) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, vecY, computeType, alg, spsvDescr, bufferSize);
    LC_CHECK_POINTERS(spsvDescr, bufferSize);
    size_t bytes = 0;
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpSV_bufferSize(handle, opA, alpha, lc_twin_spmat(matA), vecX, vecY,
                                                          computeType, alg, spsvDescr->twin, &bytes)));
    *bufferSize = lc_triangle_report_bytes(&spsvDescr->kept, matA, bytes);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
                                       cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX,
                                       cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg,
                                       cusparseSpSVDescr_t spsvDescr, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, vecY, computeType, alg, spsvDescr, externalBuffer);
    LC_CHECK_POINTERS(spsvDescr, externalBuffer);
    const hipsparseSpSVDescr_t twin = spsvDescr->twin;
    lc_kept_triangle *kept = &spsvDescr->kept;
    size_t bytes = 0;
    void *twin_buffer = NULL;
    LC_RETURN_IF_ERROR(LC_AS_OWN(
        hipsparseSpSV_bufferSize(handle, opA, alpha, lc_twin_spmat(matA), vecX, vecY, computeType, alg, twin, &bytes)));
    LC_RETURN_IF_ERROR(LC_AS_OWN(lc_triangle_begin(kept, matA, bytes, externalBuffer, &twin_buffer)));
    // A matrix descriptor learns from a query how much of the buffer it may use.
    hipsparseStatus_t status =
        hipsparseSpSV_bufferSize(handle, opA, alpha, kept->matrix, vecX, vecY, computeType, alg, twin, &bytes);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status =
            hipsparseSpSV_analysis(handle, opA, alpha, kept->matrix, vecX, vecY, computeType, alg, twin, twin_buffer);
    return LC_AS_OWN(lc_triangle_finish(kept, status, handle, externalBuffer));
}

cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
                                    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX,
                                    cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg,
                                    cusparseSpSVDescr_t spsvDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, alpha, matA, vecX, vecY, computeType, alg, spsvDescr);
    LC_CHECK_POINTERS(matA, spsvDescr);
    LC_CHECK(spsvDescr, spsvDescr->kept.matrix, rocsparse_status_invalid_value, "has not been through the analysis");
    return LC_AS_OWN(
        hipsparseSpSV_solve(handle, opA, alpha, spsvDescr->kept.matrix, vecX, vecY, computeType, alg, spsvDescr->twin));
}

cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t spsvDescr, void *newValues,
                                           cusparseSpSVUpdate_t updatePart) {
    LC_ENTER_HIPSPARSE(handle, spsvDescr, newValues, updatePart);
    LC_CHECK_POINTERS(handle, spsvDescr);
    LC_CHECK(spsvDescr, spsvDescr->kept.matrix, rocsparse_status_invalid_value, "has not been through the analysis");
    LC_CHECK_ENUM(updatePart, CUSPARSE_SPSV_UPDATE_GENERAL, CUSPARSE_SPSV_UPDATE_DIAGONAL);
    return lc_triangle_update(&spsvDescr->kept, handle, newValues, updatePart == CUSPARSE_SPSV_UPDATE_DIAGONAL);
}
