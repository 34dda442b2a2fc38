// On the CPU the pool is the C heap, with a count of what is handed out.
#include "device/backend.h"
#include "device/tuning.h"

#include <malloc.h>
#include <stdatomic.h>

static atomic_size_t held, peak;

hipError_t lc_pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    (void)device, (void)stream;
    if (posix_memalign(memory, 256, bytes) != 0) return hipErrorOutOfMemory;
    if (LC_POISON_MEMORY) memset(*memory, 0xFF, bytes);
    const size_t size = malloc_usable_size(*memory), now = atomic_fetch_add(&held, size) + size;
    size_t before = atomic_load(&peak);
    while (before < now && !atomic_compare_exchange_weak(&peak, &before, now)) continue;
    return hipSuccess;
}

void lc_pool_free(void *memory, lc_stream stream) {
    (void)stream;
    atomic_fetch_sub(&held, malloc_usable_size(memory));
    free(memory);
}

size_t lc_bytes_held(void) { return atomic_load(&held); }

size_t lc_bytes_peak(bool reset) { return reset ? atomic_exchange(&peak, lc_bytes_held()) : atomic_load(&peak); }
