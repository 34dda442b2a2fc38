// The handle, the statuses in words, and the matrix descriptor of the typed calls.
#include "hipsparse/support/translate.h"

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle) {
    return LC_HIP(rocsparse_create_handle((rocsparse_handle *)handle));
}

hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) { return LC_HIP(rocsparse_destroy_handle(handle)); }

hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version) {
    LC_HIP_CHECK(0, handle, handle, NOT_INITIALIZED, "is null");
    return LC_HIP(rocsparse_get_version(handle, version));
}

hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char *rev) {
    LC_HIP_CHECK(0, handle, handle, NOT_INITIALIZED, "is null");
    return LC_HIP(rocsparse_get_git_rev(handle, rev));
}

hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId) {
    return LC_HIP(rocsparse_set_stream(handle, streamId));
}

hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId) {
    return LC_HIP(rocsparse_get_stream(handle, streamId));
}

hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
    return LC_HIP(rocsparse_set_pointer_mode(handle, lc_roc_pointer_mode(mode)));
}

hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode) {
    LC_HIP_CHECK_POINTER(1, mode);
    rocsparse_pointer_mode roc_mode;
    LC_HIP_TRY(rocsparse_get_pointer_mode(handle, &roc_mode));
    *mode = lc_hip_pointer_mode(roc_mode);
    return HIPSPARSE_STATUS_SUCCESS;
}

static rocsparse_status nearest_status(hipsparseStatus_t status) {
    switch (status) {
    case HIPSPARSE_STATUS_SUCCESS: return rocsparse_status_success;
    case HIPSPARSE_STATUS_NOT_INITIALIZED: return rocsparse_status_not_initialized;
    case HIPSPARSE_STATUS_ALLOC_FAILED:
    case HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES: return rocsparse_status_memory_error;
    case HIPSPARSE_STATUS_INVALID_VALUE: return rocsparse_status_invalid_value;
    case HIPSPARSE_STATUS_ARCH_MISMATCH: return rocsparse_status_arch_mismatch;
    case HIPSPARSE_STATUS_MAPPING_ERROR:
    case HIPSPARSE_STATUS_EXECUTION_FAILED:
    case HIPSPARSE_STATUS_INTERNAL_ERROR: return rocsparse_status_internal_error;
    case HIPSPARSE_STATUS_ZERO_PIVOT: return rocsparse_status_zero_pivot;
    case HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED:
    case HIPSPARSE_STATUS_NOT_SUPPORTED: return rocsparse_status_not_implemented;
    }
    return (rocsparse_status)LC_UNKNOWN_ENUM;
}

const char *hipsparseGetErrorName(hipsparseStatus_t status) {
    return rocsparse_get_status_name(nearest_status(status));
}

const char *hipsparseGetErrorString(hipsparseStatus_t status) {
    return rocsparse_get_status_description(nearest_status(status));
}

hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA) {
    return LC_HIP(rocsparse_create_mat_descr((rocsparse_mat_descr *)descrA));
}

hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA) {
    return LC_HIP(rocsparse_destroy_mat_descr(descrA));
}

hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src) {
    return LC_HIP(rocsparse_copy_mat_descr(dest, src));
}

#define PROPERTY(set, get, T, property, kind)                                                                          \
    hipsparseStatus_t set(hipsparseMatDescr_t descrA, T value) {                                                       \
        return LC_HIP(rocsparse_set_mat_##property(descrA, lc_roc_##kind(value)));                                     \
    }                                                                                                                  \
    T get(hipsparseMatDescr_t descrA) { return lc_hip_##kind(rocsparse_get_mat_##property(descrA)); }
PROPERTY(hipsparseSetMatType, hipsparseGetMatType, hipsparseMatrixType_t, type, matrix_type)
PROPERTY(hipsparseSetMatFillMode, hipsparseGetMatFillMode, hipsparseFillMode_t, fill_mode, fill_mode)
PROPERTY(hipsparseSetMatDiagType, hipsparseGetMatDiagType, hipsparseDiagType_t, diag_type, diag_type)
PROPERTY(hipsparseSetMatIndexBase, hipsparseGetMatIndexBase, hipsparseIndexBase_t, index_base, base)
