// How a wave hands a number to the waves that wait for it.
//
// A result is its own ready flag. Its place starts with all bits set, a NaN that stands for "unknown", and is written
// once, with a value that is sure to differ from that. So a row learns that a dependency is done, and gets its value,
// in one trip to memory. Nothing else is read on the strength of a result, so no fence is needed.
#pragma once

#include "device/kernel.hpp"

namespace lc {

template <class T> using bits_of = std::conditional_t<sizeof(real_of<T>) == 4, uint32_t, uint64_t>;

template <class T> LC_FN T unknown() {
    const auto part = bit_cast<real_of<T>>(~bits_of<T>(0));
    if constexpr (is_complex<T>)
        return {part, part};
    else
        return part;
}

// All ones exactly if the value is unknown. The high word of a real number is enough to tell. The parts of a complex
// number may arrive apart, so it is unknown while either is.
template <class T> LC_FN uint32_t mark(T value) {
    if constexpr (is_complex<T>)
        return max(mark(value.re), mark(value.im));
    else
        return bit_cast<pack<uint32_t, sizeof(T) / 4>>(value)[sizeof(T) / 4 - 1];
}

template <class... T> LC_FN bool is_known(T... values) {
    uint32_t highest = 0;
    ((highest = max(highest, mark(values))), ...);
    return highest != ~0U;
}

// Changes the NaNs that would pass for unknown into other NaNs, so that no data can make a wave wait for ever.
template <class T> LC_FN T as_known(T value) {
    if constexpr (is_complex<T>) {
        return {as_known(value.re), as_known(value.im)};
    } else {
        auto words = bit_cast<pack<uint32_t, sizeof(T) / 4>>(value);
        words[sizeof(T) / 4 - 1] = min(mark(value), ~1U);
        return bit_cast<T>(words);
    }
}

template <scope Scope = scope::device, class T> LC_FN void publish(T *result, same<T> value) {
    store_fresh<Scope>(result, as_known(value));
}

// Reads the result again unless it is known.
template <scope Scope = scope::device, class T> LC_FN void refresh(T &value, const T *result) {
    if (!is_known(value)) value = load_fresh<Scope>(result);
}

// The whole wave waits for one result.
template <class T> LC_FN void await(const T *result) {
    poll([&] { return is_known(load_fresh(result)); });
}

} // namespace lc
