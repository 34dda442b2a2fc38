// Builds the schedule of segments.h, on one thread. Each step is a single pass.
#include "primitives/schedule/segments.h"

#include "core/arena.h"
#include "primitives/schedule/pattern.hpp"
#include "primitives/schedule/storage.h"

namespace lc {
namespace {

struct segment {
    int32_t first_turn, level;
    int64_t work; // In entries.
};

// Segments are numbered in turn. All arrays are temporary.
struct segmentation {
    int32_t *level_of;  // For each turn, the level of its segment.
    segment *segments;  // One more than there are, which starts at the last turn's end.
    int32_t *level_end; // For each level, where its segments end in `by_level`.
    int32_t *by_level;
    lc_task *tasks;
    int32_t *order;
    struct outcome {
        int64_t tasks, levels;
        int64_t work, span; // Of all tasks, and along the longest of each step.
    } * found;
    int shortest; // The fewest turns in a segment but the last.
};

// Returns their number.
template <bool Csr32> LC_FN int cut_segments(const pattern<Csr32> &a, const segmentation &s) {
    int count = 0;
    segment open{0, 0, 0};
    for (int turn = 0; turn <= a.size; ++turn) {
        // The level that the row would need in a segment of its own, but for what it takes from the open one.
        const int row = a.turn(min(turn, a.size - 1)), length = turn - open.first_turn;
        const row_ref<Csr32> own = a.find_row(row);
        int level = 0;
        bool follows_open = false, follows_closely = false;
        for (int e = 0; turn < a.size && e < a.dependencies(row); ++e) {
            const int other = a.turn(a.column(own, e));
            follows_closely |= turn - other <= s.shortest;
            if (other >= open.first_turn)
                follows_open = true;
            else
                level = max(level, s.level_of[other] + 1);
        }
        if (turn == a.size || length == LC_LONGEST_SEGMENT || (!follows_closely && length >= s.shortest)) {
            for (int t = open.first_turn; t < turn; ++t) s.level_of[t] = open.level;
            s.segments[count++] = open;
            open = {turn, follows_open ? open.level + 1 : 0, 0};
        }
        open.level = max(open.level, level);
        open.work += a.extent(row) + 1;
    }
    s.segments[count] = open;
    return count;
}

// A counting sort. Returns the number of levels.
[[maybe_unused]] LC_FN int sort_by_level(const segmentation &s, int count) {
    int levels = 0;
    for (int k = 0; k < count; ++k) {
        s.level_end[k] = 0;
        levels = max(levels, s.segments[k].level + 1);
    }
    for (int k = 0; k < count; ++k) ++s.level_end[s.segments[k].level];
    for (int level = 0, start = 0; level < levels; ++level) {
        const int in_level = s.level_end[level];
        s.level_end[level] = start;
        start += in_level;
    }
    for (int k = 0; k < count; ++k) s.by_level[s.level_end[s.segments[k].level]++] = k;
    return levels;
}

// A level's work is shared evenly among the threads, in tasks of no less than LC_TASK_ENTRIES. Levels that are one task
// each are joined.
template <bool Csr32> __global__ void list_tasks(pattern<Csr32> a, segmentation s, int threads) {
    const int levels = sort_by_level(s, cut_segments(a, s));
    segmentation::outcome found{0, levels, 0, 0};
    bool follows_thin = false;
    for (int level = 0, first = 0, place = 0; level < levels; first = s.level_end[level++]) {
        int64_t work = 0, done = 0, in_task = 0, longest = 0;
        for (int k = first; k < s.level_end[level]; ++k) work += s.segments[s.by_level[k]].work;
        const int64_t shares = clamp(work / LC_TASK_ENTRIES, 1, threads);
        const bool is_joined = shares == 1 && follows_thin;
        int begun = is_joined; // Tasks of this level.
        for (int k = first; k < s.level_end[level]; ++k) {
            const segment *next = s.segments + s.by_level[k];
            if (done * shares >= begun * work) {
                s.tasks[found.tasks++] = {place, 0, uint32_t(begun++)};
                in_task = 0;
            }
            for (int turn = next->first_turn; turn < next[1].first_turn; ++turn) s.order[place++] = a.turn(turn);
            done += next->work;
            const bool reads_on = in_task > 0 && s.by_level[k] == s.by_level[k - 1] + 1;
            in_task += next->work + (reads_on ? 0 : int(LC_SEGMENT_COST));
            longest = max(longest, in_task);
        }
        found.work += work;
        found.span += longest + (is_joined ? 0 : int(LC_TASK_ENTRIES)); // A wait costs about as much as a small task.
        follows_thin = shares == 1;
    }
    *s.found = found;
}

} // namespace
} // namespace lc

lc_status lc_list_segments(const lc_queue *queue, lc_pattern view, lc_schedule *schedule) {
    using namespace lc;
    // Rows that do not depend on each other but share a segment add levels. Long rows repay a segment each.
    const bool has_long_rows = lc_scalar_entries(view.a) >= LC_SEGMENT_LONG_ROW * schedule->rows;
    const int shortest = has_long_rows ? 1 : LC_SHORTEST_SEGMENT;
    const int64_t most = schedule->rows / shortest + 2;
    LC_WAITING_ARENA(arena, queue);
    segmentation s{take<int32_t>(arena, schedule->rows),
                   take<segment>(arena, most),
                   take<int32_t>(arena, most),
                   take<int32_t>(arena, most),
                   take<lc_task>(arena, most),
                   nullptr,
                   take<segmentation::outcome>(arena, 1),
                   shortest};
    LC_TRY(arena.status);
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_ORDER));
    s.order = schedule->order;
    LC_TRY(with_pattern_kind(view, [&]([[maybe_unused]] auto csr32) {
        if constexpr (LC_SERIAL_BLOCKS)
            return launch(list_tasks<csr32.value>, {1, 1}, queue, view, s, queue->compute_units);
        else
            return lc_fail(LC_UNSUPPORTED, "segments are for a CPU");
    }));

    segmentation::outcome found{};
    LC_TRY(lc_read(queue, &found, s.found, sizeof found));
    if (100 * found.work < LC_SEGMENTS_GAIN * found.span) {
        lc_schedule_release(queue, schedule, LC_SCHEDULE_ORDER);
        return LC_OK;
    }
    schedule->levels = found.levels;
    schedule->by_level.count = found.tasks;
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_BY_LEVEL));
    LC_TRY(lc_copy(queue, schedule->by_level.tasks, s.tasks, found.tasks * sizeof(lc_task)));
    return lc_wait(queue);
}
