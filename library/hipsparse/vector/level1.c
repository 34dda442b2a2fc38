// Sums, dot products and rotations of a sparse and a dense vector.
#include "hipsparse/support/memory.h"

hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha, hipsparseConstSpVecDescr_t vecX,
                                 const void *beta, hipsparseDnVecDescr_t vecY) {
    LC_ENTER_HIPSPARSE(handle, alpha, vecX, beta, vecY);
    return LC_FORWARD(rocsparse_axpby, handle, alpha, vecX, beta, vecY);
}

hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c_coeff, const void *s_coeff,
                               hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY) {
    LC_ENTER_HIPSPARSE(handle, c_coeff, s_coeff, vecX, vecY);
    return LC_FORWARD(rocsparse_rot, handle, c_coeff, s_coeff, vecX, vecY);
}

hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                           hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                           void *result, hipDataType computeType, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, opX, vecX, vecY, result, computeType, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_spvv, handle, lc_roc_operation(opX), vecX, vecY, result, lc_roc_datatype(computeType),
                      pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX,
                                hipsparseConstDnVecDescr_t vecY, void *result, hipDataType computeType,
                                void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opX, vecX, vecY, result, computeType, externalBuffer);
    LC_CHECK_POINTER(externalBuffer);
    return LC_FORWARD(rocsparse_spvv, handle, lc_roc_operation(opX), vecX, vecY, result, lc_roc_datatype(computeType),
                      NULL, externalBuffer);
}

// Waits for a result that is on its way to the host, except during a capture.
static hipsparseStatus_t await_result(rocsparse_handle handle) {
    rocsparse_pointer_mode mode;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_get_pointer_mode, handle, &mode));
    if (mode == rocsparse_pointer_mode_device || lacuna_internal_wait(handle) == rocsparse_status_success)
        return HIPSPARSE_STATUS_SUCCESS;
    return HIPSPARSE_STATUS_EXECUTION_FAILED; // rocSPARSE has no such status.
}

#define AXPYI(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *alpha, const T *xVal, const int *xInd, T *y,    \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, nnz, alpha, xVal, xInd, y, idxBase);                                                \
        return LC_FORWARD(forward, handle, nnz, (const void *)alpha, (const void *)xVal, xInd, (void *)y,              \
                          lc_roc_base(idxBase));                                                                       \
    }
AXPYI(hipsparseSaxpyi, rocsparse_saxpyi, float)
AXPYI(hipsparseDaxpyi, rocsparse_daxpyi, double)
AXPYI(hipsparseCaxpyi, rocsparse_caxpyi, hipComplex)
AXPYI(hipsparseZaxpyi, rocsparse_zaxpyi, hipDoubleComplex)

#define DOTI(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *xVal, const int *xInd, const T *y, T *result,   \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, nnz, xVal, xInd, y, result, idxBase);                                               \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, nnz, (const void *)xVal, xInd, (const void *)y, (void *)result, \
                                      lc_roc_base(idxBase)));                                                          \
        return await_result(handle);                                                                                   \
    }
DOTI(hipsparseSdoti, rocsparse_sdoti, float)
DOTI(hipsparseDdoti, rocsparse_ddoti, double)
DOTI(hipsparseCdoti, rocsparse_cdoti, hipComplex)
DOTI(hipsparseZdoti, rocsparse_zdoti, hipDoubleComplex)
DOTI(hipsparseCdotci, rocsparse_cdotci, hipComplex)
DOTI(hipsparseZdotci, rocsparse_zdotci, hipDoubleComplex)

#define ROTI(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, T *xVal, const int *xInd, T *y, const T *c, const T *s,  \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, nnz, xVal, xInd, y, c, s, idxBase);                                                 \
        return LC_FORWARD(forward, handle, nnz, (void *)xVal, xInd, (void *)y, (const void *)c, (const void *)s,       \
                          lc_roc_base(idxBase));                                                                       \
    }
ROTI(hipsparseSroti, rocsparse_sroti, float)
ROTI(hipsparseDroti, rocsparse_droti, double)
