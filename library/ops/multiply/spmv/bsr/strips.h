// The launcher of BSR SpMV, and the shape that choose.c gives it. strips.hip explains strips, teams and cuts.
#pragma once

#include "ops/multiply/spmv/bsr/tuning.h"
#include "ops/multiply/spmv/formats.h"

LC_BEGIN_C

typedef struct {
    int log_columns;   // A team's lanes across the columns of a block,
    int log_lanes;     // and in all.
    int log_cut_lanes; // The lanes of a team that works for a cut.
    int waves_per_cut; // Enough for a team on each strip of a block row.
    int64_t span;      // The blocks from cut to cut, or INT64_MAX if no row is split.
    int64_t cut_waves; // Of all cuts together.
    // A tile is what the threads of one thread block take at a time. Those of the cuts come first.
    int64_t cut_tiles, tiles;
    void *parts;        // For each cut, a sum of y's type for each row of a block.
    unsigned *counters; // One for each of cut_waves.
} lc_bsrmv_teams;

// y = alpha * A * x + beta * y. The matrix has block rows. With a mask there are no cuts.
lc_status lc_bsrmv_strips(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask, lc_bsrmv_teams teams,
                          const lc_spmv *product);

LC_END_C
