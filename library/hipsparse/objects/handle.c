// The handle and its settings.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle) {
    LC_ENTER_HIPSPARSE(handle);
    return LC_FORWARD(rocsparse_create_handle, (rocsparse_handle *)handle);
}

hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) {
    LC_ENTER_HIPSPARSE(handle);
    return LC_FORWARD(rocsparse_destroy_handle, handle);
}

hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version) {
    LC_ENTER_HIPSPARSE(handle, version);
    LC_CHECK(handle, handle, rocsparse_status_not_initialized, "is null");
    LC_CHECK_POINTER(version);
    *version = hipsparseVersionMajor * 100000 + hipsparseVersionMinor * 100 + hipsparseVersionPatch;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char *rev) {
    LC_ENTER_HIPSPARSE(handle, rev);
    LC_CHECK(handle, handle, rocsparse_status_not_initialized, "is null");
    return LC_FORWARD(rocsparse_get_git_rev, handle, rev);
}

hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId) {
    LC_ENTER_HIPSPARSE(handle, streamId);
    return LC_FORWARD(rocsparse_set_stream, handle, streamId);
}

hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId) {
    LC_ENTER_HIPSPARSE(handle, streamId);
    return LC_FORWARD(rocsparse_get_stream, handle, streamId);
}

hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
    LC_ENTER_HIPSPARSE(handle, mode);
    return LC_FORWARD(rocsparse_set_pointer_mode, handle, lc_roc_pointer_mode(mode));
}

hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode) {
    LC_ENTER_HIPSPARSE(handle, mode);
    LC_CHECK_POINTER(mode);
    rocsparse_pointer_mode roc_mode;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_get_pointer_mode, handle, &roc_mode));
    *mode = lc_hip_pointer_mode(roc_mode);
    return HIPSPARSE_STATUS_SUCCESS;
}
