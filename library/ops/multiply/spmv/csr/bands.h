// Bands: how a product shares out a matrix of which the host knows only the size, in one launch and with no search.
//
// A team of neighbouring threads takes a row, and a band has a row for each team of a block. A block takes as many
// consecutive bands as fill its shared memory if their rows are of the mean length, and reads their ends straight from
// the offsets. That balances the work unless some rows are far above the mean.
//
// For those, the array of entries is also cut at every multiple of a span, and the cuts are given to a few further
// blocks. A band with more entries than the span is heavy. Its own block stops at the first cut, and the block of each
// cut in it goes on to the next. Cuts in other bands are ignored. What a block so takes of a band is a piece:
//
//     entries   0 . . . 4 . . . 8 . . . 12. . . 16      a cut every 4
//     bands     [ 0 )[ 1                  )[ 2  )
//     pieces    [ 0 )[ )[ cut 1)[ cut 2)[ )[ 2  )
//
// So no piece has more entries than the span, or more rows than a band. It passes through shared memory in chunks.
#pragma once

#include "ops/multiply/spmv/csr/tuning.h"

typedef struct {
    int log_lanes;       // Of a team.
    int block_bands;     // At most LC_CSRMV_BLOCK_CUTS.
    int capacity;        // The most entries in a chunk; a multiple of 16, and no more than the span.
    int even_length;     // A chunk with no longer row counts as even.
    int least_log_span;  // Kernels raise it if the offsets hold so many entries that there would be too many cuts.
    int cuts;            // The most. It is zero if no band can be heavy.
    int cut_blocks;      // These come first in the grid, as their work takes the longest.
    int64_t first_block; // The blocks of bands that earlier launches have had.
} lc_banding;

// The most blocks of bands in one launch. The emulator has so few that small tests need several.
enum { LC_CSRMV_LAUNCH_BLOCKS = LC_POISON_MEMORY ? 20 : 1 << 22 };
