#include "device/scratch.h"

#include "device/heap.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    // No call tells that a stream has ended, so its blocks stay. This bounds them: two for each of 64 streams. Further
    // streams get new blocks in each call, which costs a few microseconds.
    MOST_OWNED = 128,
    MOST_REMEMBERED = 32, // Of graphs' blocks. Most are of captures that have ended.
    LEAST_GRAPH_BYTES = 4096,
};

struct lc_scratch {
    pthread_mutex_t lock;
    lc_block *idle; // The latest first.
    int owned;      // Whether idle or taken.
};

lc_status lc_scratch_create(struct lc_scratch **store) {
    LC_TRY(lc_host_alloc(sizeof **store, (void **)store));
    pthread_mutex_init(&(*store)->lock, NULL);
    return LC_OK;
}

static uint64_t id_of(const lc_block *block) {
    return block->kind == LC_MAILBOX_BLOCK ? lc_allocation_id(block->memory) : lc_pool_id(block->memory);
}

static bool is_lost(const lc_block *block) { return block->owner == LC_OWNED_BY_STORE && id_of(block) != block->id; }

void lc_scratch_destroy(struct lc_scratch *store) {
    void *arrays[MOST_OWNED];
    int count = 0;
    for (lc_block *block = store->idle, *next; block; block = next) {
        next = block->next;
        if (block->kind == LC_MAILBOX_BLOCK) {
            LC_BESIDE_CAPTURES;
            if (!is_lost(block)) (void)hipHostFree(block->memory);
        } else if (block->owner == LC_OWNED_BY_STORE) {
            arrays[count++] = block->memory;
        }
        free(block);
    }
    lc_free_arrays(arrays, count);
    pthread_mutex_destroy(&store->lock);
    free(store);
}

static bool serves(const lc_block *block, const lc_block *wanted) {
    return block->kind == wanted->kind && block->bytes >= wanted->bytes &&
           block->identity.stream == wanted->identity.stream && block->identity.capture == wanted->identity.capture;
}

static lc_block *take_idle(struct lc_scratch *store, const lc_block *wanted) {
    pthread_mutex_lock(&store->lock);
    lc_block **link = &store->idle;
    while (*link && !serves(*link, wanted)) link = &(*link)->next;
    lc_block *found = *link;
    if (found) *link = found->next;
    pthread_mutex_unlock(&store->lock);
    return found;
}

static void forget_old_captures(struct lc_scratch *store) {
    pthread_mutex_lock(&store->lock);
    int remembered = 0;
    for (lc_block **link = &store->idle; *link;) {
        lc_block *block = *link;
        if (block->owner == LC_OWNED_BY_GRAPH && ++remembered > MOST_REMEMBERED) {
            *link = block->next;
            free(block);
        } else {
            link = &block->next;
        }
    }
    pthread_mutex_unlock(&store->lock);
}

// False, with no change, if that would be more than the store may own.
static bool count_owned(struct lc_scratch *store, int change) {
    pthread_mutex_lock(&store->lock);
    const bool fits = store->owned + change <= MOST_OWNED;
    if (fits) store->owned += change;
    pthread_mutex_unlock(&store->lock);
    return fits;
}

static lc_status allocate_mailbox(lc_block *block) {
    LC_BESIDE_CAPTURES;
    block->owner = LC_OWNED_BY_STORE;
    return lc_from_hip(hipHostMalloc(&block->memory, block->bytes, hipHostMallocDefault), "allocating host memory");
}

// A program may hold thousands of graphs, so each gets little more than it needs.
static lc_status allocate_for_graph(const lc_queue *queue, lc_block *block) {
    forget_old_captures(queue->scratch);
    size_t rounded = LEAST_GRAPH_BYTES;
    while (rounded < block->bytes && rounded < LC_SCRATCH_BYTES) rounded *= 2;
    if (rounded > block->bytes) block->bytes = rounded;
    block->owner = LC_OWNED_BY_GRAPH;
    return lc_graph_alloc(queue, block->identity.graph, block->bytes, block->kind == LC_COUNTERS_BLOCK, &block->memory);
}

// A block that stays has the full size, so that a stream's later calls allocate nothing.
static lc_status allocate_for_stream(const lc_queue *queue, lc_block *block) {
    const size_t full_size = block->kind == LC_COUNTERS_BLOCK ? LC_COUNTERS * sizeof(unsigned) : LC_SCRATCH_BYTES;
    const bool stays = block->bytes <= full_size && count_owned(queue->scratch, 1);
    block->owner = stays ? LC_OWNED_BY_STORE : LC_OWNED_BY_CALL;
    if (stays) block->bytes = full_size;
    lc_status status = lc_heap_alloc(queue, block->bytes, stays ? LC_UNCOUNTED : LC_COUNTED, &block->memory);
    if (status == LC_OK && block->kind == LC_COUNTERS_BLOCK)
        status = lc_fill_bytes(queue, block->memory, 0, block->bytes);
    if (status != LC_OK) {
        lc_free_in_order(queue, block->memory);
        if (stays) count_owned(queue->scratch, -1);
    }
    return status;
}

static void discard_lost(struct lc_scratch *store, lc_block *block) {
    if (block->kind != LC_MAILBOX_BLOCK) {
        lc_free(block->memory);
        count_owned(store, -1);
    }
    free(block);
}

lc_status lc_scratch_take(const lc_queue *queue, lc_block_kind kind, size_t bytes, lc_block **block) {
    lc_block wanted = {.bytes = bytes, .kind = kind};
    if (kind != LC_MAILBOX_BLOCK)
        LC_TRY(lc_from_hip(lc_identify_stream(queue->stream, &wanted.identity), "identifying the stream"));
    while ((*block = take_idle(queue->scratch, &wanted)) && is_lost(*block)) discard_lost(queue->scratch, *block);
    if (*block) return LC_OK;

    lc_block *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    *made = wanted;
    const lc_status status = kind == LC_MAILBOX_BLOCK ? allocate_mailbox(made)
                             : wanted.identity.graph  ? allocate_for_graph(queue, made)
                                                      : allocate_for_stream(queue, made);
    if (status != LC_OK) {
        free(made);
        return status;
    }
    if (made->owner == LC_OWNED_BY_STORE) made->id = id_of(made);
    *block = made;
    return LC_OK;
}

void lc_scratch_return(const lc_queue *queue, lc_block *block) {
    if (block->owner == LC_OWNED_BY_CALL) {
        lc_free_in_order(queue, block->memory);
        free(block);
        return;
    }
    struct lc_scratch *store = queue->scratch;
    pthread_mutex_lock(&store->lock);
    block->next = store->idle;
    store->idle = block;
    pthread_mutex_unlock(&store->lock);
}
