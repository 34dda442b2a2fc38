// Hints to the compiler and the caches, which change no result.
#pragma once

#include "device/kernel.hpp"

// Before a CPU function with a hot loop: it gets the registers to itself, and makes no calls.
#define LC_FLAT __device__ __attribute__((noinline, flatten))

namespace lc {

// The same pointer to global memory, worked out here and once. Otherwise nvcc works it out again under each of a run of
// guarded loads, which can triple their cost.
template <class T> LC_FN T *precomputed(T *pointer) {
#ifdef __CUDA_ARCH__
    asm volatile("" : "+l"(pointer));
    __builtin_assume(__isGlobal(pointer));
#endif
    return pointer;
}

// first + count * bytes. With 32 bits that is one instruction, where nvcc would emit two.
template <class Unsigned> LC_FN const char *stepped(const char *first, Unsigned count, Unsigned bytes) {
#ifdef __CUDA_ARCH__
    if constexpr (sizeof(Unsigned) == 4) {
        const char *sum;
        asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(sum) : "r"(count), "r"(bytes), "l"(first));
        return sum;
    } else
#endif
        return first + uint64_t(count) * bytes;
}

// Asks for the line of global memory at `address` to be brought into the cache that all units share. Each lane
// that calls this sends a request of its own.
LC_FN void prefetch([[maybe_unused]] const void *address) {
#ifdef __CUDA_ARCH__
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#elif defined(LACUNA_TARGET_HOST)
    __builtin_prefetch(address);
#endif
}

// As load_constant, for an array that is read through in small steps. A miss brings 256 bytes to that cache.
template <class T> LC_FN T load_ahead(const T *from) {
#if __CUDA_ARCH__ >= 800
    if constexpr (std::is_same_v<T, float>) {
        float value;
        asm volatile("ld.global.nc.L2::256B.f32 %0, [%1];" : "=f"(value) : "l"(from));
        return value;
    } else if constexpr (std::is_same_v<T, double>) {
        double value;
        asm volatile("ld.global.nc.L2::256B.f64 %0, [%1];" : "=d"(value) : "l"(from));
        return value;
    } else
#endif
        return load_constant(from);
}

} // namespace lc
