// One memory pool for each device, made on first use.
#include "device/heap.h"

#include <pthread.h>

// Freed memory up to this size stays in the pool, as mapping it anew costs more than most analyses.
static const uint64_t KEPT_BYTES = (uint64_t)256 << 20;

static cudaMemPool_t pools[LC_MOST_DEVICES];
static pthread_mutex_t pools_lock = PTHREAD_MUTEX_INITIALIZER;

static hipError_t pool_of(int device, cudaMemPool_t *pool) {
    if (device >= LC_MOST_DEVICES) return hipErrorInvalidDevice;
    hipError_t error = hipSuccess;
    pthread_mutex_lock(&pools_lock);
    if (!pools[device]) {
        const struct cudaMemPoolProps properties = {.allocType = cudaMemAllocationTypePinned,
                                                    .location = {.type = cudaMemLocationTypeDevice, .id = device}};
        uint64_t kept = KEPT_BYTES;
        error = cudaMemPoolCreate(&pools[device], &properties);
        if (error == hipSuccess) error = cudaMemPoolSetAttribute(pools[device], cudaMemPoolAttrReleaseThreshold, &kept);
    }
    *pool = pools[device];
    pthread_mutex_unlock(&pools_lock);
    return error;
}

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    cudaMemPool_t pool;
    const hipError_t error = pool_of(device, &pool);
    return error == hipSuccess ? cudaMallocFromPoolAsync(memory, bytes, pool, (cudaStream_t)stream) : error;
}

// A pool belongs to its device and to no context, so cudaDeviceReset leaves it and its memory as they are.
uint64_t lc_pool_id(void *memory) {
    (void)memory;
    return 1;
}

void lc_pool_free(void *memory, lc_stream stream) { (void)hipFreeAsync(memory, stream); }

void lc_pool_free_idle(void *memory) { (void)hipFree(memory); }
