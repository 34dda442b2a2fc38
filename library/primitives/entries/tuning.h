#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia amd   host
    LC_ENTRIES_PER_WAVE =       LC_TUNED(512,   1024, 4096), // That share one search for their rows.
    LC_FEWEST_PER_WAVE =        LC_TUNED(64,    64,   4096), // The same, where the device would otherwise idle.
    LC_WAVES_PER_UNIT =         LC_TUNED(64,    32,   1),
    LC_DENSE_WORDS_AT_ONCE =    LC_TUNED(4,     4,    1),    // Runs of 64 elements that a wave has in flight.
};
// clang-format on
