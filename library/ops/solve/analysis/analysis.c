// The steps of an analysis, of which sorted, untransposed CSR needs only the third and fourth:
//
//  1. Bring the matrix to rows with rising columns: offsets for COO, a sorted copy for entries out of order, and both
//     for ELL.
//  2. For a transposed solve on a GPU, transpose the pattern.
//  3. Check the offsets and dependencies, and find each row's summary and level (primitives/schedule/levels.h).
//  4. Sort the rows and cut them into tasks (task_lists.c, or on a CPU primitives/schedule/segments.h).
//  5. After step 2, pack the transposed triangle (primitives/schedule/packed.h).
#include "ops/solve/analysis/analysis.h"

#include "device/scan.h"
#include "ops/convert/ell/ell.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/order.h"
#include "ops/convert/sort/sort.h"
#include "ops/convert/transpose/transpose.h"
#include "ops/inspect/check/check.h"
#include "ops/solve/analysis/choose.h"
#include "ops/solve/analysis/task_lists.h"
#include "primitives/arrays/arrays.h"
#include "primitives/schedule/levels.h"
#include "primitives/schedule/packed.h"
#include "primitives/schedule/segments.h"
#include "primitives/schedule/storage.h"
#include "primitives/schedule/tuning.h"

static void note_order(lc_schedule *schedule, const lc_row_order *order) {
    schedule->fingerprint += order->hash;
    schedule->has_duplicates = order->repeats > 0;
    schedule->has_strays = order->has_strays;
}

// Finds the summaries, levels and tasks of the pattern's rows.
//
// Unless `order` is null, the order of the entries is not known yet. Most matrices are sorted, so it is surveyed along
// with the levels, with no wait of its own. If the columns then turn out to fall, the schedule is left unfinished.
static lc_status analyse(const lc_queue *queue, lc_pattern pattern, lc_row_order *order, lc_schedule *schedule) {
    LC_WAITING_ARENA(arena, queue);
    struct state {
        lc_findings findings;
        lc_row_order order;
        uint32_t ticket;
    } *state = lc_arena_take(&arena, 1, sizeof *state);
    lc_level_arrays arrays = LC_SCHEDULED ? lc_take_level_arrays(&arena, schedule->rows) : (lc_level_arrays){0};
    LC_TRY(arena.status);

    LC_TRY(lc_fill_bytes(queue, state, 0, sizeof *state));
    if (order) LC_TRY(lc_survey_row_order(queue, pattern.a.blocks, &state->order));
    LC_TRY(lc_survey_rows(queue, pattern, schedule->summary, arrays.level, &state->findings));
    if (LC_SCHEDULED) {
        if (!schedule->order) LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_ORDER));
        arrays.rows.current = schedule->order;
        LC_TRY(lc_find_levels(queue, pattern, arrays.level, arrays.keys.current, schedule->order, &state->ticket,
                              &state->findings));
    }

    struct state found;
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

    const lc_analysis_method method = lc_choose_analysis(queue, pattern.a, schedule->levels);
    if (method == LC_ANALYSIS_SUMMARIES) return LC_OK;
    if (method == LC_ANALYSIS_SEGMENTS) return lc_list_segments(queue, pattern, schedule);
    return lc_list_tasks(queue, pattern, method == LC_ANALYSIS_LEVELS_AND_TILES, &arrays, schedule);
}

