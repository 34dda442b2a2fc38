#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia amd  host
    LC_BLOCK_ROW_ENTRIES =      LC_TUNED(512,   512, 4096), // The most that a wave converts on chip.
    LC_BLOCK_ROW_HEIGHT =       LC_TUNED(32,    32,  32),
    LC_BLOCK_ROWS_SCANNED =     LC_TUNED(2048,  512, 512),  // The most whose counts one block sums.
};
// clang-format on
