// LC_FUSING goes before a kernel that should fuse multiplication and addition, as GPUs do. A build for any x86-64
// cannot, and calls the C library for each std::fma. So there the kernel gets a second copy for CPUs that have the
// instruction, and the loader picks one.
#pragma once

#include "device/numbers.hpp"

#if defined(LACUNA_TARGET_HOST) && defined(__x86_64__) && defined(__GLIBC__) && !defined(__FMA__) && !defined(__clang__)
#define LC_FUSING __attribute__((target_clones("fma", "default"), flatten))
#else
#define LC_FUSING
#endif

namespace lc {

// from -= a * b. A real product is not rounded, as on a GPU.
template <class T> LC_FN void subtract_product(T &from, T a, T b) {
    if constexpr (is_complex<T>)
        from -= a * b;
    else
        from = std::fma(-a, b, from);
}

} // namespace lc
