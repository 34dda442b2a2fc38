#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia    amd       host
    LC_GATHER_ITEMS =           LC_TUNED(4,        4,        1),    // Loads that a thread has in flight.
    LC_SCATTER_ITEMS =          LC_TUNED(1,        1,        1),    // Stores in order spare the memory a second visit.
};
// clang-format on
