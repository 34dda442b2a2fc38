// On the CPU the pool is the C heap, and no work is ever under way between calls.
#include "device/backend.h"
#include "device/tuning.h"

#include <malloc.h>

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    (void)device;
    (void)stream;
    if (posix_memalign(memory, 256, bytes) != 0) return hipErrorOutOfMemory;
    if (LC_POISON_MEMORY) memset(*memory, 0xFF, bytes);
    return hipSuccess;
}

void lc_pool_free(void *memory, lc_stream stream) {
    (void)stream;
    free(memory);
}

void lc_pool_free_idle(void *memory) { free(memory); }

void lc_wait_for_device(void) {}
