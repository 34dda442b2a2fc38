#include "cusparse/solve/triangle.h"

enum { ALIGNMENT = 256 };

// The copy is aligned within the buffer, wherever that starts.
static void *copy_in(void *buffer) { return (char *)buffer + -(uintptr_t)buffer % ALIGNMENT; }
static size_t room_for_copy(cusparseConstSpMatDescr_t a) {
    return ALIGNMENT + lacuna_internal_value_bytes(lc_roc_spmat(lc_twin_spmat(a)));
}

size_t lc_triangle_report_bytes(lc_kept_triangle *kept, cusparseConstSpMatDescr_t a, size_t twin_bytes) {
    return kept->reported_bytes = room_for_copy(a) + twin_bytes;
}

hipsparseStatus_t lc_triangle_begin(lc_kept_triangle *kept, cusparseConstSpMatDescr_t a, size_t twin_bytes,
                                    void *buffer, void **twin_buffer) {
    const size_t needed = room_for_copy(a) + twin_bytes;
    if (kept->reported_bytes && needed > kept->reported_bytes)
        return LC_FAILURE(rocsparse_status_invalid_size,
                          "the buffer was sized with %zu bytes for other operands, and these need %zu",
                          kept->reported_bytes, needed);
    rocsparse_spmat_descr copy = NULL;
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_copy_spmat(lc_roc_spmat(lc_twin_spmat(a)), &copy)));
    lc_triangle_forget(kept);
    kept->matrix = (hipsparseSpMatDescr_t)copy;
    *twin_buffer = (char *)buffer + room_for_copy(a);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t move_values(const lc_kept_triangle *kept, cusparseHandle_t handle, void *buffer) {
    void *values = NULL;
    LC_RETURN_IF_ERROR(hipsparseSpMatGetValues(kept->matrix, &values));
    LC_RETURN_IF_ERROR(hipsparseSpMatSetValues(kept->matrix, copy_in(buffer)));
    return lc_hip_status(lacuna_internal_write_values((rocsparse_handle)handle, lc_roc_spmat(kept->matrix), values));
}

hipsparseStatus_t lc_triangle_finish(lc_kept_triangle *kept, hipsparseStatus_t status, cusparseHandle_t handle,
                                     void *buffer) {
    if (status == HIPSPARSE_STATUS_SUCCESS) status = move_values(kept, handle, buffer);
    if (status != HIPSPARSE_STATUS_SUCCESS) lc_triangle_forget(kept);
    return status;
}

hipsparseStatus_t lc_triangle_update(const lc_kept_triangle *kept, cusparseHandle_t handle, const void *newValues,
                                     bool is_diagonal) {
    const rocsparse_spmat_descr a = lc_roc_spmat(kept->matrix);
    if (lacuna_internal_value_bytes(a) == 0) return HIPSPARSE_STATUS_SUCCESS;
    LC_CHECK_POINTER(newValues);
    return lc_hip_status(is_diagonal ? lacuna_internal_write_diagonal((rocsparse_handle)handle, a, newValues)
                                     : lacuna_internal_write_values((rocsparse_handle)handle, a, newValues));
}

void lc_triangle_forget(lc_kept_triangle *kept) {
    if (kept->matrix) (void)hipsparseDestroySpMat(kept->matrix);
    kept->matrix = NULL;
}
