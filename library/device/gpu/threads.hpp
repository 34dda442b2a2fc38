// The primitives that HIP and CUDA spell alike.
#pragma once

#include "device/common.hpp"

#define LC_FN __device__ __forceinline__
#define LC_HOST_FN __host__ __device__ __forceinline__
#define LC_UNROLL _Pragma("unroll")
#define LC_PRAGMA(text) _Pragma(#text)
#define LC_UNROLL_BY(times) LC_PRAGMA(unroll times)
#define LC_NO_UNROLL _Pragma("unroll 1")
#define LC_OCCUPANCY(threads, blocks) __launch_bounds__(threads, lc::occupancy_bound(threads, blocks))

namespace lc {

LC_FN int thread_id() { return int(threadIdx.x); }
LC_FN int block_threads() { return int(blockDim.x); }
LC_FN int block_id() { return int(blockIdx.x); }
LC_FN int grid_blocks() { return int(gridDim.x); }

LC_FN void barrier() { __syncthreads(); }
LC_FN int barrier_count(bool vote) { return __syncthreads_count(vote); }

template <class Storage> LC_FN Storage &shared() {
    __shared__ __attribute__((aligned(16))) unsigned char bytes[sizeof(Storage)];
    return *reinterpret_cast<Storage *>(bytes);
}
template <class T> LC_FN T *dynamic_shared() {
    extern __shared__ __attribute__((aligned(16))) unsigned char dynamic_bytes[];
    return reinterpret_cast<T *>(dynamic_bytes);
}

LC_FN int count_bits(uint32_t bits) { return __popc(bits); }
LC_FN int count_bits(uint64_t bits) { return __popcll(bits); }
LC_FN int lowest_bit(uint32_t bits) { return int(__ffs(int(bits))) - 1; }
LC_FN int lowest_bit(uint64_t bits) { return int(__ffsll((long long)bits)) - 1; }
LC_FN int highest_bit(uint32_t bits) { return 31 - __clz(int(bits)); }
LC_FN int highest_bit(uint64_t bits) { return 63 - __clzll((long long)bits); }

namespace target {

// The atomic functions know 64-bit integers only as long long, and the signed one only for min and max.
template <class T>
using atomic_word = std::conditional_t<std::is_integral_v<T> && sizeof(T) == 8, unsigned long long, T>;
template <class T> using ordered_word = std::conditional_t<std::is_same_v<T, int64_t>, long long, atomic_word<T>>;

template <scope, class T> LC_FN T fetch_add(T *to, T value) {
    return T(atomicAdd((atomic_word<T> *)to, atomic_word<T>(value)));
}
template <scope, class T> LC_FN T fetch_or(T *to, T value) {
    return T(atomicOr((atomic_word<T> *)to, atomic_word<T>(value)));
}
template <scope, class T> LC_FN T fetch_min(T *to, T value) {
    return T(atomicMin((ordered_word<T> *)to, ordered_word<T>(value)));
}
template <scope, class T> LC_FN T fetch_max(T *to, T value) {
    return T(atomicMax((ordered_word<T> *)to, ordered_word<T>(value)));
}
// One or two bytes are exchanged within their aligned word, whose other bytes keep their values.
template <scope, class T> LC_FN T compare_exchange(T *to, T expected, T value) {
    if constexpr (sizeof(T) >= 4) {
        return T(atomicCAS((atomic_word<T> *)to, atomic_word<T>(expected), atomic_word<T>(value)));
    } else {
        const auto offset = unsigned(reinterpret_cast<uintptr_t>(to) % 4), shift = 8 * offset;
        auto *word = reinterpret_cast<unsigned *>(reinterpret_cast<char *>(to) - offset);
        const unsigned others = ~(unsigned(T(~T(0))) << shift);
        for (unsigned rest = 0;;) {
            const unsigned guess = rest | unsigned(expected) << shift;
            const unsigned found = atomicCAS(word, guess, rest | unsigned(value) << shift);
            if (T(found >> shift) != expected || found == guess) return T(found >> shift);
            rest = found & others;
        }
    }
}

} // namespace target
} // namespace lc
