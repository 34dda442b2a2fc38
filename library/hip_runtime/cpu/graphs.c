// A graph is the list of steps that one stream was given during a capture. An executable is one more owner of it.
#include "hip_runtime/cpu/state.h"

hipError_t lc_hip_run_or_record(hipStream_t stream, void (*run)(const void *), const void *arguments, size_t bytes) {
    const hipGraph_t graph = lacuna_host_capture(stream);
    if (!graph) {
        run(arguments);
        return hipSuccess;
    }
    struct lacuna_host_step *step = malloc(sizeof *step + bytes);
    if (!step) return lc_hip_failure(hipErrorOutOfMemory);
    *step = (struct lacuna_host_step){run, NULL};
    memcpy(step + 1, arguments, bytes);
    *(graph->last ? &graph->last->next : &graph->first) = step;
    graph->last = step;
    return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    if ((unsigned)mode > hipStreamCaptureModeRelaxed) return lc_hip_failure(hipErrorInvalidValue);
    if (!lacuna_host_is_made(stream)) return lc_hip_failure(hipErrorStreamCaptureUnsupported);
    if (stream->capture) return lc_hip_failure(hipErrorIllegalState);
    stream->capture = calloc(1, sizeof *stream->capture);
    if (!stream->capture) return lc_hip_failure(hipErrorOutOfMemory);
    stream->capture->owners = 1;
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    if (!graph) return lc_hip_failure(hipErrorInvalidValue);
    *graph = lacuna_host_capture(stream);
    if (!*graph) return lc_hip_failure(hipErrorIllegalState);
    stream->capture = NULL;
    if (!(*graph)->invalid) return hipSuccess;
    (void)hipGraphDestroy(*graph);
    *graph = NULL;
    return lc_hip_failure(hipErrorStreamCaptureInvalidated);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    if (!status) return lc_hip_failure(hipErrorInvalidValue);
    const hipGraph_t graph = lacuna_host_capture(stream);
    *status = !graph           ? hipStreamCaptureStatusNone
              : graph->invalid ? hipStreamCaptureStatusInvalidated
                               : hipStreamCaptureStatusActive;
    return hipSuccess;
}

// The mode is only remembered: here a capture forbids nothing to other streams.
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    if (!mode) return lc_hip_failure(hipErrorInvalidValue);
    const hipStreamCaptureMode previous = lacuna_internal_hip_thread.capture_mode;
    lacuna_internal_hip_thread.capture_mode = *mode;
    *mode = previous;
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags) {
    const unsigned long long known = hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUseNodePriority;
    if (!executable || !graph || flags & ~known) return lc_hip_failure(hipErrorInvalidValue);
    __atomic_add_fetch(&graph->owners, 1, __ATOMIC_RELAXED);
    *executable = graph;
    return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    if (!executable) return lc_hip_failure(hipErrorInvalidValue);
    if (lacuna_host_capture(stream)) return lc_hip_failure(hipErrorStreamCaptureUnsupported);
    for (const struct lacuna_host_step *step = executable->first; step; step = step->next) step->run(step + 1);
    return hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    if (!graph) return lc_hip_failure(hipErrorInvalidValue);
    if (__atomic_sub_fetch(&graph->owners, 1, __ATOMIC_ACQ_REL) > 0) return hipSuccess;
    for (struct lacuna_host_step *step = graph->first, *next; step; step = next) {
        next = step->next;
        free(step);
    }
    free(graph);
    return hipSuccess;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) { return hipGraphDestroy(executable); }
