#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                            nvidia amd host
    LC_FIXED_POINT_ITEMS =  LC_TUNED(4,     4,  1), // Entries that a thread has in flight.
    LC_FIXED_POINT_BLOCKS = LC_TUNED(6,     2,  2), // That the registers of a unit must hold; half if y is complex.
};
// clang-format on
