#include "ops/scale/scale.h"
#include "ops/spmv/csr_kernels.h"
#include "ops/spmv/exact.h"

_Static_assert(LC_SPMV_ROUND *(sizeof(lc_spmv_tile) + 16) <= LC_SCRATCH_BYTES, "a round's tiles and sums must fit");

// Short columns cost half the size of 32-bit ones, so they are kept only if they serve one entry in this many.
enum { SHORT_COLUMN_SHARE = 4 };

enum { TWIN_SLOTS = LC_SCRATCH_BYTES / 2 / sizeof(uint64_t) }; // They take the second half of the scratch.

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

static lc_status plan_diagonals(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings, lc_csrmv_plan *plan) {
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
    LC_TRY(lc_diagonals_mark(queue, a, d, queue->scratch));
    LC_TRY(lc_read(queue, findings, queue->scratch, sizeof *findings));
    plan->fingerprint = findings->fingerprint;
    return LC_OK;
}

static lc_status analyse(const lc_queue *queue, lc_csr a, bool packs, lc_csrmv_plan *plan) {
    lc_csrmv_findings findings;
    const bool seeks_diagonals =
        packs && !(LC_SPMV_TILED && is_small(queue, a.rows + a.nnz)) && lc_max(a.rows, a.cols) < LC_DIAGONAL_BIAS;
    LC_TRY(lc_fill_bytes(queue, queue->scratch, 0, sizeof findings));
    LC_TRY(lc_csrmv_measure_rows(queue, a, queue->scratch));
    if (seeks_diagonals) LC_TRY(lc_diagonals_find(queue, a, queue->scratch));
    LC_TRY(lc_read(queue, &findings, queue->scratch, sizeof findings));
    if (findings.first_entry < 0 || findings.end_entry < findings.first_entry)
        return lc_fail(LC_BAD_VALUE, "the offsets run from %lld to %lld", (long long)findings.first_entry + a.base,
                       (long long)findings.end_entry + a.base);
    plan->first_entry = findings.first_entry;
    plan->entries = findings.end_entry - findings.first_entry;
    if (seeks_diagonals && suits_diagonals(findings.diagonals.count, a.rows, plan->entries))
        return plan_diagonals(queue, a, &findings, plan);
    if (!LC_SPMV_TILED) return LC_OK;

    // The least slack and the shortest marks that will do, which leave the most room for entries.
    const lc_tiling tiling = lc_tiling_within(LC_SPMV_TILE, findings.longest_whole_row);
    const int mark = findings.has_empty_rows;
    plan->tile_count = lc_ceil_div(a.rows * mark + plan->entries, tiling.span);
    const lc_tile_twins twins = {(uint64_t *)queue->scratch + TWIN_SLOTS,
                                 packs ? (uint32_t)lc_min(2 * plan->tile_count, TWIN_SLOTS) : 0};
    LC_TRY(lc_fill_bytes(queue, twins.slots, 0, twins.count * sizeof *twins.slots));
    LC_TRY(lc_alloc(queue, tile_bytes(plan), (void **)&plan->tiles));
    LC_TRY(lc_csrmv_cut(queue, a, tiling, mark, 0, plan->tile_count, plan->tile_count, plan->tiles));
    LC_TRY(lc_csrmv_survey(queue, a, plan, twins, queue->scratch));
    LC_TRY(lc_read(queue, &findings, queue->scratch, sizeof findings));
    plan->fingerprint = findings.fingerprint;
    plan->splits_rows = findings.splits_rows;
    if (!packs || findings.short_entries * SHORT_COLUMN_SHARE <= plan->entries) return LC_OK;

    LC_TRY(lc_alloc(queue, short_col_bytes(plan), (void **)&plan->short_col));
    LC_TRY(lc_csrmv_shorten(queue, a, plan, twins));
    return lc_wait(queue);
}

