#include "core/workspace.h"
#include "device/scan.h"
#include "device/sort.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/order.h"
#include "ops/convert/transpose/transpose.h"
#include "ops/inspect/check/check.h"
#include "primitives/schedule/steps.h"

static int64_t scalar_entries(lc_bsr a) { return a.blocks.nnz * a.block_rows * a.block_cols; }

static int64_t rows_and_pieces(lc_bsr a) { return lc_scalar_rows(a) + scalar_entries(a) / LC_SOLVE_PIECE; }

static lc_pattern transposed(lc_pattern pattern, lc_indices ptr) {
    const lc_bsr a = pattern.a;
    pattern.original = a.blocks.ptr;
    pattern.a.blocks.ptr = ptr;
    pattern.a.row_stride = a.col_stride;
    pattern.a.col_stride = a.row_stride;
    pattern.upper = !pattern.upper;
    return pattern;
}

lc_pattern lc_pattern_of(lc_triangle triangle, const lc_schedule *schedule) {
    lc_pattern pattern = {.a = triangle.a,
                          .upper = triangle.upper,
                          .reach = schedule->reach,
                          .packed = schedule->packed,
                          .source = schedule->source};
    if (schedule->sorted_col.data) pattern.a.blocks.col = schedule->sorted_col;
    if (schedule->ptr.data) pattern.a.blocks.ptr = schedule->ptr;
    return schedule->packed.words ? transposed(pattern, schedule->packed_ptr) : pattern;
}

// The device arrays of a schedule, for the functions that treat them all alike.
enum { PTR, SORTED_COL, SOURCE, PACKED_PTR, PACKED, REACH, ORDER, BY_LEVEL, BY_TILE, ARRAYS };

typedef struct {
    void **data;
    size_t bytes;
} array;

static array array_of(lc_schedule *s, int which) {
    const size_t rows = (size_t)s->rows, ptr_bytes = (rows / (size_t)s->block_dim + 1) * lc_size_of(s->ptr.type);
    const array arrays[ARRAYS] = {
        {&s->ptr.data, ptr_bytes},
        {&s->sorted_col.data, (size_t)s->blocks * lc_size_of(s->sorted_col.type)},
        {&s->source.data, (size_t)s->blocks * lc_size_of(s->source.type)},
        {&s->packed_ptr.data, ptr_bytes},
        {(void **)&s->packed.words, (size_t)(s->packed.count * s->packed.bits / 64 + 2) * sizeof(uint64_t)},
        {(void **)&s->reach, rows * sizeof *s->reach},
        {(void **)&s->order, rows * sizeof *s->order},
        {(void **)&s->by_level.tasks, (size_t)s->by_level.count * sizeof(lc_task)},
        {(void **)&s->by_tile.tasks, (size_t)s->by_tile.count * sizeof(lc_task)}};
    return arrays[which];
}

static lc_status allocate(const lc_queue *queue, lc_schedule *schedule, int which) {
    const array wanted = array_of(schedule, which);
    return lc_alloc(queue, wanted.bytes, wanted.data);
}

static void release(const lc_queue *queue, lc_schedule *schedule, int which) {
    lc_free_in_order(queue, *array_of(schedule, which).data);
    *array_of(schedule, which).data = NULL;
}

static void list_arrays(lc_schedule schedule, void **arrays) {
    for (int which = 0; which < ARRAYS; which++) arrays[which] = *array_of(&schedule, which).data;
}

void lc_schedule_free(lc_schedule *schedule) {
    void *arrays[ARRAYS];
    list_arrays(*schedule, arrays);
    lc_free_arrays(arrays, ARRAYS);
    for (int which = 0; which < ARRAYS; which++) *array_of(schedule, which).data = NULL;
}

lc_status lc_start_progress(const lc_queue *queue, const lc_schedule *schedule, lc_progress progress,
                            lc_pivots *pivots) {
    if (lc_is_capturing(queue)) {
        void *arrays[ARRAYS + 1] = {[ARRAYS] = pivots};
        list_arrays(*schedule, arrays);
        LC_TRY(lc_keep_for_graph(queue, arrays, ARRAYS + 1));
    }
    return lc_reset_progress(queue, progress, pivots);
}

lc_status lc_schedule_copy(const lc_schedule *schedule, lc_schedule *copy) {
    lc_status status = LC_OK;
    *copy = *schedule;
    for (int which = 0; which < ARRAYS; which++) {
        const array to = array_of(copy, which);
        const void *from = *to.data;
        *to.data = NULL;
        if (status == LC_OK) status = lc_clone(from, to.bytes, to.data);
    }
    if (status != LC_OK) lc_schedule_free(copy);
    return status;
}

