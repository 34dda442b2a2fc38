// A device's properties and attributes, which HIP lays out and numbers in its own way.
#include <hip/hip_runtime_api.h>

#include <stdio.h>

static enum cudaDeviceAttr attribute_in_cuda(hipDeviceAttribute_t attribute) {
    switch (attribute) {
    case hipDeviceAttributeClockRate: return cudaDevAttrClockRate;
    case hipDeviceAttributeL2CacheSize: return cudaDevAttrL2CacheSize;
    case hipDeviceAttributeComputeCapabilityMajor: return cudaDevAttrComputeCapabilityMajor;
    case hipDeviceAttributeComputeCapabilityMinor: return cudaDevAttrComputeCapabilityMinor;
    case hipDeviceAttributeManagedMemory: return cudaDevAttrManagedMemory;
    case hipDeviceAttributeMaxGridDimX: return cudaDevAttrMaxGridDimX;
    case hipDeviceAttributeMaxThreadsPerBlock: return cudaDevAttrMaxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor: return cudaDevAttrMaxThreadsPerMultiProcessor;
    case hipDeviceAttributeMemoryBusWidth: return cudaDevAttrGlobalMemoryBusWidth;
    case hipDeviceAttributeMemoryClockRate: return cudaDevAttrMemoryClockRate;
    case hipDeviceAttributeMultiprocessorCount: return cudaDevAttrMultiProcessorCount;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return cudaDevAttrMaxSharedMemoryPerBlock;
    case hipDeviceAttributeWarpSize: return cudaDevAttrWarpSize;
    case hipDeviceAttributeMemoryPoolsSupported: return cudaDevAttrMemoryPoolsSupported;
    }
    return (enum cudaDeviceAttr)0; // Which CUDA refuses.
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    return cudaDeviceGetAttribute(value, attribute_in_cuda(attribute), device);
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    if (!properties) return hipErrorInvalidValue;
    struct cudaDeviceProp card;
    int clock_rate = 0, memory_clock_rate = 0; // CUDA 13 has these only as attributes.
    hipError_t error = cudaGetDeviceProperties(&card, device);
    if (error == hipSuccess) error = cudaDeviceGetAttribute(&clock_rate, cudaDevAttrClockRate, device);
    if (error == hipSuccess) error = cudaDeviceGetAttribute(&memory_clock_rate, cudaDevAttrMemoryClockRate, device);
    if (error != hipSuccess) return error;
    *properties = (hipDeviceProp_t){
        .totalGlobalMem = card.totalGlobalMem,
        .totalConstMem = card.totalConstMem,
        .sharedMemPerBlock = card.sharedMemPerBlock,
        .maxSharedMemoryPerMultiProcessor = card.sharedMemPerMultiprocessor,
        .major = card.major,
        .minor = card.minor,
        .multiProcessorCount = card.multiProcessorCount,
        .warpSize = card.warpSize,
        .regsPerBlock = card.regsPerBlock,
        .maxThreadsPerBlock = card.maxThreadsPerBlock,
        .maxThreadsPerMultiProcessor = card.maxThreadsPerMultiProcessor,
        .maxThreadsDim = {card.maxThreadsDim[0], card.maxThreadsDim[1], card.maxThreadsDim[2]},
        .maxGridSize = {card.maxGridSize[0], card.maxGridSize[1], card.maxGridSize[2]},
        .clockRate = clock_rate,
        .memoryClockRate = memory_clock_rate,
        .memoryBusWidth = card.memoryBusWidth,
        .l2CacheSize = card.l2CacheSize,
        .integrated = card.integrated,
        .managedMemory = card.managedMemory,
        .canMapHostMemory = card.canMapHostMemory,
        .concurrentKernels = card.concurrentKernels,
        .pciDomainID = card.pciDomainID,
        .pciBusID = card.pciBusID,
        .pciDeviceID = card.pciDeviceID,
    };
    memcpy(properties->name, card.name, sizeof properties->name);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "sm_%d%d", card.major, card.minor);
    return hipSuccess;
}
