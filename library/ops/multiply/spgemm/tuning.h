#pragma once

#include "device/tuning.h"

// A word is the bits of 32 neighbouring columns.
// clang-format off
enum { //                                  nvidia  amd     host
    // A thread merges the rows of B.
    LC_SPGEMM_MERGE_THREADS =     LC_TUNED(64,     64,     1),
    LC_SPGEMM_MERGE_WAYS =        LC_TUNED(8,      8,      8),     // The most entries in its row of A.
    LC_SPGEMM_MERGE_PRODUCTS =    LC_TUNED(96,     96,     96),
    LC_SPGEMM_MERGE_STAGED =      LC_TUNED(26,     26,     96),    // Entries on chip for each lane, at most.
    LC_SPGEMM_MERGE_RESIDENT =    LC_TUNED(10,     1,      1),     // Blocks that the registers of a unit must hold:
    LC_SPGEMM_SHORT_RESIDENT =    LC_TUNED(16,     1,      1),     // if most rows need half the ways,
    LC_SPGEMM_COUNT_RESIDENT =    LC_TUNED(24,     1,      1),     // and to count.
    // A wave fills a hash table.
    LC_SPGEMM_WAVE_THREADS =      LC_TUNED(32,     64,     1),
    LC_SPGEMM_WAVE_RESIDENT =     LC_TUNED(20,     1,      1),     // Blocks that the registers of a unit must hold.
    LC_SPGEMM_WAVE_BLOCKS =       LC_TUNED(160,    32,     8),     // For each compute unit.
    LC_SPGEMM_WAVE_ENTRIES =      LC_TUNED(512,    512,    512),   // The most in its row of C.
    LC_SPGEMM_WAVE_FACTORS =      LC_TUNED(512,    512,    512),   // The most entries in its row of A.
    LC_SPGEMM_WAVE_PRODUCTS =     LC_TUNED(16384,  16384,  16384),
    LC_SPGEMM_NARROW_COLUMNS =    LC_TUNED(0,      0,      512),   // For each entry of A; fewer go to a bitmap.
    LC_SPGEMM_CHUNK_PRODUCTS =    LC_TUNED(4096,   8192,   16384), // Of as many entries of A as it has lanes.
    LC_SPGEMM_TWIN_PRODUCTS =     LC_TUNED(200,    200,    64),    // The fewest in a mean row that earn a look for twins.
    LC_SPGEMM_TWIN_RUNS =         LC_TUNED(24,     4,      1),     // The fewest for each compute unit.
    LC_SPGEMM_TWINS_BYTES =       LC_TUNED(10752,  10752,  16384), // For the columns and sums of long twins.
    // A block fills a tree of bitmaps, for a window of columns at a time.
    LC_SPGEMM_BLOCK_THREADS =     LC_TUNED(512,    256,    1),
    LC_SPGEMM_BLOCK_BLOCKS =      LC_TUNED(2,      1,      1),     // For each compute unit.
    LC_SPGEMM_BLOCK_BYTES =       LC_TUNED(86016,  49152,  196608),
    LC_SPGEMM_BLOCK_COLUMNS =     LC_TUNED(262144, 131072, 524288), // Of a bitmap.
    LC_SPGEMM_BLOCK_WORDS =       LC_TUNED(8,      8,      8),     // In the tree's first level, for each term.
    LC_SPGEMM_BLOCK_PARTS =       LC_TUNED(2,      2,      1),     // Small blocks in the place of one.
    LC_SPGEMM_SMALL_PRODUCTS =    LC_TUNED(3072,   1792,   0),     // So many, if scattered, overflow a small block.
    LC_SPGEMM_SMALL_ROWS =        LC_TUNED(8,      4,      0),     // The fewest for each compute unit that earn them.
    // The grid fills bitmaps in device memory.
    LC_SPGEMM_GRID_PRODUCTS =     LC_TUNED(32768,  32768,  32768),  // The fewest; a wider C needs more.
    LC_SPGEMM_GRID_SHARES =       LC_TUNED(512,    64,     8),      // Blocks for each row, at most.
    LC_SPGEMM_GRID_BLOCKS =       LC_TUNED(16384,  16384,  64),     // Beyond these in all, each row gets fewer.
    LC_SPGEMM_GRID_WORDS =        LC_TUNED(1 << 23, 1 << 23, 1 << 23), // Of the rows that are worked on together.
    // Waves search a known pattern for the place of each product.
    LC_SPGEMM_SEARCH_THREADS =    LC_TUNED(128,    256,    1),
    LC_SPGEMM_SEARCH_RESIDENT =   LC_TUNED(8,      1,      1),     // Blocks that the registers of a unit must hold.
    LC_SPGEMM_SEARCH_WAVES =      LC_TUNED(40,     16,     0),     // That fill a unit. With 0 there is no search.
    LC_SPGEMM_SEARCH_BATCHES =    LC_TUNED(8,      8,      8),     // For a mean wave, at most.
    LC_SPGEMM_SEARCH_LONGEST =    LC_TUNED(512,    512,    512),   // Row of B, for each wave that shares it.
    LC_SPGEMM_SEARCH_FEW =        LC_TUNED(32768,  32768,  0),     // Products for each unit. So few are always searched.
    LC_SPGEMM_LOADS =             LC_TUNED(4,      4,      1),      // That a lane has in flight.
};
// clang-format on
