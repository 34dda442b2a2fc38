// On AMD the library's memory comes straight from hipMalloc. ROCm 7.2's stream-ordered pool is reported to lose stores
// to fresh memory on gfx1201, to fail on gfx1100, and to corrupt the host's heap when it runs out.
#include "device/backend.h"

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    (void)device;
    (void)stream;
    return hipMalloc(memory, bytes);
}

uint64_t lc_pool_id(void *memory) { return lc_allocation_id(memory); }

// hipFree waits for the device, and so for the stream.
void lc_pool_free(void *memory, lc_stream stream) {
    (void)stream;
    (void)hipFree(memory);
}

void lc_pool_free_idle(void *memory) { (void)hipFree(memory); }
