// What each target provides for runtime.c. Nothing outside library/device includes this.
#pragma once

#include "device/runtime.h"

#include <hip/hip_runtime_api.h>

LC_BEGIN_C

// The status for a HIP error; `doing` completes "the device failed while ...".
lc_status lc_from_hip(hipError_t error, const char *doing);

// Sets compute_units and wave_size for queue->device.
hipError_t lc_describe_device(lc_queue *queue);

// Stream-ordered memory of the library's own. Keeping it apart lets it be counted, and leaves the program's pool alone.
hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory);
void lc_pool_free(void *memory, lc_stream stream);

LC_END_C