typedef struct {
    int32_t *level; // Then the spare keys, which also serve for counts.
    lc_sort_buffers keys, rows;
    int64_t *lanes;
    int32_t *tile_of;
    int64_t *total;
    void *primitives;
} level_arrays;

static level_arrays level_arrays_in(lc_workspace *workspace, int64_t rows) {
    level_arrays arrays = {.keys.type = LC_U32, .rows.type = LC_I32};
    arrays.level = arrays.keys.spare = lc_take(workspace, rows + 1, sizeof(int32_t));
    arrays.keys.current = lc_take(workspace, rows + 1, sizeof(uint32_t));
    arrays.rows.spare = lc_take(workspace, rows, sizeof(int32_t));
    arrays.lanes = lc_take(workspace, rows + 1, sizeof(int64_t));
    arrays.tile_of = lc_take(workspace, rows, sizeof(int32_t));
    arrays.total = lc_take(workspace, 1, sizeof(int64_t));
    const size_t sort_bytes = lc_sort_bytes(rows, LC_U32, LC_I32), scan_bytes = lc_scan_bytes(rows);
    arrays.primitives = lc_take(workspace, 1, sort_bytes > scan_bytes ? sort_bytes : scan_bytes);
    return arrays;
}

// In one piece, since each allocation costs a few microseconds.
static level_arrays take_level_arrays(lc_arena *arena, int64_t rows) {
    lc_workspace workspace = lc_workspace_in(NULL);
    level_arrays_in(&workspace, rows);
    workspace = lc_workspace_in(lc_arena_take(arena, 1, workspace.used));
    return level_arrays_in(&workspace, rows);
}

// Sorts by the bits of the keys from `first_bit` on.
static lc_status sort_rows(const lc_queue *queue, level_arrays *arrays, const lc_schedule *schedule, int first_bit,
                           lc_sorted_rows *sorted) {
    const int end_bit = lc_bits_for(schedule->levels - 1) + LC_SHAPE_BITS;
    if (first_bit < end_bit)
        LC_TRY(lc_sort(queue, schedule->rows, &arrays->keys, &arrays->rows, first_bit, end_bit, arrays->primitives));
    sorted->keys = arrays->keys.current;
    sorted->rows = arrays->rows.current;
    return LC_OK;
}

// Leaves in the spare keys how many tasks come before each place, and allocates their list.
static lc_status count_tasks(const lc_queue *queue, const level_arrays *arrays, lc_sorted_rows sorted, lc_tasks *list) {
    const lc_indices offsets = {arrays->keys.spare, LC_I32};
    LC_TRY(lc_count_tasks(queue, sorted, offsets.data));
    LC_TRY(lc_scan(queue, lc_scalar_rows(sorted.pattern.a), offsets, 0, offsets, arrays->total, arrays->primitives));
    LC_TRY(lc_read(queue, &list->count, arrays->total, sizeof list->count));
    return lc_alloc(queue, (size_t)list->count * sizeof(lc_task), (void **)&list->tasks);
}

static lc_status list_by_tile(const lc_queue *queue, const level_arrays *arrays, lc_sorted_rows sorted,
                              lc_tasks *list) {
    LC_TRY(count_tasks(queue, arrays, sorted, list));
    LC_WAITING_ARENA(arena, queue);
    lc_task *spare = lc_arena_take(&arena, list->count, sizeof *spare);
    int32_t *tiles = lc_arena_take(&arena, 2 * list->count, sizeof *tiles);
    void *workspace = lc_arena_take(&arena, 1, lc_sort_bytes(list->count, LC_U32, LC_I64));
    LC_TRY(arena.status);
    lc_sort_buffers keys = {tiles, tiles + list->count, LC_U32}, tasks = {list->tasks, spare, LC_I64};
    const int bits = lc_bits_for(list->count * LC_TASK_ROWS >> LC_TILE_BITS);
    LC_TRY(lc_write_tasks(queue, sorted, arrays->keys.spare, list->tasks, tiles));
    LC_TRY(lc_sort(queue, list->count, &keys, &tasks, 0, bits, workspace));
    return tasks.current == spare ? lc_copy(queue, list->tasks, spare, (size_t)list->count * sizeof *spare) : LC_OK;
}

