#pragma once

#include "primitives/schedule/tuning.h"

// A triangle gets a list of tasks by tiles if it meets all three.
// clang-format off
enum { //                             nvidia amd    host
    LC_TILED_ENTRIES =       LC_TUNED(16384, 16384, 1), // The matrix has this many entries for each unit,
    LC_TILED_LEVEL_ENTRIES = LC_TUNED(64,    64,    1), // and this many for each unit and level,
    LC_UNTILED_LEVELS =      LC_TUNED(64,    32,    1), // and there are more levels than this.
};
// clang-format on

enum { LC_SEGMENTED_ENTRIES = 1 << 17 }; // A CPU solves with a smaller matrix on one thread.
