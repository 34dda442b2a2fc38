// What the CPU's runtime remembers, and what its files share.
//
// librocsparse holds a private copy of this code, so that it loads with no other file beside it. Both copies export the
// two variables below, and the loader binds both to one definition.
#pragma once

#include "hip_runtime/cpu/steps.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_once_t fork_guard;
    pthread_mutex_t lock; // For the next two.
    void *regions;        // A tree of tsearch, by address.
    unsigned long long regions_made;
    // Set once the program has chosen a device other than the first. From then on, work is checked for its device.
    atomic_bool uses_several_devices;
} lc_hip_process;

typedef struct {
    int device;
    hipError_t last_error;
    hipStreamCaptureMode capture_mode;
} lc_hip_thread;

extern __attribute__((visibility("default"))) lc_hip_process lacuna_internal_hip_process;
extern __attribute__((visibility("default"))) _Thread_local lc_hip_thread lacuna_internal_hip_thread;

// Every failure passes through here, to become the thread's last error.
static inline hipError_t lc_hip_failure(hipError_t error) { return lacuna_internal_hip_thread.last_error = error; }

bool lc_hip_is_device(int device);

static inline int lc_hip_device_of(hipStream_t stream) {
    return lacuna_host_is_made(stream) ? stream->device : lacuna_internal_hip_thread.device;
}

// Whether the address lies in device memory of another device than this one.
bool lc_hip_is_foreign(const void *address, int device);

// Frees all that was allocated, and forgets all that was registered, while that device was current.
void lc_hip_release_regions(int device);

// As lacuna_host_enqueue, for work that needs no check of its device.
hipError_t lc_hip_run_or_record(hipStream_t stream, void (*run)(const void *), const void *arguments, size_t bytes);
