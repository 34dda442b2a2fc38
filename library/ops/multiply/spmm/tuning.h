#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                              nvidia amd    host
    LC_SPMM_THREADS =         LC_TUNED(256,   256,   1),
    LC_SPMM_BLOCKS =          LC_TUNED(4,     4,     4),     // That a unit holds at once.
    LC_SPMM_FIXED_UNITS =     LC_TUNED(0,     0,     16),    // Stands for the CPU's threads where results must repeat.
    LC_SPMM_THREAD_BYTES =    LC_TUNED(16,    16,    32),    // Of sums in a thread.
    LC_SPMM_LOADS =           LC_TUNED(4,     4,     1),     // Rows of B that a thread has in flight.
    LC_SPMM_MOST_LANES =      LC_TUNED(32,    32,    1),     // Side by side in a row of C.
    LC_SPMM_SOME_LANES =      LC_TUNED(8,     8,     1),     // The same where B or C is column-major,
    LC_SPMM_FEW_LANES =       LC_TUNED(4,     4,     1),     // and where C is and rows are short.
    LC_SPMM_JOB_COLUMNS =     LC_TUNED(32,    32,    128),   // That narrow groups take in turn, from one staged tile.
    LC_SPMM_TILE_BYTES =      LC_TUNED(32768, 16384, 16384), // Of staged entries.
    LC_SPMM_TILE_ROWS =       LC_TUNED(2048,  2048,  2048),  // Times the lanes of a group.
    LC_SPMM_LEAST_SLACK =     LC_TUNED(128,   128,   128),   // Entries that shared memory holds beyond a tile's span.
    LC_SPMM_MOST_SLACK =      LC_TUNED(1024,  1024,  1024),
    LC_SPMM_LEAST_SPAN =      LC_TUNED(512,   512,   256),   // Times the lanes, up to eight.
    LC_SPMM_FAIR_SPAN =       LC_TUNED(1024,  1024,  1024),  // With less for each block, jobs take fewer columns.
    LC_SPMM_LIGHT_TERMS =     LC_TUNED(2048,  2048,  0),     // With fewer for each block, there are half as many blocks.
    LC_SPMM_FEW_STEPS =       LC_TUNED(65536, 65536, 0),     // A smaller matrix gets narrower groups, and so more jobs.
    LC_SPMM_LONG_SPAN =       LC_TUNED(49152, 24576, 49152), // Times the lanes. One round of such tiles ends unevenly.
    LC_SPMM_LEAST_PIECE =     LC_TUNED(4096,  4096,  4096),  // Of a row that blocks share, times the lanes of a group.
    LC_SPMM_COPIED_TERMS =    LC_TUNED(3<<20, 3<<20, 0),     // A product with fewer does not repay a launch to copy B.
    LC_SPMM_LONG_STEPS =      LC_TUNED(24,    24,    24),    // A row that takes its lanes longer may get whole waves.
    LC_SPMM_SEARCHED_ROUNDS = LC_TUNED(4,     4,     4),     // Up to this many fillings of the device find their own cuts.
    LC_SPMM_SEARCH_LANES =    LC_TUNED(8,     8,     1),     // For one cut, in the kernel that finds them all.
    LC_SPMM_SORTED_TERMS =    LC_TUNED(8<<20, 8<<20, 0),     // Scattered atomic sums that cost as much as a small transpose.
    LC_SWEEP_THREADS =        LC_TUNED(1024,  512,   1),
    LC_SWEEP_BLOCKS =         LC_TUNED(2,     1,     1),     // To a unit, where there are more blocks than units.
    LC_SWEEP_LOADS =          LC_TUNED(8,     8,     4),
    LC_SWEEP_WAVES =          LC_TUNED(16,    8,     1),     // For each unit. With fewer rows, several share one.
    LC_SWEEP_WINDOW =         LC_TUNED(2048,  512,   512),   // Rows of B that a block's rows pass together.
    LC_SWEEP_SPARSITY =       LC_TUNED(20,    20,    0),     // A sweep takes matrices with an entry in so many places,
    LC_SWEEP_LEAST_ROW =      LC_TUNED(48,    64,    0),     // and rows of this mean length, unless they are few.
    LC_BSRMM_BLOCKS =         LC_TUNED(3,     2,     4),
    LC_BSRMM_ROWS =           LC_TUNED(4,     4,     4),     // Of a block, that a thread sums; or twice that.
    LC_BSRMM_LOADS =          LC_TUNED(4,     4,     1),     // Rows of B that it has in flight.
    LC_BSRMM_LANES =          LC_TUNED(4,     4,     1),     // Along the rows of a column-major B,
    LC_BSRMM_WAYS =           LC_TUNED(4,     4,     1),     // and down its columns.
    LC_BSRMM_FILLING =        LC_TUNED(1024,  1024,  0),     // Threads for each unit. With fewer, more share a sum.
    LC_SCATTER_RUN =          LC_TUNED(64,    64,    4096),  // Entries that a wave takes.
    LC_SCATTER_BLOCKS =       LC_TUNED(4,     4,     1),
    LC_SCATTER_PACKS =        LC_TUNED(1,     0,     1),     // Whether a pack of f32 is added to C at once.
    LC_SCATTER_BYTES =        LC_TUNED(1<<24, 1<<22, 1<<20), // Of a column-major C, which one launch keeps in the cache.
    LC_SDDMM_RUN =            LC_TUNED(64,    64,    4096),  // Or up to four times that, where the dot products are short.
    LC_SDDMM_LANES =          LC_TUNED(8,     8,     1),     // That share as many dot products.
    LC_SDDMM_WAYS =           LC_TUNED(4,     4,     1),     // Teams that share long ones, if the device holds them all.
    LC_SDDMM_BLOCKS =         LC_TUNED(3,     2,     4),
};
// clang-format on
