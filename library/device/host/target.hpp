// The primitives of the CPU, where a block and a wave are one thread. See kernel.hpp for what they mean.
#pragma once

#include "device/cpu/threads.hpp"

#include <sched.h>

namespace lc {

constexpr lc_family this_family = LC_CPU;
constexpr int wave_size = 1;
using lane_mask = uint32_t;

constexpr int thread_id() { return 0; }
constexpr int block_threads() { return 1; }
inline void barrier() {}
inline int barrier_count(bool vote) { return vote; }
inline void let_next_kernel_start() {}
inline void wait_for_previous_kernel() {}

namespace target {

template <int> inline void sync() {}
template <int> inline uint32_t shuffle(uint32_t word, int) { return word; }
template <int> inline uint32_t shuffle_up(uint32_t word, int) { return word; }
template <int> inline uint32_t shuffle_down(uint32_t word, int) { return word; }
template <int> inline uint32_t shuffle_xor(uint32_t word, int) { return word; }
constexpr int row_lanes = 1;
template <int> inline uint32_t last_of_lower_half(uint32_t word) { return word; }
inline int same_in_wave(int value) { return value; }
template <int> inline lane_mask ballot(bool vote) { return vote; }
// With more threads than cores, the awaited one may not be running.
inline void pause() { sched_yield(); }

} // namespace target
} // namespace lc
