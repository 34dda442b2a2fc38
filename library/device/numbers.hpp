// The value types, and arithmetic that reads the same for real and complex numbers.
#pragma once

#include "target.hpp"

namespace lc {

template <class To, class From> LC_HOST_FN To bit_cast(const From &from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
    return to;
}

// Mixed types meet as in a sum. Being exact matches, these also win over the GPU compilers' own min and max.
template <class A, class B> LC_HOST_FN constexpr auto min(A a, B b) {
    using T = decltype(a + b);
    return T(b) < T(a) ? T(b) : T(a);
}
template <class A, class B> LC_HOST_FN constexpr auto max(A a, B b) {
    using T = decltype(a + b);
    return T(a) < T(b) ? T(b) : T(a);
}
template <class T> LC_HOST_FN constexpr T clamp(T value, same<T> low, same<T> high) {
    return min(max(value, low), high);
}
template <class T> LC_HOST_FN constexpr T ceil_div(T a, same<T> b) { return a / b + (a % b != 0); }
template <class T> constexpr T largest = std::numeric_limits<T>::max();

// The two 16-bit formats only store; arithmetic is done in float.
struct f16 {
    uint16_t bits;
    f16() = default;
    LC_FN explicit f16(float value) : bits(target::to_half(value)) {}
    LC_FN explicit operator float() const { return target::from_half(bits); }
};

struct bf16 {
    uint16_t bits;
    bf16() = default;
    LC_FN explicit bf16(float value) { // Rounds to nearest, ties to even.
        const auto wide = bit_cast<uint32_t>(value);
        const bool is_nan = (wide & 0x7FFFFFFF) > 0x7F800000;
        bits = uint16_t(is_nan ? (wide >> 16) | 0x40 : (wide + 0x7FFF + ((wide >> 16) & 1)) >> 16);
    }
    LC_FN explicit operator float() const { return bit_cast<float>(uint32_t(bits) << 16); }
};

// Aligned like the public types, to its parts.
template <class R> struct complex {
    R re, im;
    complex() = default;
    LC_HOST_FN constexpr complex(R real, R imag = 0) : re(real), im(imag) {}

    friend LC_HOST_FN complex operator-(complex a) { return {-a.re, -a.im}; }
    friend LC_HOST_FN complex operator+(complex a, complex b) { return {a.re + b.re, a.im + b.im}; }
    friend LC_HOST_FN complex operator-(complex a, complex b) { return {a.re - b.re, a.im - b.im}; }
    friend LC_HOST_FN complex operator*(complex a, complex b) {
        return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    }
    friend LC_HOST_FN complex operator*(R a, complex b) { return {a * b.re, a * b.im}; }
    friend LC_HOST_FN complex operator*(complex a, R b) { return b * a; }
    friend LC_HOST_FN complex operator/(complex a, R b) { return {a.re / b, a.im / b}; }
    friend LC_HOST_FN complex operator/(complex a, complex b) { // Scaled, so that |b|^2 need not be representable.
        const R size = max(std::fabs(b.re), std::fabs(b.im));
        const complex unit = b / size;
        return a / size * complex(unit.re, -unit.im) / (unit.re * unit.re + unit.im * unit.im);
    }
    friend LC_HOST_FN bool operator==(complex a, complex b) { return a.re == b.re && a.im == b.im; }
    friend LC_HOST_FN bool operator!=(complex a, complex b) { return !(a == b); }
    LC_HOST_FN complex &operator+=(complex b) { return *this = *this + b; }
    LC_HOST_FN complex &operator-=(complex b) { return *this = *this - b; }
    LC_HOST_FN complex &operator*=(complex b) { return *this = *this * b; }
    LC_HOST_FN complex &operator/=(complex b) { return *this = *this / b; }
};
using c32 = complex<float>;
using c64 = complex<double>;

template <class T> constexpr bool is_complex = std::is_same_v<T, c32> || std::is_same_v<T, c64>;
template <class T> constexpr bool is_half = std::is_same_v<T, f16> || std::is_same_v<T, bf16>;
template <class T>
using real_of =
    std::conditional_t<std::is_same_v<T, c32>, float, std::conditional_t<std::is_same_v<T, c64>, double, T>>;

template <class T> LC_HOST_FN real_of<T> real(T a) {
    if constexpr (is_complex<T>)
        return a.re;
    else
        return a;
}
template <class T> LC_HOST_FN real_of<T> imag([[maybe_unused]] T a) {
    if constexpr (is_complex<T>)
        return a.im;
    else
        return T{};
}
template <class T> LC_HOST_FN T conj_if([[maybe_unused]] bool conjugate, T a) {
    if constexpr (is_complex<T>)
        return {a.re, conjugate ? -a.im : a.im};
    else
        return a;
}
template <class T> LC_HOST_FN T conj(T a) { return conj_if(true, a); }
template <class T> LC_FN real_of<T> abs(T a) {
    if constexpr (is_complex<T>)
        return std::hypot(a.re, a.im);
    else
        return std::fabs(a);
}

// Between any two value types. A real type takes the real part.
template <class To, class From> LC_HOST_FN To convert(From from) {
    if constexpr (std::is_same_v<To, From>)
        return from;
    else if constexpr (is_half<From>)
        return convert<To>(float(from));
    else if constexpr (is_half<To>)
        return To(float(real(from)));
    else if constexpr (is_complex<To>)
        return To(real_of<To>(real(from)), real_of<To>(imag(from)));
    else
        return To(real(from));
}

} // namespace lc
