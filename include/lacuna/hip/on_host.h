/** @file
 *  The HIP runtime subset on the CPU. Device memory is host memory, and work is done before the call that queues it
 *  returns, unless its stream is being captured: then it is recorded, and a graph launch replays it. */
#ifndef LACUNA_HIP_ON_HOST_H
#define LACUNA_HIP_ON_HOST_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* Errors. Each call returns its own, so none is left for hipGetLastError. */

typedef enum hipError_t {
    hipSuccess = 0,
    hipErrorInvalidValue = 1,
    hipErrorOutOfMemory = 2,
    hipErrorNoDevice = 100,
    hipErrorInvalidDevice = 101,
    hipErrorNoBinaryForGpu = 209,
    hipErrorIllegalState = 401,
    hipErrorNotReady = 600,
    hipErrorNotSupported = 801,
    hipErrorStreamCaptureUnsupported = 900,
    hipErrorStreamCaptureInvalidated = 901
} hipError_t;

static inline const char *hipGetErrorName(hipError_t error) {
    switch (error) {
    case hipSuccess: return "hipSuccess";
    case hipErrorInvalidValue: return "hipErrorInvalidValue";
    case hipErrorOutOfMemory: return "hipErrorOutOfMemory";
    case hipErrorInvalidDevice: return "hipErrorInvalidDevice";
    case hipErrorIllegalState: return "hipErrorIllegalState";
    case hipErrorStreamCaptureUnsupported: return "hipErrorStreamCaptureUnsupported";
    case hipErrorStreamCaptureInvalidated: return "hipErrorStreamCaptureInvalidated";
    default: return "hipErrorUnknown";
    }
}
static inline const char *hipGetErrorString(hipError_t error) { return hipGetErrorName(error); }
static inline hipError_t hipGetLastError(void) { return hipSuccess; }
static inline hipError_t hipPeekAtLastError(void) { return hipSuccess; }

/* The one device. */

typedef struct hipDeviceProp_t {
    char name[256];
    size_t totalGlobalMem;
    int warpSize, multiProcessorCount, major, minor;
} hipDeviceProp_t;

typedef enum hipDeviceAttribute_t {
    hipDeviceAttributeMultiprocessorCount = 63,
    hipDeviceAttributeWarpSize = 87
} hipDeviceAttribute_t;

static inline hipError_t hipGetDevice(int *device) { return *device = 0, hipSuccess; }
static inline hipError_t hipGetDeviceCount(int *count) { return *count = 1, hipSuccess; }
static inline hipError_t hipSetDevice(int device) { return device == 0 ? hipSuccess : hipErrorInvalidDevice; }
static inline hipError_t hipDeviceSynchronize(void) { return hipSuccess; }
static inline hipError_t hipDeviceReset(void) { return hipSuccess; }
static inline hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes) {
    *free_bytes = (size_t)sysconf(_SC_AVPHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    *total_bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    return hipSuccess;
}
static inline hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    *value = attribute == hipDeviceAttributeWarpSize ? 1 : (int)sysconf(_SC_NPROCESSORS_ONLN);
    return hipSetDevice(device);
}
static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    const hipDeviceProp_t cpu = {"CPU", 0, 1, 0, 0, 0};
    size_t free_bytes;
    *properties = cpu;
    hipMemGetInfo(&free_bytes, &properties->totalGlobalMem);
    return hipDeviceGetAttribute(&properties->multiProcessorCount, hipDeviceAttributeMultiprocessorCount, device);
}

/* Streams and graphs. Programs and the library share these layouts. */

/** One recorded step. Its arguments follow it in the same allocation. */
struct __attribute__((aligned(16))) lacuna_host_step {
    void (*run)(const void *arguments);
    struct lacuna_host_step *next;
};

/** Something that a graph keeps alive. The graph calls `release` when it and all its executables are gone. */
struct lacuna_host_resource {
    void (*release)(void *object);
    void *object;
    struct lacuna_host_resource *next;
};

typedef struct ihipGraph {
    struct lacuna_host_step *first, *last;
    int owners; /* The graph and its executables. */
    int invalid;
    struct lacuna_host_resource *resources;
    unsigned long long id; /* Zero until the library gives it one. */
} * hipGraph_t, *hipGraphExec_t;
typedef struct lacuna_host_step *hipGraphNode_t;

