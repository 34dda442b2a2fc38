#include "core/arena.h"

#include "device/scratch.h"

// Under AddressSanitizer only what has been asked for can be touched, so a kernel that overruns it is caught.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, bytes) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, bytes) ((void)0)
#endif

// Null if this or an earlier request has failed.
static lc_block *add_block(lc_arena *arena, lc_block_kind kind, size_t bytes) {
    lc_block *block = NULL;
    if (arena->status == LC_OK && (arena->waits || kind == LC_MAILBOX_BLOCK)) arena->status = lc_may_wait(arena->queue);
    if (arena->status == LC_OK) arena->status = lc_scratch_take(arena->queue, kind, bytes, &block);
    if (!block) return NULL;
    block->next = arena->blocks;
    arena->blocks = block;
    ASAN_POISON_MEMORY_REGION(block->memory, block->bytes);
    ASAN_UNPOISON_MEMORY_REGION(block->memory, bytes);
    return block;
}

// Makes what follows the first `used` bytes, from the next aligned address on, the unused part.
static void continue_in(lc_arena *arena, char *memory, size_t bytes, size_t used) {
    const size_t skipped = used + -((uintptr_t)memory + used) % LC_ARENA_ALIGNMENT;
    arena->left = skipped < bytes ? bytes - skipped : 0;
    arena->next = arena->left ? memory + skipped : NULL;
}

void lc_arena_offer(lc_arena *arena, void *buffer, size_t bytes) {
    if (buffer) continue_in(arena, buffer, bytes, 0);
}

lc_arena lc_fixed_arena(void *buffer, size_t bytes) {
    lc_arena arena = {0};
    lc_arena_offer(&arena, buffer, bytes);
    return arena;
}

void *lc_arena_take(lc_arena *arena, int64_t count, size_t item_bytes) {
    size_t bytes = 0;
    if (arena->status == LC_OK && __builtin_mul_overflow(count, item_bytes, &bytes))
        arena->status = lc_fail(LC_NO_MEMORY, "a temporary array of %lld items is not available", (long long)count);
    arena->taken += bytes + -bytes % LC_ARENA_ALIGNMENT;
    if (arena->status != LC_OK || arena->measures || bytes == 0) return NULL;
    if (bytes <= arena->left) {
        char *array = arena->next;
        ASAN_UNPOISON_MEMORY_REGION(array, bytes);
        continue_in(arena, array, arena->left, bytes);
        return array;
    }
    if (!arena->queue) {
        arena->status = lc_fail(LC_BAD_SIZE, "the buffer lacks room for a temporary array of %zu bytes", bytes);
        return NULL;
    }
    const lc_block *block = add_block(arena, LC_PLAIN_BLOCK, bytes);
    if (!block) return NULL;
    if (block->bytes - bytes > arena->left) continue_in(arena, block->memory, block->bytes, bytes);
    return block->memory;
}

lc_indices lc_arena_indices(lc_arena *arena, int64_t count, lc_type type) {
    return (lc_indices){lc_arena_take(arena, count, lc_size_of(type)), type};
}

unsigned *lc_arena_counters(lc_arena *arena, int64_t count) {
    const lc_block *block = count > 0 ? add_block(arena, LC_COUNTERS_BLOCK, (size_t)count * sizeof(unsigned)) : NULL;
    return block ? block->memory : NULL;
}

int64_t *lc_arena_mailbox(lc_arena *arena) {
    const lc_block *block = add_block(arena, LC_MAILBOX_BLOCK, sizeof(int64_t));
    return block ? block->memory : NULL;
}

void lc_arena_close(lc_arena *arena) {
    while (arena->blocks) {
        lc_block *block = arena->blocks;
        arena->blocks = block->next;
        ASAN_UNPOISON_MEMORY_REGION(block->memory, block->bytes);
        lc_scratch_return(arena->queue, block);
    }
}

lc_status lc_reserve_scratch(const lc_queue *queue) {
    LC_ARENA(arena, queue);
    lc_arena_take(&arena, 1, LC_SCRATCH_BYTES);
    lc_arena_counters(&arena, LC_COUNTERS);
    return arena.status;
}
