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

// The block starts to copy `count` values that are read once, 16 bytes at a time, and is told where they will be.
// `room` is aligned to 16 bytes, and has that many to spare.
template <class T> LC_FN T *stage_run(void *room, const T *from, int count) {
    using piece = pack<T, 16 / sizeof(T)>;
    const int skew = int(reinterpret_cast<uintptr_t>(from) % 16), size = int(sizeof(T));
    T *to = reinterpret_cast<T *>(static_cast<char *>(room) + skew);
    const int head = skew % size ? count : min(count, (16 - skew) % 16 / size), pieces = (count - head) * size / 16;
    LC_NO_UNROLL
    for (int k = thread_id(); k < pieces; k += block_threads()) {
        piece *there = reinterpret_cast<piece *>(to + head) + k;
        const piece *here = reinterpret_cast<const piece *>(from + head) + k;
#ifdef LACUNA_TARGET_NVIDIA
        asm volatile("{ .reg .b64 once; createpolicy.fractional.L2::evict_first.b64 once;"
                     "cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, once; }" ::"r"(
                         unsigned(__cvta_generic_to_shared(there))),
                     "l"(here));
#else
        *there = load_stream(here);
#endif
    }
    const int whole = pieces * (16 / size);
    LC_NO_UNROLL
    for (int k = thread_id(); k < count - whole; k += block_threads()) {
        const int at = k < head ? k : k + whole;
        if constexpr (alignof(T) >= 4)
            stage(to + at, from + at);
        else
            to[at] = from[at];
    }
    return to;
}

// A barrier for the block, after which all that its threads have staged can be read.
LC_FN void finish_staging() {
#ifdef LACUNA_TARGET_NVIDIA
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
    barrier();
}

} // namespace lc
