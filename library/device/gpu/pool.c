// One memory pool for each device, made on first use.
#include "device/backend.h"

#include "pool_names.h"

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

static size_t pool_attribute(hipMemPoolAttr attribute, bool reset) {
    int device;
    hipMemPool_t pool;
    uint64_t bytes = 0, zero = 0;
    if (hipGetDevice(&device) != hipSuccess || pool_of(device, &pool) != hipSuccess) return 0;
    (void)hipMemPoolGetAttribute(pool, attribute, &bytes);
    if (reset) (void)hipMemPoolSetAttribute(pool, attribute, &zero);
    return bytes;
}

size_t lc_bytes_held(void) { return pool_attribute(hipMemPoolAttrUsedMemCurrent, false); }

size_t lc_bytes_peak(bool reset) {
    const size_t peak = pool_attribute(hipMemPoolAttrUsedMemHigh, reset), held = lc_bytes_held();
    return peak > held ? peak : held;
}

hipError_t lc_describe_device(lc_queue *queue) {
    const hipError_t error = hipDeviceGetAttribute(&queue->wave_size, hipDeviceAttributeWarpSize, queue->device);
    if (error != hipSuccess) return error;
    return hipDeviceGetAttribute(&queue->compute_units, hipDeviceAttributeMultiprocessorCount, queue->device);
}
