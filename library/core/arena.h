// The one way to temporary device memory. Arrays are taken from an arena, which checks that it has room for each.
//
// A call's arena fills the caller's buffer, if it is offered one, and then takes scratch. That is the call's alone
// until the arena's scope ends, and after that serves only work that runs later. Taking it does not wait, and is legal
// in a capture, whose graph then owns it. Take all of it before the first write to an output, so that a call without
// memory changes nothing.
//
//     LC_ARENA(arena, queue);
//     double *sums = lc_arena_take(&arena, blocks, sizeof *sums);
//     unsigned *counter = lc_arena_counters(&arena, 1);
//     LC_TRY(arena.status);
//
// An operation with a size query has one function that takes its arrays, and runs it on two more kinds of arena:
//
//     lc_arena sizes = lc_measuring_arena();       lc_arena arena = lc_fixed_arena(buffer, bytes);
//     take_arrays(&sizes, a);                      const arrays taken = take_arrays(&arena, a);
//     return lc_arena_bytes(&sizes);               LC_TRY(arena.status);
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

enum { LC_ARENA_ALIGNMENT = 256 };

typedef struct {
    const lc_queue *queue; // Null if it takes no scratch.
    bool waits;            // The call waits for the queue, so a capture is refused before anything is recorded.
    lc_status status;      // Of the first request that failed. Later ones give null too.
    char *next;            // The unused part of the caller's buffer, or of a block.
    size_t left;
    bool measures;
    size_t taken; // The bytes of all requests so far, each rounded up to the alignment.
    struct lc_block *blocks;
} lc_arena;

// Has no memory, and gives null for every request.
static inline lc_arena lc_measuring_arena(void) {
    const lc_arena arena = {NULL, false, LC_OK, NULL, 0, true, 0, NULL};
    return arena;
}

// The size of a buffer of any alignment that serves the requests so far. It is never zero, since some callers read a
// null buffer as the size query.
static inline size_t lc_arena_bytes(const lc_arena *arena) { return arena->taken + LC_ARENA_ALIGNMENT; }

// Has only this memory, of any alignment. A request that does not fit fails with LC_BAD_SIZE. It needs no closing.
lc_arena lc_fixed_arena(void *buffer, size_t bytes);

// Offers the caller's buffer, of any alignment. Requests are served from it for as long as they fit.
void lc_arena_offer(lc_arena *arena, void *buffer, size_t bytes);

// Aligned, and null for no items.
void *lc_arena_take(lc_arena *arena, int64_t count, size_t item_bytes);
lc_indices lc_arena_indices(lc_arena *arena, int64_t count, lc_type type);

// Zeros, at most LC_COUNTERS. The call's kernels must set them back.
unsigned *lc_arena_counters(lc_arena *arena, int64_t count);

// A word of host memory for a kernel to write. To read it after lc_wait is quicker than lc_read.
int64_t *lc_arena_mailbox(lc_arena *arena);

// What the end of its scope does.
void lc_arena_close(lc_arena *arena);

// For a call whose later steps take their scratch after an output has been written: makes sure now that there is some.
lc_status lc_reserve_scratch(const lc_queue *queue);

LC_END_C

#define LC_ARENA(name, queue) LC_SCOPED_ARENA(name, queue, false)
#define LC_WAITING_ARENA(name, queue) LC_SCOPED_ARENA(name, queue, true)

#ifdef __cplusplus
struct lc_scoped_arena : lc_arena {
    lc_scoped_arena(const lc_queue *on, bool does_wait)
        : lc_arena{on, does_wait, LC_OK, nullptr, 0, false, 0, nullptr} {}
    lc_scoped_arena(const lc_scoped_arena &) = delete;
    ~lc_scoped_arena() { lc_arena_close(this); }
};
#define LC_SCOPED_ARENA(name, on, does_wait) lc_scoped_arena name(on, does_wait)

namespace lc {
template <class T> T *take(lc_arena &arena, int64_t count) {
    return static_cast<T *>(lc_arena_take(&arena, count, sizeof(T)));
}
} // namespace lc
#else
#define LC_SCOPED_ARENA(name, on, does_wait)                                                                           \
    __attribute__((cleanup(lc_arena_close))) lc_arena name = {.queue = (on), .waits = (does_wait)}
#endif
