// Device memory for the older calls that take no buffer, or that keep an array in their info object.
#pragma once

#include "hipsparse/translate.h"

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

// Zero bytes give null. Refusing a capture before the runtime does leaves it intact.
static inline hipsparseStatus_t lc_hip_allocate(hipsparseHandle_t handle, size_t bytes, void **memory) {
    *memory = NULL;
    LC_HIP_CHECK(0, handle, !lc_hip_is_capturing(handle), NOT_SUPPORTED,
                 "has a stream that is being captured, but the call must allocate memory");
    if (bytes == 0 || hipMalloc(memory, bytes) == hipSuccess) return HIPSPARSE_STATUS_SUCCESS;
    (void)hipGetLastError(); // The status reports it.
    *memory = NULL;
    lacuna_set_last_error("device memory is not available.");
    return HIPSPARSE_STATUS_ALLOC_FAILED;
}

static inline hipsparseStatus_t lc_hip_wait_and_free(hipsparseHandle_t handle, hipsparseStatus_t status, void *buffer) {
    (void)hipStreamSynchronize(lc_hip_stream(handle));
    (void)hipFree(buffer);
    return status;
}
