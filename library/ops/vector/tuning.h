#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                            nvidia amd   host
    LC_LEVEL1_ITEMS =       LC_TUNED(4,     4,    1), // Loads that a thread has in flight.
    LC_DOT_BLOCKS_PER_UNIT = LC_TUNED(32,   16,   1),
};
// clang-format on
