// The primitives of an AMD GPU. See kernel.hpp for what they mean.
#pragma once

#include <hip/hip_runtime.h>

#include "device/gpu/threads.hpp"

namespace lc {

// The host pass has no architecture. It parses the kernels with CDNA's values, and its own code uses none of these.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX8__) && !defined(__GFX9__)
constexpr lc_family this_family = LC_RDNA;
constexpr int wave_size = 32, simds_in_a_unit = 2;
using lane_mask = uint32_t;
#else
constexpr lc_family this_family = LC_CDNA;
constexpr int wave_size = 64, simds_in_a_unit = 4;
using lane_mask = uint64_t;
#endif

// HIP's second launch bound counts waves on a SIMD.
constexpr int occupancy_bound(int threads, int blocks) {
    const int waves = (threads + wave_size - 1) / wave_size * blocks;
    return std::clamp(waves / simds_in_a_unit, 1, 32 / simds_in_a_unit);
}

LC_FN void let_next_kernel_start() {}
LC_FN void wait_for_previous_kernel() {}

namespace target {

// Lanes move in lockstep, so only the compiler and the memory pipeline need holding back.
template <int Width> LC_FN void sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// A shuffle in general goes through the crossbar of shared memory. With a fixed pattern it can use DPP (data-parallel
// primitives), by which an arithmetic instruction reads its operand from another lane of a row of 16.
constexpr int row_lanes = 16;
enum dpp_pattern {
    swap_neighbours = 0xB1,  // quad_perm:[1,0,3,2]
    swap_pairs = 0x4E,       // quad_perm:[2,3,0,1]
    reverse_fours = 0x1B,    // quad_perm:[3,2,1,0]
    reverse_eights = 0x141,  // row_half_mirror
    swap_eights = 0x128,     // row_ror:8
    up_in_row = 0x110,       // row_shr, plus the distance
    from_row_before = 0x142, // row_bcast:15, on CDNA
    from_lane_31 = 0x143,    // row_bcast:31, on CDNA
};
// A lane that the pattern gives no source gets zero.
template <int Pattern> LC_FN uint32_t move(uint32_t word) {
    return __builtin_amdgcn_update_dpp(0, int(word), Pattern, 0xF, 0xF, true);
}

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX8__) && !defined(__GFX9__)
// The constants name, for each lane, a lane of the other row.
LC_FN uint32_t swap_rows(uint32_t word) {
    return __builtin_amdgcn_permlanex16(word, word, 0x76543210, 0xFEDCBA98, false, false);
}
template <int Half> LC_FN uint32_t last_of_lower_half(uint32_t word) {
    return __builtin_amdgcn_permlanex16(word, word, 0xFFFFFFFF, 0xFFFFFFFF, false, false);
}
#else
// The swizzle keeps all five bits of the lane (0x1F), and flips bit 4 (16 << 10).
LC_FN uint32_t swap_rows(uint32_t word) { return __builtin_amdgcn_ds_swizzle(int(word), 16 << 10 | 0x1F); }
template <int Half> LC_FN uint32_t last_of_lower_half(uint32_t word) {
    return move < Half == row_lanes ? from_row_before : from_lane_31 > (word);
}
#endif

template <int Width> LC_FN uint32_t shuffle(uint32_t word, int lane) {
    if (Width == wave_size && __builtin_constant_p(lane))
        return __builtin_amdgcn_readlane(int(word), lane & (Width - 1));
    return __shfl(word, lane, Width);
}
template <int Width> LC_FN uint32_t shuffle_up(uint32_t word, int by) {
    if (Width > row_lanes || !__builtin_constant_p(by)) return __shfl_up(word, by, Width);
    const bool has_partner = int(threadIdx.x & (Width - 1)) >= by;
    uint32_t moved;
    switch (by) {
    case 1: moved = move<up_in_row + 1>(word); break;
    case 2: moved = move<up_in_row + 2>(word); break;
    case 4: moved = move<up_in_row + 4>(word); break;
    case 8: moved = move<up_in_row + 8>(word); break;
    default: return __shfl_up(word, by, Width);
    }
    return has_partner ? moved : word;
}
template <int Width> LC_FN uint32_t shuffle_down(uint32_t word, int by) { return __shfl_down(word, by, Width); }
template <int Width> LC_FN uint32_t shuffle_xor(uint32_t word, int bits) {
    switch (__builtin_constant_p(bits) && bits < Width ? bits : 0) {
    case 1: return move<swap_neighbours>(word);
    case 2: return move<swap_pairs>(word);
    case 4: return move<reverse_fours>(move<reverse_eights>(word)); // 4 = 7 xor 3
    case 8: return move<swap_eights>(word);
    case 16: return swap_rows(word);
    default: return __shfl_xor(word, bits, Width);
    }
}
LC_FN int same_in_wave(int value) { return __builtin_amdgcn_readfirstlane(value); }
template <int Width> LC_FN lane_mask ballot(bool vote) {
    const auto all = lane_mask(__ballot(vote));
    if constexpr (Width == wave_size)
        return all;
    else
        return (all >> (threadIdx.x & (wave_size - Width))) & ((lane_mask(1) << Width) - 1);
}

// A vector of the compiler's own: it takes no hint for uint4, which is a class.
using word16 = uint32_t __attribute__((ext_vector_type(4)));

template <class Word> LC_FN Word load_stream(const Word *from) { return __builtin_nontemporal_load(from); }
template <class Word> LC_FN Word load_constant(const Word *from) { return *from; }
template <class Word> LC_FN void store_stream(Word *to, Word word) { __builtin_nontemporal_store(word, to); }
// The scalar unit reads the constant address space, once for the wave and through a cache of its own.
template <class Word> LC_FN Word load_uniform(const Word *from) {
    return *reinterpret_cast<const __attribute__((address_space(4))) Word *>(reinterpret_cast<uintptr_t>(from));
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

inline hipError_t allow_shared_bytes(const void *, const lc_queue *, size_t) { return hipSuccess; }

inline hipError_t start(const void *kernel, grid shape, const lc_queue *queue, void **arguments) {
    return hipLaunchKernel(kernel, dim3(unsigned(shape.blocks)), dim3(shape.threads), arguments, shape.shared_bytes,
                           queue->stream);
}

} // namespace target
} // namespace lc

#include "device/gpu/run.hpp"
