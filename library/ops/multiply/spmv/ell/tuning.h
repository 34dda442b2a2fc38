#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                              nvidia amd   host
    LC_ELLMV_BLOCKS =         LC_TUNED(8,     1,    1), // That the registers of a unit must hold, with narrow types.
    LC_ELLMV_ITEMS =          LC_TUNED(2,     2,    1), // Slots that a thread has in flight.
    LC_ELLMV_FILLING =        LC_TUNED(1024,  1024, 0), // Threads for each unit. With fewer rows, threads share them.
    LC_ELLMV_SLICED_FILLING = LC_TUNED(16384, 8192, 0), // The same for sliced ELL,
    LC_ELLMV_SLICED_SHARES =  LC_TUNED(8,     8,    8), // as far as this many threads for each row reach it.
};
// clang-format on
