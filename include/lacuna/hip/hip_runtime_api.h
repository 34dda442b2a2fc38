/** @file
 *  The part of the HIP runtime that programs need around sparse calls, for the builds that have no HIP. The functions
 *  are in liblacuna_hip, and the installed packages choose the platform. docs/hip-runtime.md has the differences. */
#ifndef LACUNA_HIP_RUNTIME_API_H
#define LACUNA_HIP_RUNTIME_API_H

#include "hip_version.h"

#ifdef LACUNA_PLATFORM_NVIDIA
#include "on_nvidia.h"
#else
#include "on_host.h"
#endif

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#define LACUNA_HIP_DEFAULT(value) = value
extern "C" {
#else
#define LACUNA_HIP_DEFAULT(value)
#endif
#pragma GCC visibility push(default)

/* Errors. A thread's latest failure stays until hipGetLastError fetches it. */

hipError_t hipGetLastError(void);
hipError_t hipPeekAtLastError(void);
const char *hipGetErrorName(hipError_t error);
const char *hipGetErrorString(hipError_t error);

/* Devices. */

typedef int hipDevice_t;

/** Clock rates are in kHz. What the CPU has no figure for is zero. */
typedef struct hipDeviceProp_t {
    char name[256];
    char gcnArchName[256]; /**< Such as "sm_90", or "cpu". */
    size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, maxSharedMemoryPerMultiProcessor;
    int major, minor, multiProcessorCount, warpSize, regsPerBlock;
    int maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
    int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize;
    int integrated, managedMemory, canMapHostMemory, concurrentKernels;
    int pciDomainID, pciBusID, pciDeviceID;
} hipDeviceProp_t;

typedef enum hipDeviceAttribute_t {
    hipDeviceAttributeClockRate = 5,
    hipDeviceAttributeL2CacheSize = 19,
    hipDeviceAttributeComputeCapabilityMajor = 23,
    hipDeviceAttributeManagedMemory = 24,
    hipDeviceAttributeMaxGridDimX = 29,
    hipDeviceAttributeMaxThreadsPerBlock = 56,
    hipDeviceAttributeMaxThreadsPerMultiProcessor = 57,
    hipDeviceAttributeMemoryBusWidth = 59,
    hipDeviceAttributeMemoryClockRate = 60,
    hipDeviceAttributeComputeCapabilityMinor = 61,
    hipDeviceAttributeMultiprocessorCount = 63,
    hipDeviceAttributeMaxSharedMemoryPerBlock = 74,
    hipDeviceAttributeWarpSize = 87,
    hipDeviceAttributeMemoryPoolsSupported = 88
} hipDeviceAttribute_t;

hipError_t hipInit(unsigned flags);
hipError_t hipRuntimeGetVersion(int *version);
hipError_t hipDriverGetVersion(int *version);
hipError_t hipGetDeviceCount(int *count);
hipError_t hipGetDevice(int *device);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal);
hipError_t hipDeviceGetName(char *name, int room, hipDevice_t device);
hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device);
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device);
hipError_t hipDeviceSynchronize(void);
hipError_t hipDeviceReset(void);

/* Memory. */

#define hipHostMallocDefault 0u
#define hipHostMallocPortable 1u
#define hipHostMallocMapped 2u
#define hipHostMallocWriteCombined 4u
#define hipHostMallocCoherent 0x40000000u
#define hipHostMallocNonCoherent 0x80000000u
#define hipHostRegisterDefault 0u
#define hipHostRegisterPortable 1u
#define hipHostRegisterMapped 2u
#define hipMemAttachGlobal 1u
#define hipMemAttachHost 2u
#define hipCpuDeviceId (-1)

typedef void *hipDeviceptr_t;

typedef enum hipMemoryType {
    hipMemoryTypeUnregistered = 0,
    hipMemoryTypeHost = 1,
    hipMemoryTypeDevice = 2,
    hipMemoryTypeManaged = 3
} hipMemoryType;

