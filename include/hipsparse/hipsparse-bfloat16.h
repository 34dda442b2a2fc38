/** @file
 *  bfloat16, the upper half of a float. C++11 sees a class, and C a plain struct. */
#ifndef HIPSPARSE_BFLOAT16_H
#define HIPSPARSE_BFLOAT16_H

#include <stdint.h>

#if !defined(__cplusplus) || __cplusplus < 201103L

/** A value of the type HIP_R_16BF. C++11 also has conversions and arithmetic for it.
 *  @ingroup hipsparse_objects */
typedef struct hipsparseBfloat16 {
    uint16_t data; /**< The sign, the exponent and the first 7 bits of the fraction. */
} hipsparseBfloat16;

#else

/** Made from a float by rounding to nearest, ties to even. Its arithmetic is done in float. */
class hipsparseBfloat16 {
  public:
    uint16_t data;

    hipsparseBfloat16() = default;
    explicit hipsparseBfloat16(float value) { *this = value; }
    hipsparseBfloat16 &operator=(float value) {
        uint32_t bits;
        __builtin_memcpy(&bits, &value, sizeof bits);
        const bool is_nan = (bits << 1) > 0xff000000U;
        data = uint16_t((is_nan ? bits | 0x400000U : bits + 0x7fffU + ((bits >> 16) & 1U)) >> 16);
        return *this;
    }
    operator float() const {
        const uint32_t bits = uint32_t(data) << 16;
        float value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }
    hipsparseBfloat16 &operator+=(float value) { return *this = *this + value; }
    hipsparseBfloat16 &operator-=(float value) { return *this = *this - value; }
    hipsparseBfloat16 &operator*=(float value) { return *this = *this * value; }
    hipsparseBfloat16 &operator/=(float value) { return *this = *this / value; }
};

#endif

#endif
