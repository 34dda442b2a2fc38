/** @file
 *  The HIP runtime subset on CUDA. Most of it is renaming; a stream keeps HIP's type and is cast. */
#ifndef LACUNA_HIP_ON_NVIDIA_H
#define LACUNA_HIP_ON_NVIDIA_H

#include <cuda_runtime_api.h>

typedef struct ihipStream_t *hipStream_t;

typedef cudaError_t hipError_t;
#define hipSuccess cudaSuccess
#define hipErrorInvalidValue cudaErrorInvalidValue
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipErrorNoDevice cudaErrorNoDevice
#define hipErrorInvalidDevice cudaErrorInvalidDevice
#define hipErrorNotReady cudaErrorNotReady
#define hipErrorNotSupported cudaErrorNotSupported
#define hipErrorIllegalState cudaErrorIllegalState
#define hipErrorNoBinaryForGpu cudaErrorNoKernelImageForDevice
#define hipErrorStreamCaptureUnsupported cudaErrorStreamCaptureUnsupported
#define hipErrorStreamCaptureInvalidated cudaErrorStreamCaptureInvalidated
#define hipGetLastError cudaGetLastError
#define hipPeekAtLastError cudaPeekAtLastError
#define hipGetErrorName cudaGetErrorName
#define hipGetErrorString cudaGetErrorString

typedef struct cudaDeviceProp hipDeviceProp_t;
#define hipGetDevice cudaGetDevice
#define hipSetDevice cudaSetDevice
#define hipGetDeviceCount cudaGetDeviceCount
#define hipGetDeviceProperties cudaGetDeviceProperties
#define hipDeviceGetAttribute cudaDeviceGetAttribute
typedef enum cudaDeviceAttr hipDeviceAttribute_t;
#define hipDeviceAttributeMultiprocessorCount cudaDevAttrMultiProcessorCount
#define hipDeviceAttributeWarpSize cudaDevAttrWarpSize
#define hipDeviceSynchronize cudaDeviceSynchronize
#define hipDeviceReset cudaDeviceReset

typedef enum cudaMemcpyKind hipMemcpyKind;
#define hipMemcpyHostToHost cudaMemcpyHostToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipMemcpyDefault cudaMemcpyDefault
#define hipFree cudaFree
#define hipHostFree cudaFreeHost
#define hipHostMallocDefault cudaHostAllocDefault
#define hipMemcpy cudaMemcpy
#define hipMemset cudaMemset
#define hipMemGetInfo cudaMemGetInfo

#define hipStreamDefault cudaStreamDefault
#define hipStreamNonBlocking cudaStreamNonBlocking
typedef cudaEvent_t hipEvent_t;
#define hipEventDefault cudaEventDefault
#define hipEventDisableTiming cudaEventDisableTiming
#define hipEventCreate cudaEventCreate
#define hipEventCreateWithFlags cudaEventCreateWithFlags
#define hipEventDestroy cudaEventDestroy
#define hipEventSynchronize cudaEventSynchronize
#define hipEventQuery cudaEventQuery
#define hipEventElapsedTime cudaEventElapsedTime

typedef cudaGraph_t hipGraph_t;
typedef cudaGraphExec_t hipGraphExec_t;
typedef cudaGraphNode_t hipGraphNode_t;
typedef enum cudaStreamCaptureMode hipStreamCaptureMode;
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal
#define hipStreamCaptureModeThreadLocal cudaStreamCaptureModeThreadLocal
#define hipStreamCaptureModeRelaxed cudaStreamCaptureModeRelaxed
typedef enum cudaStreamCaptureStatus hipStreamCaptureStatus;
#define hipStreamCaptureStatusNone cudaStreamCaptureStatusNone
#define hipStreamCaptureStatusActive cudaStreamCaptureStatusActive
#define hipStreamCaptureStatusInvalidated cudaStreamCaptureStatusInvalidated
#define hipThreadExchangeStreamCaptureMode cudaThreadExchangeStreamCaptureMode
#define hipGraphDestroy cudaGraphDestroy
#define hipGraphExecDestroy cudaGraphExecDestroy

#define hipStreamPerThread ((hipStream_t)cudaStreamPerThread)

static inline hipError_t hipMalloc(void **pointer, size_t bytes) { return cudaMalloc(pointer, bytes); }
static inline hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
    return cudaHostAlloc(pointer, bytes, flags);
}
static inline hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
    return cudaMallocAsync(pointer, bytes, (cudaStream_t)stream);
}
static inline hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
    return cudaFreeAsync(pointer, (cudaStream_t)stream);
}
static inline hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                                        hipStream_t stream) {
    return cudaMemcpyAsync(to, from, bytes, kind, (cudaStream_t)stream);
}
static inline hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream) {
    return cudaMemsetAsync(to, byte, bytes, (cudaStream_t)stream);
}
static inline hipError_t hipStreamCreate(hipStream_t *stream) { return cudaStreamCreate((cudaStream_t *)stream); }
static inline hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    return cudaStreamCreateWithFlags((cudaStream_t *)stream, flags);
}
static inline hipError_t hipStreamDestroy(hipStream_t stream) { return cudaStreamDestroy((cudaStream_t)stream); }
static inline hipError_t hipStreamSynchronize(hipStream_t stream) {
    return cudaStreamSynchronize((cudaStream_t)stream);
}
static inline hipError_t hipStreamQuery(hipStream_t stream) { return cudaStreamQuery((cudaStream_t)stream); }
static inline hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return cudaStreamWaitEvent((cudaStream_t)stream, event, flags);
}
static inline hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return cudaEventRecord(event, (cudaStream_t)stream);
}
static inline hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return cudaStreamBeginCapture((cudaStream_t)stream, mode);
}
static inline hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    return cudaStreamEndCapture((cudaStream_t)stream, graph);
}
static inline hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    return cudaStreamIsCapturing((cudaStream_t)stream, status);
}
static inline hipError_t hipGraphLaunch(hipGraphExec_t graph, hipStream_t stream) {
    return cudaGraphLaunch(graph, (cudaStream_t)stream);
}
static inline hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *failed,
                                             char *log, size_t log_bytes) {
    if (failed) *failed = NULL;
    if (log && log_bytes) log[0] = 0;
    return cudaGraphInstantiateWithFlags(executable, graph, 0);
}

#endif
