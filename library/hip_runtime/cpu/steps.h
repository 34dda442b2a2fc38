// How work reaches a stream of the CPU. Lacuna's kernels are queued through this too.
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

// A program may bring a runtime of its own, as upstream's tests do, and Lacuna then records into that one's graphs. So
// the layouts of a step and a graph, and the first member of a stream, must not change.

// One recorded call. Its arguments follow it in the same allocation.
struct __attribute__((aligned(16))) lacuna_host_step {
    void (*run)(const void *arguments);
    struct lacuna_host_step *next;
};

struct ihipGraph {
    struct lacuna_host_step *first, *last;
    int owners; // The graph, its executables, and the library if it has memory for it. The last frees the steps.
    int invalid;
};

struct ihipStream_t {
    hipGraph_t capture;
    int device, priority;
    unsigned flags;
};

// False for the null stream and HIP's other small constants. They belong to the current device, and are never captured.
static inline int lacuna_host_is_made(hipStream_t stream) { return (uintptr_t)stream > (uintptr_t)hipStreamPerThread; }

static inline hipGraph_t lacuna_host_capture(hipStream_t stream) {
    return lacuna_host_is_made(stream) ? stream->capture : NULL;
}

// Launches run(arguments): calls it now, or records the call with a copy of the arguments.
hipError_t lacuna_host_enqueue(hipStream_t stream, void (*run)(const void *), const void *arguments, size_t bytes);

#ifdef __cplusplus
}
#endif
