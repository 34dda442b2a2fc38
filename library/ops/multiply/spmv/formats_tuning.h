// The numbers that are read outside one format's folder. Each folder has a tuning.h with its own.
#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                            nvidia amd    host
    LC_SPMV_FORMAT_BLOCKS = LC_TUNED(6,     1,     1), // Of COO and BSR, that the registers of a unit must hold.
    LC_COOMV_IN_PIECES =    LC_TUNED(1,     1,     0), // COO takes a GPU's methods, and its analysis may keep offsets.

    // gemvi, which stands on shared_rows.hpp.
    LC_GEMVI_BLOCKS =       LC_TUNED(4,     1,     1), // That the registers of a unit must hold.
    LC_GEMVI_ITEMS =        LC_TUNED(8,     8,     1), // Terms that a thread has in flight.
    LC_GEMVI_FILLING =      LC_TUNED(512,   512,   0), // Threads for each unit. With fewer rows, threads share them.
    LC_GEMVI_LEAST_ROWS =   LC_TUNED(64,    64,    0), // For each unit. With fewer, the terms are cut into parts,
    LC_GEMVI_PARTED_TERMS = LC_TUNED(1<<22, 1<<17, 1), // if they are enough to repay a second launch.
};
// clang-format on

#ifdef __cplusplus
namespace lc {

// The occupancy to ask for in __launch_bounds__. Fewer blocks fit where a sum and an index take more registers.
template <class T, class I>
constexpr int format_blocks = sizeof(T) + sizeof(I) <= 12 ? LC_SPMV_FORMAT_BLOCKS : (LC_SPMV_FORMAT_BLOCKS + 1) / 2;

} // namespace lc
#endif
