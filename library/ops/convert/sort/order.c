#include "ops/convert/sort/order.h"

#include "core/arena.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/sort.h"
#include "ops/inspect/check/check.h"
#include "primitives/arrays/arrays.h"

lc_status lc_find_row_order(const lc_queue *queue, lc_csr a, lc_row_order *found) {
    LC_WAITING_ARENA(arena, queue);
    lc_row_order *on_device = lc_arena_take(&arena, 1, sizeof *found);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof *found));
    LC_TRY(lc_survey_row_order(queue, a, on_device));
    LC_TRY(lc_read(queue, found, on_device, sizeof *found));
    if (found->has_bad_rows)
        return lc_fail(LC_BAD_VALUE, "the matrix has offsets that are out of order or out of range");
    return found->has_strays ? lc_fail(LC_BAD_VALUE, "the matrix has columns that are out of range") : LC_OK;
}

static lc_status require_in_range(const lc_queue *queue, lc_index_rule rule, const char *what) {
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, rule, &found));
    if (found.fault < 0) return LC_OK;
    return lc_fail(LC_BAD_VALUE, "entry %lld of the matrix has a %s that is out of range", (long long)found.fault,
                   what);
}

lc_status lc_is_by_row(const lc_queue *queue, lc_coo a, bool *by_row) {
    lc_index_rule in_range = lc_range_rule(a.row, a.nnz, a.base, a.rows);
    in_range.stride = a.stride;
    lc_index_rule in_order = in_range;
    in_order.order = LC_NOT_FALLING;
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, in_order, &found));
    *by_row = found.fault < 0;
    return *by_row ? LC_OK : require_in_range(queue, in_range, "row");
}

lc_status lc_sorted_columns(const lc_queue *queue, lc_csr a, lc_indices col, lc_indices source) {
    lc_csr copy = a;
    copy.col = col;
    LC_WAITING_ARENA(arena, queue);
    void *workspace = lc_arena_take(&arena, 1, lc_sort_rows_bytes(copy, source.type));
    LC_TRY(arena.status);
    LC_TRY(lc_copy_indices(queue, a.nnz, a.col, 1, 0, col, 1));
    LC_TRY(lc_count_up(queue, a.nnz, 0, 1, source));
    return lc_sort_rows(queue, copy, source, workspace);
}

lc_status lc_sorted_coordinates(const lc_queue *queue, lc_coo a, lc_indices ptr, lc_indices col, lc_indices source) {
    LC_TRY(require_in_range(queue, lc_range_rule(a.col, a.nnz, a.base, a.cols), "column"));
    LC_WAITING_ARENA(arena, queue);
    lc_coo copy = a;
    copy.row = lc_arena_indices(&arena, a.nnz, a.row.type);
    copy.col = col;
    void *workspace = lc_arena_take(&arena, 1, lc_sort_coo_bytes(copy, source.type));
    LC_TRY(arena.status);
    LC_TRY(lc_copy_indices(queue, a.nnz, a.row, 1, 0, copy.row, 1));
    LC_TRY(lc_copy_indices(queue, a.nnz, a.col, 1, 0, col, 1));
    LC_TRY(lc_count_up(queue, a.nnz, 0, 1, source));
    LC_TRY(lc_sort_coo(queue, copy, source, workspace));
    return lc_coo2csr(queue, copy, ptr);
}