typedef struct hipPointerAttribute_t {
    hipMemoryType type;
    int device;
    void *devicePointer, *hostPointer;
    int isManaged;
    unsigned allocationFlags; /**< Always zero. */
} hipPointerAttribute_t;

typedef enum hipPointer_attribute {
    HIP_POINTER_ATTRIBUTE_BUFFER_ID = 7,     /**< An unsigned long long that no other allocation ever has. */
    HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9 /**< An int. */
} hipPointer_attribute;

hipError_t hipMalloc(void **pointer, size_t bytes);
hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height);
hipError_t hipMallocManaged(void **pointer, size_t bytes, unsigned flags LACUNA_HIP_DEFAULT(hipMemAttachGlobal));
hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream);
hipError_t hipFree(void *pointer);
hipError_t hipFreeAsync(void *pointer, hipStream_t stream);
hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags LACUNA_HIP_DEFAULT(hipHostMallocDefault));
hipError_t hipHostFree(void *pointer);
hipError_t hipHostRegister(void *pointer, size_t bytes, unsigned flags);
hipError_t hipHostUnregister(void *pointer);
hipError_t hipHostGetDevicePointer(void **on_device, void *on_host, unsigned flags);
hipError_t hipMemPrefetchAsync(const void *pointer, size_t bytes, int device, hipStream_t stream LACUNA_HIP_DEFAULT(0));
hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer);
hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer);

/* Copies and fills. Widths and pitches are in bytes. */

typedef enum hipMemcpyKind {
    hipMemcpyHostToHost,
    hipMemcpyHostToDevice,
    hipMemcpyDeviceToHost,
    hipMemcpyDeviceToDevice,
    hipMemcpyDefault
} hipMemcpyKind;

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream LACUNA_HIP_DEFAULT(0));
hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t bytes);
hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes);
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes);
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes, hipStream_t stream);
hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t stream);
hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                       hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t stream LACUNA_HIP_DEFAULT(0));
hipError_t hipMemset(void *to, int byte, size_t bytes);
hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream LACUNA_HIP_DEFAULT(0));
hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height);
hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                            hipStream_t stream LACUNA_HIP_DEFAULT(0));

/* Streams. A lower number is a higher priority. */

#define hipStreamDefault 0u
#define hipStreamNonBlocking 1u
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

typedef void (*hipHostFn_t)(void *data);

hipError_t hipStreamCreate(hipStream_t *stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority);
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags);
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags LACUNA_HIP_DEFAULT(0));
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data);

/* Events. */

#define hipEventDefault 0u
#define hipEventBlockingSync 1u
#define hipEventDisableTiming 2u

hipError_t hipEventCreate(hipEvent_t *event);
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream LACUNA_HIP_DEFAULT(0));
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop);

/* Graphs, as a capture makes them. */

#define hipGraphInstantiateFlagAutoFreeOnLaunch 1u
#define hipGraphInstantiateFlagUseNodePriority 8u

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode);
hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *failed, char *log,
                               size_t log_bytes);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphDestroy(hipGraph_t graph);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable);

#pragma GCC visibility pop
#ifdef __cplusplus
}

extern "C++" {
template <class T> inline hipError_t hipMalloc(T **pointer, size_t bytes) { return hipMalloc((void **)pointer, bytes); }
template <class T> inline hipError_t hipMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height) {
    return hipMallocPitch((void **)pointer, pitch, width, height);
}
template <class T> inline hipError_t hipMallocManaged(T **pointer, size_t bytes, unsigned flags = hipMemAttachGlobal) {
    return hipMallocManaged((void **)pointer, bytes, flags);
}
template <class T> inline hipError_t hipMallocAsync(T **pointer, size_t bytes, hipStream_t stream) {
    return hipMallocAsync((void **)pointer, bytes, stream);
}
template <class T> inline hipError_t hipHostMalloc(T **pointer, size_t bytes, unsigned flags = hipHostMallocDefault) {
    return hipHostMalloc((void **)pointer, bytes, flags);
}
}
#endif

#endif
