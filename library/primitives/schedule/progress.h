// The memory through which the waves of a launch share out a schedule's tasks and hand on their results.
#pragma once

#include "core/arena.h"
#include "primitives/schedule/schedule.h"

LC_BEGIN_C

typedef struct {
    uint64_t *ticket; // See jobs.hpp.
    void *results;    // See results.hpp.
    size_t result_bytes;
} lc_progress;

// Takes room for at least that many bytes of results.
lc_progress lc_take_progress(lc_arena *arena, size_t result_bytes);

// Comes before every launch that follows a schedule. It zeroes the ticket, sets every bit of the results, and resets
// the pivots unless they are null. A graph that captures it gets its share in the schedule and the pivots.
lc_status lc_start_progress(const lc_queue *queue, const lc_schedule *schedule, lc_progress progress,
                            lc_pivots *pivots);

LC_END_C
