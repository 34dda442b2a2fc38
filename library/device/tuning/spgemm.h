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
    LC_SPGEMM_WAVE_THREADS =      LC_TUNED(128,    128,    1),
    LC_SPGEMM_WAVE_RESIDENT =     LC_TUNED(8,      1,      1),     // Blocks that the registers of a unit must hold.
    LC_SPGEMM_WAVE_BLOCKS =       LC_TUNED(32,     16,     8),     // For each compute unit.
    LC_SPGEMM_WAVE_SLOTS =        LC_TUNED(256,    256,    256),
    LC_SPGEMM_WAVE_WORDS =        LC_TUNED(192,    192,    192),
    LC_SPGEMM_WAVE_VALUES =       LC_TUNED(400,    400,    400),
    LC_SPGEMM_WAVE_FACTORS =      LC_TUNED(512,    512,    512),   // The most entries in its row of A.
    LC_SPGEMM_WAVE_PRODUCTS =     LC_TUNED(16384,  16384,  16384),
    // A block fills a bitmap or a hash table, for a window of columns at a time.
    LC_SPGEMM_BLOCK_THREADS =     LC_TUNED(512,    256,    1),
    LC_SPGEMM_BLOCK_BLOCKS =      LC_TUNED(2,      1,      1),     // For each compute unit.
    LC_SPGEMM_BLOCK_BYTES =       LC_TUNED(86016,  49152,  196608),
    LC_SPGEMM_BLOCK_SLOTS =       LC_TUNED(2048,   2048,   2048),
    LC_SPGEMM_BLOCK_WORDS =       LC_TUNED(1536,   1536,   1536),
    LC_SPGEMM_BLOCK_COLUMNS =     LC_TUNED(262144, 131072, 524288), // Of a bitmap.
    // The grid fills bitmaps in device memory.
    LC_SPGEMM_GRID_PRODUCTS =     LC_TUNED(32768,  32768,  32768),  // The fewest; and one for every 16 columns.
    LC_SPGEMM_GRID_SHARES =       LC_TUNED(512,    64,     8),      // Blocks for each row.
    LC_SPGEMM_GRID_WORDS =        LC_TUNED(1 << 23, 1 << 23, 1 << 23), // Of the rows that are worked on together.
    LC_SPGEMM_LOADS =             LC_TUNED(4,      4,      1),      // That a lane has in flight.
};
// clang-format on
