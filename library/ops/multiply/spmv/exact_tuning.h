#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                        nvidia amd host
    LC_EXACT_ITEMS =    LC_TUNED(4,     4,  1), // Entries that a thread has in flight.
    LC_EXACT_BLOCKS =   LC_TUNED(6,     2,  2), // That the registers of a unit must hold; half as many if y is complex.
};
// clang-format on
