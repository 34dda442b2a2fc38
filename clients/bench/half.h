// IEEE half precision, for which C11 has no type.
#pragma once

#include <math.h>
#include <stdint.h>

static inline double from_half(uint16_t bits) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const double finite = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    const double size = exponent < 31 ? finite : (double)(fraction ? NAN : INFINITY);
    return bits >> 15 ? -size : size;
}

// For a number within its range. A significand that rounds up to 2,048 carries into the exponent.
static inline uint16_t to_half(double value) {
    const int exponent = fabs(value) < 0x1p-14 ? -14 : ilogb(value);
    const long size = ((long)(exponent + 14) << 10) + lrint(ldexp(fabs(value), 10 - exponent));
    return (uint16_t)(size | (value < 0 ? 0x8000 : 0));
}
