#include "hipsparse/support/memory.h"

hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha, hipsparseConstSpVecDescr_t vecX,
                                 const void *beta, hipsparseDnVecDescr_t vecY) {
    return LC_HIP(rocsparse_axpby(handle, alpha, vecX, beta, vecY));
}

hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c_coeff, const void *s_coeff,
                               hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY) {
    return LC_HIP(rocsparse_rot(handle, c_coeff, s_coeff, vecX, vecY));
}

hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                           hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                           void *result, hipDataType computeType, size_t *pBufferSizeInBytes) {
    return LC_HIP(rocsparse_spvv(handle, lc_roc_operation(opX), vecX, vecY, result, lc_roc_datatype(computeType),
                                 pBufferSizeInBytes, NULL));
}

hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX,
                                hipsparseConstDnVecDescr_t vecY, void *result, hipDataType computeType,
                                void *externalBuffer) {
    LC_HIP_CHECK_POINTER(6, externalBuffer);
    return LC_HIP(rocsparse_spvv(handle, lc_roc_operation(opX), vecX, vecY, result, lc_roc_datatype(computeType), NULL,
                                 externalBuffer));
}

// Waits for a result that is on its way to the host, except during a capture.
static hipsparseStatus_t await_result(rocsparse_handle handle) {
    rocsparse_pointer_mode mode;
    LC_HIP_TRY(rocsparse_get_pointer_mode(handle, &mode));
    if (mode == rocsparse_pointer_mode_device || lc_hip_is_capturing(handle)) return HIPSPARSE_STATUS_SUCCESS;
    const hipError_t error = hipStreamSynchronize(lc_hip_stream(handle));
    LC_HIP_CHECK(0, handle, error == hipSuccess, EXECUTION_FAILED, "has a stream that failed: %s",
                 hipGetErrorString(error));
    return HIPSPARSE_STATUS_SUCCESS;
}

#define AXPYI(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *alpha, const T *xVal, const int *xInd, T *y,    \
                           hipsparseIndexBase_t idxBase) {                                                             \
        return LC_HIP(                                                                                                 \
            forward(handle, nnz, (const void *)alpha, (const void *)xVal, xInd, (void *)y, lc_roc_base(idxBase)));     \
    }
AXPYI(hipsparseSaxpyi, rocsparse_saxpyi, float)
AXPYI(hipsparseDaxpyi, rocsparse_daxpyi, double)
AXPYI(hipsparseCaxpyi, rocsparse_caxpyi, hipComplex)
AXPYI(hipsparseZaxpyi, rocsparse_zaxpyi, hipDoubleComplex)

#define DOTI(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *xVal, const int *xInd, const T *y, T *result,   \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_HIP_TRY(                                                                                                    \
            forward(handle, nnz, (const void *)xVal, xInd, (const void *)y, (void *)result, lc_roc_base(idxBase)));    \
        return LC_HIP(await_result(handle));                                                                           \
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
        return LC_HIP(forward(handle, nnz, (void *)xVal, xInd, (void *)y, (const void *)c, (const void *)s,            \
                              lc_roc_base(idxBase)));                                                                  \
    }
ROTI(hipsparseSroti, rocsparse_sroti, float)
ROTI(hipsparseDroti, rocsparse_droti, double)
