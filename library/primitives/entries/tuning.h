#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                nvidia amd   host
    LC_ENTRIES_PER_WAVE =       LC_TUNED(512,   1024, 4096), // That share one search for their rows.
    LC_FEWEST_PER_WAVE =        LC_TUNED(64,    64,   4096), // The same, where the device would otherwise idle.
    LC_WAVES_PER_UNIT =         LC_TUNED(64,    32,   1),    // That keep a unit busy.
};
// clang-format on

static_assert((LC_ENTRIES_PER_WAVE & (LC_ENTRIES_PER_WAVE - 1)) == 0 && LC_FEWEST_PER_WAVE % 64 == 0 &&
                  LC_ENTRIES_PER_WAVE % LC_FEWEST_PER_WAVE == 0,
              "for_each_run halves its runs, counts them by a shift, and starts each at a multiple of 64");
