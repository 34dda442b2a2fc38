#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                  nvidia amd   host
    LC_SCHEDULED =                LC_TUNED(1,     1,    0),   // Otherwise one thread takes the rows in their own order.
    LC_WAITING_THREADS_PER_UNIT = LC_TUNED(2048,  2048, 1),
    LC_PATIENCE =                 LC_TUNED(8,     8,    1),   // Fruitless looks before a wave watches fewer addresses.

    LC_LEVEL_THREADS =            LC_TUNED(128,   256,  1),
    LC_LEVEL_ITEMS =              LC_TUNED(8,     8,    1),   // Dependencies that a lane of the analysis watches.
    LC_GATE_LEVELS =              LC_TUNED(3,     3,    3),   // How far before its own level a task starts to look.

    LC_SOLVE_THREADS =            LC_TUNED(256,   256,  1),
    LC_SOLVE_THREADS_PER_UNIT =   LC_TUNED(512,   512,  1),   // With one right-hand side, more get in each other's way.
    LC_SOLVE_MANY_THREADS =       LC_TUNED(128,   256,  1),
    LC_SOLVE_ITEMS =              LC_TUNED(4,     4,    4),   // Entries that a lane holds while it waits.
    LC_SOLVE_PIECE =              LC_TUNED(256,   256,  256), // Longer rows are summed by several waves.
    LC_SOLVE_COLUMNS =            LC_TUNED(4,     8,    8),   // Right-hand sides in a tile, at most.
    LC_SOLVE_TILES =              LC_TUNED(8,     4,    4),   // That a wave takes in turn.
    LC_REORDERED_COLUMNS =        LC_TUNED(4,     4,    4),   // The fewest that are worth moving to row order.

    LC_FACTOR_THREADS =           LC_TUNED(128,   128,  1),
    LC_FACTOR_BLOCKS =            LC_TUNED(5,     1,    1),   // That the registers of a unit must hold.
    LC_FACTOR_PART_BITS =         LC_TUNED(2,     2,    0),   // The logarithm of how many waves share a task.
    LC_FACTOR_WIDE_LEVEL =        LC_TUNED(10,    10,   1),   // Rows share a wave from this many a level and unit,
    LC_FACTOR_TASK_ROWS =         LC_TUNED(6,     6,    1),   // if they are so short that a task has this many.
    LC_FACTOR_ITEMS =             LC_TUNED(4,     4,    1),   // Searches or loads that a lane has in flight.
    LC_FACTOR_CACHED =            LC_TUNED(8,     8,    1),   // Entries of its row that a lane keeps on chip.
    LC_FACTOR_MATCHES =           LC_TUNED(16,    12,   1),   // And matches that it can list ahead.
};
// clang-format on
