// The one method of SpGEAM. The path of a sum is the entries of A and B in the order of rows and columns, A's first at
// a tie, with a mark after each row. Each entry and each mark is one step, so equal lengths of the path are equal work.
// cut.hip cuts it into tiles of equal length, and in merge.hip a block merges each. This is the merge path of Green,
// McColl and Bader ("GPU merge path: a GPU merging algorithm", 2012), with the rows as a third sequence.
//
// primitives/merge_path cannot serve. Its path is that of one matrix, so a cut is a row and an entry, and follows from
// the offsets alone. Here a cut has an entry of each matrix, which takes a second search, through the columns, and it
// must keep equal columns together. The two share their search, first_where_together.
#pragma once

#include "ops/multiply/spgeam/spgeam.h"
#include "ops/multiply/spgeam/tuning.h"

LC_BEGIN_C

// The steps between cuts. A cut that would part two entries of one column moves on a step, so a tile may be one longer.
enum { LC_SPGEAM_TILE = LC_SPGEAM_THREADS * LC_SPGEAM_STEPS - 1 };

typedef struct {
    int64_t row, a, b; // Where the tile starts: its row, and its first entry of A and of B, counted from zero.
    int64_t progress;  // What the later tiles know of its entries of C; see tile_progress in merge.hip.
} lc_spgeam_tile;

typedef struct {
    int64_t count;         // From the sizes in the views. Tiles past the path's end are empty.
    lc_spgeam_tile *tiles; // With one more, for the end.
    int64_t *ticket;       // The number of the next tile to be merged.
    int64_t *nnz;          // Gets C's count, unless it is null.
} lc_spgeam_tiling;

// Writes the tiles, and zeroes their progress and the ticket.
lc_status lc_spgeam_cut(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_tiling tiling);
lc_status lc_spgeam_merge(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, lc_spgeam_tiling tiling);

LC_END_C
