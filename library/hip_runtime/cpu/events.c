// An event is the time at which it was recorded, since all earlier work is done by then.
#include "hip_runtime/cpu/state.h"

#include <time.h>

struct ihipEvent_t {
    struct timespec time;
    bool has_time;
    unsigned flags;
    hipStream_t captured_on; // The stream of its latest record, if that was being captured. It may be gone.
};

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    if (!event) return lc_hip_failure(hipErrorInvalidValue);
    *event = calloc(1, sizeof **event);
    if (!*event) return lc_hip_failure(hipErrorOutOfMemory);
    (*event)->flags = flags;
    return hipSuccess;
}

hipError_t hipEventQuery(hipEvent_t event) { return event ? hipSuccess : lc_hip_failure(hipErrorInvalidHandle); }

hipError_t hipEventSynchronize(hipEvent_t event) { return hipEventQuery(event); }

hipError_t hipEventDestroy(hipEvent_t event) {
    const hipError_t error = hipEventQuery(event);
    free(event);
    return error;
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    if (!event) return lc_hip_failure(hipErrorInvalidHandle);
    event->captured_on = lacuna_host_capture(stream) ? stream : NULL;
    event->has_time = !event->captured_on && !(event->flags & hipEventDisableTiming);
    clock_gettime(CLOCK_MONOTONIC, &event->time);
    return hipSuccess;
}

// On a GPU, waiting for a captured event draws a second stream into the capture. Here that stream's work would run at
// once, and be missing from the graph.
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    (void)flags;
    if (event && event->captured_on && event->captured_on != stream)
        return lc_hip_failure(hipErrorStreamCaptureUnsupported);
    return hipEventQuery(event);
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    if (!milliseconds) return lc_hip_failure(hipErrorInvalidValue);
    if (!start || !stop || !start->has_time || !stop->has_time) return lc_hip_failure(hipErrorInvalidHandle);
    *milliseconds = (float)(1e3 * (double)(stop->time.tv_sec - start->time.tv_sec) +
                            1e-6 * (double)(stop->time.tv_nsec - start->time.tv_nsec));
    return hipSuccess;
}
