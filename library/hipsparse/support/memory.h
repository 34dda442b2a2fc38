// Device memory for the older calls that take no buffer, or that keep an array in their info object.
#pragma once

#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

#include <lacuna/lacuna.h>

// The handle is not null.
static inline hipStream_t lc_hip_stream(hipsparseHandle_t handle) {
    hipStream_t stream = NULL;
    (void)rocsparse_get_stream(handle, &stream);
    return stream;
}

static inline bool lc_hip_is_capturing(hipsparseHandle_t handle) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    if (lc_hip_stream(handle)) (void)hipStreamIsCapturing(lc_hip_stream(handle), &status);
    return status != hipStreamCaptureStatusNone;
}

// Zero bytes give null. It refuses a capture, and leaves it intact.
static inline hipsparseStatus_t lc_hip_allocate(hipsparseHandle_t handle, size_t bytes, void **memory) {
    return lc_hip_status(lacuna_internal_allocate(handle, bytes, memory));
}

// Passes `status` through. Programs may count on the wait, since upstream's calls free their buffer with hipFree.
static inline hipsparseStatus_t lc_hip_wait_and_free(hipsparseStatus_t status, void *buffer) {
    lacuna_internal_free(NULL, buffer);
    return status;
}
