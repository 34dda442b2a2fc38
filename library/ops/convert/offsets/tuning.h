#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                nvidia amd   host
    LC_CSR2COO_TILE =           LC_TUNED(4096,  2048, 4096), // The most steps of the merge path in a tile.
    LC_CSR2COO_BLOCKS =         LC_TUNED(4,     4,    1),    // For each unit. A small matrix gets smaller tiles.
    LC_CSR2COO_FEW_ROWS =       LC_TUNED(4,     4,    4),    // The most whose ends a thread keeps in registers.
    LC_COO2CSR_ITEMS =          LC_TUNED(8,     8,    1),    // Entries that a thread has in flight.
    LC_COO2CSR_SHORT_GAP =      LC_TUNED(16,    16,   16),   // The most offsets that one thread writes for an entry.
    LC_COO2CSR_RANGE =          LC_TUNED(512,   512,  4096), // The fewest empty rows that earn a wave of their own.
    LC_COO2CSR_MOST_RANGES =    LC_TUNED(2048,  2048, 2048), // Each costs a search, so a tall matrix has longer ones.
};
// clang-format on

static_assert(LC_CSR2COO_TILE < 1 << 16, "a row's number in its tile is kept in 16 bits");
static_assert(LC_COO2CSR_ITEMS <= 32, "a thread notes its long gaps in the bits of one word");
