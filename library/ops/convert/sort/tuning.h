#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                             nvidia amd   host
    LC_SORT_THREADS =        LC_TUNED(256,   256,  1),
    LC_SORT_TILE =           LC_TUNED(1024,  1024, 1024), // A power of two.
    LC_SORT_SLACK =          LC_TUNED(256,   256,  256),  // The longest row that is never split.
    LC_SORT_RUN =            LC_TUNED(32,    32,   8),    // Keys that are ranked by counting, before merging starts.
    LC_SORT_BLOCKS =         LC_TUNED(64,    32,   8),    // For each compute unit.
    LC_SORT_MERGING_BLOCKS = LC_TUNED(8,     4,    1),    // For each compute unit.
};
// clang-format on
