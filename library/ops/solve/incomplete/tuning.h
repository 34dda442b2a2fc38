#pragma once

#include "primitives/schedule/tuning.h"

// clang-format off
enum { //                           nvidia amd host
    LC_FACTOR_THREADS =    LC_TUNED(32,    64, 1), // One wave, so that none waits for another's long row.
    LC_FACTOR_BLOCKS =     LC_TUNED(24,    1,  1), // The occupancy that a unit's registers must allow.
    LC_FACTOR_PART_BITS =  LC_TUNED(2,     2,  0), // The logarithm of the fewest waves that share a task.
    LC_FACTOR_WIDE_LEVEL = LC_TUNED(5,     5,  1), // Rows for each level and unit from which levels count as wide.
    LC_FACTOR_WINDOW =     LC_TUNED(4,     4,  1), // Steps whose loads a lane has in flight.
    LC_FACTOR_CACHED =     LC_TUNED(8,     8,  1), // Entries of its row that a lane keeps on chip.
};
// clang-format on

static_assert(LC_FACTOR_CACHED << LC_FACTOR_PART_BITS >= (int)LC_LANE_ENTRIES,
              "the lanes that a row gets must hold as many entries as the schedule counted on");
static_assert(!LC_SCHEDULED || LC_TASK_ROWS * LC_FACTOR_CACHED >= (int)LC_PIECE_ENTRIES, "a wave must hold a piece");
static_assert(LC_PIECE_ENTRIES % 64 == 0, "a wave reads an earlier piece in whole rounds");
static_assert((LC_FACTOR_CACHED & (LC_FACTOR_CACHED - 1)) == 0 && (!LC_SCHEDULED || LC_FACTOR_CACHED >= 2),
              "the columns on chip are padded to a power of two, and loaded two to a lane");
static_assert((LC_FACTOR_WINDOW & (LC_FACTOR_WINDOW - 1)) == 0, "windows are aligned with a mask");
