#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                         nvidia amd  host
    LC_SDDMM_RUN =       LC_TUNED(64,    64,  4096), // Entries that a wave takes; up to four times that
    LC_SDDMM_RUN_BYTES = LC_TUNED(512,   512, 512),  // where a row of X has a fraction of these bytes.
    LC_SDDMM_SHORT_ROW = LC_TUNED(4,     4,   0),    // Half if the mean row is shorter, to keep Y in the cache.
    LC_SDDMM_LANES =     LC_TUNED(8,     8,   1),    // In a team, which forms as many dot products together.
    LC_SDDMM_WAYS =      LC_TUNED(4,     4,   1),    // Teams that share long dot products.
};
//                                                   nvidia cdna rdna host
#define LC_SDDMM_BLOCKS(family) LC_BY_FAMILY(family, 3,     4,   2,   4)   // That a unit's registers must hold.
// clang-format on

static_assert((LC_SDDMM_LANES & (LC_SDDMM_LANES - 1)) == 0 && (LC_SDDMM_WAYS & (LC_SDDMM_WAYS - 1)) == 0,
              "lanes and ways are told apart by their bits");
static_assert(LC_SDDMM_LANES * LC_SDDMM_WAYS <= 32, "the teams that share dot products lie within a wave");
static_assert(LC_SERIAL_BLOCKS || LC_THREADS % (64 * LC_SDDMM_WAYS) == 0,
              "the waves that visit the same entries differ in the low bits of their number in the block");

// Exception for sample_dots, needless 4: the report adds up the branches for one, two and many rows, of which one runs.
// Exception for sample_on_cores, needless 3: it adds up a whole step and one that is cut short, of which one runs.
// Exception for sample_on_cores, waves 8: it is a dense product, and its staged operands fill shared memory.
