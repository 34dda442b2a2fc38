// The calls on memory that need more than a new name.
#include <hip/hip_runtime_api.h>

#include <cuda.h>
#include <stdatomic.h>

// CUDA has no flags for coherence.
hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
    return cudaHostAlloc(pointer, bytes, flags & ~(hipHostMallocCoherent | hipHostMallocNonCoherent));
}

hipError_t hipMemPrefetchAsync(const void *pointer, size_t bytes, int device, hipStream_t stream) {
#if CUDART_VERSION >= 13000
    const struct cudaMemLocation place = {
        device == hipCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
    return cudaMemPrefetchAsync(pointer, bytes, place, 0, stream);
#else
    return cudaMemPrefetchAsync(pointer, bytes, device, stream);
#endif
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
    if (!attributes) return hipErrorInvalidValue;
    struct cudaPointerAttributes found;
    const hipError_t error = cudaPointerGetAttributes(&found, pointer);
    if (error != hipSuccess) return error;
    *attributes = (hipPointerAttribute_t){.type = (hipMemoryType)found.type,
                                          .device = found.device,
                                          .devicePointer = found.devicePointer,
                                          .hostPointer = found.hostPointer,
                                          .isManaged = found.type == cudaMemoryTypeManaged};
    return hipSuccess;
}

// Only the driver has this call, with HIP's numbers. It is fetched, so that the library also loads without a driver.
hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
    static void *_Atomic fetched;
    void *address = fetched;
    if (!address) {
#if CUDART_VERSION >= 12050
        const hipError_t error =
            cudaGetDriverEntryPointByVersion("cuPointerGetAttribute", &address, 12000, cudaEnableDefault, NULL);
#else
        const hipError_t error = cudaGetDriverEntryPoint("cuPointerGetAttribute", &address, cudaEnableDefault, NULL);
#endif
        if (error != hipSuccess) return error;
        if (!address) return hipErrorNotSupported;
        fetched = address;
    }
    __typeof__(cuPointerGetAttribute) *ask;
    memcpy(&ask, &address, sizeof ask);
    const CUresult result = ask(value, (CUpointer_attribute)attribute, (CUdeviceptr)(uintptr_t)pointer);
    return result == CUDA_SUCCESS ? hipSuccess : hipErrorInvalidValue;
}
