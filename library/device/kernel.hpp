// The one header that a .hip file needs. A kernel written with it runs on every target, also where a block is one
// thread. A wave is what CUDA calls a warp, and a unit is a compute unit or streaming multiprocessor.
//
// Each target's target.hpp gives:
//   LC_FN, LC_HOST_FN         mark a function for kernels, or for kernels and the host
//   LC_UNROLL, LC_NO_UNROLL   go before a loop
//   LC_OCCUPANCY(threads, blocks)   goes before a kernel's name: its largest block, and how many a unit's registers
//                             must hold, as far as the unit has room for their threads
//   wave_size, lane_mask      64 or 32 on AMD, 32 on NVIDIA, 1 on the host; for device code only
//   this_family               the column of the tuning tables; for device code only
//   thread_id(), block_threads(), block_id(), grid_blocks()
//   barrier(), barrier_count(vote)   every thread of the block must reach them
//   shared<Storage>()         the block's shared memory of this type, unset at first; at most 48 KiB in all
//   dynamic_shared<T>()       the grid's shared_bytes, for larger or run-time sizes
//   count_bits, lowest_bit, highest_bit   of a uint32_t or uint64_t; the last two give -1 for zero
//   let_next_kernel_start(), wait_for_previous_kernel()   programmatic dependent launch; see `early` in launch.hpp
// and, in lc::target, the pieces that the headers below are made of.
#pragma once

#include "target.hpp"

#include "device/batched_loads.hpp"
#include "device/collectives.hpp"
#include "device/dispatch.hpp"
#include "device/launch.hpp"
#include "device/memory.hpp"
#include "device/numbers.hpp"
#include "device/waiting.hpp"
