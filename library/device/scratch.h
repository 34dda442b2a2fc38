// The blocks of memory that arenas are made of, and the store in which a handle keeps them between calls.
//
// A call has a block to itself from lc_scratch_take to lc_scratch_return. Its kernels may run long after that, so the
// block then serves only calls under the same stream identity, whose kernels run later.
#pragma once

#include "device/backend.h"

typedef enum {
    LC_PLAIN_BLOCK,    // Holds nothing between calls.
    LC_COUNTERS_BLOCK, // Holds zeros between calls.
    LC_MAILBOX_BLOCK,  // In host memory. Its users wait for their kernels, so it serves any stream.
} lc_block_kind;

typedef enum {
    LC_OWNED_BY_STORE, // Until the handle is destroyed.
    LC_OWNED_BY_GRAPH, // The store only remembers it for further calls of the same capture.
    LC_OWNED_BY_CALL,  // It is freed in stream order when it is returned.
} lc_block_owner;

typedef struct lc_block {
    void *memory;
    uint64_t id; // Of the memory, if the store owns it. It tells whether a device reset has taken that.
    size_t bytes;
    lc_block_kind kind;
    lc_block_owner owner;
    lc_stream_identity identity;
    struct lc_block *next; // In the store, or in the list of whoever has taken it.
} lc_block;

lc_status lc_scratch_create(struct lc_scratch **store);
// Waits for the device, if the store owns any of its memory.
void lc_scratch_destroy(struct lc_scratch *store);

// A block of at least `bytes`, which is not zero. It never waits for the queue.
lc_status lc_scratch_take(const lc_queue *queue, lc_block_kind kind, size_t bytes, lc_block **block);
void lc_scratch_return(const lc_queue *queue, lc_block *block);
