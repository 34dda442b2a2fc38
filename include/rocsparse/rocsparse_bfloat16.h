/** @file
 *  bfloat16, the upper half of a float. A HIP compiler sees a class, and any other a plain struct. */
#ifndef ROCSPARSE_BFLOAT16_H
#define ROCSPARSE_BFLOAT16_H

#include <stdint.h>

#if !defined(__cplusplus) || __cplusplus < 201103L || !defined(__HIPCC__)

/** A bfloat16 number.
 *  @ingroup rocsparse_objects_types */
typedef struct {
    uint16_t data; /**< The sign, the exponent and the first seven bits of the fraction. */
} rocsparse_bfloat16;

#else

#include <hip/hip_runtime.h>

/** Converts to float, in which its arithmetic, comparison and printing are done. */
struct rocsparse_bfloat16 {
    uint16_t data;

    /** How a float is narrowed: by dropping bits, or to the nearest value with ties toward zero or to even. */
    enum rocsparse_truncate_t { rocsparse_truncate, rocsparse_round_near_zero, rocsparse_round_near_even };

    rocsparse_bfloat16() = default;
    __host__ __device__ rocsparse_bfloat16(double value, rocsparse_truncate_t rounding = rocsparse_round_near_even) {
        const float single = float(value);
        uint32_t bits;
        __builtin_memcpy(&bits, &single, sizeof bits);
        if ((bits << 1) > 0xff000000U)
            bits |= 0x400000U; /* A NaN stays one. */
        else if (rounding != rocsparse_truncate)
            bits += 0x7fffU + (rounding == rocsparse_round_near_even ? (bits >> 16) & 1U : 0U);
        data = uint16_t(bits >> 16);
    }
    __host__ __device__ operator float() const {
        const uint32_t bits = uint32_t(data) << 16;
        float value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }
    __host__ __device__ rocsparse_bfloat16 &operator+=(float value) { return *this = *this + value; }
    __host__ __device__ rocsparse_bfloat16 &operator-=(float value) { return *this = *this - value; }
    __host__ __device__ rocsparse_bfloat16 &operator*=(float value) { return *this = *this * value; }
    __host__ __device__ rocsparse_bfloat16 &operator/=(float value) { return *this = *this / value; }
};

#endif

#endif
