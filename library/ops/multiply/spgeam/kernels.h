// The path of a sum is the entries of A and B in the order of rows and columns, A's first at a tie, with a mark after
// each row. It is cut into tiles of equal length, and a block merges each.
#pragma once

#include "ops/multiply/spgeam/spgeam.h"
#include "ops/multiply/spgeam/tuning.h"

LC_BEGIN_C

// A cut that would part two entries of one column moves on a step, so a tile may be one longer.
enum { LC_SPGEAM_TILE = LC_SPGEAM_THREADS * LC_SPGEAM_STEPS - 1 };

typedef struct {
    int64_t row, a, b; // Where the tile starts.
    int64_t progress;  // What the later tiles know of its entries.
} lc_spgeam_tile;

typedef struct {
    int64_t count;
    lc_spgeam_tile *tiles; // With one more, for the end.
    int64_t *ticket, *nnz; // The second may be null.
} lc_spgeam_tiling;

lc_status lc_spgeam_cut(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_tiling tiling);
lc_status lc_spgeam_merge(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, lc_spgeam_tiling tiling);

LC_END_C
