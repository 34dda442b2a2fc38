// What the samples share: stopping at the first error, and copying arrays to and from the device.
#pragma once

#include <hip/hip_runtime_api.h>
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

// For a call of rocSPARSE or hipSPARSE.
static inline void check(int status) {
    if (status == 0) return;
    fprintf(stderr, "%s\n", lacuna_last_error());
    exit(EXIT_FAILURE);
}

static inline void check_hip(hipError_t error) {
    if (error == hipSuccess) return;
    fprintf(stderr, "%s\n", hipGetErrorString(error));
    exit(EXIT_FAILURE);
}

static inline void *device_array(size_t bytes) {
    void *device = NULL;
    check_hip(hipMalloc(&device, bytes));
    return device;
}

static inline void *upload(const void *host, size_t bytes) {
    void *device = device_array(bytes);
    check_hip(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
    return device;
}

// Waits for the work on the null stream, which a new handle uses.
static inline void download(void *host, const void *device, size_t bytes) {
    check_hip(hipMemcpy(host, device, bytes, hipMemcpyDeviceToHost));
}

#define FREE_ON_DEVICE(...) free_on_device((void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *))

static inline void free_on_device(void *const *arrays, size_t count) {
    for (size_t k = 0; k < count; ++k) check_hip(hipFree(arrays[k]));
}
