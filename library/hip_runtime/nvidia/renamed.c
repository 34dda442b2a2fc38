// The calls that differ from CUDA's only in name. Their flags have the same values.
#include <hip/hip_runtime_api.h>

hipError_t hipGetLastError(void) { return cudaGetLastError(); }
hipError_t hipPeekAtLastError(void) { return cudaPeekAtLastError(); }
const char *hipGetErrorName(hipError_t error) { return cudaGetErrorName(error); }
const char *hipGetErrorString(hipError_t error) { return cudaGetErrorString(error); }

hipError_t hipGetDeviceCount(int *count) { return cudaGetDeviceCount(count); }
hipError_t hipGetDevice(int *device) { return cudaGetDevice(device); }
hipError_t hipSetDevice(int device) { return cudaSetDevice(device); }
hipError_t hipDeviceSynchronize(void) { return cudaDeviceSynchronize(); }
hipError_t hipDeviceReset(void) { return cudaDeviceReset(); }

hipError_t hipMalloc(void **pointer, size_t bytes) { return cudaMalloc(pointer, bytes); }
hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
    return cudaMallocPitch(pointer, pitch, width, height);
}
hipError_t hipMallocManaged(void **pointer, size_t bytes, unsigned flags) {
    return cudaMallocManaged(pointer, bytes, flags);
}
hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
    return cudaMallocAsync(pointer, bytes, stream);
}
hipError_t hipFree(void *pointer) { return cudaFree(pointer); }
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) { return cudaFreeAsync(pointer, stream); }
hipError_t hipHostFree(void *pointer) { return cudaFreeHost(pointer); }
hipError_t hipHostRegister(void *pointer, size_t bytes, unsigned flags) {
    return cudaHostRegister(pointer, bytes, flags);
}
hipError_t hipHostUnregister(void *pointer) { return cudaHostUnregister(pointer); }
hipError_t hipHostGetDevicePointer(void **on_device, void *on_host, unsigned flags) {
    return cudaHostGetDevicePointer(on_device, on_host, flags);
}
hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes) { return cudaMemGetInfo(free_bytes, total_bytes); }

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return cudaMemcpy(to, from, bytes, (enum cudaMemcpyKind)kind);
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
    return cudaMemcpyAsync(to, from, bytes, (enum cudaMemcpyKind)kind, stream);
}
hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                       hipMemcpyKind kind) {
    return cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height, (enum cudaMemcpyKind)kind);
}
hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t stream) {
    return cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, (enum cudaMemcpyKind)kind, stream);
}
hipError_t hipMemset(void *to, int byte, size_t bytes) { return cudaMemset(to, byte, bytes); }
hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream) {
    return cudaMemsetAsync(to, byte, bytes, stream);
}
hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height) {
    return cudaMemset2D(to, pitch, byte, width, height);
}
hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height, hipStream_t stream) {
    return cudaMemset2DAsync(to, pitch, byte, width, height, stream);
}

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
    return cudaStreamCreateWithPriority(stream, flags, priority);
}
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
    return cudaDeviceGetStreamPriorityRange(least, greatest);
}
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) { return cudaStreamGetFlags(stream, flags); }
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) { return cudaStreamGetPriority(stream, priority); }
hipError_t hipStreamDestroy(hipStream_t stream) { return cudaStreamDestroy(stream); }
hipError_t hipStreamSynchronize(hipStream_t stream) { return cudaStreamSynchronize(stream); }
hipError_t hipStreamQuery(hipStream_t stream) { return cudaStreamQuery(stream); }
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return cudaStreamWaitEvent(stream, event, flags);
}
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
    return cudaLaunchHostFunc(stream, function, data);
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }
hipError_t hipEventDestroy(hipEvent_t event) { return cudaEventDestroy(event); }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { return cudaEventRecord(event, stream); }
hipError_t hipEventQuery(hipEvent_t event) { return cudaEventQuery(event); }
hipError_t hipEventSynchronize(hipEvent_t event) { return cudaEventSynchronize(event); }
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    return cudaEventElapsedTime(milliseconds, start, stop);
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return cudaStreamBeginCapture(stream, mode);
}
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) { return cudaStreamEndCapture(stream, graph); }
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    return cudaStreamIsCapturing(stream, status);
}
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    return cudaThreadExchangeStreamCaptureMode(mode);
}
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags) {
    return cudaGraphInstantiateWithFlags(executable, graph, flags);
}
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) { return cudaGraphLaunch(executable, stream); }
hipError_t hipGraphDestroy(hipGraph_t graph) { return cudaGraphDestroy(graph); }
hipError_t hipGraphExecDestroy(hipGraphExec_t executable) { return cudaGraphExecDestroy(executable); }
