// The memory through which the waves of a launch share out a schedule's tasks and hand on their results.
#pragma once

#include "core/arena.h"
#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// A cache line for each ticket, since atomics on one line take turns. On a CPU its second half counts finished tasks.
enum { LC_TICKET_STRIDE = 16 };
// On the CPU, the count of finished work lies this far after a ticket, in another line of the cache.
enum { LC_FINISHED_OFFSET = LC_TICKET_STRIDE / 2 };

// Each member of a batch has a ticket and results of its own, one member after the other.
typedef struct {
    uint64_t *ticket;    // See jobs.hpp.
    void *results;       // See results.hpp.
    size_t result_bytes; // Of one member.
    int members;
} lc_progress;

// Takes room for at least that many bytes of results for each member.
lc_progress lc_take_progress(lc_arena *arena, size_t result_bytes, int members);

// Comes before every launch that follows a schedule. It zeroes the tickets, sets every bit of the results, and resets
// each member's pivots unless they are null. A graph that captures it gets its share in the schedule and the pivots.
lc_status lc_start_progress(const lc_queue *queue, const lc_schedule *schedule, lc_progress progress,
                            lc_pivots *pivots);

LC_END_C
