#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                  nvidia amd    host
    LC_SCHEDULED =                LC_TUNED(1,     1,     0),   // Otherwise one thread takes the rows in their order.
    LC_WAITING_THREADS_PER_UNIT = LC_TUNED(2048,  2048,  1),
    LC_PATIENCE =                 LC_TUNED(8,     8,     1),   // Fruitless looks before a wave watches fewer addresses.

    LC_LEVEL_THREADS =            LC_TUNED(128,   256,   1),
    LC_LEVEL_ITEMS =              LC_TUNED(8,     8,     1),   // Dependencies that a lane of the analysis watches.
    LC_GATE_LEVELS =              LC_TUNED(3,     3,     3),   // How far before its own level a task starts to look.
    LC_TILED_ENTRIES =            LC_TUNED(16384, 16384, 1),   // For each unit, the entries that earn a list by tiles,
    LC_TILED_LEVEL =              LC_TUNED(64,    64,    1),   // if it has this many in the mean level
    LC_UNTILED_LEVELS =           LC_TUNED(64,    32,    1),   // and more levels than this.
    LC_BAND_BITS =                LC_TUNED(3,     3,     0),   // The logarithm of a band's levels,
    LC_TILE_BITS =                LC_TUNED(10,    9,     0),   // and of the lanes that a tile takes in waves of 32.

    LC_NEAR_THREADS =             LC_TUNED(1024,  1024,  1),   // In a block whose waves pass results on chip.
    LC_THIN_LEVEL =               LC_TUNED(16,    8,     1),   // Such blocks also serve up to this many tasks a level.
    LC_SOLVE_THREADS =            LC_TUNED(128,   256,   1),
    LC_SOLVE_BLOCKS =             LC_TUNED(8,     1,     1),   // That the registers of a unit must hold.
    LC_SOLVE_THREADS_PER_UNIT =   LC_TUNED(512,   1024,  1),   // With one right-hand side, more get in the way,
    LC_WIDE_LEVEL =               LC_TUNED(12,    12,    1),   // unless a level has this many tasks for each unit.
    LC_SOLVE_ITEMS =              LC_TUNED(4,     4,     4),   // Entries that a lane holds while it waits.
    LC_SOLVE_PIECE =              LC_TUNED(256,   256,   256), // Longer rows are shared among several waves.
    LC_SOLVE_COLUMNS =            LC_TUNED(4,     8,     8),   // Right-hand sides in a tile, at most.
    LC_SOLVE_TILES =              LC_TUNED(8,     4,     4),   // That a wave takes in turn.
    LC_REORDERED_COLUMNS =        LC_TUNED(4,     4,     4),   // The fewest that are worth moving to row order.

    LC_FACTOR_THREADS =           LC_TUNED(32,    64,    1),   // One wave, so that none waits for another's long row.
    LC_FACTOR_BLOCKS =            LC_TUNED(24,    1,     1),   // That the registers of a unit must hold.
    LC_FACTOR_PART_BITS =         LC_TUNED(2,     2,     0),   // The logarithm of the fewest waves that share a task.
    LC_FACTOR_WIDE_LEVEL =        LC_TUNED(5,     5,     1),   // Rows share a wave from this many a level and unit.
    LC_FACTOR_WINDOW =            LC_TUNED(4,     4,     1),   // Steps whose loads a lane has in flight.
    LC_FACTOR_CACHED =            LC_TUNED(8,     8,     1),   // Entries of its row that a lane keeps on chip.
};
// clang-format on