// The entries get no more bits than keeps the schedule within the size of the matrix's offsets and columns, unless
// there are duplicates, which a search could not tell apart.
static lc_packed_entries packing_for(lc_bsr a, const lc_schedule *schedule, int64_t count, int64_t longest) {
    // The offsets of COO and a sorted copy do not count.
    static const lc_schedule_array others[] = {LC_SCHEDULE_PACKED_PTR, LC_SCHEDULE_SUMMARY, LC_SCHEDULE_ORDER,
                                               LC_SCHEDULE_BY_LEVEL, LC_SCHEDULE_BY_TILE};
    const int64_t padding = 2 * sizeof(uint64_t);
    int64_t room = (schedule->rows + 1 + lc_scalar_entries(a)) * (int64_t)lc_size_of(a.blocks.col.type) - padding;
    for (size_t k = 0; k < sizeof others / sizeof *others; k++)
        room -= (int64_t)lc_schedule_array_bytes(schedule, others[k]);
    const int row_bits = lc_bits_for(a.blocks.rows - 1), all_bits = row_bits + lc_bits_for(longest - 1);
    const int bits =
        schedule->has_duplicates ? all_bits : (int)lc_max(lc_min(8 * room / lc_max(count, 1), all_bits), row_bits);
    return (lc_packed_entries){NULL, count, bits, row_bits, all_bits - bits};
}

// Transposes the whole pattern in temporary memory, analyses that, and keeps its triangle as packed entries. The
// matrix's entries are in order.
static lc_status analyse_transposed(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_pattern given = lc_pattern_of(triangle, schedule);
    const lc_csr a = given.a.blocks;
    LC_WAITING_ARENA(arena, queue);
    struct sizes {
        int64_t count, longest;
    } *on_device = lc_arena_take(&arena, 1, sizeof *on_device);
    lc_csr columns = a;
    columns.ptr = lc_arena_indices(&arena, a.rows + 1, schedule->ptr.type);
    columns.col = lc_arena_indices(&arena, a.nnz, a.col.type);
    columns.val = NULL;
    const lc_indices source = lc_arena_indices(&arena, a.nnz, schedule->ptr.type);
    void *workspace = lc_arena_take(&arena, 1, lc_transpose_bytes(a) + lc_scan_bytes(a.rows));
    LC_TRY(arena.status);

    lc_pattern whole = lc_pattern_transposed(given, columns.ptr);
    whole.a.blocks.col = columns.col;
    LC_TRY(lc_transpose(queue, a, columns, source, workspace));
    LC_TRY(analyse(queue, whole, NULL, schedule));

    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_PACKED_PTR));
    const lc_indices ptr = schedule->packed_ptr;
    struct sizes sizes;
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof sizes));
    LC_TRY(lc_count_packed(queue, whole, a, ptr, &on_device->longest));
    LC_TRY(lc_scan(queue, a.rows, ptr, a.base, ptr, &on_device->count, workspace));
    LC_TRY(lc_read(queue, &sizes, on_device, sizeof sizes));

    if (schedule->block_dim == 1) lc_schedule_release(queue, schedule, LC_SCHEDULE_SUMMARY);
    schedule->packed = packing_for(given.a, schedule, sizes.count, sizes.longest);
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_PACKED));
    LC_TRY(lc_fill_bytes(queue, schedule->packed.words, 0, lc_schedule_array_bytes(schedule, LC_SCHEDULE_PACKED)));
    LC_TRY(lc_pack_triangle(queue, whole, source, lc_pattern_of(triangle, schedule)));
    return lc_wait(queue);
}

// The schedule follows from the sorted copy, and so the fingerprint needs the order that it was made from.
static lc_status note_source(const lc_queue *queue, lc_schedule *schedule) {
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, lc_range_rule(schedule->source, schedule->used_blocks, 0, INT64_MAX), &found));
    schedule->fingerprint = 31 * found.hash;
    return LC_OK;
}

static lc_status allocate_sorted_copy(const lc_queue *queue, lc_schedule *schedule) {
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_SORTED_COL));
    return lc_schedule_allocate(queue, schedule, LC_SCHEDULE_SOURCE);
}

// Gives COO its row offsets, and a sorted copy if its entries do not go by row.
static lc_status compress_rows(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr given = triangle.a.blocks;
    const lc_coo entries = {given.rows, given.cols, given.nnz,  triangle.row, given.col,
                            1,          NULL,       given.type, given.base};
    bool by_row = false;
    LC_TRY(lc_is_by_row(queue, entries, &by_row));
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_PTR));
    if (by_row) return lc_coo2csr(queue, entries, schedule->ptr);
    LC_TRY(allocate_sorted_copy(queue, schedule));
    LC_TRY(lc_sorted_coordinates(queue, entries, schedule->ptr, schedule->sorted_col, schedule->source));
    return note_source(queue, schedule);
}

