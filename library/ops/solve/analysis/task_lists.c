// Why both lists put a row after its dependencies, given that every sort here is stable:
//
// By level: a dependency has a lower level.
// By tile: tiles are cut from the rows in the order of slab and then turn. A dependency has no later slab and an
// earlier turn, so it lies in no later tile. Within a tile the tasks keep their order by level.
#include "ops/solve/analysis/task_lists.h"

#include "device/scan.h"
#include "primitives/schedule/storage.h"
#include "primitives/schedule/tasks.h"
#include "primitives/schedule/tuning.h"

static lc_level_arrays take_arrays(lc_arena *arena, int64_t rows) {
    const size_t sort_bytes = lc_sort_bytes(rows, LC_U32, LC_I32), scan_bytes = lc_scan_bytes(rows);
    lc_level_arrays arrays = {.keys.type = LC_U32, .rows.type = LC_I32};
    arrays.level = lc_arena_take(arena, rows + 1, sizeof(int32_t));
    arrays.keys.spare = arrays.level;
    arrays.keys.current = lc_arena_take(arena, rows + 1, sizeof(uint32_t));
    arrays.rows.spare = lc_arena_take(arena, rows, sizeof(int32_t));
    arrays.lanes_before = lc_arena_take(arena, rows + 1, sizeof(int64_t));
    arrays.tile_of = lc_arena_take(arena, rows, sizeof(int32_t));
    arrays.total = lc_arena_take(arena, 1, sizeof(int64_t));
    arrays.workspace = lc_arena_take(arena, 1, sort_bytes > scan_bytes ? sort_bytes : scan_bytes);
    return arrays;
}

// In one request, since each allocation costs a few microseconds.
lc_level_arrays lc_take_level_arrays(lc_arena *arena, int64_t rows) {
    lc_arena sizes = lc_measuring_arena();
    take_arrays(&sizes, rows);
    void *memory = lc_arena_take(arena, 1, lc_arena_bytes(&sizes));
    if (!memory) return (lc_level_arrays){0};
    lc_arena within = lc_fixed_arena(memory, lc_arena_bytes(&sizes));
    const lc_level_arrays arrays = take_arrays(&within, rows);
    arena->status = within.status;
    return arrays;
}

// Sorts by the bits of the keys from `first_bit` on.
static lc_status sort_rows(const lc_queue *queue, lc_level_arrays *arrays, const lc_schedule *schedule, int first_bit,
                           lc_sorted_rows *sorted) {
    const int end_bit = lc_bits_for(schedule->levels - 1) + LC_SHAPE_BITS;
    if (first_bit < end_bit)
        LC_TRY(lc_sort(queue, schedule->rows, &arrays->keys, &arrays->rows, first_bit, end_bit, arrays->workspace));
    sorted->keys = arrays->keys.current;
    sorted->rows = arrays->rows.current;
    return LC_OK;
}

// Fills arrays->tile_of. The rows must still be in the order of their turns.
static lc_status find_tiles(const lc_queue *queue, lc_pattern pattern, lc_level_arrays *arrays,
                            const lc_schedule *schedule) {
    lc_sorted_rows by_slab = {.pattern = pattern};
    LC_TRY(sort_rows(queue, arrays, schedule, LC_SHAPE_BITS + LC_SLAB_BITS, &by_slab));
    const lc_indices lanes = {arrays->keys.spare, LC_I32}, lanes_before = {arrays->lanes_before, LC_I64};
    LC_TRY(lc_count_lanes(queue, by_slab, lanes.data));
    LC_TRY(lc_scan(queue, schedule->rows, lanes, 0, lanes_before, NULL, arrays->workspace));
    return lc_cut_tiles(queue, by_slab, arrays->lanes_before, arrays->tile_of);
}

// Leaves in the spare keys how many tasks come before each place.
static lc_status count_tasks(const lc_queue *queue, const lc_level_arrays *arrays, lc_sorted_rows sorted,
                             int64_t *count) {
    const lc_indices offsets = {arrays->keys.spare, LC_I32};
    LC_TRY(lc_count_tasks(queue, sorted, offsets.data));
    LC_TRY(lc_scan(queue, lc_scalar_rows(sorted.pattern.a), offsets, 0, offsets, arrays->total, arrays->workspace));
    return lc_read(queue, count, arrays->total, sizeof *count);
}

static lc_status list_by_level(const lc_queue *queue, const lc_level_arrays *arrays, lc_sorted_rows sorted,
                               lc_schedule *schedule) {
    LC_TRY(count_tasks(queue, arrays, sorted, &schedule->by_level.count));
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_BY_LEVEL));
    LC_TRY(lc_write_tasks(queue, sorted, arrays->keys.spare, schedule->by_level.tasks, NULL));
    const bool is_chain = schedule->levels == schedule->rows && schedule->by_level.count == schedule->rows;
    if (is_chain) lc_schedule_release(queue, schedule, LC_SCHEDULE_BY_LEVEL);
    return LC_OK;
}

// Cuts the same order into tasks that keep within tiles, and sorts those by tile.
static lc_status list_by_tile(const lc_queue *queue, const lc_level_arrays *arrays, lc_sorted_rows sorted,
                              lc_schedule *schedule) {
    lc_tasks *list = &schedule->by_tile;
    sorted.tile_of = arrays->tile_of;
    LC_TRY(count_tasks(queue, arrays, sorted, &list->count));
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_BY_TILE));

    LC_WAITING_ARENA(arena, queue);
    lc_task *spare = lc_arena_take(&arena, list->count, sizeof *spare);
    int32_t *tiles = lc_arena_take(&arena, 2 * list->count, sizeof *tiles);
    void *workspace = lc_arena_take(&arena, 1, lc_sort_bytes(list->count, LC_U32, LC_I64));
    LC_TRY(arena.status);
    static_assert(sizeof(lc_task) == sizeof(int64_t), "the sort moves a task as one word");
    lc_sort_buffers keys = {tiles, tiles + list->count, LC_U32}, tasks = {list->tasks, spare, LC_I64};
    const int64_t last_tile = list->count * LC_TASK_ROWS >> LC_TILE_LANE_BITS; // At most.
    LC_TRY(lc_write_tasks(queue, sorted, arrays->keys.spare, list->tasks, tiles));
    LC_TRY(lc_sort(queue, list->count, &keys, &tasks, 0, lc_bits_for(last_tile), workspace));
    return tasks.current == spare ? lc_copy(queue, list->tasks, spare, (size_t)list->count * sizeof *spare) : LC_OK;
}

lc_status lc_list_tasks(const lc_queue *queue, lc_pattern pattern, bool with_tiles, lc_level_arrays *arrays,
                        lc_schedule *schedule) {
    if (schedule->levels > LC_MAX_LEVELS)
        return lc_fail(LC_UNSUPPORTED, "the triangle has a chain of more than %d dependent rows", LC_MAX_LEVELS);
    if (with_tiles) LC_TRY(find_tiles(queue, pattern, arrays, schedule));

    lc_sorted_rows sorted = {.pattern = pattern};
    LC_TRY(sort_rows(queue, arrays, schedule, 0, &sorted));
    if (sorted.rows != schedule->order)
        LC_TRY(lc_copy(queue, schedule->order, sorted.rows, lc_schedule_array_bytes(schedule, LC_SCHEDULE_ORDER)));

    LC_TRY(list_by_level(queue, arrays, sorted, schedule));
    if (with_tiles) LC_TRY(list_by_tile(queue, arrays, sorted, schedule));
    return lc_wait(queue); // The schedule may be used next on another stream.
}
