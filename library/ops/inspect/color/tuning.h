#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                        nvidia amd  host
    LC_COLOR_ROWS =     LC_TUNED(4,     4,   256),    // That a thread looks at, for each tile.
    LC_COLOR_LANES =    LC_TUNED(4,     4,   1),      // That read a short row together.
    LC_COLOR_LOADS =    LC_TUNED(4,     4,   1),      // Neighbours that a thread has in flight.
    LC_COLOR_LONG_ROW = LC_TUNED(192,   192, 0x7FFF), // A longer row gets the whole block.
};
// clang-format on
