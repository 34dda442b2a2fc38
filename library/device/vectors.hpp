// Arithmetic on whole packs, with vector instructions where the target has them.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// sum += factor * x. The CPU's compiler would find the vector form only now and then.
template <class T, int N, class X> LC_FN void add_multiple(pack<T, N> &sum, T factor, const pack<X, N> &x) {
#ifdef LACUNA_TARGET_HOST
    if constexpr (std::is_floating_point_v<T> && std::is_same_v<T, X>) {
        using vector __attribute__((vector_size(sizeof sum), aligned(sizeof(T)), may_alias)) = T;
        *reinterpret_cast<vector *>(&sum) += factor * *reinterpret_cast<const vector *>(&x);
        return;
    }
#endif
    LC_UNROLL
    for (int v = 0; v < N; ++v) sum[v] += factor * convert<T>(x[v]);
}

// Two numbers that are added or multiplied each with its like.
template <class T, bool = std::is_floating_point_v<T>> struct two_of {
    T first, second;
    using type = two_of;
    LC_FN T operator[](int k) const { return k ? second : first; }
    LC_FN two_of operator+(two_of other) const { return {first + other.first, second + other.second}; }
    LC_FN two_of operator*(two_of other) const { return {first * other.first, second * other.second}; }
};
#ifdef LACUNA_TARGET_HOST
template <class T> struct two_of<T, true> { using type __attribute__((vector_size(2 * sizeof(T)))) = T; };
#endif
template <class T> using side_by_side = typename two_of<T>::type;

// Adds the first `count` of four terms to `sum`, in order and with no branch. For the CPU.
template <class T> LC_FN T add_first(T sum, side_by_side<T> low, side_by_side<T> high, int64_t count) {
    static const int32_t masks[32] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    const char *mask = reinterpret_cast<const char *>(masks + 16) - count * int64_t(sizeof(T));
    for (side_by_side<T> two : {low, high}) {
        int32_t bits __attribute__((vector_size(sizeof two))), kept __attribute__((vector_size(sizeof two)));
        memcpy(&bits, &two, sizeof two);
        memcpy(&kept, mask, sizeof two);
        bits &= kept, mask += sizeof two;
        memcpy(static_cast<void *>(&two), &bits, sizeof two);
        sum = sum + two[0] + two[1];
    }
    return sum;
}

// to[v * step] += terms[v] for v < count, atomically. With `Whole`, that is all of one aligned pack.
template <bool Whole, class T, int N>
LC_FN void add_atomically(T *to, int64_t step, int count, const pack<T, N> &terms) {
#if __CUDA_ARCH__ >= 900
    if constexpr (Whole && std::is_same_v<T, float> && N == 4)
        atomicAdd(reinterpret_cast<float4 *>(to), bit_cast<float4>(terms));
    else
#endif
    {
        LC_UNROLL
        for (int v = 0; v < N; ++v)
            if (Whole || v < count) atomic_add(to + (Whole ? v : v * step), terms[v]);
    }
}

} // namespace lc
