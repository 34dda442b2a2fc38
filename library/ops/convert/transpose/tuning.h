#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                             nvidia amd   host
    LC_MIRROR_ITEMS =        LC_TUNED(4,     4,    1), // Entries that a thread has in flight.
    LC_MIRROR_BLOCKS =       LC_TUNED(64,    32,   1), // For each compute unit.
    LC_RADIX_BITS =          LC_TUNED(8,     8,    8), // The most in a digit.
    LC_RADIX_THREADS =       LC_TUNED(512,   512,  1),
    LC_RADIX_ITEMS =         LC_TUNED(8,     4,    8), // For each thread. An item takes 16 bytes of shared memory.
    LC_RADIX_BLOCKS =        LC_TUNED(2,     1,    1), // That a compute unit holds at once.
};
// clang-format on