typedef struct ihipStream_t *hipStream_t;
struct ihipStream_t {
    hipGraph_t capture;
};

typedef enum hipStreamCaptureMode {
    hipStreamCaptureModeGlobal,
    hipStreamCaptureModeThreadLocal,
    hipStreamCaptureModeRelaxed
} hipStreamCaptureMode;
typedef enum hipStreamCaptureStatus {
    hipStreamCaptureStatusNone,
    hipStreamCaptureStatusActive,
    hipStreamCaptureStatusInvalidated
} hipStreamCaptureStatus;

#define hipStreamDefault 0u
#define hipStreamNonBlocking 1u
#define hipStreamPerThread ((hipStream_t)2)

/** The null stream and HIP's other small constants name streams that are never captured. */
static inline hipGraph_t lacuna_host_capture(hipStream_t stream) { return (size_t)stream > 2 ? stream->capture : NULL; }

/** Calls run(arguments) now, or records the call with a copy of the arguments. */
static inline hipError_t lacuna_host_enqueue(hipStream_t stream, void (*run)(const void *), const void *arguments,
                                             size_t bytes) {
    hipGraph_t graph = lacuna_host_capture(stream);
    struct lacuna_host_step *step;
    if (!graph) return run(arguments), hipSuccess;
    step = (struct lacuna_host_step *)malloc(sizeof *step + bytes);
    if (!step) return hipErrorOutOfMemory;
    step->run = run;
    step->next = NULL;
    memcpy(step + 1, arguments, bytes);
    *(graph->last ? &graph->last->next : &graph->first) = step;
    graph->last = step;
    return hipSuccess;
}

static inline hipError_t hipStreamCreate(hipStream_t *stream) {
    *stream = (hipStream_t)calloc(1, sizeof **stream);
    return *stream ? hipSuccess : hipErrorOutOfMemory;
}
static inline hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    return flags > hipStreamNonBlocking ? hipErrorInvalidValue : hipStreamCreate(stream);
}
static inline hipError_t hipStreamDestroy(hipStream_t stream) { return free(stream), hipSuccess; }
static inline hipError_t hipStreamSynchronize(hipStream_t stream) {
    hipGraph_t graph = lacuna_host_capture(stream);
    if (graph) graph->invalid = 1;
    return graph ? hipErrorStreamCaptureUnsupported : hipSuccess;
}
static inline hipError_t hipStreamQuery(hipStream_t stream) { return hipStreamSynchronize(stream); }

static inline hipError_t hipGraphDestroy(hipGraph_t graph) {
    if (--graph->owners > 0) return hipSuccess;
    while (graph->first) {
        struct lacuna_host_step *step = graph->first;
        graph->first = step->next;
        free(step);
    }
    while (graph->resources) {
        struct lacuna_host_resource *resource = graph->resources;
        graph->resources = resource->next;
        resource->release(resource->object);
        free(resource);
    }
    return free(graph), hipSuccess;
}
static inline hipError_t hipGraphExecDestroy(hipGraphExec_t graph) { return hipGraphDestroy(graph); }
static inline hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    (void)mode;
    if ((size_t)stream <= 2) return hipErrorStreamCaptureUnsupported;
    if (stream->capture) return hipErrorIllegalState;
    stream->capture = (hipGraph_t)calloc(1, sizeof *stream->capture);
    if (!stream->capture) return hipErrorOutOfMemory;
    stream->capture->owners = 1;
    return hipSuccess;
}
static inline hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    *graph = lacuna_host_capture(stream);
    if (!*graph) return hipErrorIllegalState;
    stream->capture = NULL;
    if (!(*graph)->invalid) return hipSuccess;
    hipGraphDestroy(*graph);
    *graph = NULL;
    return hipErrorStreamCaptureInvalidated;
}
static inline hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    hipGraph_t graph = lacuna_host_capture(stream);
    *status = !graph           ? hipStreamCaptureStatusNone
              : graph->invalid ? hipStreamCaptureStatusInvalidated
                               : hipStreamCaptureStatusActive;
    return hipSuccess;
}
static inline hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    return *mode = hipStreamCaptureModeGlobal, hipSuccess;
}
static inline hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *failed,
                                             char *log, size_t log_bytes) {
    if (failed) *failed = NULL;
    if (log && log_bytes) log[0] = 0;
    if (!graph) return hipErrorInvalidValue;
    ++graph->owners;
    return *executable = graph, hipSuccess;
}
static inline hipError_t hipGraphLaunch(hipGraphExec_t graph, hipStream_t stream) {
    const struct lacuna_host_step *step;
    if (lacuna_host_capture(stream)) return hipErrorStreamCaptureUnsupported;
    for (step = graph->first; step; step = step->next) step->run(step + 1);
    return hipSuccess;
}

