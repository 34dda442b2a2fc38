#include "core/arena.h"
#include "ops/multiply/spmv/csr_kernels.h"
#include "ops/multiply/spmv/exact.h"
#include "primitives/scale/scale.h"

_Static_assert(LC_SPMV_ROUND *(sizeof(lc_spmv_tile) + 16) <= LC_SCRATCH_BYTES, "a round's tiles and sums must fit");

// Short columns cost half the size of 32-bit ones, so they are kept only if they serve one entry in this many.
enum { SHORT_COLUMN_SHARE = 4 };

enum { MOST_TWIN_SLOTS = LC_SCRATCH_BYTES / 2 / sizeof(uint64_t) };

static size_t tile_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->tile_count * sizeof *plan->tiles; }
static size_t short_col_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->entries * sizeof *plan->short_col; }

static size_t present_bytes(const lc_diagonals *d) { return (size_t)lc_ceil_div(d->rows, 4) * 4 << d->log_batches; }

// Up to here launches take the time, and not the work.
static bool is_small(const lc_queue *queue, int64_t steps) {
    return steps <= (int64_t)queue->compute_units * LC_SPMV_FEW_TILES * (LC_SPMV_TILE - LC_SPMV_SLACK);
}

// A lane looks at every diagonal of its row, so a quarter must be present. Rows whose length is a multiple of eight
// would start in the same banks of shared memory. A CPU gains only where most rows are like their neighbours.
static bool suits_diagonals(int count, int64_t rows, int64_t entries) {
    if (!LC_SPMV_TILED) return count <= LC_MOST_DIAGONALS && 10 * entries >= 9 * (int64_t)count * rows;
    return count <= LC_MOST_DIAGONALS && entries >= rows && 4 * entries >= count * rows &&
           (entries + rows / 2) / rows % 8 != 0;
}

static lc_status plan_diagonals(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings,
                                lc_csrmv_findings *on_device, lc_csrmv_plan *plan) {
    const lc_diagonal_set *set = &findings->diagonals;
    lc_diagonals *d = &plan->diagonals;
    d->log_batches = (set->count > 8) + (set->count > 16);
    d->longest_row = findings->longest_whole_row;
    d->rows = a.rows;
    const int in_batch = (int)lc_ceil_div(set->count, 1 << d->log_batches);
    for (int k = 0; k < LC_MOST_DIAGONALS; ++k) d->offset[k] = LC_DIAGONAL_BIAS; // That of no entry.
    for (int k = 0; k < LC_DIAGONAL_SLOTS; ++k) {
        int rank = 0;
        for (int other = 0; other < LC_DIAGONAL_SLOTS; ++other)
            rank += set->key[other] && set->key[other] < set->key[k];
        if (set->key[k]) d->offset[rank / in_batch * 8 + rank % in_batch] = set->key[k] - LC_DIAGONAL_BIAS;
    }
    LC_TRY(lc_alloc(queue, present_bytes(d), (void **)&d->present));
    LC_TRY(lc_diagonals_mark(queue, a, d, on_device));
    LC_TRY(lc_read(queue, findings, on_device, sizeof *findings));
    plan->fingerprint = findings->fingerprint;
    return LC_OK;
}

static lc_status shorten_columns(lc_arena *arena, lc_csr a, lc_csrmv_findings *on_device, lc_csrmv_plan *plan) {
    const lc_queue *queue = arena->queue;
    lc_tile_twins twins = {.count = (uint32_t)lc_min(2 * plan->tile_count, MOST_TWIN_SLOTS)};
    twins.slots = lc_arena_take(arena, twins.count, sizeof *twins.slots);
    LC_TRY(arena->status);
    LC_TRY(lc_fill_bytes(queue, twins.slots, 0, twins.count * sizeof *twins.slots));
    LC_TRY(lc_csrmv_survey(queue, a, plan, twins, on_device));
    lc_csrmv_findings findings;
    LC_TRY(lc_read(queue, &findings, on_device, sizeof findings));
    plan->fingerprint = findings.fingerprint;
    if (findings.short_entries * SHORT_COLUMN_SHARE <= plan->entries) return LC_OK;
    LC_TRY(lc_alloc(queue, short_col_bytes(plan), (void **)&plan->short_col));
    return lc_csrmv_shorten(queue, a, plan, twins);
}

