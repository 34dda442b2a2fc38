/** @file
 *  HIP's complex numbers: x is the real part and y the imaginary one. */
#ifndef LACUNA_HIP_COMPLEX_H
#define LACUNA_HIP_COMPLEX_H

typedef struct __attribute__((aligned(8))) hipFloatComplex {
    float x, y;
} hipFloatComplex;

typedef struct __attribute__((aligned(16))) hipDoubleComplex {
    double x, y;
} hipDoubleComplex;

typedef hipFloatComplex hipComplex;

static inline hipFloatComplex make_hipFloatComplex(float real, float imag) {
    const hipFloatComplex z = {real, imag};
    return z;
}
static inline hipDoubleComplex make_hipDoubleComplex(double real, double imag) {
    const hipDoubleComplex z = {real, imag};
    return z;
}
static inline hipComplex make_hipComplex(float real, float imag) { return make_hipFloatComplex(real, imag); }
static inline float hipCrealf(hipFloatComplex z) { return z.x; }
static inline float hipCimagf(hipFloatComplex z) { return z.y; }
static inline double hipCreal(hipDoubleComplex z) { return z.x; }
static inline double hipCimag(hipDoubleComplex z) { return z.y; }
static inline hipFloatComplex hipConjf(hipFloatComplex z) { return make_hipFloatComplex(z.x, -z.y); }
static inline hipDoubleComplex hipConj(hipDoubleComplex z) { return make_hipDoubleComplex(z.x, -z.y); }

#endif
