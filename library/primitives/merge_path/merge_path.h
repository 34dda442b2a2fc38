// The merge path of a compressed matrix is its entries in order, with a mark after each row. Equal lengths of it are
// equal work, however long or empty the rows are.
#pragma once

#include "device/base.h"

// A place on the path: `row` marks and the entries before `entry` lie behind it.
typedef struct {
    int64_t row, entry;
} lc_cut;

// A path is cut every `span` steps. A cut inside a row of at most `slack` entries moves back to the row's start, so
// only long rows are split, and a tile has at most span + slack steps.
typedef struct {
    int span, slack;
} lc_tiling;

static inline lc_tiling lc_tiling_within(int tile_size, int slack) {
    const lc_tiling tiling = {tile_size - slack, slack};
    return tiling;
}
