#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                               nvidia amd   host
    LC_SPMV_FORMAT_BLOCKS =    LC_TUNED(6,     1,    1),    // That the registers of a unit must hold.
    LC_FILLING_THREADS =       LC_TUNED(1024,  1024, 0),    // For each unit. With fewer rows, more threads share one.

    LC_COOMV_IN_PIECES =       LC_TUNED(1,     1,    0),    // Otherwise threads add entry after entry to y.
    LC_COOMV_ITEMS =           LC_TUNED(2,     2,    1),    // Neighbouring entries that a lane takes.
    LC_COOMV_PIECES_PER_UNIT = LC_TUNED(48,    24,   8),    // The waves that a unit holds.
    LC_COOMV_ROUNDS =          LC_TUNED(4,     4,    1),    // The most times that pieces fill the device,
    LC_COOMV_LONG_PIECE =      LC_TUNED(64,    128,  512),  // as long as each has this many entries.
    LC_COOMV_JOINING_LANES =   LC_TUNED(8,     8,    1),    // That add up the pieces of one row.
    LC_COOMV_SHORT_GAP =       LC_TUNED(16,    16,   16),   // A lane scales fewer empty rows than this by itself.
    LC_COOMV_RANGE_BITS =      LC_TUNED(10,    10,   10),   // 2^this empty rows are worth a wave of their own,
    LC_COOMV_RANGES =          LC_TUNED(4096,  4096, 4096), // unless that makes more ranges than this.
    LC_COOMV_ROW_THREADS =     LC_TUNED(2048,  2048, 0),    // For each unit. A block may take each row if they suffice,
    LC_COOMV_LEAST_MEAN =      LC_TUNED(16,    16,   16),   // the mean row is this long,
    LC_COOMV_ROW_SHARE =       LC_TUNED(16,    16,   16),   // and no thread can get more entries than this.
    LC_COOMV_ROW_ITEMS =       LC_TUNED(4,     4,    1),    // Entries that a thread then has in flight.

    LC_ELLMV_BLOCKS =          LC_TUNED(8,     1,    1),    // With the narrower types.
    LC_ELLMV_ITEMS =           LC_TUNED(2,     2,    1),    // Slots that a thread has in flight.
    LC_SLICED_FILLING =        LC_TUNED(16384, 8192, 0),    // Up to eight to a row, as a slice may be far wider than the mean.

    LC_GEMVI_BLOCKS =          LC_TUNED(4,     1,    1),
    LC_GEMVI_ITEMS =           LC_TUNED(8,     8,    1),
    LC_GEMVI_FILLING =         LC_TUNED(512,   512,  0),
    LC_GEMVI_LEAST_ROWS =      LC_TUNED(64,    64,   0),    // For each unit. With fewer, the terms are cut into parts,
    LC_GEMVI_PARTED_TERMS =    LC_TUNED(1<<22, 1<<17, 1),   // if they are enough to repay a second launch.

    LC_BSRMV_FILLING =         LC_TUNED(768,   768,  0),    // Half the threads of a unit, so that wider teams still fit.
    LC_BSRMV_STRIP =           LC_TUNED(2,     2,    4),    // Rows of a block that share a load of x.
    LC_BSRMV_ITEMS =           LC_TUNED(2,     2,    1),    // Blocks that a lane has in flight.
    LC_BSRMV_STEPS =           LC_TUNED(8,     8,    8),    // Blocks in an average row before a team grows.
    LC_BSRMV_LONG_STEPS =      LC_TUNED(24,    24,   1024), // A row that gives a lane more blocks may be split.
    LC_BSRMV_MARKS =           LC_TUNED(8192,  8192, 256),  // The most waves that look for long rows.
};
// clang-format on

// Fewer blocks fit where a value and an index take more bytes.
#define LC_SPMV_RESIDENT_BLOCKS(bytes) ((bytes) <= 12 ? LC_SPMV_FORMAT_BLOCKS : (LC_SPMV_FORMAT_BLOCKS + 1) / 2)
