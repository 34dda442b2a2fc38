// The primitives of an emulated GPU, where each lane is a fiber. See kernel.hpp for what they mean.
#pragma once

#include "device/cpu/threads.hpp"

namespace lc {

constexpr int wave_size = LACUNA_EMULATED_WAVE;
constexpr lc_family this_family = wave_size == 64 ? LC_CDNA : LC_RDNA;
using lane_mask = std::conditional_t<wave_size == 64, uint64_t, uint32_t>;

inline int thread_id() { return target::here.thread; }
inline int block_threads() { return target::here.threads; }
int barrier_count(bool vote);
inline void barrier() { barrier_count(false); }
// Launches do not overlap here. These only check that a kernel keeps the rule of `early`.
void let_next_kernel_start();
void wait_for_previous_kernel();

namespace target {

// Waits until all lanes of the caller's group have come, and returns the words that they brought.
const uint32_t *exchange(int width, uint32_t word);

template <int Width> inline void sync() { exchange(Width, 0); }
template <int Width> inline uint32_t shuffle(uint32_t word, int lane) {
    return exchange(Width, word)[lane & (Width - 1)];
}
template <int Width> inline uint32_t shuffle_up(uint32_t word, int by) {
    const int lane = thread_id() % Width;
    return shuffle<Width>(word, lane >= by ? lane - by : lane);
}
template <int Width> inline uint32_t shuffle_down(uint32_t word, int by) {
    const int lane = thread_id() % Width;
    return shuffle<Width>(word, lane + by < Width ? lane + by : lane);
}
template <int Width> inline uint32_t shuffle_xor(uint32_t word, int bits) {
    return shuffle<Width>(word, thread_id() ^ bits);
}
constexpr int row_lanes = 16;
template <int Half> inline uint32_t last_of_lower_half(uint32_t word) { return shuffle<2 * Half>(word, Half - 1); }
inline int same_in_wave(int value) { return value; }
uint64_t exchange_votes(int width, bool vote);
template <int Width> inline lane_mask ballot(bool vote) { return lane_mask(exchange_votes(Width, vote)); }
void pause();

} // namespace target

} // namespace lc
