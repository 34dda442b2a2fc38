// Temporary device memory of a call that may allocate. It is freed, in stream order, when the arena's scope ends.
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

enum { LC_ARENA_ARRAYS = 24 };

typedef struct {
    const lc_queue *queue;
    lc_status status; // Of the first allocation that failed. Test it before any array is used.
    int count;
    void *held[LC_ARENA_ARRAYS];
} lc_arena;

void *lc_arena_take(lc_arena *arena, int64_t count, size_t item_bytes);
lc_indices lc_arena_indices(lc_arena *arena, int64_t count, lc_type type);
// The workspace of an operation that calls no other: `given` unless that is null, or else the queue's scratch if it
// fits.
void *lc_arena_workspace(lc_arena *arena, void *given, size_t bytes);
void lc_arena_free(lc_arena *arena);

LC_END_C

#ifdef __cplusplus
struct lc_scoped_arena : lc_arena {
    explicit lc_scoped_arena(const lc_queue *on) : lc_arena{on, LC_OK, 0, {}} {}
    lc_scoped_arena(const lc_scoped_arena &) = delete;
    ~lc_scoped_arena() { lc_arena_free(this); }
};
#else
#define LC_ARENA(name, on) __attribute__((cleanup(lc_arena_free))) lc_arena name = {.queue = (on)}
#endif
