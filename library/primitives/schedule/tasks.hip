#include "primitives/schedule/tasks.h"

#include "primitives/schedule/pattern.hpp"

namespace lc {

LC_FN int level_in(uint32_t key) { return int(key >> LC_SHAPE_BITS); }
LC_FN int shape_in(uint32_t key) { return int(key & ((1U << LC_SHAPE_BITS) - 1)); }

static __global__ void count_lanes(int64_t count, const uint32_t *keys, int32_t *counts) {
    for (int64_t k : grid_items(count)) counts[k] = LC_TASK_ROWS >> shape_in(keys[k]);
}

static __global__ void cut_tiles(int64_t count, const int32_t *rows, const int64_t *offsets, int32_t *tile_of) {
    for (int64_t k : grid_items(count)) tile_of[rows[k]] = int32_t(offsets[k] >> LC_TILE_LANE_BITS);
}

// A task starts wherever the key or the tile changes, and at each place that is a multiple of the rows that it may
// take. So a thread can tell from its neighbour alone. The pieces of a long row count at that row's place.
static __global__ void count_tasks(pattern<false> a, lc_sorted_rows sorted, int32_t *counts) {
    for (int64_t k : grid_items(a.size)) {
        const uint32_t key = sorted.keys[k];
        const int row = sorted.rows[k];
        const bool starts = (k & ((1 << shape_in(key)) - 1)) == 0 || sorted.keys[k - 1] != key ||
                            (sorted.tile_of && sorted.tile_of[sorted.rows[k - 1]] != sorted.tile_of[row]);
        counts[k] = starts + (shape_in(key) == 0 ? pieces_of(a.extent(row)) : 0);
    }
}

// The thread of a place writes the tasks that start there: the row's pieces, and last the task that finishes rows.
static __global__ void write_tasks(int count, lc_sorted_rows sorted, const int32_t *offsets, lc_task *tasks,
                                   int32_t *tiles) {
    for (int64_t item : grid_items(count)) {
        const int k = int(item), first = offsets[k], last = offsets[k + 1] - 1;
        if (last < first) continue;
        for (int task = first; task < last; ++task) tasks[task] = {k, 0, uint32_t(task - first)};
        for (int task = first; tiles && task <= last; ++task) tiles[task] = sorted.tile_of[sorted.rows[k]];

        // Its rows end where the next task starts. They are of one level, so none depends on another.
        const int end =
            first_where(k + 1, min(k + LC_TASK_ROWS, count), [&](int at) { return offsets[at + 1] > last + 1; });
        LC_ASSERT(sorted.keys[end - 1] == sorted.keys[k] && end - k <= 1 << shape_in(sorted.keys[k]));

        // Its gate is the last row of the gate's level, which is one of the shortest. In the list by tiles that row
        // might come later than this task, so there is no gate.
        const int gate_level = level_in(sorted.keys[k]) - LC_GATE_LEVELS;
        const int gate =
            first_where(0, tiles ? 0 : k, [&](int at) { return level_in(sorted.keys[at]) > gate_level; }) - 1;
        LC_ASSERT(gate < 0 || level_in(sorted.keys[gate]) == gate_level);
        const bool has_gate = gate >= 0 && k - gate < 1 << LC_TASK_DETAIL_BITS;
        tasks[last] = {k, uint32_t(end - k), uint32_t(has_gate ? k - gate : 0)};
    }
}

} // namespace lc

lc_status lc_count_lanes(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts) {
    const int64_t count = lc_scalar_rows(sorted.pattern.a);
    return lc::launch(lc::count_lanes, lc::item_grid(queue, count), queue, count, sorted.keys, counts);
}

lc_status lc_cut_tiles(const lc_queue *queue, lc_sorted_rows sorted, const int64_t *offsets, int32_t *tile_of) {
    const int64_t count = lc_scalar_rows(sorted.pattern.a);
    return lc::launch(lc::cut_tiles, lc::item_grid(queue, count), queue, count, sorted.rows, offsets, tile_of);
}

lc_status lc_count_tasks(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts) {
    const int64_t count = lc_scalar_rows(sorted.pattern.a);
    return lc::launch(lc::count_tasks, lc::item_grid(queue, count), queue, sorted.pattern, sorted, counts);
}

lc_status lc_write_tasks(const lc_queue *queue, lc_sorted_rows sorted, const int32_t *offsets, lc_task *tasks,
                         int32_t *tiles) {
    const int64_t count = lc_scalar_rows(sorted.pattern.a);
    return lc::launch(lc::write_tasks, lc::item_grid(queue, count), queue, int(count), sorted, offsets, tasks, tiles);
}
