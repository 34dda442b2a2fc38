// The version is that of the toolkit's cuSPARSE, since programs compare it with the one that they were built for.
#include "cusparse/support/entry.h"

cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int *version) {
    LC_ENTER_HIPSPARSE(handle, version);
    LC_CHECK(handle, handle, rocsparse_status_not_initialized, "is null");
    LC_CHECK_POINTER(version);
    *version = CUSPARSE_VERSION;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseGetProperty(libraryPropertyType type, int *value) {
    LC_ENTER_HIPSPARSE(type, value);
    LC_CHECK_ENUM(type, MAJOR_VERSION, PATCH_LEVEL);
    LC_CHECK_POINTER(value);
    static const int parts[] = {
        [MAJOR_VERSION] = CUSPARSE_VER_MAJOR, [MINOR_VERSION] = CUSPARSE_VER_MINOR, [PATCH_LEVEL] = CUSPARSE_VER_PATCH};
    *value = parts[type];
    return CUSPARSE_STATUS_SUCCESS;
}
