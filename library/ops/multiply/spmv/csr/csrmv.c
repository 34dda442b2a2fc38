// Runs a product: asks for the method of each pass, takes its scratch, and launches it.
#include "core/arena.h"
#include "ops/multiply/spmv/csr/analysis.h"
#include "ops/multiply/spmv/csr/choose.h"
#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/reproducible/fixed_point.h"
#include "primitives/scale/scale.h"

// A pass with its method and its scratch, which has room for one round of tiles.
typedef struct {
    lc_csrmv_pass pass;
    lc_csrmv_choice choice;
    int64_t round_size;
    lc_csrmv_tile *descriptors; // For LC_TILES_PARTITIONED.
    void *carries;              // Of tiles, or the parts of the rows that bands split.
    unsigned *counters;
    lc_column_owners owners;
    lc_csrmv_copies copies;
} prepared_pass;

static prepared_pass prepare(lc_arena *arena, lc_csr a, lc_csrmv_pass pass, const lc_csrmv_plan *plan,
                             const lc_spmv *product) {
    const lc_csrmv_choice choice = lc_csrmv_choose(arena->queue, a, pass, plan, product);
    prepared_pass p = {.pass = pass, .choice = choice};
    if (choice.method == LC_CSRMV_BY_CPU_TRANSPOSED) p.owners = lc_take_column_owners(arena, arena->queue, a);
    if (choice.method == LC_CSRMV_BY_CPU_SHARES) {
        p.copies.count = (int)lc_min(arena->queue->compute_units, LC_CSRMV_SHARES);
        p.copies.windows = lc_arena_take(arena, p.copies.count, sizeof *p.copies.windows);
        p.copies.sums = lc_arena_take(arena, p.copies.count * a.cols, lc_size_of(product->y.type));
    }
    if (choice.method == LC_CSRMV_BY_BANDS && choice.banding.cuts > 0) {
        p.carries = lc_arena_take(arena, 2 * (int64_t)choice.banding.cuts, lc_size_of(product->y.type));
        p.counters = lc_arena_counters(arena, choice.banding.cuts);
    }
    if (choice.tiles == LC_TILES_UNUSED) return p;

    const int64_t rounds = lc_ceil_div(choice.tile_count, LC_CSRMV_ROUND);
    p.round_size = lc_ceil_div(choice.tile_count, rounds);
    // Blocks can meet at counters only within one launch.
    LC_ASSERT(rounds == 1 || choice.carries != LC_CARRIES_BY_LAST_BLOCK);
    if (choice.tiles == LC_TILES_PARTITIONED) p.descriptors = lc_arena_take(arena, p.round_size, sizeof *p.descriptors);
    if (choice.carries != LC_CARRIES_NONE) p.carries = lc_arena_take(arena, p.round_size, lc_size_of(product->y.type));
    if (choice.carries == LC_CARRIES_BY_LAST_BLOCK) p.counters = lc_arena_counters(arena, p.round_size);
    return p;
}

// Goes over the tiles in rounds, from the last to the first.
static lc_status run_tiles(const lc_queue *queue, lc_csr a, const prepared_pass *p, const lc_csrmv_plan *plan,
                           lc_transposed_options options, const lc_spmv *product) {
    const lc_csrmv_choice *choice = &p->choice;
    const lc_tiling unplanned = lc_tiling_within(LC_CSRMV_TILE, LC_CSRMV_SLACK);
    for (int64_t end = choice->tile_count; end > 0; end -= p->round_size) {
        const int64_t first = lc_max(end - p->round_size, 0);
        const lc_csrmv_round round = {
            .tiles = choice->tiles == LC_TILES_PLANNED ? plan->tiles + first : p->descriptors,
            .count = (int)(end - first),
            .short_col = plan->short_col,
            .first_entry = plan->first_entry,
            .carries = p->carries,
            .adds_carries = choice->carries == LC_CARRIES_BY_LAST_BLOCK,
            .counters = p->counters,
            .follows_partition = choice->tiles == LC_TILES_PARTITIONED,
        };
        if (round.follows_partition)
            LC_TRY(lc_csrmv_partition(queue, a, unplanned, 1, first, round.count, choice->tile_count, p->descriptors));
        if (choice->method == LC_CSRMV_BY_TILES)
            LC_TRY(lc_csrmv_tiles(queue, a, round, product));
        else
            LC_TRY(lc_csrmv_transposed_tiles(queue, a, round, options, product));
        options.follows_scaling = false;
    }
    return LC_OK;
}

