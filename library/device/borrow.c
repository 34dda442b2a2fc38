#include "device/borrow.h"

#include "device/backend.h"

void *lc_borrow(const lc_queue *queue, size_t bytes) {
    void *memory = NULL;
    if (lc_is_capturing(queue))
        (void)lc_from_hip(hipMallocAsync(&memory, bytes, queue->stream), "allocating memory");
    else
        (void)lc_alloc(queue, bytes, &memory);
    return memory;
}

void lc_give_back(const lc_queue *queue, void *memory) {
    if (memory && lc_is_capturing(queue))
        (void)hipFreeAsync(memory, queue->stream);
    else
        lc_free_in_order(queue, memory);
}