static lc_status make_tasks(const lc_queue *queue, lc_pattern pattern, level_arrays *arrays, lc_schedule *schedule) {
    if (schedule->levels > LC_MAX_LEVELS)
        return lc_fail(LC_UNSUPPORTED, "the triangle has a chain of more than %d dependent rows", LC_MAX_LEVELS);
    lc_sorted_rows sorted = {.pattern = pattern};
    const bool tiled =
        schedule->levels > LC_UNTILED_LEVELS &&
        scalar_entries(pattern.a) / queue->compute_units >= lc_max(schedule->levels * LC_TILED_LEVEL, LC_TILED_ENTRIES);
    if (tiled) {
        const lc_indices counts_to = {arrays->lanes, LC_I64};
        LC_TRY(sort_rows(queue, arrays, schedule, LC_SHAPE_BITS + LC_BAND_BITS, &sorted));
        const lc_indices counts = {arrays->keys.spare, LC_I32};
        LC_TRY(lc_count_lanes(queue, sorted, counts.data));
        LC_TRY(lc_scan(queue, schedule->rows, counts, 0, counts_to, NULL, arrays->primitives));
        LC_TRY(lc_cut_tiles(queue, sorted, arrays->lanes, arrays->tile_of));
    }
    LC_TRY(sort_rows(queue, arrays, schedule, 0, &sorted));
    if (sorted.rows != schedule->order)
        LC_TRY(lc_copy(queue, schedule->order, sorted.rows, array_of(schedule, ORDER).bytes));
    LC_TRY(count_tasks(queue, arrays, sorted, &schedule->by_level));
    LC_TRY(lc_write_tasks(queue, sorted, arrays->keys.spare, schedule->by_level.tasks, NULL));
    if (schedule->levels == schedule->rows && schedule->by_level.count == schedule->rows)
        release(queue, schedule, BY_LEVEL);
    sorted.tile_of = arrays->tile_of;
    if (tiled) LC_TRY(list_by_tile(queue, arrays, sorted, &schedule->by_tile));
    return lc_wait(queue); // The schedule may be used next on another stream.
}

static void note_order(lc_schedule *schedule, const lc_row_order *order) {
    schedule->fingerprint += order->hash;
    schedule->has_duplicates = order->repeats > 0;
    schedule->has_strays = order->has_strays;
}

// Unless `order` is null, the order of the entries is not known yet. Most matrices are sorted, so it is surveyed along
// with the levels, with no wait of its own. If the columns then turn out to fall, the schedule is left unfinished.
static lc_status analyse(const lc_queue *queue, lc_pattern pattern, lc_row_order *order, lc_schedule *schedule) {
    LC_WAITING_ARENA(arena, queue);
    struct state {
        lc_findings findings;
        lc_row_order order;
        uint32_t ticket;
    } found, *state = lc_arena_take(&arena, 1, sizeof found);
    level_arrays arrays = LC_SCHEDULED ? take_level_arrays(&arena, schedule->rows) : (level_arrays){0};
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, state, 0, sizeof *state));
    if (order) LC_TRY(lc_survey_row_order(queue, pattern.a.blocks, &state->order));
    LC_TRY(lc_survey_rows(queue, pattern, schedule->reach, arrays.level, &state->findings));
    if (LC_SCHEDULED) {
        if (!schedule->order) LC_TRY(allocate(queue, schedule, ORDER));
        arrays.rows.current = schedule->order;
        LC_TRY(lc_find_levels(queue, pattern, arrays.level, arrays.keys.current, schedule->order, &state->ticket,
                              &state->findings));
    }
    LC_TRY(lc_read(queue, &found, state, sizeof found));
    if (order) *order = found.order;
    if (order && order->falls > 0 && !order->has_bad_rows && !order->has_strays) return LC_OK;
    if (found.findings.disordered || found.order.falls > 0)
        return lc_fail(LC_BAD_VALUE, "the matrix has offsets or columns that are out of order or out of range");
    if (order) note_order(schedule, order);
    schedule->fingerprint += found.findings.fingerprint;
    schedule->levels = found.findings.levels;
    schedule->repeats_diagonal = found.findings.repeats_diagonal;
    if (found.findings.missing_from_end)
        schedule->first_missing = (int32_t)schedule->rows - found.findings.missing_from_end;
    return LC_SCHEDULED ? make_tasks(queue, pattern, &arrays, schedule) : LC_OK;
}

