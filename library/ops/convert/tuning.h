#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia    amd       host
    LC_GATHER_ITEMS =           LC_TUNED(4,        4,        1),    // Loads that a thread has in flight.
    LC_SCATTER_ITEMS =          LC_TUNED(1,        1,        1),    // Stores in order spare the memory a second visit.
    LC_CSR2COO_TILE =           LC_TUNED(4096,     4096,     4096),
    LC_CSR2COO_BLOCKS =         LC_TUNED(4,        4,        1),    // For each unit. A small matrix gets smaller tiles.
    LC_COO2CSR_ITEMS =          LC_TUNED(8,        8,        1),
    LC_COO2CSR_GAP =            LC_TUNED(512,      512,      4096), // The fewest empty rows that earn a wave of their own.
    LC_COO2DENSE_CACHED_BYTES = LC_TUNED(24 << 20, 1 << 20,  -1),   // Larger outputs are built on chip; -1 for never.
};
// clang-format on
