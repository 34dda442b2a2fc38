#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                   nvidia amd   host
    LC_SEARCH_LANES =              LC_TUNED(8,     16,   1),  // That look for one cut together.
    LC_CUTS_AT_ONCE =              LC_TUNED(32,    16,   16),
    LC_SEARCHING_BLOCKS_PER_UNIT = LC_TUNED(16,    12,   1),  // A few times what a unit holds, to even out the end.
    LC_LONG_ROW_FACTOR =           LC_TUNED(4,     4,    4),  // A row this far above its lanes' share gets a whole wave.
};
// clang-format on
