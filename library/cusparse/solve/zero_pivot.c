// IC(0) breaks down at a negative pivot too. cuSPARSE reports that, and hipSPARSE does not.
#include "cusparse/support/entry.h"

cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int *position) {
    LC_ENTER_HIPSPARSE(handle, info, position);
    LC_CHECK_POINTERS(handle, info, position);
    return lc_hip_status(lacuna_internal_ic0_pivot((rocsparse_handle)handle, lc_roc_info(info), false, position));
}

cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int *position) {
    LC_ENTER_HIPSPARSE(handle, info, position);
    LC_CHECK_POINTERS(handle, info, position);
    return lc_hip_status(lacuna_internal_ic0_pivot((rocsparse_handle)handle, lc_roc_info(info), true, position));
}
