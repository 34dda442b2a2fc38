#include "rocsparse/solve/pivots.h"

#include "core/arena.h"
#include "core/check.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)LC_REGULAR == rocsparse_singularity_none &&
                  (int)LC_MISSING_PIVOT == rocsparse_singularity_symbolic &&
                  (int)LC_ZERO_PIVOT == rocsparse_singularity_numeric_exact &&
                  (int)LC_SMALL_PIVOT == rocsparse_singularity_numeric_near && sizeof(rocsparse_singularity) == 4,
              "a kernel writes the caller's enumerators");

typedef struct {
    lc_pivot_findings found;
    int capacity; // In members.
} pivot_record;

static void destroy_record(void *plan) {
    lc_free(((pivot_record *)plan)->found.pivots);
    free(plan);
}

static size_t bytes_for(int members) { return (size_t)members * sizeof(lc_pivots); }

static lc_status copy_record(const void *plan, void **result) {
    const pivot_record *from = plan;
    LC_TRY(lc_host_alloc(sizeof *from, result));
    pivot_record *copy = *result;
    *copy = *from;
    const lc_status status = lc_clone(from->found.pivots, bytes_for(from->capacity), (void **)&copy->found.pivots);
    if (status != LC_OK) free(copy);
    return status;
}

static const lc_plan_kind record_kind = {.destroy = destroy_record, .copy = copy_record};

static int64_t key_of(int routine, bool upper) { return 2 * routine + upper; }

static pivot_record *find_record(const lc_plans *plans, lc_triangle_routine routine, bool upper) {
    return lc_plans_find(plans, &record_kind, key_of(routine, upper));
}

static int written_members(const lc_pivot_findings *found) { return found->are_alike ? 1 : found->members; }

lc_pivots *lc_find_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper) {
    const pivot_record *record = find_record(plans, routine, upper);
    return record ? record->found.pivots : NULL;
}

void lc_forget_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper) {
    lc_plans_remove(plans, &record_kind, key_of(routine, upper));
}

// Threads may share the record as long as they all note the same, so it is written only if it changes.
static void note(lc_pivot_findings *found, int members, bool are_alike, int32_t first_missing) {
    are_alike |= members == 1;
    if (found->members != members) found->members = members;
    if (found->are_alike != are_alike) found->are_alike = are_alike;
    if (found->first_missing != first_missing) found->first_missing = first_missing;
}

lc_status lc_store_pivots(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine,
                          lc_triangle triangle, int32_t first_missing, int members) {
    const lc_pivots pivots = {first_missing, first_missing};
    const int block_dim = (int)triangle.a.block_rows, base = triangle.a.blocks.base;
    pivot_record *old = find_record(plans, routine, triangle.upper);
    // The record stays, since a graph or another thread may be using it.
    if (old && old->found.block_dim == block_dim && old->found.base == base && old->capacity >= members) {
        note(&old->found, members, true, first_missing);
        return lc_write(queue, old->found.pivots, &pivots, sizeof pivots);
    }
    pivot_record *record;
    LC_TRY(lc_host_alloc(sizeof *record, (void **)&record));
    *record = (pivot_record){{NULL, members, true, first_missing, block_dim, base}, members};
    lc_status status = lc_alloc(queue, bytes_for(members), (void **)&record->found.pivots);
    if (status == LC_OK) status = lc_write(queue, record->found.pivots, &pivots, sizeof pivots);
    if (status != LC_OK) {
        destroy_record(record);
        return status;
    }
    return (old ? lc_plans_put : lc_plans_add)(plans, &record_kind, key_of(routine, triangle.upper), record);
}

