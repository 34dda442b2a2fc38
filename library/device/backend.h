// What each target provides for the runtime. Outside library/device, only core/arena.c comes to include this.
#pragma once

#include "device/runtime.h"

#include <hip/hip_runtime_api.h>

#ifdef LACUNA_PLATFORM_HOST
#include "hip_runtime/cpu/steps.h"
#endif

LC_BEGIN_C

// The status for a HIP error; `doing` completes "the device failed while ...".
lc_status lc_from_hip(hipError_t error, const char *doing);

// Sets compute_units and wave_size for queue->device.
hipError_t lc_describe_device(lc_queue *queue);

// The library's own memory, outside the program's pool; `device` is the current one.
// A free is in stream order; on AMD it waits for the device.
hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory);
void lc_pool_free(void *memory, lc_stream stream);
// For memory on which no work is queued.
void lc_pool_free_idle(void *memory);

// hipDeviceReset frees memory behind the library's back, and the program may then get the same addresses. So the
// library asks for an id of what it has allocated, and the memory is still its own while that is unchanged.
uint64_t lc_allocation_id(void *memory);
uint64_t lc_pool_id(void *memory); // For memory of lc_pool_alloc.

// Waits for all streams of the current device but those that are being captured.
void lc_wait_for_device(void);

// Work that is queued under equal identities runs in the order of its queueing.
typedef struct {
    uint64_t stream;  // Unlike an address, it is never that of an earlier stream, and tells hipStreamPerThread apart.
    uint64_t capture; // Likewise unique, and zero outside a capture.
    hipGraph_t graph; // What is being captured, or null.
} lc_stream_identity;

hipError_t lc_identify_stream(lc_stream stream, lc_stream_identity *identity);

// Has release(object) called once the graph, its copies and their launches have all ended. That may be on any thread,
// and `release` must not call the runtime. If this fails, it is not called.
hipError_t lc_when_graph_ends(hipGraph_t graph, void (*release)(void *), void *object);
// Makes the calls of that kind that are due, where the runtime does not.
void lc_notice_ended_graphs(void);

// Until the enclosing scope ends, this thread may allocate, free and wait although a capture is under way.
#define LC_BESIDE_CAPTURES                                                                                             \
    __attribute__((cleanup(lc_restore_capture_mode), unused)) hipStreamCaptureMode lc_mode = lc_relax_capture_mode()

static inline hipStreamCaptureMode lc_relax_capture_mode(void) {
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    return mode;
}
static inline void lc_restore_capture_mode(hipStreamCaptureMode *mode) {
    (void)hipThreadExchangeStreamCaptureMode(mode);
}

LC_END_C
