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

// Asks for the line of global memory at `address` to be brought into the cache that all units share. Each lane
// that calls this sends a request of its own.
LC_FN void prefetch([[maybe_unused]] const void *address) {
#ifdef __CUDA_ARCH__
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#elif defined(LACUNA_TARGET_HOST)
    __builtin_prefetch(address);
#endif
}

} // namespace lc