lc_status lc_reserve_pivots(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine, bool upper,
                            int members) {
    pivot_record *record = find_record(plans, routine, upper);
    if (members <= record->capacity) return LC_OK;
    if (lc_is_capturing(queue))
        return lc_fail(LC_UNSUPPORTED, "a capture cannot have %d members, since no earlier stage had more than %d",
                       members, record->capacity);
    lc_pivots *larger;
    LC_TRY(lc_alloc(queue, bytes_for(members), (void **)&larger));
    const lc_status status = lc_copy(queue, larger, record->found.pivots, bytes_for(written_members(&record->found)));
    lc_free(status == LC_OK ? record->found.pivots : larger);
    LC_TRY(status);
    record->found.pivots = larger;
    record->capacity = members;
    return LC_OK;
}

void lc_note_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper, int members, bool are_alike,
                    int32_t first_missing) {
    note(&find_record(plans, routine, upper)->found, members, are_alike, first_missing);
}

// Lowers `least`, which is -1 for none, to the position of any member's pivot.
static lc_status find_least(const lc_queue *queue, const lc_pivot_findings *found, bool singular, int64_t *least) {
    enum { AT_ONCE = 512 };
    lc_pivots pivots[AT_ONCE];
    for (int first = 0; first < written_members(found); first += AT_ONCE) {
        const int count = (int)lc_min(written_members(found) - first, AT_ONCE);
        LC_TRY(lc_read(queue, pivots, found->pivots + first, bytes_for(count)));
        for (int k = 0; k < count; k++) {
            const int32_t row = singular ? pivots[k].singular : pivots[k].zero;
            const int64_t place = (int64_t)row / found->block_dim + found->base;
            if (row != LC_NO_ROW && (*least < 0 || place < *least)) *least = place;
        }
    }
    return LC_OK;
}

rocsparse_status lc_report_pivot(rocsparse_handle handle, const lc_plans *plans, lc_pivot_query query,
                                 lc_indices position) {
    int64_t least = -1;
    for (int upper = !query.lower; upper <= query.upper; upper++) {
        const pivot_record *record = find_record(plans, query.routine, upper);
        if (record) LC_RETURN_IF_ERROR(lc_public(find_least(&handle->queue, &record->found, query.singular, &least)));
    }
    const int32_t narrow = (int32_t)least;
    const void *value = position.type == LC_I64 ? (const void *)&least : &narrow;
    if (lc_in_host_mode(handle))
        memcpy(position.data, value, lc_size_of(position.type));
    else
        LC_RETURN_IF_ERROR(lc_public(lc_write(&handle->queue, position.data, value, lc_size_of(position.type))));
    if (least >= 0 && query.is_strict)
        return LC_FAILURE(rocsparse_status_zero_pivot, "a pivot is missing, zero or negative");
    return least >= 0 && !query.singular
               ? LC_FAILURE(rocsparse_status_zero_pivot, "a diagonal entry is zero or missing")
               : rocsparse_status_success;
}

static lc_status send_to_host(const lc_queue *queue, lc_pivot_findings found, lc_indices report) {
    LC_ARENA(arena, queue);
    const lc_indices on_device = lc_arena_indices(&arena, found.members, report.type);
    LC_TRY(arena.status);
    LC_TRY(lc_write_singularities(queue, found, on_device));
    return lc_copy_to_host(queue, report.data, on_device.data, (size_t)found.members * lc_size_of(report.type));
}

rocsparse_status lc_report_singularities(rocsparse_handle handle, const lc_plans *plans, lc_triangle_routine routine,
                                         bool positions, void *report, size_t item_bytes, const char *size_name) {
    const lc_indices items = {report, positions ? LC_I64 : LC_I32};
    LC_CHECK_NAMED(size_name, item_bytes == lc_size_of(items.type), lc_wrong_size_status(item_bytes),
                   "is %zu, but must be %zu, the size of one member's output", item_bytes, lc_size_of(items.type));
    // These routines have one analysis, of either triangle.
    const pivot_record *record = find_record(plans, routine, lc_find_pivots(plans, routine, true));
    const lc_pivot_findings found = record ? record->found : (lc_pivot_findings){NULL, 1, true, LC_NO_ROW, 1, 0};
    return lc_public((lc_in_host_mode(handle) ? send_to_host : lc_write_singularities)(&handle->queue, found, items));
}