// Gives ELL row offsets and a sorted copy, without the padding. It is converted to CSR as a matrix whose values are the
// numbers of its slots.
static lc_status compress_slots(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    const lc_csr given = triangle.a.blocks;
    const lc_type position = schedule->source.type;
    LC_WAITING_ARENA(arena, queue);
    const lc_indices numbers = lc_arena_indices(&arena, given.nnz, position);
    LC_TRY(arena.status);
    LC_TRY(lc_count_up(queue, given.nnz, 0, 1, numbers));
    const lc_padded slots = lc_padded_ell(
        (lc_ell){given.rows, given.cols, given.nnz / given.rows, given.col, numbers.data, position, given.base});

    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_PTR));
    lc_csr rows = {given.rows, given.cols, .ptr = schedule->ptr, .type = position, .base = given.base};
    LC_TRY(lc_ell2csr_offsets(queue, slots, rows, &schedule->used_blocks));
    if (schedule->used_blocks == 0) return LC_OK;
    LC_TRY(allocate_sorted_copy(queue, schedule));
    rows.nnz = schedule->used_blocks;
    rows.col = schedule->sorted_col;
    rows.val = schedule->source.data;
    void *workspace = lc_arena_take(&arena, 1, lc_sort_rows_bytes(rows, position));
    LC_TRY(arena.status);
    LC_TRY(lc_ell2csr(queue, slots, rows));
    LC_TRY(lc_sort_rows(queue, rows, schedule->source, workspace));
    return note_source(queue, schedule);
}

// Finishes the schedule, unless `order` shows columns that fall.
static lc_status build_if_sorted(const lc_queue *queue, lc_triangle triangle, lc_row_order *order,
                                 lc_schedule *schedule) {
    const lc_pattern pattern = lc_pattern_of(triangle, schedule);
    // The CPU solves with a transpose by columns, from the matrix as it is stored.
    if (!triangle.transposed || !LC_SCHEDULED) return analyse(queue, pattern, order, schedule);
    LC_TRY(lc_find_row_order(queue, pattern.a.blocks, order));
    if (order->falls > 0) return LC_OK;
    note_order(schedule, order);
    return analyse_transposed(queue, triangle, schedule);
}

static lc_status build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule) {
    if (triangle.is_ell)
        LC_TRY(compress_slots(queue, triangle, schedule));
    else if (!triangle.a.blocks.ptr.data)
        LC_TRY(compress_rows(queue, triangle, schedule));
    LC_TRY(lc_schedule_allocate(queue, schedule, LC_SCHEDULE_SUMMARY));
    lc_row_order order;
    LC_TRY(build_if_sorted(queue, triangle, &order, schedule));
    if (order.falls == 0) return LC_OK;

    // The columns fall somewhere, so start again on a sorted copy.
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
                              .used_blocks = a.nnz,
                              .ptr.type = position,
                              .sorted_col.type = a.col.type,
                              .source.type = position,
                              .packed_ptr.type = position,
                              .first_missing = LC_NO_ROW};
    if (schedule->rows == 0) return LC_OK;
    // Kernels number the rows and then the pieces in an int, and a grid's threads may count on past the last.
    const int64_t rows_and_pieces = schedule->rows + lc_scalar_entries(triangle.a) / LC_PIECE_ENTRIES;
    if (rows_and_pieces > LC_NO_ROW - (1 << 16))
        return lc_fail(LC_UNSUPPORTED, "the matrix has %lld rows, too near 2^31 or beyond", (long long)schedule->rows);
    lc_status status = build(queue, triangle, schedule);
    if (status == LC_OK) status = lc_schedule_serves(schedule, triangle.use);
    if (status != LC_OK) lc_schedule_free(schedule);
    return status;
}