// The entries get no more bits than keeps the schedule within the size of the matrix's offsets and columns, unless
// there are duplicates, which a search could not tell apart.
static lc_packed_entries packing_for(lc_bsr a, lc_schedule *schedule, int64_t count, int64_t longest) {
    int64_t room = (schedule->rows + 1 + scalar_entries(a)) * (int64_t)lc_size_of(a.blocks.col.type) - 16;
    for (int which = PACKED_PTR; which < ARRAYS; which++)
        if (*array_of(schedule, which).data) room -= (int64_t)array_of(schedule, which).bytes;
    const int row_bits = lc_bits_for(a.blocks.rows - 1), all_bits = row_bits + lc_bits_for(longest - 1);
    const int bits =
        schedule->has_duplicates ? all_bits : (int)lc_max(lc_min(8 * room / lc_max(count, 1), all_bits), row_bits);
    return (lc_packed_entries){NULL, count, bits, row_bits, all_bits - bits};
}

// The matrix's entries are in order.
static lc_status analyse_transposed(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_pattern given = lc_pattern_of(triangle, schedule);
    const lc_csr a = given.a.blocks;
    LC_WAITING_ARENA(arena, queue);
    struct sizes {
        int64_t count, longest;
    } sizes, *on_device = lc_arena_take(&arena, 1, sizeof sizes);
    lc_csr columns = a;
    columns.ptr = lc_arena_indices(&arena, a.rows + 1, schedule->ptr.type);
    columns.col = lc_arena_indices(&arena, a.nnz, a.col.type);
    columns.val = NULL;
    const lc_indices source = lc_arena_indices(&arena, a.nnz, schedule->ptr.type);
    void *workspace = lc_arena_take(&arena, 1, lc_transpose_bytes(a) + lc_scan_bytes(a.rows));
    LC_TRY(arena.status);

    lc_pattern whole = transposed(given, columns.ptr);
    whole.a.blocks.col = columns.col;
    LC_TRY(lc_transpose(queue, a, columns, source, workspace));
    LC_TRY(analyse(queue, whole, NULL, schedule));

    LC_TRY(allocate(queue, schedule, PACKED_PTR));
    const lc_indices ptr = schedule->packed_ptr;
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof sizes));
    LC_TRY(lc_count_triangle(queue, whole, a, ptr, &on_device->longest));
    LC_TRY(lc_scan(queue, a.rows, ptr, a.base, ptr, &on_device->count, workspace));
    LC_TRY(lc_read(queue, &sizes, on_device, sizeof sizes));
    if (schedule->block_dim == 1) release(queue, schedule, REACH);
    schedule->packed = packing_for(given.a, schedule, sizes.count, sizes.longest);
    LC_TRY(allocate(queue, schedule, PACKED));
    LC_TRY(lc_fill_bytes(queue, schedule->packed.words, 0, array_of(schedule, PACKED).bytes));
    LC_TRY(lc_pack_triangle(queue, whole, source, lc_pattern_of(triangle, schedule)));
    return lc_wait(queue);
}

// The schedule follows from the sorted copy, and so the fingerprint needs the order that it was made from.
static lc_status note_source(const lc_queue *queue, lc_schedule *schedule) {
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, lc_range_rule(schedule->source, schedule->blocks, 0, INT64_MAX), &found));
    schedule->fingerprint = 31 * found.hash;
    return LC_OK;
}

static lc_status allocate_sorted_copy(const lc_queue *queue, lc_schedule *schedule) {
    LC_TRY(allocate(queue, schedule, SORTED_COL));
    return allocate(queue, schedule, SOURCE);
}

static lc_status compress_rows(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr given = triangle.a.blocks;
    const lc_coo entries = {given.rows, given.cols, given.nnz,  triangle.row, given.col,
                            1,          NULL,       given.type, given.base};
    bool by_row = false;
    LC_TRY(lc_is_by_row(queue, entries, &by_row));
    LC_TRY(allocate(queue, schedule, PTR));
    if (by_row) return lc_coo2csr(queue, entries, schedule->ptr);
    LC_TRY(allocate_sorted_copy(queue, schedule));
    LC_TRY(lc_sorted_coordinates(queue, entries, schedule->ptr, schedule->sorted_col, schedule->source));
    return note_source(queue, schedule);
}

