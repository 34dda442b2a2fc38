// The device arrays that a schedule owns, for the code that builds it and the code that treats them all alike.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

typedef enum {
    LC_SCHEDULE_PTR,
    LC_SCHEDULE_SORTED_COL,
    LC_SCHEDULE_SOURCE,
    LC_SCHEDULE_PACKED_PTR,
    LC_SCHEDULE_PACKED,
    LC_SCHEDULE_SUMMARY,
    LC_SCHEDULE_ORDER,
    LC_SCHEDULE_BY_LEVEL,
    LC_SCHEDULE_BY_TILE,
    LC_SCHEDULE_ARRAYS
} lc_schedule_array;

// The array gets the size that follows from the schedule's counts and types.
lc_status lc_schedule_allocate(const lc_queue *queue, lc_schedule *schedule, lc_schedule_array which);
// Frees it in the queue's order.
void lc_schedule_release(const lc_queue *queue, lc_schedule *schedule, lc_schedule_array which);
// Zero if the schedule does not have it.
size_t lc_schedule_array_bytes(const lc_schedule *schedule, lc_schedule_array which);

// If the queue is being captured, gives the graph its share in the arrays, and in the pivots unless those are null.
lc_status lc_schedule_keep_for_graph(const lc_queue *queue, const lc_schedule *schedule, lc_pivots *pivots);

LC_END_C
