#include "ops/arrays/arena.h"

void *lc_arena_take(lc_arena *arena, int64_t count, size_t item_bytes) {
    void *array = NULL;
    size_t bytes = 0;
    if (arena->status != LC_OK) return NULL;
    if (arena->count == LC_ARENA_ARRAYS || __builtin_mul_overflow(count, item_bytes, &bytes))
        arena->status = lc_fail(LC_NO_MEMORY, "a temporary array of %lld items is not available", (long long)count);
    else
        arena->status = lc_alloc(arena->queue, bytes, &array);
    if (array) arena->held[arena->count++] = array;
    return array;
}

lc_indices lc_arena_indices(lc_arena *arena, int64_t count, lc_type type) {
    return (lc_indices){lc_arena_take(arena, count, lc_size_of(type)), type};
}

void *lc_arena_workspace(lc_arena *arena, void *given, size_t bytes) {
    if (given) return given;
    return bytes <= LC_SCRATCH_BYTES ? arena->queue->scratch : lc_arena_take(arena, 1, bytes);
}

void lc_arena_free(lc_arena *arena) {
    while (arena->count > 0) lc_free_in_order(arena->queue, arena->held[--arena->count]);
}
