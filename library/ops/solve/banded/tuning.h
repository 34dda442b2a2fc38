#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                     nvidia amd   host
    LC_BANDED_PARTITIONED =          LC_TUNED(1,     1,    0),   // Otherwise tridiagonal systems are swept, too.
    LC_BANDED_LEAF_ROWS =            LC_TUNED(17,    17,   17),  // The most that a thread takes. Odd.
    LC_BANDED_THREADS =              LC_TUNED(64,    64,   1),
    LC_BANDED_INTERLEAVED_THREADS =  LC_TUNED(128,   128,  1),   // Enough systems for whole sectors of memory.
    LC_BANDED_SWEEP_BLOCKS =         LC_TUNED(4096,  4096, 256), // Each has its own part of the workspace.
    LC_BANDED_LEAST_SWEPT =          LC_TUNED(14336, 14336, 0),  // Interleaved systems; fewer leave the device idle.
    LC_BANDED_SWEEP_WIDTH =          LC_TUNED(1,     1,    64),  // Interleaved systems that a thread takes side by side.
};
// clang-format on

// The rows that a sweep has in registers, for values of this size and this many diagonals on each side.
#define LC_BANDED_SWEEP_CHUNK(value_bytes, half) (((value_bytes) > 8 ? 4 : LC_TUNED(8, 8, 4)) / LC_TUNED(1, half, 1))
