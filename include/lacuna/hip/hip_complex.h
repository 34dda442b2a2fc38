/** @file
 *  HIP's complex numbers and their arithmetic: x is the real part and y the imaginary one. */
#ifndef LACUNA_HIP_COMPLEX_H
#define LACUNA_HIP_COMPLEX_H

#include <math.h>

#ifdef __CUDACC__
#define LACUNA_HIP_INLINE static inline __host__ __device__
#else
#define LACUNA_HIP_INLINE static inline
#endif

typedef struct __attribute__((aligned(8))) hipFloatComplex {
    float x, y;
} hipFloatComplex;

typedef struct __attribute__((aligned(16))) hipDoubleComplex {
    double x, y;
} hipDoubleComplex;

typedef hipFloatComplex hipComplex;

/* Single precision. */

LACUNA_HIP_INLINE hipFloatComplex make_hipFloatComplex(float real, float imag) {
    const hipFloatComplex z = {real, imag};
    return z;
}
LACUNA_HIP_INLINE float hipCrealf(hipFloatComplex z) { return z.x; }
LACUNA_HIP_INLINE float hipCimagf(hipFloatComplex z) { return z.y; }
LACUNA_HIP_INLINE float hipCabsf(hipFloatComplex z) { return hypotf(z.x, z.y); }
LACUNA_HIP_INLINE float hipCsqabsf(hipFloatComplex z) { return z.x * z.x + z.y * z.y; }
LACUNA_HIP_INLINE hipFloatComplex hipConjf(hipFloatComplex z) { return make_hipFloatComplex(z.x, -z.y); }
LACUNA_HIP_INLINE hipFloatComplex hipCaddf(hipFloatComplex a, hipFloatComplex b) {
    return make_hipFloatComplex(a.x + b.x, a.y + b.y);
}
LACUNA_HIP_INLINE hipFloatComplex hipCsubf(hipFloatComplex a, hipFloatComplex b) {
    return make_hipFloatComplex(a.x - b.x, a.y - b.y);
}
LACUNA_HIP_INLINE hipFloatComplex hipCmulf(hipFloatComplex a, hipFloatComplex b) {
    return make_hipFloatComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
LACUNA_HIP_INLINE hipFloatComplex hipCfmaf(hipFloatComplex a, hipFloatComplex b, hipFloatComplex c) {
    return hipCaddf(hipCmulf(a, b), c);
}
/** Scaling by the divisor's size keeps its square from overflowing. */
LACUNA_HIP_INLINE hipFloatComplex hipCdivf(hipFloatComplex a, hipFloatComplex b) {
    const float size = fmaxf(fabsf(b.x), fabsf(b.y));
    const hipFloatComplex unit = make_hipFloatComplex(b.x / size, -b.y / size);
    const hipFloatComplex top = hipCmulf(make_hipFloatComplex(a.x / size, a.y / size), unit);
    return make_hipFloatComplex(top.x / hipCsqabsf(unit), top.y / hipCsqabsf(unit));
}

/* Double precision. */

LACUNA_HIP_INLINE hipDoubleComplex make_hipDoubleComplex(double real, double imag) {
    const hipDoubleComplex z = {real, imag};
    return z;
}
LACUNA_HIP_INLINE double hipCreal(hipDoubleComplex z) { return z.x; }
LACUNA_HIP_INLINE double hipCimag(hipDoubleComplex z) { return z.y; }
LACUNA_HIP_INLINE double hipCabs(hipDoubleComplex z) { return hypot(z.x, z.y); }
LACUNA_HIP_INLINE double hipCsqabs(hipDoubleComplex z) { return z.x * z.x + z.y * z.y; }
LACUNA_HIP_INLINE hipDoubleComplex hipConj(hipDoubleComplex z) { return make_hipDoubleComplex(z.x, -z.y); }
LACUNA_HIP_INLINE hipDoubleComplex hipCadd(hipDoubleComplex a, hipDoubleComplex b) {
    return make_hipDoubleComplex(a.x + b.x, a.y + b.y);
}
LACUNA_HIP_INLINE hipDoubleComplex hipCsub(hipDoubleComplex a, hipDoubleComplex b) {
    return make_hipDoubleComplex(a.x - b.x, a.y - b.y);
}
LACUNA_HIP_INLINE hipDoubleComplex hipCmul(hipDoubleComplex a, hipDoubleComplex b) {
    return make_hipDoubleComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
LACUNA_HIP_INLINE hipDoubleComplex hipCfma(hipDoubleComplex a, hipDoubleComplex b, hipDoubleComplex c) {
    return hipCadd(hipCmul(a, b), c);
}
/** Scaling by the divisor's size keeps its square from overflowing. */
LACUNA_HIP_INLINE hipDoubleComplex hipCdiv(hipDoubleComplex a, hipDoubleComplex b) {
    const double size = fmax(fabs(b.x), fabs(b.y));
    const hipDoubleComplex unit = make_hipDoubleComplex(b.x / size, -b.y / size);
    const hipDoubleComplex top = hipCmul(make_hipDoubleComplex(a.x / size, a.y / size), unit);
    return make_hipDoubleComplex(top.x / hipCsqabs(unit), top.y / hipCsqabs(unit));
}

/* Between the two. */

LACUNA_HIP_INLINE hipComplex make_hipComplex(float real, float imag) { return make_hipFloatComplex(real, imag); }
LACUNA_HIP_INLINE hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
    return make_hipFloatComplex((float)z.x, (float)z.y);
}
LACUNA_HIP_INLINE hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) {
    return make_hipDoubleComplex((double)z.x, (double)z.y);
}

#endif
