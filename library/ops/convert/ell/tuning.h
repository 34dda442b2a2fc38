#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                              nvidia amd  host
    LC_ELL_FEW_ROWS =         LC_TUNED(32,    32,  32),  // Fewer rows cannot give each lane of a wave one.
    LC_ELL_THREAD_SLOTS =     LC_TUNED(64,    64,  64),  // The fewest in a thread's piece of a row that is cut.
    LC_ELL_WAVE_SLOTS =       LC_TUNED(512,   512, 512), // The same for a wave's piece.
};
// clang-format on
