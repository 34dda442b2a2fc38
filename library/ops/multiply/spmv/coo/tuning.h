#pragma once

#include "device/runtime.h"
#include "ops/multiply/spmv/formats_tuning.h"

#include <assert.h>

// clang-format off
enum { //                               nvidia amd   host
    // Segmented sums.
    LC_COOMV_ITEMS =           LC_TUNED(2,     2,    1),    // Neighbouring entries that a lane takes.
    LC_COOMV_ROUNDS =          LC_TUNED(8,     4,    1),    // The most times that pieces fill the device,
    LC_COOMV_LONG_PIECE =      LC_TUNED(64,    128,  512),  // as long as each has this many entries.
    LC_COOMV_JOINING_LOADS =   LC_TUNED(8,     4,    1),    // Pieces of a long row that a lane has in flight.
    LC_COOMV_SHORT_GAP =       LC_TUNED(16,    16,   16),   // A lane scales fewer empty rows than this by itself.
    LC_COOMV_RANGE_BITS =      LC_TUNED(10,    10,   10),   // 2^this empty rows are worth a wave of their own,
    LC_COOMV_RANGES =          LC_TUNED(4096,  4096, 4096), // unless that makes more ranges than this.

    // A block for each row.
    LC_COOMV_LEAST_MEAN =      LC_TUNED(16,    16,   16),   // A block may take each row if the mean row is this long,
    LC_COOMV_ROW_SHARE =       LC_TUNED(16,    16,   16),   // and a full row gives a thread at most this many entries.
    LC_COOMV_ROW_ITEMS =       LC_TUNED(4,     4,    1),    // Entries that a thread then has in flight.
};
//                                                        nvidia cdna  rdna  host
#define LC_COOMV_ROW_THREADS(family) LC_BY_FAMILY(family, 2048,  2048, 1024, 0)   // For each unit. A block for each row must fit in them.
// clang-format on

// The sizes of a block that takes a row.
enum { LC_COOMV_FEWEST_THREADS = 128, LC_COOMV_MOST_THREADS = 1024 };

static_assert((int)LC_COOMV_RANGES <= (int)LC_COUNTERS, "each range has a counter as its flag");
static_assert((LC_COOMV_ITEMS & (LC_COOMV_ITEMS - 1)) == 0, "a lane's entries must make one aligned load");

// Exception for sum_pieces, needless 3: unless beta is zero, a lane reads y for each row that ends among its entries.