static lc_status run(const lc_queue *queue, lc_csr a, const prepared_pass *p, const lc_csrmv_plan *plan,
                     lc_spmv product) {
    const bool is_mirrored = p->pass == LC_PASS_MIRRORED;
    const lc_transposed_options options = {.skip_diagonal = is_mirrored, .follows_scaling = p->choice.scales_first};
    if (is_mirrored) product.beta = lc_constant(1);
    if (p->choice.scales_first) LC_TRY(lc_scale_vector(queue, product.beta, product.y));
    switch (p->choice.method) {
    case LC_CSRMV_BY_BANDS: return lc_csrmv_bands(queue, a, p->choice.banding, p->carries, p->counters, &product);
    case LC_CSRMV_BY_DIAGONALS: return lc_csrmv_diagonals(queue, a, &plan->diagonals, &product);
    case LC_CSRMV_BY_CPU_ROWS: return lc_csrmv_cpu_rows(queue, a, &product);
    case LC_CSRMV_BY_CPU_DIAGONALS: return lc_csrmv_cpu_diagonals(queue, a, &plan->diagonals, &product);
    case LC_CSRMV_BY_TRANSPOSED_BANDS: return lc_csrmv_transposed_bands(queue, a, p->choice.banding, options, &product);
    case LC_CSRMV_BY_TRANSPOSED_DIAGONALS:
        return lc_csrmv_transposed_diagonals(queue, a, &plan->diagonals, options, &product);
    case LC_CSRMV_BY_CPU_TRANSPOSED: return lc_csrmv_cpu_transposed(queue, a, p->owners, is_mirrored, &product);
    case LC_CSRMV_BY_CPU_SHARES: return lc_csrmv_cpu_shares(queue, a, p->copies, is_mirrored, &product);
    case LC_CSRMV_BY_DIAGONAL_COLUMNS:
        return lc_csrmv_diagonal_columns(queue, a, &plan->diagonals, is_mirrored, &product);
    case LC_CSRMV_BY_FIXED_POINT: return lc_csrmv_fixed_point(queue, a, is_mirrored, &product);
    case LC_CSRMV_BY_TILES:
    case LC_CSRMV_BY_TRANSPOSED_TILES: break;
    }
    return run_tiles(queue, a, p, plan, options, &product);
}

static lc_status multiply(const lc_queue *queue, lc_csr a, lc_csrmv_pass pass, const lc_csrmv_plan *plan,
                          const lc_spmv *product) {
    LC_ARENA(arena, queue);
    const prepared_pass only = prepare(&arena, a, pass, plan, product);
    LC_TRY(arena.status);
    return run(queue, a, &only, plan, *product);
}

// Both passes must be sure of their memory before the first writes y.
static lc_status multiply_symmetric(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan,
                                    const lc_spmv *product) {
    if (lc_spmv_forbids_atomics(queue, product)) {
        // Sums in fixed point take their own memory, and can make do with the stream's scratch.
        LC_TRY(lc_reserve_scratch(queue));
        LC_TRY(multiply(queue, a, LC_PASS_DIRECT, plan, product));
        return multiply(queue, a, LC_PASS_MIRRORED, plan, product);
    }
    LC_ARENA(arena, queue);
    const prepared_pass direct = prepare(&arena, a, LC_PASS_DIRECT, plan, product);
    const prepared_pass mirrored = prepare(&arena, a, LC_PASS_MIRRORED, plan, product);
    LC_TRY(arena.status);
    LC_TRY(run(queue, a, &direct, plan, *product));
    return run(queue, a, &mirrored, plan, *product);
}

static bool only_scales(lc_csr a, const lc_spmv *product) {
    return a.rows == 0 || a.cols == 0 || a.nnz == 0 || lc_known_to_be(product->alpha, 0);
}

bool lc_csrmv_adds_extra_terms(lc_csr a, bool symmetric, const lc_spmv *product) {
    return !symmetric && !product->op.transpose && !only_scales(a, product);
}

lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product) {
    static const lc_csrmv_plan empty_plan;
    LC_ASSERT(product->extra.count == 0 || lc_csrmv_adds_extra_terms(a, symmetric, product));
    if (only_scales(a, product)) return lc_scale_vector(queue, product->beta, product->y);
    if (plan)
        LC_TRY(lc_csrmv_plan_keep_for_graph(queue, plan));
    else
        plan = &empty_plan;
    if (symmetric) return multiply_symmetric(queue, a, plan, product);
    return multiply(queue, a, product->op.transpose ? LC_PASS_TRANSPOSED : LC_PASS_DIRECT, plan, product);
}
