// The numbers that shape a schedule. Those of the kernels that follow one are in ops/solve.
#pragma once

#include "device/tuning.h"
#include "primitives/schedule/schedule.h"

#include <assert.h>

// clang-format off
enum { //                                  nvidia amd   host
    LC_SCHEDULED =                LC_TUNED(1,     1,    0),   // Otherwise threads take rows in turn, in segments.

    // The search for levels.
    LC_LEVEL_THREADS =            LC_TUNED(128,   256,  1),
    LC_LEVEL_ITEMS =              LC_TUNED(8,     8,    1),   // Dependencies that a lane polls at once.
    LC_LEVEL_PATIENCE =           LC_TUNED(8,     8,    1),   // Fruitless polls before a wave polls fewer addresses.

    // Tasks. A row gets enough of a task's lanes for both of the first two.
    LC_LANE_DEPENDENCIES =        LC_TUNED(4,     4,    4),   // That a lane of a solve holds while it waits.
    LC_LANE_ENTRIES =             LC_TUNED(32,    32,   1),   // That a factorisation keeps on chip, for a task's lane.
    LC_PIECE_ENTRIES =            LC_TUNED(256,   256,  256), // Longer rows are shared among several waves.
    LC_GATE_LEVELS =              LC_TUNED(7,     7,    3),   // How far before its own level a task's gate is.

    // Tiles.
    LC_SLAB_BITS =                LC_TUNED(3,     3,    0),   // The logarithm of a slab's levels,
    LC_TILE_LANE_BITS =           LC_TUNED(10,    9,    0),   // and of the lanes that a tile's rows take in tasks.
};
// clang-format on

// The CPU's segments.
enum {
    LC_SHORTEST_SEGMENT = 8,  // In rows,
    LC_SEGMENT_LONG_ROW = 32, // unless the mean row has this many entries.
    LC_LONGEST_SEGMENT = 512,
    LC_TASK_ENTRIES = 1024,  // The fewest that earn a thread.
    LC_SEGMENT_COST = 128,   // The misses in the cache on a jump to one, in entries.
    LC_SEGMENTS_GAIN = 160,  // The least speed, in percent of one thread's, that the levels must promise.
    LC_SEGMENT_SPINS = 4000, // Looks at the count of finished tasks, before a thread yields its core.
};

enum { LC_ANY_THREADS = 2048 }; // For each unit: no fewer than any holds.

static_assert(LC_TASK_ROWS < 1 << LC_TASK_ROWS_BITS, "a task must be able to count its rows");
static_assert(INT32_MAX / LC_PIECE_ENTRIES < 1 << LC_TASK_DETAIL_BITS, "a task must be able to name any piece");
static_assert(LC_GATE_LEVELS > 0, "a task that waited for a row of its own level could wait for itself");
static_assert(LC_LEVEL_ITEMS <= 32, "a lane has one bit of a word for each dependency that it polls");
