#include "core/workspace.h"
#include "device/scan.h"
#include "device/sort.h"
#include "ops/csr2coo/csr2coo.h"
#include "ops/schedule/steps.h"
#include "ops/transpose/transpose.h"

static int64_t scalar_entries(lc_bsr a) { return a.blocks.nnz * a.block_rows * a.block_cols; }

static int64_t rows_and_pieces(lc_bsr a) { return lc_scalar_rows(a) + scalar_entries(a) / LC_SOLVE_PIECE; }

lc_pattern lc_pattern_of(lc_triangle triangle, const lc_schedule *schedule) {
    lc_pattern pattern = {triangle.a, schedule->source, triangle.upper != triangle.transposed, schedule->reach};
    if (schedule->ptr.data) pattern.a.blocks.ptr = schedule->ptr;
    if (triangle.transposed) {
        pattern.a.blocks.col = schedule->col;
        pattern.a.row_stride = triangle.a.col_stride;
        pattern.a.col_stride = triangle.a.row_stride;
    }
    return pattern;
}

// The device arrays of a schedule, for the functions that treat them all alike.
enum { PTR, COL, SOURCE, REACH, ORDER, TASKS, ARRAYS };

typedef struct {
    void **data;
    size_t bytes;
} array;

static array array_of(lc_schedule *s, int which) {
    const size_t rows = (size_t)s->rows, blocks = (size_t)s->blocks;
    const array arrays[ARRAYS] = {{&s->ptr.data, (rows / (size_t)s->block_dim + 1) * lc_size_of(s->ptr.type)},
                                  {&s->col.data, blocks * lc_size_of(s->col.type)},
                                  {&s->source.data, blocks * lc_size_of(s->source.type)},
                                  {(void **)&s->reach, rows * sizeof *s->reach},
                                  {(void **)&s->order, rows * sizeof *s->order},
                                  {(void **)&s->tasks, (size_t)(s->task_count + 1) * sizeof *s->tasks}};
    return arrays[which];
}

static lc_status allocate(const lc_queue *queue, lc_schedule *schedule, int which) {
    const array wanted = array_of(schedule, which);
    return lc_alloc(queue, wanted.bytes, wanted.data);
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

// Gives the schedule what the matrix lacks to be read by the rows of the triangle.
static lc_status arrange_by_rows(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    lc_csr a = triangle.a.blocks;
    if (a.ptr.data && !triangle.transposed) return LC_OK;
    LC_TRY(allocate(queue, schedule, PTR));
    const lc_coo entries = {a.rows, a.cols, a.nnz, triangle.row, a.col, 1, NULL, a.type, a.base};
    if (!triangle.transposed) return lc_coo2csr(queue, entries, schedule->ptr);

    LC_TRY(allocate(queue, schedule, COL));
    LC_TRY(allocate(queue, schedule, SOURCE));
    const lc_csr transpose = {a.rows, a.cols, a.nnz, schedule->ptr, schedule->col, NULL, a.type, a.base};
    const size_t ptr_bytes = a.ptr.data ? 0 : array_of(schedule, PTR).bytes;
    lc_workspace workspace = lc_workspace_in(NULL);
    lc_take(&workspace, 1, ptr_bytes);
    char *memory;
    if (!a.ptr.data) a.ptr.type = schedule->ptr.type;
    LC_TRY(lc_alloc(queue, workspace.used + lc_transpose_bytes(a), (void **)&memory));
    if (!a.ptr.data) a.ptr.data = memory;
    lc_status status = ptr_bytes ? lc_coo2csr(queue, entries, a.ptr) : LC_OK;
    if (status == LC_OK) status = lc_transpose(queue, a, transpose, schedule->source, memory + workspace.used);
    lc_free_in_order(queue, memory);
    return status;
}

typedef struct {
    int32_t *level; // Then the counts of tasks.
    lc_sort_buffers keys, rows;
    void *primitives;
} level_arrays;

static level_arrays take_level_arrays(lc_workspace *workspace, int64_t rows) {
    level_arrays arrays = {.keys.type = LC_U32, .rows.type = LC_I32};
    arrays.level = arrays.keys.spare = lc_take(workspace, rows + 1, sizeof(int32_t));
    arrays.keys.current = lc_take(workspace, rows + 1, sizeof(uint32_t));
    arrays.rows.spare = lc_take(workspace, rows, sizeof(int32_t));
    const size_t sort_bytes = lc_sort_bytes(rows, LC_U32, LC_I32), scan_bytes = lc_scan_bytes(rows);
    arrays.primitives = lc_take(workspace, 1, sort_bytes > scan_bytes ? sort_bytes : scan_bytes);
    return arrays;
}

static lc_status make_tasks(const lc_queue *queue, level_arrays *arrays, lc_schedule *schedule) {
    if (schedule->levels > LC_MAX_LEVELS)
        return lc_fail(LC_UNSUPPORTED, "the triangle has a chain of more than %d dependent rows", LC_MAX_LEVELS);
    LC_TRY(lc_sort(queue, schedule->rows, &arrays->keys, &arrays->rows, 0,
                   lc_bits_for(schedule->levels - 1) + LC_SHAPE_BITS, arrays->primitives));
    const lc_sorted_rows sorted = {schedule->rows, arrays->keys.current, schedule->reach, arrays->rows.current};
    const lc_indices offsets = {arrays->keys.spare, LC_I32};
    LC_TRY(lc_count_tasks(queue, sorted, offsets.data));
    LC_TRY(lc_scan(queue, schedule->rows, offsets, 0, offsets, queue->scratch, arrays->primitives));
    LC_TRY(lc_read(queue, &schedule->task_count, queue->scratch, sizeof schedule->task_count));
    if (schedule->task_count > INT32_MAX) return lc_fail(LC_UNSUPPORTED, "the schedule needs 2^31 tasks or more");
    LC_TRY(allocate(queue, schedule, TASKS));
    LC_TRY(lc_write_tasks(queue, sorted, offsets.data, schedule->order, schedule->tasks));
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
    return arrays ? make_tasks(queue, arrays, schedule) : LC_OK;
}

static lc_status build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    LC_TRY(arrange_by_rows(queue, triangle, schedule));
    LC_TRY(allocate(queue, schedule, REACH));
    const lc_pattern pattern = lc_pattern_of(triangle, schedule);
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

lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr a = triangle.a.blocks;
    const lc_type position = a.nnz < INT32_MAX ? LC_I32 : LC_I64;
    *schedule = (lc_schedule){.rows = lc_scalar_rows(triangle.a),
                              .blocks = a.nnz,
                              .block_dim = triangle.a.block_rows,
                              .ptr.type = position,
                              .col.type = a.col.type,
                              .source.type = position,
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
