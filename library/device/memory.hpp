// Loads and stores with cache hints, and atomic updates.
#pragma once

#include "device/numbers.hpp"

namespace lc {

// N values that move in one instruction. The address must be aligned to their size, up to 16 bytes.
template <class T, int N> struct alignas(sizeof(T) * N < 16 ? sizeof(T) * N : 16) pack {
    T item[N];
    LC_FN T &operator[](int k) { return item[k]; }
    LC_FN const T &operator[](int k) const { return item[k]; }
};

LC_HOST_FN bool is_aligned(const void *address, size_t bytes) {
    return reinterpret_cast<uintptr_t>(address) % bytes == 0;
}

// A T as the widest words that its alignment allows.
template <class T, size_t Widest = 16> struct words {
    static constexpr size_t width = alignof(T) < Widest ? alignof(T) : Widest;
    static constexpr int count = sizeof(T) / width;
    using word = std::conditional_t<
        width == 1, uint8_t,
        std::conditional_t<
            width == 2, uint16_t,
            std::conditional_t<width == 4, uint32_t, std::conditional_t<width == 8, uint64_t, target::word16>>>>;
    word item[count];

    template <class Load> static LC_FN T load(const T *from, Load load_word) {
        words all;
        LC_UNROLL
        for (int k = 0; k < count; ++k) all.item[k] = load_word(reinterpret_cast<const word *>(from) + k);
        return bit_cast<T>(all);
    }
    template <class Store> static LC_FN void store(T *to, T value, Store store_word) {
        const auto all = bit_cast<words>(value);
        LC_UNROLL
        for (int k = 0; k < count; ++k) store_word(reinterpret_cast<word *>(to) + k, all.item[k]);
    }
};

// For global memory that is read once, and should not push other data out of the caches.
template <class T> LC_FN T load_stream(const T *from) {
    if constexpr (LC_SERIAL_BLOCKS)
        return *from;
    else
        return words<T>::load(from, [](auto *word) { return target::load_stream(word); });
}

// For global memory that nothing writes while the kernel runs.
template <class T> LC_FN T load_constant(const T *from) {
    if constexpr (LC_SERIAL_BLOCKS)
        return *from;
    else
        return words<T>::load(from, [](auto *word) { return target::load_constant(word); });
}

// The same, where every thread of the grid reads one address.
template <class T> LC_FN T load_uniform(const T *from) {
    if constexpr (LC_SERIAL_BLOCKS)
        return *from;
    else
        return words<T>::load(from, [](auto *word) { return target::load_uniform(word); });
}

// For global memory that the kernel will not read again.
template <class T> LC_FN void store_stream(T *to, same<T> value) {
    if constexpr (LC_SERIAL_BLOCKS)
        *to = value;
    else
        words<T>::store(to, value, [](auto *address, auto word) { target::store_stream(address, word); });
}

// The atomic updates return the old value and order no other access. They take 32- and 64-bit integers;
// atomic_add also takes real numbers, and complex ones part by part, and the exchange narrower unsigned integers.
template <scope Scope = scope::device, class T> LC_FN T atomic_add(T *to, same<T> value) {
    if constexpr (is_complex<T>)
        return {target::fetch_add<Scope>(&to->re, value.re), target::fetch_add<Scope>(&to->im, value.im)};
    else
        return target::fetch_add<Scope>(to, value);
}
template <scope Scope = scope::device, class T> LC_FN T atomic_or(T *to, same<T> value) {
    return target::fetch_or<Scope>(to, value);
}
template <scope Scope = scope::device, class T> LC_FN T atomic_min(T *to, same<T> value) {
    return target::fetch_min<Scope>(to, value);
}
template <scope Scope = scope::device, class T> LC_FN T atomic_max(T *to, same<T> value) {
    return target::fetch_max<Scope>(to, value);
}
template <scope Scope = scope::device, class T>
LC_FN T atomic_compare_exchange(T *to, same<T> expected, same<T> value) {
    return target::compare_exchange<Scope>(to, expected, value);
}

} // namespace lc
