#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                              nvidia amd    host
    LC_SPMM_THREADS =         LC_TUNED(256,   256,   1),
    LC_SPMM_BLOCKS =          LC_TUNED(4,     4,     4),     // That a unit holds at once.
    LC_SPMM_THREAD_BYTES =    LC_TUNED(16,    16,    32),    // Of sums in a thread.
    LC_SPMM_LOADS =           LC_TUNED(4,     4,     1),     // Rows of B that a thread has in flight.
    LC_SPMM_MOST_LANES =      LC_TUNED(32,    32,    1),     // Side by side in a row of C.
    LC_SPMM_JOB_COLUMNS =     LC_TUNED(32,    32,    128),   // That narrow groups take in turn, from one staged tile.
    LC_SPMM_TILE_BYTES =      LC_TUNED(32768, 16384, 16384), // Of staged entries.
    LC_SPMM_TILE_ROWS =       LC_TUNED(2048,  2048,  2048),  // Times the lanes of a group.
    LC_SPMM_SLACK =           LC_TUNED(128,   128,   128),   // Entries that shared memory holds beyond a tile's span.
    LC_SPMM_LEAST_SPAN =      LC_TUNED(64,    64,    256),
    LC_SPMM_LEAST_PIECE =     LC_TUNED(2048,  2048,  2048),  // Of a row that is split among blocks.
    LC_SPMM_LONG_STEPS =      LC_TUNED(24,    24,    24),    // A row that takes its lanes longer may get whole waves.
    LC_SPMM_SEARCHED_ROUNDS = LC_TUNED(4,     4,     4),     // Up to this many fillings of the device find their own cuts.
    LC_SPMM_SEARCH_LANES =    LC_TUNED(8,     8,     1),     // For one cut, in the kernel that finds them all.
    LC_SCATTER_RUN =          LC_TUNED(64,    64,    4096),  // Entries that a wave takes.
    LC_SCATTER_WAVES =        LC_TUNED(48,    24,    1),     // That a unit holds at once.
    LC_SDDMM_RUN =            LC_TUNED(128,   128,   4096),
    LC_SDDMM_LANES =          LC_TUNED(8,     8,     1),     // That share as many dot products.
    LC_SDDMM_BLOCKS =         LC_TUNED(3,     2,     4),
};
// clang-format on
