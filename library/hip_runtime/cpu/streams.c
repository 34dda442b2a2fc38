// Streams, and the launch. Nothing is ever under way between calls, so priorities and flags are only remembered.
#include "hip_runtime/cpu/state.h"

enum { LEAST_PRIORITY = 1, GREATEST_PRIORITY = -1 };

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
    if (least) *least = LEAST_PRIORITY;
    if (greatest) *greatest = GREATEST_PRIORITY;
    return hipSuccess;
}

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
    if (!stream || flags > hipStreamNonBlocking) return lc_hip_failure(hipErrorInvalidValue);
    *stream = calloc(1, sizeof **stream);
    if (!*stream) return lc_hip_failure(hipErrorOutOfMemory);
    if (priority > LEAST_PRIORITY) priority = LEAST_PRIORITY;
    if (priority < GREATEST_PRIORITY) priority = GREATEST_PRIORITY;
    **stream = (struct ihipStream_t){NULL, lacuna_internal_hip_thread.device, priority, flags};
    return hipSuccess;
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
    if (!flags) return lc_hip_failure(hipErrorInvalidValue);
    *flags = lacuna_host_is_made(stream) ? stream->flags : hipStreamDefault;
    return hipSuccess;
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
    if (!priority) return lc_hip_failure(hipErrorInvalidValue);
    *priority = lacuna_host_is_made(stream) ? stream->priority : 0;
    return hipSuccess;
}

hipError_t hipStreamDestroy(hipStream_t stream) {
    if (!lacuna_host_is_made(stream)) return lc_hip_failure(hipErrorInvalidHandle);
    if (stream->capture) (void)hipGraphDestroy(stream->capture);
    free(stream);
    return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    const hipGraph_t graph = lacuna_host_capture(stream);
    if (!graph) return hipSuccess;
    graph->invalid = 1;
    return lc_hip_failure(hipErrorStreamCaptureUnsupported);
}

hipError_t hipStreamQuery(hipStream_t stream) { return hipStreamSynchronize(stream); }

typedef struct {
    hipHostFn_t function;
    void *data;
} host_call;

static void run_host_call(const void *arguments) {
    const host_call *call = arguments;
    call->function(call->data);
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
    if (!function) return lc_hip_failure(hipErrorInvalidValue);
    return lc_hip_run_or_record(stream, run_host_call, &(host_call){function, data}, sizeof(host_call));
}

// As on a GPU, a kernel needs a stream of the current device, and can reach no other device's memory. The types of its
// arguments are unknown here, so each word of them is taken for a pointer.
static hipError_t check_device(hipStream_t stream, const char *arguments, size_t bytes) {
    const int device = lacuna_internal_hip_thread.device;
    if (lc_hip_device_of(stream) != device) return lc_hip_failure(hipErrorInvalidHandle);
    for (size_t at = 0; at + sizeof(void *) <= bytes; at += sizeof(void *)) {
        const void *word;
        memcpy(&word, arguments + at, sizeof word);
        if (lc_hip_is_foreign(word, device)) return lc_hip_failure(hipErrorIllegalAddress);
    }
    return hipSuccess;
}

hipError_t lacuna_host_enqueue(hipStream_t stream, void (*run)(const void *), const void *arguments, size_t bytes) {
    const hipError_t error =
        lacuna_internal_hip_process.uses_several_devices ? check_device(stream, arguments, bytes) : hipSuccess;
    return error == hipSuccess ? lc_hip_run_or_record(stream, run, arguments, bytes) : error;
}