lc_status lc_csrmv_analyse(const lc_queue *queue, lc_csr a, bool packs, lc_csrmv_plan *plan) {
    *plan = (lc_csrmv_plan){0};
    if (a.rows == 0 || a.nnz == 0) return LC_OK;
    const lc_status status = analyse(queue, a, packs, plan);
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

void lc_csrmv_plan_free(lc_csrmv_plan *plan) {
    lc_free(plan->tiles);
    lc_free(plan->short_col);
    lc_free(plan->diagonals.present);
    *plan = (lc_csrmv_plan){0};
}

typedef enum { GATHER, SCATTER, SCATTER_AFTER_SCALING, SCALE_AND_SCATTER, SCATTER_OFF_DIAGONAL } pass;

static lc_status run_round(const lc_queue *queue, lc_csr a, pass kind, lc_spmv_round round, const lc_spmv *product) {
    if (kind == GATHER) return lc_csrmv_gather(queue, a, round, product);
    return lc_csrmv_scatter(queue, a, kind == SCATTER_OFF_DIAGONAL, round, product);
}

// Goes over the tiles in rounds of equal size, from the last.
static lc_status run(const lc_queue *queue, lc_csr a, pass kind, const lc_csrmv_plan *plan, const lc_spmv *product) {
    lc_spmv_tile *const fresh = queue->scratch;
    lc_spmv_round round = {.tiles = fresh, .open_sums = fresh + LC_SPMV_ROUND, .is_fresh = true, .splits_rows = true};
    const bool has_diagonals = plan && plan->diagonals.present;
    if (!LC_SPMV_TILED && !(has_diagonals && kind == GATHER)) return run_round(queue, a, kind, round, product);
    if (has_diagonals)
        return kind == GATHER ? lc_diagonals_gather(queue, a, &plan->diagonals, product)
                              : lc_diagonals_scatter(queue, a, &plan->diagonals, kind == SCATTER_OFF_DIAGONAL,
                                                     kind == SCATTER_AFTER_SCALING, product);

    const lc_tiling tiling = lc_tiling_within(LC_SPMV_TILE, LC_SPMV_SLACK);
    int64_t total = lc_ceil_div(a.rows + a.nnz, tiling.span);
    const bool is_planned = plan && plan->tiles;
    if (is_planned) {
        total = plan->tile_count;
        round.short_col = plan->short_col;
        round.first_entry = plan->first_entry;
        round.splits_rows = plan->splits_rows;
        round.is_fresh = false;
    }
    round.scales_y = kind == SCALE_AND_SCATTER;
    round.completes_rows = kind == GATHER && is_small(queue, total * tiling.span);
    if (round.scales_y || round.completes_rows) {
        round.counters = queue->counters;
        round.tiles = NULL;
        round.is_fresh = false;
    }
    const int64_t size = lc_ceil_div(total, lc_ceil_div(total, LC_SPMV_ROUND));
    for (int64_t end = total; end > 0; end -= size) {
        const int64_t first = lc_max(end - size, 0);
        round.count = (int)(end - first);
        round.follows_scaling = kind == SCATTER_AFTER_SCALING && end == total;
        if (round.is_fresh) LC_TRY(lc_csrmv_cut(queue, a, tiling, 1, first, round.count, total, fresh));
        if (is_planned) round.tiles = plan->tiles + first;
        LC_TRY(run_round(queue, a, kind, round, product));
    }
    return LC_OK;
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

lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product) {
    const bool has_product = a.rows > 0 && a.cols > 0 && a.nnz > 0 && !lc_known_to_be(product->alpha, 0);
    if (has_product && (symmetric || !product->op.transpose)) {
        LC_TRY(run(queue, a, GATHER, plan, product));
        if (symmetric && lc_must_add_exactly(queue, product)) return transpose_in_order(queue, a, true, plan, product);
        return symmetric ? run(queue, a, SCATTER_OFF_DIAGONAL, plan, product) : LC_OK;
    }
    if (!has_product) return lc_scale_vector(queue, product->beta, product->y);
    if (lc_must_add_exactly(queue, product)) return transpose_in_order(queue, a, false, plan, product);
    if (lc_known_to_be(product->beta, 1)) return run(queue, a, SCATTER, plan, product);
    if (scales_as_it_scatters(queue, a, plan, product)) return run(queue, a, SCALE_AND_SCATTER, plan, product);
    LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    return run(queue, a, SCATTER_AFTER_SCALING, plan, product);
}
