// On the CPU the library's memory comes from hipMalloc, as on AMD, and no work is ever under way between calls.
#include "device/backend.h"
#include "device/tuning.h"

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    (void)device;
    (void)stream;
    const hipError_t error = hipMalloc(memory, bytes);
    if (LC_POISON_MEMORY && error == hipSuccess) memset(*memory, 0xFF, bytes);
    return error;
}

uint64_t lc_pool_id(void *memory) { return lc_allocation_id(memory); }

void lc_pool_free(void *memory, lc_stream stream) {
    (void)stream;
    (void)hipFree(memory);
}

void lc_pool_free_idle(void *memory) { (void)hipFree(memory); }

void lc_wait_for_device(void) {}
