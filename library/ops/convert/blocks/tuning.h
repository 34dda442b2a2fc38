#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                nvidia amd  host
    LC_BLOCK_ROW_ENTRIES =      LC_TUNED(512,   512, 4096), // The most in a short block row,
    LC_BLOCK_ROW_HEIGHT =       LC_TUNED(32,    32,  32),   // and the most rows.
    LC_BLOCK_ROW_ITEMS =        LC_TUNED(4,     4,   1),    // Entries that a lane has in flight in a longer one.
    LC_BLOCK_ROW_GRID =         LC_TUNED(256,   256, 256),  // The most thread blocks for each compute unit.
    LC_BLOCK_ROWS_SCANNED =     LC_TUNED(2048,  512, 512),  // The most whose counts one thread block scans.
};
// clang-format on

static_assert(LC_BLOCK_ROW_ENTRIES % 32 == 0, "a block row's bitmap is whole words");
static_assert(LC_BLOCK_ROW_ENTRIES <= 1 << 16, "the number of an entry's bit is kept in 16 bits");
