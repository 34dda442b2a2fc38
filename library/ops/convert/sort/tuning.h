#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                             nvidia amd   host
    LC_SORT_THREADS =        LC_TUNED(256,   256,  1),
    LC_SORT_TILE =           LC_TUNED(2048,  1024, 1024), // The entries that a block holds in shared memory.
    LC_SORT_RUN =            LC_TUNED(256,   256,  32),   // The most that are sorted without merging.
    LC_SORT_DENSE_THREADS =  LC_TUNED(512,   512,  1),
    LC_SORT_DENSE_COLS =     LC_TUNED(65536, 65536, 0),   // The most columns of a matrix whose rows are sorted by a bitmap.
    LC_SORT_DENSE_LONGEST =  LC_TUNED(16384, 16384, 0),   // A longer row would keep one block for too long.
    LC_SORT_DENSE_WINDOW =   LC_TUNED(28672, 16384, 16),  // The bytes of such a row that are placed at once.
    LC_SORT_RESIDENT =       LC_TUNED(6,     1,    1),    // The occupancy that a unit's registers must allow for short rows,
    LC_SORT_LONG_RESIDENT =  LC_TUNED(4,     1,    1),    // and for long ones.
};
// clang-format on

static_assert((LC_SORT_TILE & (LC_SORT_TILE - 1)) == 0 && (LC_SORT_RUN & (LC_SORT_RUN - 1)) == 0,
              "runs are found by masking places, so their lengths are powers of two");
static_assert(LC_SORT_TILE % LC_SORT_THREADS == 0, "every thread holds the same number of items");
static_assert(2 * LC_SORT_RUN <= LC_SORT_TILE,
              "a long row must have at least LC_SORT_RUN entries for each of its pieces");

// Exception for sort_long_rows, needless 3: the report adds up the branches for the two sources, of which one runs.
