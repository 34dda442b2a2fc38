// The policy of BSR SpMV: how wide a team is, and whether long block rows are split.
#include "core/arena.h"
#include "ops/multiply/spmv/bsr/strips.h"
#include "primitives/scale/scale.h"

// The least n with 2^n >= count.
static int ceil_log2(int64_t count) {
    int log = 0;
    while ((int64_t)1 << log < count) ++log;
    return log;
}

// What the choices below go by.
typedef struct {
    int64_t strips_per_block, strips;
    int64_t mean;    // Blocks in a block row.
    int64_t filling; // Lanes that keep the device busy.
    int log_wave;
} workload;

static bool fills_device(const workload *w, int log_lanes) { return w->strips << log_lanes >= w->filling; }

// A team has a lane for each column of a block, as far as the wave goes. It then doubles, to take more blocks abreast,
// while the mean row gives its lanes enough steps.
static void choose_lanes(lc_bsr a, const workload *w, lc_bsrmv_teams *teams) {
    // In a column-major block, up to four neighbouring strips must share a wave to read neighbouring values.
    const int log_sharing = a.col_stride == 1 ? 0 : ceil_log2(lc_min(w->strips_per_block, 4));
    teams->log_columns = (int)lc_min(ceil_log2(a.block_cols), lc_max(w->log_wave - log_sharing, 0));
    for (teams->log_lanes = teams->log_columns; teams->log_lanes < w->log_wave; ++teams->log_lanes) {
        const int64_t abreast = 1 << (teams->log_lanes - teams->log_columns);
        // A wider team ends with a longer sum, so it needs more steps to pay, unless the device would stand idle.
        const int64_t most_steps = fills_device(w, teams->log_lanes) ? LC_BSRMV_STEPS * abreast : LC_BSRMV_ITEMS;
        if (w->mean <= most_steps * abreast) break;
    }
}

// The span is as short as the scratch and the counters allow, but leaves whole the rows that are not long for a team
// or, on a full device, for this matrix. There are no cuts if no row can be longer than that.
static void choose_cuts(lc_bsr a, const workload *w, lc_bsrmv_teams *teams) {
    const int64_t most_sums = LC_SCRATCH_BYTES / lc_size_of(LC_C64);
    const int64_t most_cuts = lc_min(LC_BSRMV_CUT_WAVES / teams->waves_per_cut, most_sums / a.block_rows);
    if (most_cuts == 0) return;
    const int64_t abreast = 1 << (teams->log_lanes - teams->log_columns);
    int64_t span = lc_max(lc_ceil_div(a.blocks.nnz, most_cuts), LC_BSRMV_LONG_STEPS * abreast);
    if (fills_device(w, teams->log_lanes)) span = lc_max(span, 2 * w->mean);
    if (span >= a.blocks.cols) return;
    teams->span = span;
    teams->cut_waves = lc_ceil_div(a.blocks.nnz, span) * teams->waves_per_cut;
}

static lc_bsrmv_teams choose_teams(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask) {
    const int64_t strips_per_block = lc_ceil_div(a.block_rows, LC_BSRMV_STRIP);
    const workload w = {
        .strips_per_block = strips_per_block,
        .strips = (mask ? mask->count : a.blocks.rows) * strips_per_block,
        .mean = lc_ceil_div(a.blocks.nnz, a.blocks.rows),
        .filling = (int64_t)queue->compute_units * LC_BSRMV_FILLING(queue->family),
        .log_wave = ceil_log2(queue->wave_size),
    };
    lc_bsrmv_teams teams = {.span = INT64_MAX};
    choose_lanes(a, &w, &teams);
    // The teams of a cut are as wide as lets them share one wave, and at least as wide as the others across a block.
    teams.log_cut_lanes = (int)lc_max(w.log_wave - ceil_log2(strips_per_block), teams.log_columns);
    teams.waves_per_cut = (int)lc_ceil_div(strips_per_block << teams.log_cut_lanes, queue->wave_size);
    if (!mask) choose_cuts(a, &w, &teams);
    teams.cut_tiles = lc_ceil_div(teams.cut_waves << w.log_wave, LC_THREADS);
    teams.tiles = teams.cut_tiles + lc_ceil_div(w.strips << teams.log_lanes, LC_THREADS);
    return teams;
}

lc_status lc_bsrmv(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask, const lc_spmv *product) {
    if (!mask && (a.blocks.nnz == 0 || a.blocks.cols == 0 || lc_known_to_be(product->alpha, 0)))
        return lc_scale_vector(queue, product->beta, product->y);
    if (!mask && a.block_rows == 1 && a.block_cols == 1) {
        lc_note_method(queue, "bsrmv", "as csr");
        return lc_csrmv(queue, a.blocks, false, NULL, product);
    }
    if (a.blocks.rows == 0) return LC_OK;

    lc_bsrmv_teams teams = choose_teams(queue, a, mask);
    lc_note_method(queue, "bsrmv", teams.cut_waves > 0 ? "strips with cuts" : "strips");
    LC_ARENA(arena, queue);
    const int64_t cuts = teams.cut_waves / teams.waves_per_cut;
    teams.parts = lc_arena_take(&arena, cuts * a.block_rows, lc_size_of(product->y.type));
    teams.counters = lc_arena_counters(&arena, teams.cut_waves);
    LC_TRY(arena.status);
    return lc_bsrmv_strips(queue, a, mask, teams, product);
}
