#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                             nvidia amd host
    LC_LEVEL1_ITEMS =        LC_TUNED(4,     4,  1), // Entries whose loads a thread has in flight, in axpy, rot and dot,
    LC_GATHER_ITEMS =        LC_TUNED(4,     4,  1), // in a gather,
    LC_SCATTER_ITEMS =       LC_TUNED(1,     1,  1), // and in a scatter, where stores in order spare the memory a second visit.
    LC_DOT_BLOCKS_PER_UNIT = LC_TUNED(32,    16, 1), // At most. Each leaves a partial sum.
};
// clang-format on