// Finishes the schedule, unless `order` shows columns that fall.
static lc_status build_if_sorted(const lc_queue *queue, lc_triangle triangle, lc_row_order *order,
                                 lc_schedule *schedule) {
    const lc_pattern pattern = lc_pattern_of(triangle, schedule);
    // One thread can solve with the transpose by columns.
    if (!triangle.transposed || !LC_SCHEDULED) return analyse(queue, pattern, order, schedule);
    LC_TRY(lc_find_row_order(queue, pattern.a.blocks, order));
    if (order->falls > 0) return LC_OK;
    note_order(schedule, order);
    return analyse_transposed(queue, triangle, schedule);
}

static lc_status build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    if (!triangle.a.blocks.ptr.data) LC_TRY(compress_rows(queue, triangle, schedule));
    LC_TRY(allocate(queue, schedule, REACH));
    lc_row_order order;
    LC_TRY(build_if_sorted(queue, triangle, &order, schedule));
    if (order.falls == 0) return LC_OK;

    const lc_csr unsorted = lc_pattern_of(triangle, schedule).a.blocks;
    LC_TRY(allocate_sorted_copy(queue, schedule));
    LC_TRY(lc_sorted_columns(queue, unsorted, schedule->sorted_col, schedule->source));
    LC_TRY(note_source(queue, schedule));
    return build_if_sorted(queue, triangle, &order, schedule);
}

// A solve adds duplicates off the diagonal, as the products do.
lc_status lc_schedule_serves(const lc_schedule *schedule, lc_triangle_use use) {
    if (use == LC_FOR_FACTORS && schedule->has_strays)
        return lc_fail(LC_BAD_VALUE, "the matrix has columns that are out of range");
    if (schedule->has_duplicates && (use == LC_FOR_FACTORS || schedule->block_dim > 1))
        return lc_fail(LC_BAD_VALUE, "the matrix has a row in which a column is stored twice");
    if (use == LC_FOR_SOLVE && schedule->repeats_diagonal)
        return lc_fail(LC_BAD_VALUE, "the matrix has a diagonal entry that is stored twice");
    return LC_OK;
}

lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr a = triangle.a.blocks;
    const lc_type position = a.nnz < INT32_MAX ? LC_I32 : LC_I64;
    *schedule = (lc_schedule){.rows = lc_scalar_rows(triangle.a),
                              .blocks = a.nnz,
                              .block_dim = triangle.a.block_rows,
                              .ptr.type = position,
                              .sorted_col.type = a.col.type,
                              .source.type = position,
                              .packed_ptr.type = position,
                              .first_missing = LC_NO_ROW};
    if (schedule->rows == 0) return LC_OK;
    if (rows_and_pieces(triangle.a) > LC_NO_ROW - (1 << 16))
        return lc_fail(LC_UNSUPPORTED, "the matrix has %lld rows, too near 2^31 or beyond", (long long)schedule->rows);
    lc_status status = build(queue, triangle, schedule);
    if (status == LC_OK) status = lc_schedule_serves(schedule, triangle.use);
    if (status != LC_OK) lc_schedule_free(schedule);
    return status;
}

static lc_progress lay_out(void *buffer, size_t result_bytes, size_t right_side_bytes) {
    lc_workspace workspace = lc_workspace_in(buffer);
    lc_progress progress = {.result_bytes = result_bytes};
    progress.ticket = lc_take(&workspace, 1, sizeof *progress.ticket);
    progress.results = lc_take(&workspace, 1, result_bytes);
    progress.right_sides = lc_take(&workspace, 1, right_side_bytes);
    progress.buffer_bytes = lc_workspace_bytes(&workspace);
    return progress;
}

lc_progress lc_solve_progress(void *buffer, lc_bsr a, int64_t columns) {
    const size_t row_bytes = LC_SCHEDULED ? (size_t)columns * lc_size_of(a.blocks.type) : 0;
    return lay_out(buffer, (size_t)rows_and_pieces(a) * row_bytes,
                   columns >= LC_REORDERED_COLUMNS ? (size_t)lc_scalar_rows(a) * row_bytes : 0);
}

lc_progress lc_factor_progress(void *buffer, lc_bsr a) {
    return lay_out(buffer,
                   LC_SCHEDULED ? (size_t)scalar_entries(a) * lc_size_of(a.blocks.type)
                                : (size_t)lc_scalar_rows(a) * sizeof(int32_t),
                   0);
}

size_t lc_solve_bytes(lc_bsr a, int64_t columns) { return lc_solve_progress(NULL, a, columns).buffer_bytes; }

size_t lc_factor_bytes(lc_bsr a) { return lc_factor_progress(NULL, a).buffer_bytes; }
