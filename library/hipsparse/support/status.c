// Statuses: from one library's to the other's, and in words.
#include "hipsparse/support/translate.h"

hipsparseStatus_t lc_hip_failure(rocsparse_status status) {
    switch (status) {
    case rocsparse_status_invalid_handle:
    case rocsparse_status_invalid_pointer:
    case rocsparse_status_invalid_size:
    case rocsparse_status_invalid_value: return HIPSPARSE_STATUS_INVALID_VALUE;
    case rocsparse_status_not_implemented: return HIPSPARSE_STATUS_NOT_SUPPORTED;
    case rocsparse_status_memory_error: return HIPSPARSE_STATUS_ALLOC_FAILED;
    case rocsparse_status_arch_mismatch: return HIPSPARSE_STATUS_ARCH_MISMATCH;
    case rocsparse_status_zero_pivot: return HIPSPARSE_STATUS_ZERO_PIVOT;
    case rocsparse_status_not_initialized: return HIPSPARSE_STATUS_NOT_INITIALIZED;
    default: return HIPSPARSE_STATUS_INTERNAL_ERROR;
    }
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
