// One memory pool for each device, made on first use.
#include "device/backend.h"

#include "runtime_names.h"

#include <pthread.h>

enum { MAX_DEVICES = 64 };

// Freed memory up to this size stays in the pool, as mapping it anew costs more than most analyses.
static const uint64_t KEPT_BYTES = (uint64_t)256 << 20;

static hipMemPool_t pools[MAX_DEVICES];
static pthread_mutex_t pools_lock = PTHREAD_MUTEX_INITIALIZER;

static hipError_t pool_of(int device, hipMemPool_t *pool) {
    if (device >= MAX_DEVICES) return hipErrorInvalidDevice;
    hipError_t error = hipSuccess;
    pthread_mutex_lock(&pools_lock);
    if (!pools[device]) {
        const hipMemPoolProps properties = {.allocType = hipMemAllocationTypePinned,
                                            .location = {.type = hipMemLocationTypeDevice, .id = device}};
        uint64_t kept = KEPT_BYTES;
        error = hipMemPoolCreate(&pools[device], &properties);
        if (error == hipSuccess) error = hipMemPoolSetAttribute(pools[device], hipMemPoolAttrReleaseThreshold, &kept);
    }
    *pool = pools[device];
    pthread_mutex_unlock(&pools_lock);
    return error;
}

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    hipMemPool_t pool;
    const hipError_t error = pool_of(device, &pool);
    return error == hipSuccess ? hipMallocFromPoolAsync(memory, bytes, pool, stream) : error;
}

void lc_pool_free(void *memory, lc_stream stream) { (void)hipFreeAsync(memory, stream); }

void lc_pool_free_idle(void *memory) { (void)hipFree(memory); }

// hipDeviceSynchronize would spoil every capture under way. hipFree waits just as long, and spoils none.
void lc_wait_for_device(void) {
    void *token = NULL;
    if (hipMalloc(&token, 1) == hipSuccess) {
        (void)hipFree(token);
    } else {
        (void)hipGetLastError();
        (void)hipDeviceSynchronize();
    }
}

hipError_t lc_describe_device(lc_queue *queue) {
    const hipError_t error = hipDeviceGetAttribute(&queue->wave_size, hipDeviceAttributeWarpSize, queue->device);
    if (error != hipSuccess) return error;
    return hipDeviceGetAttribute(&queue->compute_units, hipDeviceAttributeMultiprocessorCount, queue->device);
}
