// The primitives of an AMD GPU. See kernel.hpp for what they mean.
#pragma once

#include <hip/hip_runtime.h>

#include "device/gpu/threads.hpp"

namespace lc {

// The host pass has no architecture, and uses neither value.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX8__) && !defined(__GFX9__)
constexpr int wave_size = 32;
using lane_mask = uint32_t;
#else
constexpr int wave_size = 64;
using lane_mask = uint64_t;
#endif

LC_FN void let_next_kernel_start() {}
LC_FN void wait_for_previous_kernel() {}

namespace target {

// Lanes move in lockstep, so only the compiler and the memory pipeline need holding back.
template <int Width> LC_FN void sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
template <int Width> LC_FN uint32_t shuffle(uint32_t word, int lane) { return __shfl(word, lane, Width); }
template <int Width> LC_FN uint32_t shuffle_up(uint32_t word, int by) { return __shfl_up(word, by, Width); }
template <int Width> LC_FN uint32_t shuffle_down(uint32_t word, int by) { return __shfl_down(word, by, Width); }
template <int Width> LC_FN uint32_t shuffle_xor(uint32_t word, int bits) { return __shfl_xor(word, bits, Width); }
template <int Width> LC_FN lane_mask ballot(bool vote) {
    const auto all = lane_mask(__ballot(vote));
    if constexpr (Width == wave_size)
        return all;
    else
        return (all >> (threadIdx.x & (wave_size - Width))) & ((lane_mask(1) << Width) - 1);
}

template <class Word> LC_FN Word load_stream(const Word *from) {
    if constexpr (std::is_class_v<Word>)
        return *from;
    else
        return __builtin_nontemporal_load(from);
}
template <class Word> LC_FN Word load_constant(const Word *from) { return *from; }
template <class Word> LC_FN void store_stream(Word *to, Word word) {
    if constexpr (std::is_class_v<Word>)
        *to = word;
    else
        __builtin_nontemporal_store(word, to);
}

template <scope Scope>
constexpr int native = Scope == scope::block ? __HIP_MEMORY_SCOPE_WORKGROUP : __HIP_MEMORY_SCOPE_AGENT;
template <scope Scope, bool Acquire, class Word> LC_FN Word load_atomic(const Word *from) {
    return __hip_atomic_load(from, Acquire ? __ATOMIC_ACQUIRE : __ATOMIC_RELAXED, native<Scope>);
}
template <scope Scope, class Word> LC_FN void store_atomic(Word *to, Word word) {
    __hip_atomic_store(to, word, __ATOMIC_RELAXED, native<Scope>);
}
LC_FN void fence() { __threadfence(); }
// Without a sleep, polling waves can starve the one that they wait for.
LC_FN void pause() { __builtin_amdgcn_s_sleep(1); }

LC_FN float from_half(uint16_t bits) { return float(__builtin_bit_cast(_Float16, bits)); }
LC_FN uint16_t to_half(float value) { return __builtin_bit_cast(uint16_t, _Float16(value)); }

inline hipError_t start(const void *kernel, grid shape, lc_stream stream, void **arguments) {
    return hipLaunchKernel(kernel, dim3(unsigned(shape.blocks)), dim3(shape.threads), arguments, shape.shared_bytes,
                           stream);
}

} // namespace target
} // namespace lc

#include "device/gpu/run.hpp"
