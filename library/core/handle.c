#include "core/handle.h"

#include <math.h>

static double from_half(uint16_t bits) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const double special = fraction ? (double)NAN : (double)INFINITY;
    const double size = exponent == 31 ? special
                        : exponent     ? ldexp(1024 + fraction, exponent - 25)
                                       : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

// It is the upper half of a float.
static double from_bfloat(uint16_t bits) {
    const union {
        uint32_t bits;
        float value;
    } wide = {(uint32_t)bits << 16};
    return (double)wide.value;
}

lc_scalar lc_scalar_of(rocsparse_handle handle, const void *pointer, lc_type type) {
    lc_scalar scalar = {.type = type};
    if (!lc_in_host_mode(handle)) {
        scalar.device = pointer;
    } else if (type == LC_F16 || type == LC_BF16) {
        scalar.real = (type == LC_F16 ? from_half : from_bfloat)(*(const uint16_t *)pointer);
    } else if (type == LC_I32) {
        scalar.real = *(const int32_t *)pointer;
    } else if (type == LC_F32 || type == LC_C32) {
        const float *parts = pointer;
        scalar.real = (double)parts[0];
        scalar.imag = type == LC_C32 ? (double)parts[1] : 0;
    } else if (type == LC_F64 || type == LC_C64) {
        const double *parts = pointer;
        scalar.real = parts[0];
        scalar.imag = type == LC_C64 ? parts[1] : 0;
    }
    return scalar;
}