static lc_status analyse(const lc_queue *queue, lc_csr a, bool is_fixed, lc_csrmv_plan *plan) {
    LC_WAITING_ARENA(arena, queue);
    lc_csrmv_findings findings, *on_device = lc_arena_take(&arena, 1, sizeof findings);
    LC_TRY(arena.status);
    const bool seeks_diagonals =
        is_fixed && !(LC_SPMV_TILED && is_small(queue, a.rows + a.nnz)) && lc_max(a.rows, a.cols) < LC_DIAGONAL_BIAS;
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof findings));
    LC_TRY(lc_csrmv_measure_rows(queue, a, on_device));
    LC_TRY(lc_read(queue, &findings, on_device, sizeof findings));
    if (findings.first_entry < 0 || findings.has_falling_offsets)
        return lc_fail(LC_BAD_VALUE, "the offsets run from %lld to %lld, and fall or start below the base",
                       (long long)findings.first_entry + a.base, (long long)findings.end_entry + a.base);
    plan->first_entry = findings.first_entry;
    plan->entries = findings.end_entry - findings.first_entry;
    plan->longest_row = findings.longest_row;
    plan->fingerprint = findings.fingerprint;
    if (seeks_diagonals && plan->longest_row <= LC_MOST_DIAGONALS) {
        LC_TRY(lc_diagonals_find(queue, a, on_device));
        LC_TRY(lc_read(queue, &findings, on_device, sizeof findings));
        if (suits_diagonals(findings.diagonals.count, a.rows, plan->entries))
            return plan_diagonals(queue, a, &findings, on_device, plan);
    }
    if (!LC_SPMV_TILED) return LC_OK;

    // The least slack and the shortest marks that will do, which leave the most room for entries.
    const lc_tiling tiling = lc_tiling_within(LC_SPMV_TILE, findings.longest_whole_row);
    const int mark = findings.has_empty_rows;
    plan->tile_count = lc_ceil_div(a.rows * mark + plan->entries, tiling.span);
    LC_TRY(lc_alloc(queue, tile_bytes(plan), (void **)&plan->tiles));
    LC_TRY(lc_csrmv_cut(queue, a, tiling, mark, 0, plan->tile_count, plan->tile_count, plan->tiles));
    if (is_fixed) LC_TRY(shorten_columns(&arena, a, on_device, plan));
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

void lc_csrmv_plan_free(lc_csrmv_plan *plan) {
    lc_free_arrays(arrays_of(plan).of, PLAN_ARRAYS);
    *plan = (lc_csrmv_plan){0};
}

typedef enum { GATHER, SCATTER, SCATTER_AFTER_SCALING, SCALE_AND_SCATTER, SCATTER_OFF_DIAGONAL } pass_kind;
typedef enum { BY_WHOLE_ROWS, BY_DIAGONALS, BY_SHORT_ROWS, BY_TILES } pass_method;

// One pass over the matrix, with all the memory that it needs.
typedef struct {
    pass_kind kind;
    pass_method method;
    const lc_csrmv_plan *plan;
    int64_t tile_count, round_size;
    lc_spmv_tile *fresh_tiles; // Room for those of a round, if each is to be cut first.
    lc_spmv_round round;
} pass;

static lc_tiling tiling_without_plan(void) { return lc_tiling_within(LC_SPMV_TILE, LC_SPMV_SLACK); }

