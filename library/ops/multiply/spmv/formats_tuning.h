// The numbers that are read outside one format's folder. Each folder has a tuning.h with its own.
#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                            nvidia amd    host
    LC_SPMV_FORMAT_BLOCKS = LC_TUNED(6,     1,     1), // Of COO and BSR, that the registers of a unit must hold.
    LC_COOMV_IN_PIECES =    LC_TUNED(1,     1,     0), // COO takes a GPU's methods, and its analysis may keep offsets.
};
// clang-format on

#ifdef __cplusplus
namespace lc {

// The occupancy to ask for in LC_OCCUPANCY. Fewer blocks fit where a sum and an index take more registers.
template <class T, class I>
constexpr int format_blocks = sizeof(T) + sizeof(I) <= 12 ? LC_SPMV_FORMAT_BLOCKS : (LC_SPMV_FORMAT_BLOCKS + 1) / 2;

} // namespace lc
#endif
