// Makes, copies and frees the plan of a CSR product. choose.c says what is worth keeping.
#include "core/arena.h"
#include "ops/multiply/spmv/csr/analysis.h"
#include "ops/multiply/spmv/csr/choose.h"

// The table of tiles shares the stream's scratch with the findings.
enum { MOST_TABLE_SLOTS = LC_SCRATCH_BYTES / 2 / sizeof(uint64_t) };

static size_t tile_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->tile_count * sizeof *plan->tiles; }
static size_t short_col_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->entries * sizeof *plan->short_col; }
static size_t present_bytes(const lc_diagonals *d) { return (size_t)lc_ceil_div(d->rows, 4) * 4 << d->log_batches; }

// An analysis under way.
typedef struct {
    const lc_queue *queue;
    lc_csr a;
    lc_csrmv_plan *plan;
    lc_csrmv_findings *on_device, found; // `found` is the host's copy.
} analysis;

static lc_status read_findings(analysis *s) {
    LC_TRY(lc_read(s->queue, &s->found, s->on_device, sizeof s->found));
    s->plan->fingerprint = s->found.fingerprint;
    return LC_OK;
}

static lc_status measure_rows(analysis *s) {
    LC_TRY(lc_fill_bytes(s->queue, s->on_device, 0, sizeof s->found));
    LC_TRY(lc_csrmv_measure_rows(s->queue, s->a, s->on_device));
    LC_TRY(read_findings(s));
    if (s->found.first_entry < 0 || s->found.has_falling_offsets)
        return lc_fail(LC_BAD_VALUE, "the offsets run from %lld to %lld, and fall or start below the base",
                       (long long)s->found.first_entry + s->a.base, (long long)s->found.end_entry + s->a.base);
    s->plan->first_entry = s->found.first_entry;
    s->plan->entries = s->found.end_entry - s->found.first_entry;
    s->plan->longest_row = s->found.longest_row;
    return LC_OK;
}

// Deals the diagonals out to the fewest batches that hold them, evenly and in rising order.
static void deal_diagonals(const lc_diagonal_set *set, lc_diagonals *d) {
    d->log_batches = (set->count > LC_DIAGONALS_IN_BATCH) + (set->count > 2 * LC_DIAGONALS_IN_BATCH);
    const int in_batch = (int)lc_ceil_div(set->count, 1 << d->log_batches);
    LC_ASSERT(in_batch <= LC_DIAGONALS_IN_BATCH);
    for (int k = 0; k < LC_MOST_DIAGONALS; ++k) d->offset[k] = LC_DIAGONAL_BIAS; // No entry has this offset.
    for (int k = 0; k < LC_DIAGONAL_SLOTS; ++k) {
        if (!set->key[k]) continue;
        int rank = 0;
        for (int other = 0; other < LC_DIAGONAL_SLOTS; ++other)
            rank += set->key[other] && set->key[other] < set->key[k];
        d->offset[rank / in_batch * LC_DIAGONALS_IN_BATCH + rank % in_batch] = set->key[k] - LC_DIAGONAL_BIAS;
    }
}

// Leaves the plan as it is if the pattern does not suit.
static lc_status try_diagonals(analysis *s) {
    LC_TRY(lc_csrmv_find_diagonals(s->queue, s->a, s->on_device));
    LC_TRY(read_findings(s));
    if (!lc_csrmv_keeps_diagonals(s->a, s->plan, s->found.diagonals.count)) return LC_OK;
    lc_diagonals *d = &s->plan->diagonals;
    deal_diagonals(&s->found.diagonals, d);
    d->longest_row = (int)s->plan->longest_row;
    d->rows = s->a.rows;
    LC_TRY(lc_alloc(s->queue, present_bytes(d), (void **)&d->present));
    LC_TRY(lc_csrmv_mark_diagonals(s->queue, s->a, d, s->on_device));
    return read_findings(s);
}

