// From the rows' levels to a schedule's order and its lists of tasks.
#pragma once

#include "core/arena.h"
#include "device/sort.h"
#include "primitives/schedule/schedule.h"

// Temporary arrays, each with an item for every row.
typedef struct {
    int32_t *level;             // The same memory as keys.spare, which later also serves for counts.
    lc_sort_buffers keys, rows; // The caller makes rows.current the schedule's order.
    int64_t *lanes_before;
    int32_t *tile_of;
    int64_t *total;  // Of a scan.
    void *workspace; // Of a sort or a scan.
} lc_level_arrays;

lc_level_arrays lc_take_level_arrays(lc_arena *arena, int64_t rows);

// The arrays have the keys and rows from lc_find_levels, and the schedule its count of levels. Waits for the queue.
lc_status lc_list_tasks(const lc_queue *queue, lc_pattern pattern, bool with_tiles, lc_level_arrays *arrays,
                        lc_schedule *schedule);
