#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                          nvidia amd  host
    LC_COLOR_ROWS =       LC_TUNED(4,     4,   256),    // The most that a thread looks at, for each tile.
    LC_COLOR_LEAST_TILE = LC_TUNED(32,    32,  256),    // In rows.
    LC_COLOR_LANES =      LC_TUNED(4,     4,   1),      // That read a short row together. Few rows get a wave each.
    LC_COLOR_LOADS =      LC_TUNED(4,     4,   1),      // Neighbours that a thread has in flight.
    LC_COLOR_LONG_ROW =   LC_TUNED(192,   192, 0x7FFF), // A longer row gets the whole block.
};
// clang-format on