// A thread finds its row in shared memory, where rows whose length is a multiple of eight would start in the same
// banks.
static bool suits_short_rows(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    const int64_t entry_bytes = (int64_t)(lc_size_of(a.type) + lc_size_of(a.col.type));
    return !plan->short_col && plan->longest_row * entry_bytes <= LC_SPMV_SHORT_ROW_BYTES && a.rows < INT32_MAX / 2 &&
           plan->entries >= a.rows && (plan->entries + a.rows / 2) / a.rows % 8 != 0 &&
           !is_small(queue, a.rows + plan->entries);
}

static pass_method method_for(const lc_queue *queue, lc_csr a, pass_kind kind, const lc_csrmv_plan *plan) {
    if (plan && plan->diagonals.present && (LC_SPMV_TILED || kind == GATHER)) return BY_DIAGONALS;
    if (!LC_SPMV_TILED) return BY_WHOLE_ROWS;
    // Only tiles sum terms by column on chip, which a transposed product with few columns needs.
    if (kind == SCALE_AND_SCATTER || (kind != GATHER && 2 * a.cols < a.rows)) return BY_TILES;
    return plan && plan->tiles && suits_short_rows(queue, a, plan) ? BY_SHORT_ROWS : BY_TILES;
}

static pass prepare(lc_arena *arena, lc_csr a, pass_kind kind, const lc_csrmv_plan *plan, const lc_spmv *product) {
    pass p = {.kind = kind, .method = method_for(arena->queue, a, kind, plan)};
    if (p.method == BY_WHOLE_ROWS) return p;
    p.plan = plan && (plan->tiles || plan->diagonals.present) ? plan : NULL;
    if (p.method != BY_TILES) return p;

    const int span = tiling_without_plan().span;
    p.tile_count = p.plan ? plan->tile_count : lc_ceil_div(a.rows + a.nnz, span);
    p.round_size = lc_ceil_div(p.tile_count, lc_ceil_div(p.tile_count, LC_SPMV_ROUND));
    const bool splits_rows = kind == GATHER && (!p.plan || plan->longest_row > LC_SPMV_LONGEST_WHOLE_ROW);
    lc_spmv_round *round = &p.round;
    round->scales_y = kind == SCALE_AND_SCATTER;
    round->completes_rows = splits_rows && is_small(arena->queue, p.tile_count * span);
    round->is_fresh = !p.plan && !round->completes_rows;
    if (p.plan) {
        round->short_col = plan->short_col;
        round->first_entry = plan->first_entry;
    }
    if (round->is_fresh) round->tiles = p.fresh_tiles = lc_arena_take(arena, p.round_size, sizeof *p.fresh_tiles);
    if (splits_rows) round->open_sums = lc_arena_take(arena, p.round_size, lc_size_of(product->y.type));
    if (round->completes_rows) round->counters = lc_arena_counters(arena, p.round_size);
    if (round->scales_y) round->counters = lc_arena_counters(arena, LC_SCALING_COUNTERS);
    return p;
}

static lc_status run_round(const lc_queue *queue, lc_csr a, const pass *p, const lc_spmv *product) {
    if (p->kind == GATHER) return lc_csrmv_gather(queue, a, p->round, product);
    return lc_csrmv_scatter(queue, a, p->kind == SCATTER_OFF_DIAGONAL, p->round, product);
}

// Goes over the tiles in rounds of equal size, from the last.
static lc_status run_tiles(const lc_queue *queue, lc_csr a, pass p, const lc_spmv *product) {
    for (int64_t end = p.tile_count; end > 0; end -= p.round_size) {
        const int64_t first = lc_max(end - p.round_size, 0);
        p.round.count = (int)(end - first);
        p.round.follows_scaling = p.kind == SCATTER_AFTER_SCALING && end == p.tile_count;
        if (p.round.is_fresh)
            LC_TRY(lc_csrmv_cut(queue, a, tiling_without_plan(), 1, first, p.round.count, p.tile_count, p.fresh_tiles));
        if (p.plan) p.round.tiles = p.plan->tiles + first;
        LC_TRY(run_round(queue, a, &p, product));
    }
    return LC_OK;
}

