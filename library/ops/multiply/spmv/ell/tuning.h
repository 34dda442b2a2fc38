#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                              nvidia amd   host
    LC_ELLMV_BLOCKS =         LC_TUNED(8,     1,    1), // That the registers of a unit must hold, with narrow types.
    LC_ELLMV_ITEMS =          LC_TUNED(2,     2,    1), // Slots that a thread has in flight.
    LC_ELLMV_SLICED_SHARES =  LC_TUNED(8,     8,    8), // Sliced ELL fills units as far as this many threads a row can.
    LC_ELLMV_RUN =            LC_TUNED(1,     1,    1024), // Rows that a thread of the CPU sums together.
};
//                                                           nvidia cdna  rdna  host
#define LC_ELLMV_FILLING(family)        LC_BY_FAMILY(family, 1024,  1024, 512,  0)   // Threads a unit. With fewer rows, they share.
#define LC_ELLMV_SLICED_FILLING(family) LC_BY_FAMILY(family, 16384, 8192, 4096, 0)   // The same for sliced ELL.
// clang-format on
