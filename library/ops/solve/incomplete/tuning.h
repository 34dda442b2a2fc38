#pragma once

#include "primitives/schedule/tuning.h"

// clang-format off
enum { //                           nvidia amd host
    LC_FACTOR_BLOCKS =     LC_TUNED(24,    1,  1), // The occupancy that a unit's registers must allow.
    LC_FACTOR_PART_BITS =  LC_TUNED(2,     2,  0), // The logarithm of the fewest waves that share a task.
    LC_FACTOR_WIDE_LEVEL = LC_TUNED(5,     5,  1), // Rows for each level and unit from which levels count as wide.
    LC_FACTOR_WINDOW =     LC_TUNED(4,     4,  1), // Steps whose loads a lane has in flight.
    LC_FACTOR_FEWEST_THREADS = 4,               // Of a CPU, that share one matrix.
};
//                                                    nvidia cdna rdna host
#define LC_FACTOR_CACHED(family) LC_BY_FAMILY(family, 8,     4,   8,   1)   // Entries of its row that a lane keeps on chip.
// clang-format on

static_assert(LC_PIECE_ENTRIES % 64 == 0, "a wave reads an earlier piece in whole rounds");
static_assert((LC_FACTOR_WINDOW & (LC_FACTOR_WINDOW - 1)) == 0, "windows are aligned with a mask");

// Exception for factorise_by_levels, waves 8: it is bound by the chain of levels.
