#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                         nvidia amd  host
    LC_SPGEAM_THREADS =  LC_TUNED(256,   256, 1),
    LC_SPGEAM_STEPS =    LC_TUNED(11,    5,   4096), // Of the path, for each thread.
    LC_SPGEAM_LOADS =    LC_TUNED(6,     4,   1),    // That a thread has in flight.
};
//                                                      nvidia cdna rdna host
#define LC_SPGEAM_RESIDENT(family) LC_BY_FAMILY(family, 6,     4,   2,   1)   // Blocks that a unit's registers must hold, for small values.
// clang-format on

static_assert(LC_SPGEAM_THREADS * LC_SPGEAM_STEPS < 0xFFFF, "positions in a tile take 16 bits, and 0xFFFF means none");
static_assert(LC_SPGEAM_THREADS == 1 || LC_SPGEAM_STEPS % 2 == 1, "threads must start in different memory banks");
