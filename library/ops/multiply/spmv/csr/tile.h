// A tile of the merge path (primitives/merge_path) as the CSR kernels want it.
//
// A product is bound by the instructions that each tile costs as much as by memory. So all that can be worked out about
// a tile is, beforehand, and a block takes exactly one: it reads this descriptor, and neither searches nor loops.
#pragma once

#include "ops/multiply/spmv/csr/tuning.h"
#include "ops/multiply/spmv/spmv.h"
#include "primitives/merge_path/merge_path.h"

LC_BEGIN_C

// The tile has `entries` entries from number `entry` on. Rows `row` to `row + rows - 1` end in it, and the next one
// stays open. A row with entries in several tiles is split: each tile that leaves it open has a partial sum for it, its
// carry.
typedef struct __attribute__((aligned(16))) lc_csrmv_tile {
    int64_t row, entry;
    // What its short columns count from. -1 if it has none: its columns span more than 16 bits, start past 31 bits, or
    // were not looked at.
    int32_t least_col;
    union {
        uint32_t hash;           // During the analysis: of its columns less the first.
        int32_t short_col_shift; // Afterwards: it reads the equal short columns that start this many entries later.
    };
    // The offsets hold more entries than the tiles cover. The descriptor is void, and threads take whole rows.
    uint16_t is_untiled : 1;
    uint16_t rows : 15, entries;
    // These two stop at UINT16_MAX.
    uint16_t carries_before; // The tiles before this one that have a carry for its first row.
    uint16_t carries_ahead;  // The tiles from this one on that have a carry for its open row.
} lc_csrmv_tile;

static_assert(sizeof(lc_csrmv_tile) == 32, "a block reads its descriptor in two loads");
static_assert(LC_CSRMV_TILE < 1 << 15, "`rows` has 15 bits");
static_assert(LC_CSRMV_ROUND <= UINT16_MAX, "the counts of carries must be exact within a launch");
static_assert(LC_CSRMV_ROUND * (sizeof(lc_csrmv_tile) + 2 * sizeof(double)) <= LC_SCRATCH_BYTES,
              "a launch's descriptors and carries must fit in the scratch that a stream keeps");

// The steps from cut to cut where no analysis has measured the rows.
enum { LC_CSRMV_UNPLANNED_SPAN = LC_CSRMV_TILE - LC_CSRMV_SLACK };

// Writes the descriptors of `count` tiles, from number `first` of `total`. The end of a row takes `mark` steps.
// If `total` tiles do not cover the path, they are all empty, and untiled if `first` is zero.
lc_status lc_csrmv_partition(const lc_queue *queue, lc_csr a, lc_tiling tiling, int mark, int64_t first, int64_t count,
                             int64_t total, lc_csrmv_tile *tiles);

LC_END_C
