// Cuts sorted rows into tiles and into tasks. Each cut has two steps, between which the caller turns the counts of the
// first into prefix sums for the second.
#pragma once

#include "primitives/schedule/levels.h"

LC_BEGIN_C

typedef struct {
    lc_pattern pattern;
    const uint32_t *keys; // These two go by place in the sorted list.
    const int32_t *rows;
    const int32_t *tile_of; // By row. Unless it is null, a task has rows of one tile.
} lc_sorted_rows;

// For rows sorted by slab, and within one by turn: how many lanes of a task each takes, and then each one's tile.
lc_status lc_count_lanes(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts);
lc_status lc_cut_tiles(const lc_queue *queue, lc_sorted_rows sorted, const int64_t *offsets, int32_t *tile_of);

// For rows sorted by key: how many tasks start at each place, and then the tasks. `tiles` gets the tile of each task,
// and is null exactly if `tile_of` is.
lc_status lc_count_tasks(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts);
lc_status lc_write_tasks(const lc_queue *queue, lc_sorted_rows sorted, const int32_t *offsets, lc_task *tasks,
                         int32_t *tiles);

LC_END_C