// Takes the least slack that keeps the short rows whole, and gives the end of a row a step of its own only if some row
// is empty. Both leave the most room for entries.
static lc_status plan_tiles(analysis *s) {
    lc_csrmv_plan *plan = s->plan;
    const lc_tiling tiling = lc_tiling_within(LC_CSRMV_TILE, s->found.longest_whole_row);
    const int mark = s->found.has_empty_rows;
    plan->tile_count = lc_ceil_div(s->a.rows * mark + plan->entries, tiling.span);
    LC_TRY(lc_alloc(s->queue, tile_bytes(plan), (void **)&plan->tiles));
    return lc_csrmv_partition(s->queue, s->a, tiling, mark, 0, plan->tile_count, plan->tile_count, plan->tiles);
}

// Leaves plan->short_col null if too few tiles would gain.
static lc_status try_short_columns(analysis *s, lc_arena *arena) {
    lc_csrmv_plan *plan = s->plan;
    lc_tile_table table = {.count = (uint32_t)lc_min(2 * plan->tile_count, MOST_TABLE_SLOTS)};
    table.slots = lc_arena_take(arena, table.count, sizeof *table.slots);
    LC_TRY(arena->status);
    LC_TRY(lc_fill_bytes(s->queue, table.slots, 0, table.count * sizeof *table.slots));
    LC_TRY(lc_csrmv_measure_columns(s->queue, s->a, plan, table, s->on_device));
    LC_TRY(read_findings(s));
    if (!lc_csrmv_keeps_short_columns(plan, s->found.short_entries)) return LC_OK;
    LC_TRY(lc_alloc(s->queue, short_col_bytes(plan), (void **)&plan->short_col));
    return lc_csrmv_write_short_columns(s->queue, s->a, plan, table);
}

static lc_status analyse(const lc_queue *queue, lc_csr a, bool is_fixed, lc_csrmv_plan *plan) {
    LC_WAITING_ARENA(arena, queue);
    analysis s = {.queue = queue, .a = a, .plan = plan, .on_device = lc_arena_take(&arena, 1, sizeof s.found)};
    LC_TRY(arena.status);
    LC_TRY(measure_rows(&s));
    if (is_fixed && lc_csrmv_seeks_diagonals(queue, a, plan)) LC_TRY(try_diagonals(&s));
    if (plan->diagonals.present || !lc_csrmv_keeps_tiles()) return LC_OK;
    LC_TRY(plan_tiles(&s));
    if (is_fixed) LC_TRY(try_short_columns(&s, &arena));
    return lc_wait(queue); // The plan may be used next on another stream.
}

lc_status lc_csrmv_analyse(const lc_queue *queue, lc_csr a, bool is_fixed, lc_csrmv_plan *plan) {
    *plan = (lc_csrmv_plan){0};
    if (a.rows == 0 || a.nnz == 0) return LC_OK;
    const lc_status status = analyse(queue, a, is_fixed, plan);
    if (status != LC_OK) lc_csrmv_plan_free(plan);
    return status == LC_NO_MEMORY ? LC_OK : status;
}

lc_status lc_csrmv_plan_copy(const lc_csrmv_plan *plan, lc_csrmv_plan *copy) {
    *copy = *plan;
    copy->short_col = NULL;
    copy->diagonals.present = NULL;
    lc_status status = lc_clone(plan->tiles, tile_bytes(plan), (void **)&copy->tiles);
    if (status == LC_OK) status = lc_clone(plan->short_col, short_col_bytes(plan), (void **)&copy->short_col);
    if (status == LC_OK)
        status = lc_clone(plan->diagonals.present, present_bytes(&plan->diagonals), (void **)&copy->diagonals.present);
    if (status != LC_OK) lc_csrmv_plan_free(copy);
    return status;
}

enum { PLAN_ARRAYS = 3 };

typedef struct {
    void *of[PLAN_ARRAYS];
} plan_arrays;

static plan_arrays arrays_of(const lc_csrmv_plan *plan) {
    return (plan_arrays){{plan->tiles, plan->short_col, plan->diagonals.present}};
}

lc_status lc_csrmv_plan_keep_for_graph(const lc_queue *queue, const lc_csrmv_plan *plan) {
    return lc_keep_for_graph(queue, arrays_of(plan).of, PLAN_ARRAYS);
}

void lc_csrmv_plan_free(lc_csrmv_plan *plan) {
    lc_free_arrays(arrays_of(plan).of, PLAN_ARRAYS);
    *plan = (lc_csrmv_plan){0};
}
