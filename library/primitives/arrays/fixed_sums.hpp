// Reproducible sums by atomic additions.
//
// Integer additions give the same sum in any order. So a first pass finds the largest exponent among the terms of each
// element of a result, and a second adds the terms in fixed point below it, in 96 bits.
//
// Each element has its own scale, and each term is rounded to 2^-58 of the largest, which is finer than a double's last
// bit. The real and imaginary parts of a complex number count as two elements.
#pragma once

#include "device/kernel.hpp"

namespace lc {

constexpr int not_finite = 2047; // The biased exponent of a double's infinities and NaNs.
constexpr int point = 56;        // The bits after the binary point, once the largest term is scaled to between 2 and 4.

template <class T> [[maybe_unused]] constexpr int parts = is_complex<T> ? 2 : 1;

LC_FN int exponent_of(double term) { return int(bit_cast<uint64_t>(term) >> 52) & not_finite; }
LC_FN double with_exponent(int biased) { return bit_cast<double>(uint64_t(biased) << 52); }

// The sums of `count` elements from `first` on. All zeros is a sum without terms.
struct fixed_sums {
    int64_t first;
    uint32_t count;
    uint64_t *low; // Signed. Where a term is not finite, bits that say which kinds of those there were.
    int *high;     // Multiples of 2^64: the times that `low` has wrapped, up or down.
    int *top;      // The largest biased exponent.

    enum : uint64_t { plus_infinity = 1, minus_infinity = 2 }; // Both make a NaN, as they do in a sum.

    // The term in units of 2^(exponent - 1024 - point), so below 2^58. Zero if the sum is not finite.
    LC_FN uint64_t fixed(uint32_t at, int exponent, double term) const {
        if (exponent_of(term) != not_finite)
            return uint64_t(
                std::llrint(term * with_exponent(not_finite - max(exponent, 1)) * double(int64_t(1) << point)));
        atomic_or(low + at, term > 0 ? plus_infinity : term < 0 ? minus_infinity : plus_infinity | minus_infinity);
        return 0;
    }

    // For an addition to low[at], which held `before`. It wrapped if the result's sign is that of neither operand.
    LC_FN void carry(uint32_t at, uint64_t before, uint64_t addend) const {
        const uint64_t after = before + addend;
        if (((before ^ after) & (addend ^ after)) >> 63) atomic_add(high + at, addend >> 63 ? -1 : 1);
    }

    LC_FN double value(int64_t at) const {
        const uint64_t word = low[at];
        const double infinity = with_exponent(not_finite), sum = high[at] * 0x1p64 + double(int64_t(word));
        if (top[at] != not_finite) return std::ldexp(sum, max(top[at], 1) - 1024 - point);
        return (word & plus_infinity ? infinity : 0) - (word & minus_infinity ? infinity : 0);
    }
};

} // namespace lc
