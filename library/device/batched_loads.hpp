// Loads that should be in flight together, though not all are wanted.
//
// NVIDIA's loads take a predicate, so a condition costs them nothing. AMD's have none. There a condition is a branch,
// the compiler moves the load and its first use into it, and the wave waits for each load in turn. So on AMD these
// helpers load something in any case. tools/machine_code finds the places that need them.
#pragma once

#include "device/launch.hpp"
#include "device/memory.hpp"

namespace lc {

// The emulator follows AMD, so that its sanitizer sees the loads that are not wanted.
constexpr bool loads_have_predicates = LC_TUNED(true, false, true);

// Not const, which would put it in another address space.
[[maybe_unused]] static __device__ pack<uint32_t, 8> zeros;

template <class T> LC_FN const T *or_zeros(bool wanted, const T *from) {
    static_assert(sizeof(T) <= sizeof zeros);
    return wanted ? from : reinterpret_cast<const T *>(&zeros);
}

// These give T{}, and leave `from` unread, unless it is `wanted`. It is in global memory.
template <class T> LC_FN T load_if(bool wanted, const T *from) {
    if constexpr (loads_have_predicates) return wanted ? *from : T{};
    return *or_zeros(wanted, from);
}
template <class T> LC_FN T load_stream_if(bool wanted, const T *from) {
    if constexpr (loads_have_predicates) return wanted ? load_stream(from) : T{};
    return load_stream(or_zeros(wanted, from));
}
template <class T> LC_FN T load_constant_if(bool wanted, const T *from) {
    if constexpr (loads_have_predicates) return wanted ? load_constant(from) : T{};
    return load_constant(or_zeros(wanted, from));
}

template <class T> LC_FN void use_here([[maybe_unused]] const T &value) {
#ifdef __AMDGCN__
    uint32_t word[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(word, &value, sizeof value);
    LC_UNROLL
    for (uint32_t part : word) asm volatile("" : : "v"(part));
#endif
}

// Follows a batch of loads whose values are used only under conditions, and keeps the compiler from moving them there.
template <class T, int N> LC_FN void keep_together(const T (&batch)[N]) {
#ifdef __AMDGCN__
    __builtin_amdgcn_sched_barrier(0); // Or the scheduler might still wait for each in turn, to save registers.
#endif
    LC_UNROLL
    for (int k = 0; k < N; ++k) use_here(batch[k]);
}

// Sets batch[n] = load(first + n * step) where that is below `end`, which is above zero. The rest of the batch is
// unspecified: AMD loads the last item again.
template <class T, int N, class Load> LC_FN void load_batch(T (&batch)[N], int first, int step, int end, Load load) {
    LC_UNROLL
    for (int n = 0; n < N; ++n) {
        if constexpr (!loads_have_predicates)
            batch[n] = load(min(first + n * step, end - 1));
        else if (first + n * step < end)
            batch[n] = load(first + n * step);
    }
    keep_together(batch);
}

// A block of `Threads` calls store(k, load(k)) for each k below `count`, with `Loads` in flight in each thread.
template <int Threads, int Loads, class Load, class Store>
LC_FN void block_transfer(int count, Load load, Store store) {
    LC_NO_UNROLL
    for (int first = thread_id(); first < count; first += Loads * Threads) {
        decltype(load(0)) batch[Loads] = {};
        load_batch(batch, first, Threads, count, load);
        LC_UNROLL
        for (int n = 0; n < Loads; ++n)
            if (first + n * Threads < count) store(first + n * Threads, batch[n]);
    }
}

// Element k of an array of 64-bit integers if it is `wide`, and otherwise of 32-bit ones. Zero unless it is `wanted`.
LC_FN int64_t load_either_width(const void *array, bool wide, int64_t k, bool wanted = true) {
    if constexpr (loads_have_predicates)
        return !wanted ? 0 : wide ? static_cast<const int64_t *>(array)[k] : static_cast<const int32_t *>(array)[k];
    const int32_t *first = static_cast<const int32_t *>(array) + k * (1 + wide);
    const int32_t low = load_if(wanted, first), last = load_if(wanted, first + wide);
    return int64_t(uint64_t(last >> (wide ? 0 : 31)) << 32 | uint32_t(low));
}

// The same for unsigned numbers of 1, 2, 4 or 8 bytes, and only where loads have no predicates. A narrow one is cut out
// of its aligned word, whose other bytes may lie outside the array; so the emulator's sanitizer must look away.
#ifdef LACUNA_TARGET_EMULATED
__attribute__((no_sanitize("address")))
#endif
LC_FN uint64_t
load_any_width(const void *array, int bytes, int64_t k, bool wanted = true) {
    const char *at = static_cast<const char *>(array) + k * bytes;
    const auto offset = int(reinterpret_cast<uintptr_t>(at) % 4);
    using word __attribute__((may_alias)) = uint32_t;
    const word *first = or_zeros(wanted, reinterpret_cast<const uint32_t *>(at - offset));
    const uint64_t both = uint64_t(first[bytes == 8]) << 32 | first[0];
    return both >> 8 * offset & ~uint64_t(0) >> (64 - 8 * max(bytes, 1));
}

} // namespace lc
