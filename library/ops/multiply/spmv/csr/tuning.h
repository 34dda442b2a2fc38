#pragma once

#include "device/runtime.h"
#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                    nvidia amd   host
    // Tiles.
    LC_CSRMV_TILE =                 LC_TUNED(1024,  1024, 1024), // The most steps of the merge path in one.
    LC_CSRMV_SLACK =                LC_TUNED(48,    48,   48),   // The longest row that is never split, without a plan
    LC_CSRMV_LONGEST_WHOLE_ROW =    LC_TUNED(96,    96,   96),   // and with one.
    LC_CSRMV_FEW_TILES =            LC_TUNED(8,     8,    8),    // For each unit. Up to here, launches take the time.
    LC_CSRMV_UNIT_REGISTERS =       LC_TUNED(65536, 0,    0),    // Zero leaves the occupancy to the compiler.
    LC_CSRMV_REGISTERS =            LC_TUNED(24,    24,   24),   // What a thread needs beside its entries.
    LC_CSRMV_BLOCKS_AHEAD =         LC_TUNED(1200,  1200, 1200), // A block prefetches what this later one reads first.

    // Transposed tiles.
    LC_CSRMV_TRANSPOSED_ITEMS =     LC_TUNED(4,     4,    4),    // Entries for each thread.
    LC_CSRMV_TRANSPOSED_REGISTERS = LC_TUNED(20,    20,   20),   // What it needs beside them.
    LC_CSRMV_MERGE_SLOTS =          LC_TUNED(512,   512,  512),  // Columns that a tile can sum in shared memory.
    LC_CSRMV_ROW_PART =             LC_TUNED(8,     8,    8),    // The least that a lane takes of a row on diagonals.

    // Bands.
    LC_CSRMV_BAND_THREADS =         LC_TUNED(64,    256,  1),    // In a block. Few, so that each has much to do.
    LC_CSRMV_BLOCK_BANDS =          LC_TUNED(4,     4,    1),    // The most that a block takes,
    LC_CSRMV_BLOCK_CUTS =           LC_TUNED(8,     16,   1),    // and likewise of cuts.
    LC_CSRMV_CUT_BLOCKS =           LC_TUNED(8,     4,    1),    // The most for each unit.
    LC_CSRMV_LEAST_CUT_SPAN =       LC_TUNED(512,   512,  0),    // Cuts lie further apart than this.
    LC_CSRMV_FILLING_THREADS =      LC_TUNED(2048,  2048, 1),    // For each unit. Blocks shrink until there are so many,
    LC_CSRMV_LEAST_SHARE =          LC_TUNED(4,     2,    1),    // but keep these entries for each thread.
    LC_CSRMV_WALKED_SHARE =         LC_TUNED(32,    32,   32),   // The most of a row that a lane multiplies,
    LC_CSRMV_LONG_SHARE =           LC_TUNED(96,    96,   96),   // and that it sums without the help of its wave.
    LC_CSRMV_SHORT_ROW =            LC_TUNED(9,     9,    9),    // The longest mean row for which bands beat tiles at any size,
    LC_CSRMV_LONG_ROW =             LC_TUNED(128,   128,  128),  // and where launches count.
    LC_CSRMV_BAND_REGISTERS =       LC_TUNED(64,    64,   64),   // Of a thread, for numbers of up to eight bytes.
    LC_CSRMV_BAND_SHARED =          LC_TUNED(71,    0,    0),    // Percent of a unit's store. The rest caches x.

    // Diagonals.
    LC_CSRMV_DIAGONAL_THREADS =     LC_TUNED(256,   256,  1),    // In a block.

    // The CPU.
    LC_CSRMV_ENTRIES_AHEAD =        LC_TUNED(0,     0,    256),    // How far ahead a thread prefetches.
    LC_CSRMV_PIECE_STEPS =          LC_TUNED(1,     1,    200000), // The fewest in a piece, if a thread has several.
    LC_CSRMV_SHARES =               LC_TUNED(1,     1,    16),     // Of a transposed product, whatever the threads,
    LC_CSRMV_SHARE_ENTRIES =        LC_TUNED(1,     1,    16384),  // if each has this many entries,
    LC_CSRMV_SHARED_COLUMN =        LC_TUNED(1,     1,    12),     // and the mean column has this many.
};
//                                                            nvidia cdna rdna host
#define LC_CSRMV_THREAD_BYTES(family)    LC_BY_FAMILY(family, 64,    32,  64,  64)  // Of the products that a thread forms.
#define LC_CSRMV_MERGED_PERCENT(family)  LC_BY_FAMILY(family, 10,    10,  3,   10)  // Of repeated columns, for a tile to merge.
#define LC_CSRMV_BAND_BYTES(family)      LC_BY_FAMILY(family, 170,   44,  84,  0)   // Of the entries for each thread of a band,
#define LC_CSRMV_WIDE_BAND_BYTES(family) LC_BY_FAMILY(family, 250,   44,  84,  0)   // and where rows are not short.
// clang-format on

// The most tiles in one launch. The emulator has so few that small tests need several launches.
enum { LC_CSRMV_ROUND = LC_POISON_MEMORY ? 50 : 32768 };

static_assert((LC_CSRMV_TILE & (LC_CSRMV_TILE - 1)) == 0, "places in a tile wrap round by a mask");
static_assert(LC_CSRMV_SLACK <= LC_CSRMV_LONGEST_WHOLE_ROW && LC_CSRMV_LONGEST_WHOLE_ROW < LC_CSRMV_TILE,
              "the slack must leave steps between the cuts");
static_assert(LC_CSRMV_TILE % LC_CSRMV_TRANSPOSED_ITEMS == 0, "the threads share a tile evenly");
static_assert((LC_CSRMV_MERGE_SLOTS & (LC_CSRMV_MERGE_SLOTS - 1)) == 0, "a column finds its slot by a mask");
static_assert(LC_CSRMV_BLOCK_BANDS <= LC_CSRMV_BLOCK_CUTS, "one list serves for the pieces of both");
static_assert((int)LC_CSRMV_ROUND <= (int)LC_COUNTERS, "each tile of a launch may need a counter");
