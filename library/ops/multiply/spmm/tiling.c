// Sizes the jobs, tiles and splitters of tiling.h. A round is as many tiles as the device holds at once.
#include "ops/multiply/spmm/tiling.h"

#include "ops/multiply/spmm/choose.h"
#include "ops/multiply/spmm/methods.h"

int64_t lc_spmm_staged_bytes(lc_type a) { return lc_min(2 * (int64_t)lc_spmm_sum_bytes(a), LC_SPMM_LARGEST_STAGED); }

static int64_t clamp(int64_t value, int64_t low, int64_t high) { return lc_min(lc_max(value, low), high); }

// This is no occupancy query, as the tiles are sized to let so many blocks fit.
// The tiles fix the order of the sums, so where that must repeat they may not follow the number of the CPU's threads.
static int64_t resident_blocks(const lc_queue *queue) {
    const int64_t units = LC_SERIAL_BLOCKS && queue->deterministic ? LC_SPMM_FIXED_UNITS : queue->compute_units;
    return units * LC_SPMM_BLOCKS(queue->family);
}

// A job with several panels reads its entries once for all of them, but leaves fewer jobs to fill the device.
static void choose_jobs(lc_spmm_tiling *tiling, lc_sparse_batch a, const lc_spmm *product, int64_t resident) {
    const int64_t width = lc_spmm_thread_columns(a.type) << tiling->log_lanes;
    const int64_t panels = lc_ceil_div(product->c.first.cols, width), all_steps = (a.rows + a.nnz) * product->count;
    // Long rows read all over a column-major B, so fewer of its columns stay in the cache.
    const bool strays =
        tiling->log_lanes == 0 && product->b.first.col_stride != 1 && a.nnz >= LC_SPMM_SHORT_ROW * a.rows;
    const int64_t job_columns = strays ? (int64_t)LC_SPMM_NARROW_JOB_COLUMNS : (int64_t)LC_SPMM_JOB_COLUMNS;
    int64_t job_panels = lc_min(panels, lc_max(job_columns / width, 1));
    while (job_panels > 1 && lc_ceil_div(panels, job_panels) * all_steps < resident * LC_SPMM_FAIR_SPAN)
        job_panels /= 2;

    tiling->panels = (uint32_t)panels;
    tiling->job_panels = (uint32_t)job_panels;
    tiling->member_jobs = (uint32_t)lc_ceil_div(panels, job_panels);
    tiling->jobs = (uint32_t)(tiling->member_jobs * product->count);
}

// The tiles make a whole number of rounds. Where that is more than one, a tile of wide groups is kept to few rows, so
// that the rows of B that running tiles need stay in the cache.
static void choose_span(lc_spmm_tiling *tiling, lc_family family, lc_sparse_batch a, const lc_spmm *product,
                        int64_t resident) {
    const int log_lanes = tiling->log_lanes;
    const int64_t steps = a.rows + a.nnz;
    const int64_t quarters = log_lanes == 0 ? 3 : log_lanes <= 3 ? 4 : 2; // Less shared memory leaves more cache.
    const int64_t longest = LC_SPMM_TILE_BYTES(family) / 4 * quarters / lc_spmm_staged_bytes(a.type);
    const int64_t wanted = clamp((LC_SPMM_TILE_ROWS >> log_lanes) * steps / a.rows, LC_SPMM_LEAST_WANTED_SPAN, longest);

    const bool is_light = (steps * tiling->panels * product->count << log_lanes) < resident * LC_SPMM_LIGHT_TERMS;
    const int64_t per_round = lc_max(resident / (is_light ? 2 : 1) / tiling->jobs, 1); // Of one job's tiles.
    int64_t rounds = steps <= per_round * longest ? 1 : lc_ceil_div(steps, per_round * wanted);
    if ((steps << log_lanes) > per_round * LC_SPMM_LONG_SPAN) rounds = lc_max(rounds, LC_SPMM_SEARCHED_ROUNDS);
    const int64_t span =
        lc_max(lc_ceil_div(steps, rounds * per_round), LC_SPMM_LEAST_SPAN(family) >> lc_min(log_lanes, 3));

    tiling->span = (uint32_t)span;
    tiling->tiles = (uint32_t)lc_ceil_div(steps, span);
    // A cut that moves back lengthens its tile by less than a row, and so by less than the number of columns.
    tiling->capacity =
        (uint32_t)(span + clamp(lc_min(a.cols, longest - span), LC_SPMM_LEAST_SLACK, LC_SPMM_MOST_SLACK));
}

// Where there are many tiles and all jobs have the same offsets, a launch that stores the cuts costs less than a search
// at the start of each tile.
static int64_t stored_cuts(const lc_spmm_tiling *tiling, lc_sparse_batch a, int64_t resident) {
    if (LC_SERIAL_BLOCKS || a.offsets_stride != 0) return 0;
    const int64_t cuts = (int64_t)tiling->tiles + 1;
    const bool has_many_tiles = (int64_t)tiling->tiles * tiling->jobs > LC_SPMM_SEARCHED_ROUNDS * resident;
    const bool fit = cuts * LC_SPMM_CUT_BYTES <= LC_SCRATCH_BYTES * 3 / 4;
    return has_many_tiles && fit ? cuts : 0;
}

static int64_t piece_bytes(const lc_spmm_tiling *tiling) {
    return (int64_t)tiling->job_panels * LC_SPMM_THREAD_BYTES << tiling->log_lanes;
}

// As many splitters as have room for their sums, unless the pieces would then be too short to be worth it.
static void choose_splitters(lc_spmm_tiling *tiling, int64_t room) {
    const int64_t most = lc_min(room / piece_bytes(tiling), LC_COUNTERS) / tiling->jobs;
    const int64_t for_room = lc_ceil_div(tiling->tiles, lc_max(most, 1));
    const int64_t for_length = lc_ceil_div(LC_SPMM_LEAST_PIECE >> tiling->log_lanes, tiling->span);
    tiling->tiles_per_splitter = (uint32_t)lc_min(lc_max(for_room, for_length), tiling->tiles);
    tiling->splitters = most > 1 ? (uint32_t)lc_ceil_div(tiling->tiles, tiling->tiles_per_splitter) : 0;
}

lc_spmm_tiling lc_spmm_take_tiling(lc_arena *arena, const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product,
                                   bool has_b_copy) {
    lc_spmm_tiling tiling = {.log_lanes = lc_spmm_choose_log_lanes(a, product, has_b_copy)};
    const int64_t resident = resident_blocks(queue);
    choose_jobs(&tiling, a, product, resident);
    choose_span(&tiling, queue->family, a, product, resident);
    // The cuts and the pieces' sums together stay within a stream's scratch, so a call without a buffer allocates none.
    const int64_t cuts = stored_cuts(&tiling, a, resident);
    choose_splitters(&tiling, LC_SCRATCH_BYTES - LC_ARENA_ALIGNMENT - cuts * LC_SPMM_CUT_BYTES);

    const int64_t pieces = (int64_t)tiling.jobs * tiling.splitters;
    LC_ASSERT(pieces <= LC_COUNTERS && tiling.capacity <= UINT16_MAX);
    tiling.cuts = lc_arena_take(arena, cuts, LC_SPMM_CUT_BYTES);
    tiling.piece_sums = lc_arena_take(arena, pieces, (size_t)piece_bytes(&tiling));
    if (!arena->measures) tiling.counters = lc_arena_counters(arena, pieces);
    return tiling;
}
