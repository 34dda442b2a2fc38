#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia    amd       host
    LC_GATHER_ITEMS =           LC_TUNED(4,        4,        1),    // Loads that a thread has in flight.
    LC_CSR2COO_TILE =           LC_TUNED(4096,     4096,     4096),
    LC_COO2CSR_ITEMS =          LC_TUNED(8,        8,        1),
    LC_COO2CSR_GAP =            LC_TUNED(4096,     4096,     4096), // Empty rows that are worth a wave of their own.
    LC_COO2DENSE_CACHED_BYTES = LC_TUNED(24 << 20, 1 << 20,  -1),   // Larger outputs are built on chip; -1 for never.
};
// clang-format on
