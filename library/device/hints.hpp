// Hints to the compiler that change no result.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// The same pointer to global memory, worked out here and once. Otherwise nvcc works it out again under each of a run of
// guarded loads, which can triple their cost.
template <class T> LC_FN T *pinned(T *pointer) {
#ifdef __CUDA_ARCH__
    asm volatile("" : "+l"(pointer));
    __builtin_assume(__isGlobal(pointer));
#endif
    return pointer;
}

} // namespace lc
