#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                   nvidia amd   host
    LC_SEARCH_LANES =              LC_TUNED(16,    16,   1),  // That look for one cut together.
    LC_CUTS_AT_ONCE =              LC_TUNED(16,    16,   16),
    LC_SEARCHING_BLOCKS_PER_UNIT = LC_TUNED(24,    12,   1),  // A few times what a unit holds, to even out the end.
    LC_LONG_ROW_STEPS =            LC_TUNED(32,    32,   32), // A row that takes its lanes longer gets the whole wave.
};
// clang-format on
