#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                   nvidia amd   host
    LC_SEARCH_LANES =              LC_TUNED(8,     16,   1),  // That look for one cut together.
    LC_CUTS_AT_ONCE =              LC_TUNED(32,    16,   16), // That a block looks for in one search.
    LC_SEARCHING_BLOCKS_PER_UNIT = LC_TUNED(16,    12,   1),  // A few times what a unit holds, to even out the end.
    LC_LONG_ROW_FACTOR =           LC_TUNED(4,     4,    4),  // A row this far above its lanes' share gets a whole wave.
};
// clang-format on

static_assert((LC_SEARCH_LANES & (LC_SEARCH_LANES - 1)) == 0, "they are a group of lanes");
static_assert(LC_CUTS_AT_ONCE >= 2, "a tile lies between two cuts");
