// The calls that are short for others, and so are the same on every platform.
#include <hip/hip_runtime_api.h>

#include <stdio.h>

hipError_t hipInit(unsigned flags) {
    int count;
    return flags ? hipErrorInvalidValue : hipGetDeviceCount(&count);
}

hipError_t hipRuntimeGetVersion(int *version) {
    if (!version) return hipErrorInvalidValue;
    *version = HIP_VERSION;
    return hipSuccess;
}

hipError_t hipDriverGetVersion(int *version) { return hipRuntimeGetVersion(version); }

hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
    int warp_size;
    const hipError_t error = hipDeviceGetAttribute(device ? &warp_size : NULL, hipDeviceAttributeWarpSize, ordinal);
    if (device && error == hipSuccess) *device = ordinal;
    return error;
}

hipError_t hipDeviceGetName(char *name, int room, hipDevice_t device) {
    if (!name || room <= 0) return hipErrorInvalidValue;
    hipDeviceProp_t properties;
    const hipError_t error = hipGetDeviceProperties(&properties, device);
    if (error == hipSuccess) snprintf(name, (size_t)room, "%s", properties.name);
    return error;
}

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
    const hipError_t error = hipMemcpyAsync(to, from, bytes, kind, stream);
    return error == hipSuccess ? hipStreamSynchronize(stream) : error;
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes, hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, stream);
}

hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, stream);
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipStreamCreate(hipStream_t *stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    return hipStreamCreateWithPriority(stream, flags, 0);
}

hipError_t hipEventCreate(hipEvent_t *event) { return hipEventCreateWithFlags(event, hipEventDefault); }

hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *failed, char *log,
                               size_t log_bytes) {
    if (failed) *failed = NULL;
    if (log && log_bytes) log[0] = 0;
    return hipGraphInstantiateWithFlags(executable, graph, 0);
}
