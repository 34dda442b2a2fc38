#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                             nvidia amd host
    LC_LEVEL1_ITEMS =        LC_TUNED(4,     4,  1), // Entries whose loads a thread has in flight, in axpy, rot and dot,
    LC_GATHER_ITEMS =        LC_TUNED(4,     4,  1), // in a gather,
    LC_SCATTER_ITEMS =       LC_TUNED(1,     1,  1), // and in a scatter, where stores in order spare the memory a second visit.
};

enum { // For gemvi.                 nvidia amd    host
    LC_GEMVI_ITEMS =        LC_TUNED(8,     8,     1), // Terms that a thread has in flight.
    LC_GEMVI_LEAST_ROWS =   LC_TUNED(64,    64,    0), // For each unit. With fewer, the terms are cut into parts,
    LC_GEMVI_PARTED_TERMS = LC_TUNED(1<<22, 1<<17, 1), // if they are enough to repay a second launch.
};
//                                                          nvidia cdna rdna host
#define LC_DOT_BLOCKS_PER_UNIT(family) LC_BY_FAMILY(family, 32,    4,   8,   1)   // At most. Each ends with a fence, which on CDNA writes the cache back.
#define LC_GEMVI_BLOCKS(family)        LC_BY_FAMILY(family, 4,     4,   2,   1)   // That the registers of a unit must hold.
#define LC_GEMVI_FILLING(family)       LC_BY_FAMILY(family, 512,   512, 256, 0)   // Threads for each unit. With fewer rows, threads share them.
// clang-format on
