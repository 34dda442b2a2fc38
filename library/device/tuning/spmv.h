#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                           nvidia amd   host
    LC_SPMV_TILED =        LC_TUNED(1,     1,    0),    // Otherwise a thread takes whole rows, straight from memory.
    LC_SPMV_THREADS =      LC_TUNED(256,   256,  1),
    LC_SPMV_TILE =         LC_TUNED(2048,  2048, 2048), // Steps of the merge path.
    LC_SPMV_SLACK =        LC_TUNED(128,   128,  128),  // The longest row that is never split.
    LC_SPMV_BLOCKS =       LC_TUNED(5,     1,    1),    // That the registers of a unit must hold.
};
// clang-format on
