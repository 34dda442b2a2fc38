#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                              nvidia amd  host
    LC_MARK_WAVE_COLS =       LC_TUNED(32,    32,  32), // The shortest contiguous dense rows that earn a wave.
    LC_MARK_WAVE_WORDS =      LC_TUNED(4,     4,   1),  // Runs of 64 elements that a wave has in flight.
    LC_MARK_THREAD_ITEMS =    LC_TUNED(8,     8,   8),  // Elements in flight in a thread that makes a word alone.
    LC_SELECT_LOADS =         LC_TUNED(4,     4,   1),  // Chosen values that a lane has in flight.
    LC_PERCENTILE_ITEMS =     LC_TUNED(32,    32,  32), // For each thread, so that few blocks add up their counts.
};
// clang-format on

static_assert(64 % LC_MARK_THREAD_ITEMS == 0 && LC_MARK_THREAD_ITEMS <= 32,
              "a word is made of whole batches, each collected in 32 bits");

// Exception for write_entries, needless 4: the report adds up the branches for each size of value, of which one runs.
