#include "core/workspace.h"
#include "device/scan.h"
#include "device/sort.h"
#include "ops/csr2coo/csr2coo.h"
#include "ops/schedule/steps.h"
#include "ops/transpose/transpose.h"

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
    lc_pattern pattern = {
        .a = triangle.a, .upper = triangle.upper, .reach = schedule->reach, .packed = schedule->packed};
    if (schedule->ptr.data) pattern.a.blocks.ptr = schedule->ptr;
    return schedule->packed.words ? transposed(pattern, schedule->packed_ptr) : pattern;
}

// The device arrays of a schedule, for the functions that treat them all alike.
enum { PTR, PACKED_PTR, PACKED, REACH, ORDER, BY_LEVEL, BY_TILE, ARRAYS };

typedef struct {
    void **data;
    size_t bytes;
} array;

static array array_of(lc_schedule *s, int which) {
    const size_t rows = (size_t)s->rows, ptr_bytes = (rows / (size_t)s->block_dim + 1) * lc_size_of(s->ptr.type);
    const array arrays[ARRAYS] = {
        {&s->ptr.data, ptr_bytes},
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

void lc_schedule_free(lc_schedule *schedule) {
    for (int which = 0; which < ARRAYS; which++) {
        lc_free(*array_of(schedule, which).data);
        *array_of(schedule, which).data = NULL;
    }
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
    void *primitives;
} level_arrays;

static level_arrays take_level_arrays(lc_workspace *workspace, int64_t rows) {
    level_arrays arrays = {.keys.type = LC_U32, .rows.type = LC_I32};
    arrays.level = arrays.keys.spare = lc_take(workspace, rows + 1, sizeof(int32_t));
    arrays.keys.current = lc_take(workspace, rows + 1, sizeof(uint32_t));
    arrays.rows.spare = lc_take(workspace, rows, sizeof(int32_t));
    arrays.lanes = lc_take(workspace, rows + 1, sizeof(int64_t));
    arrays.tile_of = lc_take(workspace, rows, sizeof(int32_t));
    const size_t sort_bytes = lc_sort_bytes(rows, LC_U32, LC_I32), scan_bytes = lc_scan_bytes(rows);
    arrays.primitives = lc_take(workspace, 1, sort_bytes > scan_bytes ? sort_bytes : scan_bytes);
    return arrays;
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
    LC_TRY(lc_scan(queue, lc_scalar_rows(sorted.pattern.a), offsets, 0, offsets, queue->scratch, arrays->primitives));
    LC_TRY(lc_read(queue, &list->count, queue->scratch, sizeof list->count));
    return lc_alloc(queue, (size_t)list->count * sizeof(lc_task), (void **)&list->tasks);
}

static lc_status list_by_tile(const lc_queue *queue, const level_arrays *arrays, lc_sorted_rows sorted,
                              lc_tasks *list) {
    LC_TRY(count_tasks(queue, arrays, sorted, list));
    const size_t count = (size_t)list->count, sort_bytes = lc_sort_bytes(list->count, LC_U32, LC_I64);
    lc_task *spare;
    LC_TRY(lc_alloc(queue, 2 * count * sizeof *spare + LC_WORKSPACE_ALIGNMENT + sort_bytes, (void **)&spare));
    int32_t *tiles = (int32_t *)(spare + count);
    lc_sort_buffers keys = {tiles, tiles + count, LC_U32}, tasks = {list->tasks, spare, LC_I64};
    const int bits = lc_bits_for(list->count * LC_TASK_ROWS >> LC_TILE_BITS);
    lc_status status = lc_write_tasks(queue, sorted, arrays->keys.spare, list->tasks, tiles);
    if (status == LC_OK)
        status = lc_sort(queue, list->count, &keys, &tasks, 0, bits, lc_workspace_in(spare + 2 * count).start);
    if (status == LC_OK && tasks.current == spare) status = lc_copy(queue, list->tasks, spare, count * sizeof *spare);
    lc_free_in_order(queue, spare);
    return status;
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

// Without `arrays`, rows keep their own order.
static lc_status order_rows(const lc_queue *queue, lc_pattern pattern, level_arrays *arrays, lc_schedule *schedule) {
    struct state {
        lc_findings findings;
        uint32_t ticket;
    } *state = queue->scratch;
    LC_TRY(lc_fill_bytes(queue, state, 0, sizeof *state));
    LC_TRY(lc_survey_rows(queue, pattern, schedule->reach, arrays ? arrays->level : NULL, &state->findings));
    if (arrays) {
        LC_TRY(allocate(queue, schedule, ORDER));
        arrays->rows.current = schedule->order;
        LC_TRY(lc_find_levels(queue, pattern, arrays->level, arrays->keys.current, schedule->order, &state->ticket,
                              &state->findings));
    }
    lc_findings findings;
    LC_TRY(lc_read(queue, &findings, &state->findings, sizeof findings));
    if (findings.disordered)
        return lc_fail(LC_BAD_VALUE, "the matrix has offsets or columns that are out of order or out of range");
    schedule->fingerprint = findings.fingerprint;
    schedule->levels = findings.levels;
    if (findings.missing_from_end) schedule->first_missing = (int32_t)schedule->rows - findings.missing_from_end;
    return arrays ? make_tasks(queue, pattern, arrays, schedule) : LC_OK;
}

static lc_status analyse(const lc_queue *queue, lc_pattern pattern, lc_schedule *schedule) {
    if (!LC_SCHEDULED) return order_rows(queue, pattern, NULL, schedule);

    lc_workspace workspace = lc_workspace_in(NULL);
    take_level_arrays(&workspace, schedule->rows);
    void *memory;
    LC_TRY(lc_alloc(queue, lc_workspace_bytes(&workspace), &memory));
    workspace = lc_workspace_in(memory);
    level_arrays arrays = take_level_arrays(&workspace, schedule->rows);
    const lc_status status = order_rows(queue, pattern, &arrays, schedule);
    lc_free_in_order(queue, memory);
    return status;
}

typedef struct {
    lc_csr whole;
    lc_indices source;
    void *rest; // For the transposition, and then for a scan.
} transposed_arrays;

static transposed_arrays take_transposed_arrays(lc_workspace *workspace, lc_csr a, lc_type position) {
    transposed_arrays arrays = {.whole = a};
    arrays.whole.ptr = (lc_indices){lc_take(workspace, a.rows + 1, lc_size_of(position)), position};
    arrays.whole.col.data = lc_take(workspace, a.nnz, lc_size_of(a.col.type));
    arrays.whole.val = NULL;
    arrays.source = (lc_indices){lc_take(workspace, a.nnz, lc_size_of(position)), position};
    arrays.rest = lc_take(workspace, 1, lc_transpose_bytes(a) + lc_scan_bytes(a.rows));
    return arrays;
}

// The entries get no more bits than keeps the schedule within the size of the matrix's offsets and columns.
static lc_packed_entries packing_for(lc_bsr a, lc_schedule *schedule, int64_t count, int64_t longest) {
    int64_t room = (schedule->rows + 1 + scalar_entries(a)) * (int64_t)lc_size_of(a.blocks.col.type) - 16;
    for (int which = PACKED_PTR; which < ARRAYS; which++)
        if (*array_of(schedule, which).data) room -= (int64_t)array_of(schedule, which).bytes;
    const int row_bits = lc_bits_for(a.blocks.rows - 1), all_bits = row_bits + lc_bits_for(longest - 1);
    const int bits = (int)lc_max(lc_min(8 * room / lc_max(count, 1), all_bits), row_bits);
    return (lc_packed_entries){NULL, count, bits, row_bits, all_bits - bits};
}

static lc_status analyse_transposed(const lc_queue *queue, lc_triangle triangle, const transposed_arrays *arrays,
                                    lc_schedule *schedule) {
    const lc_pattern given = lc_pattern_of(triangle, schedule);
    const lc_csr a = given.a.blocks;
    lc_pattern whole = transposed(given, arrays->whole.ptr);
    whole.a.blocks.col = arrays->whole.col;
    LC_TRY(lc_transpose(queue, a, arrays->whole, arrays->source, arrays->rest));
    LC_TRY(analyse(queue, whole, schedule));

    struct sizes {
        int64_t count, longest;
    } sizes, *on_device = queue->scratch;
    LC_TRY(allocate(queue, schedule, PACKED_PTR));
    const lc_indices ptr = schedule->packed_ptr;
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof sizes));
    LC_TRY(lc_count_triangle(queue, whole, a, ptr, &on_device->longest));
    LC_TRY(lc_scan(queue, a.rows, ptr, a.base, ptr, &on_device->count, arrays->rest));
    LC_TRY(lc_read(queue, &sizes, on_device, sizeof sizes));
    if (schedule->block_dim == 1) release(queue, schedule, REACH);
    schedule->packed = packing_for(given.a, schedule, sizes.count, sizes.longest);
    LC_TRY(allocate(queue, schedule, PACKED));
    LC_TRY(lc_fill_bytes(queue, schedule->packed.words, 0, array_of(schedule, PACKED).bytes));
    LC_TRY(lc_pack_triangle(queue, whole, arrays->source, lc_pattern_of(triangle, schedule)));
    return lc_wait(queue);
}

static lc_status build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr given = triangle.a.blocks;
    if (!given.ptr.data) {
        const lc_coo entries = {given.rows, given.cols, given.nnz,  triangle.row, given.col,
                                1,          NULL,       given.type, given.base};
        LC_TRY(allocate(queue, schedule, PTR));
        LC_TRY(lc_coo2csr(queue, entries, schedule->ptr));
    }
    LC_TRY(allocate(queue, schedule, REACH));
    const lc_pattern pattern = lc_pattern_of(triangle, schedule);
    // One thread can solve with the transpose by columns.
    if (!triangle.transposed || !LC_SCHEDULED) return analyse(queue, pattern, schedule);

    lc_workspace workspace = lc_workspace_in(NULL);
    take_transposed_arrays(&workspace, pattern.a.blocks, schedule->ptr.type);
    void *memory;
    LC_TRY(lc_alloc(queue, lc_workspace_bytes(&workspace), &memory));
    workspace = lc_workspace_in(memory);
    const transposed_arrays arrays = take_transposed_arrays(&workspace, pattern.a.blocks, schedule->ptr.type);
    const lc_status status = analyse_transposed(queue, triangle, &arrays, schedule);
    lc_free_in_order(queue, memory);
    return status;
}

lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr a = triangle.a.blocks;
    const lc_type position = a.nnz < INT32_MAX ? LC_I32 : LC_I64;
    *schedule = (lc_schedule){.rows = lc_scalar_rows(triangle.a),
                              .blocks = a.nnz,
                              .block_dim = triangle.a.block_rows,
                              .ptr.type = position,
                              .packed_ptr.type = position,
                              .first_missing = LC_NO_ROW};
    if (schedule->rows == 0) return LC_OK;
    if (rows_and_pieces(triangle.a) > LC_NO_ROW - (1 << 16))
        return lc_fail(LC_UNSUPPORTED, "the matrix has %lld rows, too near 2^31 or beyond", (long long)schedule->rows);
    const lc_status status = build(queue, triangle, schedule);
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
