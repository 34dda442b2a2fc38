/** @file
 *  Complex numbers: a real part, then an imaginary part. C++ sees a class under a HIP compiler and with Lacuna's HIP
 *  runtime, and otherwise a plain struct. */
#ifndef ROCSPARSE_COMPLEX_TYPES_H
#define ROCSPARSE_COMPLEX_TYPES_H

#if !defined(__cplusplus) || __cplusplus < 201402L ||                                                                  \
    (!defined(__HIPCC__) && !defined(LACUNA_PLATFORM_HOST) && !defined(LACUNA_PLATFORM_NVIDIA))

/** A complex number of single precision.
 *  @ingroup rocsparse_objects_types */
typedef struct {
    float x, /**< The real part. */
        y;   /**< The imaginary part. */
} rocsparse_float_complex;

/** A complex number of double precision.
 *  @ingroup rocsparse_objects_types */
typedef struct {
    double x, /**< The real part. */
        y;    /**< The imaginary part. */
} rocsparse_double_complex;

#else

extern "C++" {
#include <cmath>
#include <complex>
#include <hip/hip_runtime.h>
#include <ostream>

/** A complex number with arithmetic on host and device. It is laid out and passed as the C struct is. */
template <class T> class rocsparse_complex_num {
    using number = rocsparse_complex_num;

  public:
    T x, y;

    rocsparse_complex_num() = default;
    __host__ __device__ constexpr rocsparse_complex_num(T real, T imag = 0) : x(real), y(imag) {}
    __host__ __device__ constexpr rocsparse_complex_num(const std::complex<T> &z) : x(z.real()), y(z.imag()) {}
    template <class U>
    __host__ __device__ constexpr rocsparse_complex_num(const rocsparse_complex_num<U> &z) : x(T(z.x)), y(T(z.y)) {}
    __host__ __device__ operator std::complex<T>() const { return {x, y}; }

    __host__ __device__ number operator-() const { return {-x, -y}; }
    friend __host__ __device__ number operator+(number a, number b) { return {a.x + b.x, a.y + b.y}; }
    friend __host__ __device__ number operator-(number a, number b) { return {a.x - b.x, a.y - b.y}; }
    friend __host__ __device__ number operator*(number a, number b) {
        return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
    }
    /* Scaling by the divisor's size keeps its square from overflowing. */
    friend __host__ __device__ number operator/(number a, number b) {
        const T size = std::fmax(std::fabs(b.x), std::fabs(b.y));
        const number unit(b.x / size, -b.y / size), top = a * unit;
        const T bottom = b.x * unit.x - b.y * unit.y;
        return {top.x / bottom, top.y / bottom};
    }
    __host__ __device__ number &operator+=(number z) { return *this = *this + z; }
    __host__ __device__ number &operator-=(number z) { return *this = *this - z; }
    __host__ __device__ number &operator*=(number z) { return *this = *this * z; }
    __host__ __device__ number &operator/=(number z) { return *this = *this / z; }
    friend __host__ __device__ bool operator==(number a, number b) { return a.x == b.x && a.y == b.y; }
    friend __host__ __device__ bool operator!=(number a, number b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, number z) { return out << std::complex<T>(z.x, z.y); }
};

using rocsparse_float_complex = rocsparse_complex_num<float>;
using rocsparse_double_complex = rocsparse_complex_num<double>;

/* Callers spell these with std::, as they do for std::complex. */
namespace std { // NOLINT(cert-dcl58-cpp)
template <class T> __host__ __device__ T real(const rocsparse_complex_num<T> &z) { return z.x; }
template <class T> __host__ __device__ T imag(const rocsparse_complex_num<T> &z) { return z.y; }
template <class T> __host__ __device__ T abs(const rocsparse_complex_num<T> &z) { return hypot(z.x, z.y); }
template <class T> __host__ __device__ rocsparse_complex_num<T> conj(const rocsparse_complex_num<T> &z) {
    return {z.x, -z.y};
}
template <class T>
__host__ __device__ rocsparse_complex_num<T> fma(rocsparse_complex_num<T> a, rocsparse_complex_num<T> b,
                                                 rocsparse_complex_num<T> c) {
    return a * b + c;
}
} // namespace std
}

#endif

#endif
