// Device memory for the older calls that take no buffer, or that keep an array in their info object.
#pragma once

#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

#include <lacuna/lacuna.h>

// Zero bytes give null. It refuses a capture, and leaves it intact.
static inline hipsparseStatus_t lc_hip_allocate(hipsparseHandle_t handle, size_t bytes, void **memory) {
    return lc_hip_status(lacuna_internal_allocate(handle, bytes, memory));
}

// Passes `status` through. Programs may count on the wait, since upstream's calls free their buffer with hipFree.
static inline hipsparseStatus_t lc_hip_wait_and_free(hipsparseStatus_t status, void *buffer) {
    lacuna_internal_free(NULL, buffer);
    return status;
}
