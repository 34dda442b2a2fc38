// The CPU as a device. For tests, LACUNA_HOST_DEVICES=2 makes it two, which do not share their memory or streams.
#include "hip_runtime/cpu/state.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_DEVICES = 16 };

static int device_count(void) {
    const char *text = getenv("LACUNA_HOST_DEVICES");
    const long count = text ? strtol(text, NULL, 10) : 1;
    return count >= 1 && count <= MOST_DEVICES ? (int)count : 1;
}

bool lc_hip_is_device(int device) { return device == 0 || (device > 0 && device < device_count()); }

hipError_t hipGetDeviceCount(int *count) {
    if (!count) return lc_hip_failure(hipErrorInvalidValue);
    *count = device_count();
    return hipSuccess;
}

hipError_t hipGetDevice(int *device) {
    if (!device) return lc_hip_failure(hipErrorInvalidValue);
    *device = lacuna_internal_hip_thread.device;
    return hipSuccess;
}

hipError_t hipSetDevice(int device) {
    if (!lc_hip_is_device(device)) return lc_hip_failure(hipErrorInvalidDevice);
    if (device > 0) lacuna_internal_hip_process.uses_several_devices = true;
    lacuna_internal_hip_thread.device = device;
    return hipSuccess;
}

hipError_t hipDeviceSynchronize(void) { return hipSuccess; }

hipError_t hipDeviceReset(void) {
    lc_hip_release_regions(lacuna_internal_hip_thread.device);
    return hipSuccess;
}

hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (free_bytes) *free_bytes = (size_t)sysconf(_SC_AVPHYS_PAGES) * page;
    if (total_bytes) *total_bytes = (size_t)sysconf(_SC_PHYS_PAGES) * page;
    return hipSuccess;
}

// All but the name, which is slow to find.
static hipDeviceProp_t figures(void) {
    hipDeviceProp_t cpu = {.name = "CPU",
                           .gcnArchName = "cpu",
                           .multiProcessorCount = (int)sysconf(_SC_NPROCESSORS_ONLN),
                           .warpSize = 1,
                           .maxThreadsPerBlock = 1,
                           .maxThreadsPerMultiProcessor = 1,
                           .maxThreadsDim = {1, 1, 1},
                           .maxGridSize = {INT_MAX, 1, 1},
                           .integrated = 1,
                           .managedMemory = 1,
                           .canMapHostMemory = 1};
    (void)hipMemGetInfo(NULL, &cpu.totalGlobalMem);
    return cpu;
}

// Some processors give no model, and keep the name that they have.
static void name_processor(hipDeviceProp_t *cpu) {
    FILE *file = fopen("/proc/cpuinfo", "re");
    if (!file) return;
    char line[512];
    while (fgets(line, sizeof line, file) && sscanf(line, "model name : %255[^\n]", cpu->name) != 1) continue;
    fclose(file);
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    if (!properties) return lc_hip_failure(hipErrorInvalidValue);
    if (!lc_hip_is_device(device)) return lc_hip_failure(hipErrorInvalidDevice);
    *properties = figures();
    name_processor(properties);
    return hipSuccess;
}

// Negative if there is no such attribute.
static int value_of(hipDeviceAttribute_t attribute) {
    const hipDeviceProp_t cpu = figures();
    switch (attribute) {
    case hipDeviceAttributeClockRate: return cpu.clockRate;
    case hipDeviceAttributeL2CacheSize: return cpu.l2CacheSize;
    case hipDeviceAttributeComputeCapabilityMajor: return cpu.major;
    case hipDeviceAttributeComputeCapabilityMinor: return cpu.minor;
    case hipDeviceAttributeManagedMemory: return cpu.managedMemory;
    case hipDeviceAttributeMaxGridDimX: return cpu.maxGridSize[0];
    case hipDeviceAttributeMaxThreadsPerBlock: return cpu.maxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor: return cpu.maxThreadsPerMultiProcessor;
    case hipDeviceAttributeMemoryBusWidth: return cpu.memoryBusWidth;
    case hipDeviceAttributeMemoryClockRate: return cpu.memoryClockRate;
    case hipDeviceAttributeMultiprocessorCount: return cpu.multiProcessorCount;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return (int)cpu.sharedMemPerBlock;
    case hipDeviceAttributeWarpSize: return cpu.warpSize;
    case hipDeviceAttributeMemoryPoolsSupported: return 1;
    }
    return -1;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    if (!lc_hip_is_device(device)) return lc_hip_failure(hipErrorInvalidDevice);
    const int found = value_of(attribute);
    if (!value || found < 0) return lc_hip_failure(hipErrorInvalidValue);
    *value = found;
    return hipSuccess;
}
