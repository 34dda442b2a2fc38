// Cuts the sorted rows into tasks, and makes a launch ready to follow them.
#include "ops/schedule/pattern.hpp"

namespace lc {

static __global__ void count_tasks(lc_sorted_rows sorted, int32_t *counts) {
    for (int64_t k : grid_items(sorted.count)) {
        const uint32_t key = sorted.keys[k], task_rows = 1U << (key & ((1U << LC_SHAPE_BITS) - 1));
        const bool starts = (k & (task_rows - 1)) == 0 || sorted.keys[k - 1] != key;
        counts[k] = starts + (task_rows == 1 ? pieces_of(int(sorted.reach[sorted.rows[k]] >> 1)) : 0);
    }
}

// The gate is the last row of its level, which is one of the shortest.
static __global__ void write_tasks(lc_sorted_rows sorted, const int32_t *offsets, int32_t *order, lc_task *tasks) {
    for (int64_t k : grid_items(sorted.count)) {
        const int first = offsets[k], last = offsets[k + 1] - 1;
        order[k] = sorted.rows[k];
        if (k == 0) tasks[offsets[sorted.count]] = {int32_t(sorted.count), {-1}};
        if (last < first) continue;
        for (int task = first; task < last; ++task) tasks[task] = {int32_t(k), {task - first}};
        const int gate_level = int(sorted.keys[k] >> LC_SHAPE_BITS) - LC_GATE_LEVELS;
        const int after =
            first_where(0, int(k), [&](int at) { return int(sorted.keys[at] >> LC_SHAPE_BITS) > gate_level; });
        tasks[last] = {int32_t(k), {after > 0 ? sorted.rows[after - 1] : -1}};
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

lc_status lc_count_tasks(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts) {
    return lc::launch(lc::count_tasks, lc::item_grid(queue, sorted.count), queue, sorted, counts);
}

lc_status lc_write_tasks(const lc_queue *queue, lc_sorted_rows sorted, const int32_t *offsets, int32_t *order,
                         lc_task *tasks) {
    return lc::launch(lc::write_tasks, lc::item_grid(queue, sorted.count), queue, sorted, offsets, order, tasks);
}

lc_status lc_reset_progress(const lc_queue *queue, lc_progress progress, lc_pivots *pivots) {
    using namespace lc;
    const auto count = int64_t(ceil_div(progress.result_bytes, sizeof(four_words))); // The workspace is padded.
    return launch(reset, item_grid(queue, count / 2 + 1), queue, progress.ticket,
                  static_cast<four_words *>(progress.results), count, pivots);
}