/* Memory. */

typedef enum hipMemcpyKind {
    hipMemcpyHostToHost,
    hipMemcpyHostToDevice,
    hipMemcpyDeviceToHost,
    hipMemcpyDeviceToDevice,
    hipMemcpyDefault
} hipMemcpyKind;

#define hipHostMallocDefault 0u

static inline hipError_t hipMalloc(void **pointer, size_t bytes) {
    *pointer = bytes ? malloc(bytes) : NULL;
    return bytes && !*pointer ? hipErrorOutOfMemory : hipSuccess;
}
static inline hipError_t hipFree(void *pointer) { return free(pointer), hipSuccess; }
static inline hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
    (void)flags;
    return hipMalloc(pointer, bytes);
}
static inline hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }
static inline hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
    return lacuna_host_capture(stream) ? hipErrorStreamCaptureUnsupported : hipMalloc(pointer, bytes);
}
static inline hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
    return lacuna_host_capture(stream) ? hipErrorStreamCaptureUnsupported : hipFree(pointer);
}

/** A copy, or without a source a fill. */
struct lacuna_host_transfer {
    void *to;
    const void *from;
    int byte;
    size_t bytes;
};
static inline void lacuna_host_run_transfer(const void *arguments) {
    const struct lacuna_host_transfer *transfer = (const struct lacuna_host_transfer *)arguments;
    if (transfer->from)
        memmove(transfer->to, transfer->from, transfer->bytes);
    else
        memset(transfer->to, transfer->byte, transfer->bytes);
}
static inline hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                                        hipStream_t stream) {
    const struct lacuna_host_transfer copy = {to, from, 0, bytes};
    if (!bytes) return hipSuccess;
    if (!to || !from || kind > hipMemcpyDefault) return hipErrorInvalidValue;
    return lacuna_host_enqueue(stream, lacuna_host_run_transfer, &copy, sizeof copy);
}
static inline hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream) {
    const struct lacuna_host_transfer fill = {to, NULL, byte, bytes};
    if (!bytes) return hipSuccess;
    return to ? lacuna_host_enqueue(stream, lacuna_host_run_transfer, &fill, sizeof fill) : hipErrorInvalidValue;
}
static inline hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return hipMemcpyAsync(to, from, bytes, kind, NULL);
}
static inline hipError_t hipMemset(void *to, int byte, size_t bytes) { return hipMemsetAsync(to, byte, bytes, NULL); }

/* Events, to the microsecond. */

typedef struct ihipEvent_t {
    struct timeval time;
} * hipEvent_t;

#define hipEventDefault 0u
#define hipEventDisableTiming 2u

static inline hipError_t hipEventCreate(hipEvent_t *event) {
    *event = (hipEvent_t)calloc(1, sizeof **event);
    return *event ? hipSuccess : hipErrorOutOfMemory;
}
static inline hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    (void)flags;
    return hipEventCreate(event);
}
static inline hipError_t hipEventDestroy(hipEvent_t event) { return free(event), hipSuccess; }
static inline hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    if (!lacuna_host_capture(stream)) gettimeofday(&event->time, NULL);
    return hipSuccess;
}
static inline hipError_t hipEventQuery(hipEvent_t event) { return event ? hipSuccess : hipErrorInvalidValue; }
static inline hipError_t hipEventSynchronize(hipEvent_t event) { return hipEventQuery(event); }
static inline hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    (void)stream, (void)flags;
    return hipEventQuery(event);
}
static inline hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    *milliseconds = (float)(1e3 * (double)(stop->time.tv_sec - start->time.tv_sec) +
                            1e-3 * (double)(stop->time.tv_usec - start->time.tv_usec));
    return hipSuccess;
}

#endif
