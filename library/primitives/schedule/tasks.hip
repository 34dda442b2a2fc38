// Cuts the sorted rows into tasks, and makes a launch ready to follow them.
#include "primitives/schedule/pattern.hpp"

namespace lc {

LC_FN int task_bits(uint32_t key) { return int(key & ((1U << LC_SHAPE_BITS) - 1)); }

static __global__ void count_lanes(int64_t count, const uint32_t *keys, int32_t *counts) {
    for (int64_t k : grid_items(count)) counts[k] = LC_TASK_ROWS >> task_bits(keys[k]);
}

static __global__ void cut_tiles(int64_t count, const int32_t *rows, const int64_t *offsets, int32_t *tile_of) {
    for (int64_t k : grid_items(count)) tile_of[rows[k]] = int32_t(offsets[k] >> LC_TILE_BITS);
}

static __global__ void count_tasks(pattern<false> a, lc_sorted_rows sorted, int32_t *counts) {
    for (int64_t k : grid_items(a.size)) {
        const uint32_t key = sorted.keys[k];
        const int row = sorted.rows[k];
        const bool starts = (k & ((1 << task_bits(key)) - 1)) == 0 || sorted.keys[k - 1] != key ||
                            (sorted.tile_of && sorted.tile_of[sorted.rows[k - 1]] != sorted.tile_of[row]);
        counts[k] = starts + (task_bits(key) == 0 ? pieces_of(a.extent(row)) : 0);
    }
}

// The gate is the last row of its level, which is one of the shortest. Tiles do not keep to levels, and have none.
static __global__ void write_tasks(int count, lc_sorted_rows sorted, const int32_t *offsets, lc_task *tasks,
                                   int32_t *tiles) {
    for (int64_t item : grid_items(count)) {
        const int k = int(item), first = offsets[k], last = offsets[k + 1] - 1;
        if (last < first) continue;
        for (int task = first; task < last; ++task) tasks[task] = {k, 0, uint32_t(task - first)};
        for (int task = first; tiles && task <= last; ++task) tiles[task] = sorted.tile_of[sorted.rows[k]];
        const int end =
            first_where(k + 1, min(k + LC_TASK_ROWS, count), [&](int at) { return offsets[at + 1] > last + 1; });
        const int gate_level = int(sorted.keys[k] >> LC_SHAPE_BITS) - LC_GATE_LEVELS;
        const int gate =
            first_where(0, tiles ? 0 : k, [&](int at) { return int(sorted.keys[at] >> LC_SHAPE_BITS) > gate_level; }) -
            1;
        tasks[last] = {k, uint32_t(end - k), uint32_t(gate >= 0 && k - gate < 1 << 26 ? k - gate : 0)};
    }
}

using four_words = pack<uint32_t, 4>;

static __global__ void reset(uint64_t *ticket, four_words *results, int64_t count, lc_pivots *pivots) {
    for (int64_t k : grid_items(count)) results[k] = {{~0U, ~0U, ~0U, ~0U}};
    if (block_id() != 0 || thread_id() != 0) return;
    *ticket = 0;
    if (pivots) *pivots = {LC_NO_ROW, LC_NO_ROW};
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

lc_status lc_reset_progress(const lc_queue *queue, lc_progress progress, lc_pivots *pivots) {
    using namespace lc;
    const auto count = int64_t(ceil_div(progress.result_bytes, sizeof(four_words))); // The workspace is padded.
    return launch(reset, item_grid(queue, count / 2 + 1), queue, progress.ticket,
                  static_cast<four_words *>(progress.results), count, pivots);
}
