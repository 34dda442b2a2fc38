// Nothing follows an offset or sorts an index until an earlier step has found them all in range.
#include "ops/inspect/check/check.h"

#include "core/arena.h"
#include "ops/convert/sort/sort.h"
#include "primitives/arrays/arrays.h"

static lc_status take_findings(lc_arena *arena, unsigned **found) {
    *found = lc_arena_take(arena, 1, sizeof **found);
    LC_TRY(arena->status);
    return lc_fill_bytes(arena->queue, *found, 0, sizeof **found);
}

static lc_flaw gravest(unsigned found) {
    static const lc_flaw order[] = {LC_BAD_INDEX,  LC_HAS_NAN,       LC_HAS_INF,
                                    LC_NOT_SORTED, LC_HAS_DUPLICATE, LC_WRONG_TRIANGLE};
    for (size_t k = 0; k < sizeof order / sizeof *order; k++)
        if (found >> order[k] & 1) return order[k];
    return LC_SOUND;
}

// Duplicates are neighbours only once the entries are sorted, so a matrix that may be unsorted is checked as a copy.
static bool needs_sorted_copy(lc_claims claims, lc_flaw flaw) { return !claims.sorted && flaw == LC_NOT_SORTED; }

// The offsets must start at a.base, which may be larger than the base of the indices.
static lc_status check_offsets(const lc_queue *queue, lc_csr a, int64_t multiple, lc_flaw *flaw) {
    const lc_index_rule rule = lc_offsets_rule(a, multiple);
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, rule, &found));
    const bool is_sound = found.fault < 0 && found.first == rule.least && found.last == rule.most;
    *flaw = (a.ptr.data ? is_sound : a.nnz == 0) ? LC_SOUND : LC_BAD_OFFSETS;
    return LC_OK;
}

// Ends an inspection of the indices by one of the values.
static lc_status check_values(const lc_queue *queue, lc_dnvec values, unsigned *on_device, lc_flaw *flaw) {
    unsigned found = 0;
    LC_TRY(lc_inspect_values(queue, values, on_device));
    LC_TRY(lc_read(queue, &found, on_device, sizeof found));
    *flaw = gravest(found);
    return LC_OK;
}

static lc_status check_rows(const lc_queue *queue, lc_csr a, int64_t block_size, lc_claims claims, lc_flaw *flaw) {
    LC_WAITING_ARENA(arena, queue);
    unsigned *found;
    LC_TRY(take_findings(&arena, &found));
    LC_TRY(lc_inspect_csr(queue, a, claims, found));
    return check_values(queue, (lc_dnvec){a.nnz * block_size, a.val, a.type}, found, flaw);
}

static lc_status check_triplets(const lc_queue *queue, lc_coo a, lc_claims claims, lc_flaw *flaw) {
    LC_WAITING_ARENA(arena, queue);
    unsigned *found;
    LC_TRY(take_findings(&arena, &found));
    LC_TRY(lc_inspect_coo(queue, a, claims, found));
    return check_values(queue, (lc_dnvec){a.nnz, a.val, a.type}, found, flaw);
}

// Needs sound offsets that start at the base.
static lc_status check_entries(const lc_queue *queue, lc_csr a, int64_t block_size, lc_claims claims, lc_flaw *flaw) {
    LC_TRY(check_rows(queue, a, block_size, claims, flaw));
    if (!needs_sorted_copy(claims, *flaw)) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    lc_csr copy = a;
    copy.col = lc_arena_indices(&arena, a.nnz, a.col.type);
    void *workspace = lc_arena_take(&arena, 1, lc_sort_rows_bytes(copy, LC_I32));
    LC_TRY(arena.status);
    LC_TRY(lc_copy_indices(queue, a.nnz, a.col, 1, 0, copy.col, 1));
    LC_TRY(lc_sort_rows(queue, copy, (lc_indices){NULL, LC_I32}, workspace));
    return check_rows(queue, copy, block_size, claims, flaw);
}

lc_status lc_check_csr(const lc_queue *queue, lc_csr a, int64_t block_size, lc_claims claims, lc_flaw *flaw) {
    int64_t first = a.base;
    if (a.ptr.data) LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, 0, &first));
    lc_csr window = a;
    if (first > a.base && first <= INT32_MAX && a.nnz < INT64_MAX - first) window.base = (int)first;
    LC_TRY(check_offsets(queue, window, 1, flaw));
    if (*flaw != LC_SOUND || a.nnz == 0) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    if (window.base != a.base) {
        a.ptr = lc_arena_indices(&arena, a.rows + 1, a.ptr.type);
        LC_TRY(arena.status);
        LC_TRY(lc_copy_indices(queue, a.rows + 1, window.ptr, 1, a.base - window.base, a.ptr, 1));
    }
    return check_entries(queue, a, block_size, claims, flaw);
}

lc_status lc_check_coo(const lc_queue *queue, lc_coo a, lc_claims claims, lc_flaw *flaw) {
    LC_TRY(check_triplets(queue, a, claims, flaw));
    if (!needs_sorted_copy(claims, *flaw)) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    lc_coo copy = a;
    copy.stride = 1;
    copy.row = lc_arena_indices(&arena, a.nnz, a.row.type);
    copy.col = lc_arena_indices(&arena, a.nnz, a.col.type);
    void *workspace = lc_arena_take(&arena, 1, lc_sort_coo_bytes(copy, LC_I32));
    LC_TRY(arena.status);
    LC_TRY(lc_copy_indices(queue, a.nnz, a.row, a.stride, 0, copy.row, 1));
    LC_TRY(lc_copy_indices(queue, a.nnz, a.col, a.stride, 0, copy.col, 1));
    LC_TRY(lc_sort_coo(queue, copy, (lc_indices){NULL, LC_I32}, workspace));
    return check_triplets(queue, copy, claims, flaw);
}

lc_status lc_check_ell(const lc_queue *queue, lc_padded a, int64_t slots, lc_claims claims, lc_flaw *flaw) {
    *flaw = LC_SOUND;
    if (a.slices.data) {
        const lc_csr slices = {
            .rows = lc_ceil_div(a.ell.rows, a.slice_size), .nnz = slots, .ptr = a.slices, .base = a.ell.base};
        LC_TRY(check_offsets(queue, slices, a.slice_size, flaw));
    }
    if (*flaw != LC_SOUND || slots == 0) return LC_OK;
    lc_index_rule rule = lc_range_rule(a.ell.col, slots, a.ell.base, a.ell.cols);
    rule.paddings = 1;
    lc_index_findings found;
    LC_TRY(lc_check_indices(queue, rule, &found));
    if (found.fault >= 0) *flaw = LC_BAD_INDEX;
    if (*flaw != LC_SOUND) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    lc_csr rows;
    LC_TRY(lc_ell_as_csr(&arena, a, &rows));
    return lc_check_csr(queue, rows, a.block_size, claims, flaw);
}
