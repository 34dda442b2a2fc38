// Copies from global to shared memory that hold no register while they are in flight, where the target has them.
#pragma once

#include "device/memory.hpp"

namespace lc {

// Starts *to = *from, for a T aligned to at least 4 bytes. Nothing may touch *to before finish_staging.
template <class T> LC_FN void stage(T *to, const T *from) {
#ifdef LACUNA_TARGET_NVIDIA
    constexpr int width = int(words<T>::width);
    const auto address = unsigned(__cvta_generic_to_shared(to));
    LC_UNROLL
    for (int at = 0; at < int(sizeof(T)); at += width)
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(address + at),
                     "l"(reinterpret_cast<const char *>(from) + at), "n"(width));
#else
    *to = *from;
#endif
}

// A barrier for the block, after which all that its threads have staged can be read.
LC_FN void finish_staging() {
#ifdef LACUNA_TARGET_NVIDIA
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
    barrier();
}

} // namespace lc