static lc_status run(const lc_queue *queue, lc_csr a, const pass *p, const lc_spmv *product) {
    switch (p->method) {
    case BY_WHOLE_ROWS: return run_round(queue, a, p, product);
    case BY_SHORT_ROWS:
        if (p->kind == GATHER) return lc_short_rows_gather(queue, a, (int)p->plan->longest_row, product);
        return lc_short_rows_scatter(queue, a, (int)p->plan->longest_row, p->kind == SCATTER_OFF_DIAGONAL,
                                     p->kind == SCATTER_AFTER_SCALING, product);
    case BY_DIAGONALS:
        if (p->kind == GATHER) return lc_diagonals_gather(queue, a, &p->plan->diagonals, product);
        return lc_diagonals_scatter(queue, a, &p->plan->diagonals, p->kind == SCATTER_OFF_DIAGONAL,
                                    p->kind == SCATTER_AFTER_SCALING, product);
    default: return run_tiles(queue, a, *p, product);
    }
}

// Whether the transposed product is so small that it should be one launch. Only the common types have that kernel.
static bool scales_as_it_scatters(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, const lc_spmv *product) {
    return plan && plan->tiles && is_small(queue, 2 * (a.rows + plan->entries)) &&
           a.cols <= 2 * plan->tile_count * LC_SPMV_SCALED_PIECE && a.type == product->y.type && a.col.type == LC_I32;
}

// The transposed product in bits that repeat. If it `mirrors`, it adds to y and leaves out the diagonal.
static lc_status transpose_in_order(const lc_queue *queue, lc_csr a, bool mirrors, const lc_csrmv_plan *plan,
                                    const lc_spmv *product) {
    lc_spmv rest = *product;
    if (mirrors) rest.beta = lc_constant(1);
    return plan && plan->diagonals.present ? lc_diagonals_mirror(queue, a, &plan->diagonals, mirrors, &rest)
                                           : lc_exact_csrmv(queue, a, mirrors, &rest);
}

static lc_status multiply(const lc_queue *queue, lc_csr a, pass_kind kind, const lc_csrmv_plan *plan,
                          const lc_spmv *product) {
    LC_ARENA(arena, queue);
    const pass only = prepare(&arena, a, kind, plan, product);
    LC_TRY(arena.status);
    if (kind == SCATTER_AFTER_SCALING) LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    return run(queue, a, &only, product);
}

static lc_status multiply_symmetric(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan,
                                    const lc_spmv *product) {
    if (lc_must_add_exactly(queue, product)) {
        LC_TRY(lc_reserve_scratch(queue));
        LC_TRY(multiply(queue, a, GATHER, plan, product));
        return transpose_in_order(queue, a, true, plan, product);
    }
    LC_ARENA(arena, queue);
    const pass stored = prepare(&arena, a, GATHER, plan, product);
    const pass mirrored = prepare(&arena, a, SCATTER_OFF_DIAGONAL, plan, product);
    LC_TRY(arena.status);
    LC_TRY(run(queue, a, &stored, product));
    return run(queue, a, &mirrored, product);
}

lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product) {
    if (a.rows == 0 || a.cols == 0 || a.nnz == 0 || lc_known_to_be(product->alpha, 0))
        return lc_scale_vector(queue, product->beta, product->y);
    if (plan) LC_TRY(lc_keep_for_graph(queue, arrays_of(plan).of, PLAN_ARRAYS));
    if (symmetric) return multiply_symmetric(queue, a, plan, product);
    if (!product->op.transpose) return multiply(queue, a, GATHER, plan, product);
    if (lc_must_add_exactly(queue, product)) return transpose_in_order(queue, a, false, plan, product);
    if (lc_known_to_be(product->beta, 1)) return multiply(queue, a, SCATTER, plan, product);
    const bool is_one_launch = scales_as_it_scatters(queue, a, plan, product);
    return multiply(queue, a, is_one_launch ? SCALE_AND_SCATTER : SCATTER_AFTER_SCALING, plan, product);
}
