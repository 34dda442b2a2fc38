/** @file
 *  __half, the type of HIP_R_16F. On NVIDIA it is CUDA's. On the CPU, C++ has a class whose arithmetic is done in
 * float. C has only the bits, as __half_raw. */
#ifndef LACUNA_HIP_FP16_H
#define LACUNA_HIP_FP16_H

/* NOLINTBEGIN(bugprone-reserved-identifier): HIP's own words. */
#if defined(LACUNA_PLATFORM_NVIDIA) && defined(__cplusplus)
#include <cuda_fp16.h>
#else

typedef struct __half_raw {
    unsigned short x;
} __half_raw;

#ifdef __cplusplus
#include <math.h>
#include <stdint.h>
#include <string.h>

/** IEEE half precision. It is made from a float by rounding to nearest, ties to even. */
class __half {
  public:
    __half() = default;
    __half(__half_raw raw) : bits(raw.x) {}
    __half(float value) {
        uint32_t wide;
        memcpy(&wide, &value, sizeof wide);
        const uint32_t magnitude = wide & 0x7FFFFFFF;
        uint32_t narrow = ((magnitude + 0xFFF + ((magnitude >> 13) & 1)) >> 13) - (112 << 10);
        if (fabsf(value) < ldexpf(1, -14)) narrow = uint32_t(nearbyintf(ldexpf(fabsf(value), 24))); // Subnormal.
        if (fabsf(value) >= 65520.0F) narrow = 0x7C00;
        if (magnitude > 0x7F800000) narrow = 0x7E00;
        bits = uint16_t(((wide >> 16) & 0x8000) | narrow);
    }

    operator __half_raw() const { return {bits}; }
    operator float() const {
        const int exponent = (bits >> 10) & 0x1F, fraction = bits & 0x3FF;
        float magnitude = exponent ? ldexpf(float(fraction + 0x400), exponent - 25) : ldexpf(float(fraction), -24);
        if (exponent == 0x1F) magnitude = fraction ? NAN : INFINITY;
        return bits & 0x8000 ? -magnitude : magnitude;
    }

    __half &operator+=(float value) { return *this = *this + value; }
    __half &operator-=(float value) { return *this = *this - value; }
    __half &operator*=(float value) { return *this = *this * value; }
    __half &operator/=(float value) { return *this = *this / value; }

  private:
    uint16_t bits;
};
typedef __half half;

inline __half __float2half(float value) { return value; }
inline __half __float2half_rn(float value) { return value; }
inline float __half2float(__half value) { return value; }
#endif

#endif
/* NOLINTEND(bugprone-reserved-identifier) */

#endif
