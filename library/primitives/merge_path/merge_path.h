// The merge path: how kernels share out a compressed matrix evenly, however long or empty its rows are.
//
// The path is the matrix's entries in order, with a mark after each row. An entry is a step and so is a mark, since a
// row costs work even if it is empty. So equal lengths of the path are equal work. For rows of 2, 0, 5 and 1 entries:
//
//     step    0 1 2 3 | 4 5 6 7 | 8 9 10 11
//             e e M M | e e e e | e M e  M       cut every 4 steps, at (row, entry) = (2, 2) and (2, 6)
//
// It is the order in which a merge would take the row offsets and the numbers of the entries. Nothing stores it: a
// binary search of the offsets finds any place on it, so each block can find its own work. See Merrill and Garland,
// "Merge-based Parallel Sparse Matrix-Vector Multiplication" (2016).
//
// A tile is what lies between two cuts. Each entry and each mark is in exactly one. A row ends in the tile that has its
// mark, and it is split if it has entries in earlier ones, as row 2 has here.
//
// This header has what host code needs. tiles.hpp has the search, and the walk over a tile's rows.
#pragma once

#include "device/base.h"

// A place on the path: `row` marks and the entries before `entry` lie behind it.
typedef struct {
    int64_t row, entry;
} lc_cut;

// A path is cut every `span` steps. A cut inside a row of at most `slack` entries moves back to the row's start, so
// only longer rows are split, and a tile has at most span + slack steps.
typedef struct {
    int span, slack;
} lc_tiling;

// The tiling whose tiles have at most `tile_size` steps.
static inline lc_tiling lc_tiling_within(int tile_size, int slack) {
    const lc_tiling tiling = {tile_size - slack, slack};
    return tiling;
}
