// Device memory for the older calls that take no buffer, or that keep an array in their info object.
#pragma once

#include "hipsparse/translate.h"

#include <lacuna/lacuna.h>

// Zero bytes give null.
static inline hipsparseStatus_t lc_hip_allocate(size_t bytes, void **memory) {
    *memory = NULL;
    if (bytes == 0 || hipMalloc(memory, bytes) == hipSuccess) return HIPSPARSE_STATUS_SUCCESS;
    (void)hipGetLastError(); // The status reports it.
    lacuna_set_last_error("device memory is not available.");
    return HIPSPARSE_STATUS_ALLOC_FAILED;
}

// The handle is not null.
static inline hipStream_t lc_hip_stream(hipsparseHandle_t handle) {
    hipStream_t stream = NULL;
    (void)rocsparse_get_stream(handle, &stream);
    return stream;
}

static inline hipsparseStatus_t lc_hip_wait_and_free(hipsparseHandle_t handle, hipsparseStatus_t status, void *buffer) {
    (void)hipStreamSynchronize(lc_hip_stream(handle));
    (void)hipFree(buffer);
    return status;
}
