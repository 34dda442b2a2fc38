#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                        nvidia amd  host
    LC_SPGEAM_THREADS = LC_TUNED(256,   256, 1),
    LC_SPGEAM_BLOCKS =  LC_TUNED(6,     1,   1),    // That the registers of a unit must hold, for up to 8-byte values.
    LC_SPGEAM_STEPS =   LC_TUNED(11,    11,  4096), // Of the path, for each thread. Odd, to spread over the banks.
    LC_SPGEAM_LOADS =   LC_TUNED(4,     4,   1),    // That a thread has in flight.
};
// clang-format on
