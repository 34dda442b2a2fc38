#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                               nvidia amd   host
    LC_SPMV_FORMAT_BLOCKS =    LC_TUNED(6,     1,    1),    // That the registers of a unit must hold.
    LC_FILLING_THREADS =       LC_TUNED(1024,  1024, 0),    // For each unit. With fewer rows, more threads share one.

    LC_COOMV_IN_PIECES =       LC_TUNED(1,     1,    0),    // Otherwise threads add entry after entry to y.
    LC_COOMV_ITEMS =           LC_TUNED(2,     2,    1),    // Neighbouring entries that a lane takes.
    LC_COOMV_PIECES_PER_UNIT = LC_TUNED(192,   96,   8),    // A few times the waves that a unit holds.
    LC_COOMV_JOINING_LANES =   LC_TUNED(8,     8,    1),    // That add up the pieces of one row.
    LC_COOMV_SHORT_GAP =       LC_TUNED(16,    16,   16),   // A lane scales fewer empty rows than this by itself.
    LC_COOMV_RANGE_BITS =      LC_TUNED(10,    10,   10),   // 2^this empty rows are worth a wave of their own,
    LC_COOMV_RANGES =          LC_TUNED(4096,  4096, 4096), // unless that makes more ranges than this.

    LC_ELLMV_ITEMS =           LC_TUNED(4,     4,    1),    // Slots that a thread has in flight.

    LC_BSRMV_STRIP =           LC_TUNED(2,     2,    4),    // Rows of a block that share a load of x.
    LC_BSRMV_ITEMS =           LC_TUNED(2,     2,    1),    // Blocks that a lane has in flight.
    LC_BSRMV_STEPS =           LC_TUNED(8,     8,    8),    // Blocks in an average row before a team grows.
    LC_BSRMV_LONG_STEPS =      LC_TUNED(24,    24,   1024), // A row that gives a lane more blocks may be split.
    LC_BSRMV_MARKS =           LC_TUNED(8192,  8192, 256),  // The most waves that look for long rows.
};
// clang-format on

// Fewer blocks fit where a value and an index take more bytes.
#define LC_SPMV_RESIDENT_BLOCKS(bytes) ((bytes) <= 12 ? LC_SPMV_FORMAT_BLOCKS : (LC_SPMV_FORMAT_BLOCKS + 1) / 2)
