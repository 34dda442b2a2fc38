#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                             nvidia amd   host
    LC_SORT_THREADS =        LC_TUNED(256,   256,  1),
    LC_SORT_TILE =           LC_TUNED(1024,  1024, 1024), // The entries that a block sorts in shared memory.
    LC_SORT_SLACK =          LC_TUNED(256,   256,  256),  // The longest row that is never split between tiles.
    LC_SORT_RUN =            LC_TUNED(32,    32,   8),    // Keys that are ranked by counting, before merging starts.
    LC_SORT_BLOCKS =         LC_TUNED(64,    32,   8),    // Of the grid for whole rows, for each compute unit.
};
// clang-format on

static_assert((LC_SORT_TILE & (LC_SORT_TILE - 1)) == 0 && (LC_SORT_RUN & (LC_SORT_RUN - 1)) == 0,
              "runs are found by masking places, so their lengths are powers of two");
static_assert(LC_SORT_TILE % LC_SORT_THREADS == 0, "every thread holds the same number of items");
static_assert(LC_SORT_SLACK > 0 && 2 * LC_SORT_SLACK <= LC_SORT_TILE,
              "a split row must have at least LC_SORT_SLACK entries for each of its pieces");

// Exception for sort_split_rows, needless 3: the report adds up the branches for the two sources, of which one runs.
