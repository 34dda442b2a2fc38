// Gaussian elimination and Givens rotations on a few equations that a thread holds in registers.
#pragma once

#include "device/kernel.hpp"
#include "device/roots.hpp"
#include "ops/solve/banded/methods.h"

namespace lc {

// An lc_banded whose values have the type T.
template <class T> struct banded {
    int64_t rows, systems, row_stride, band_stride, x_stride;
    const T *band[5];
    T *x;

    explicit banded(const lc_banded &view)
        : rows(view.rows), systems(view.systems), row_stride(view.row_stride), band_stride(view.band_stride),
          x_stride(view.x_stride), x(static_cast<T *>(view.x)) {
        for (int k = 0; k < 5; ++k) band[k] = static_cast<const T *>(view.band[k]);
    }
};

// The coefficients of N unknowns, and then the right-hand side.
template <class T, int N> struct equation {
    T item[N + 1];
    LC_FN T &operator[](int k) { return item[k]; }
    LC_FN const T &operator[](int k) const { return item[k]; }
};

// The 1-norm, which needs no root.
template <class T> LC_FN real_of<T> magnitude(T a) {
    if constexpr (is_complex<T>)
        return std::fabs(a.re) + std::fabs(a.im);
    else
        return std::fabs(a);
}

template <class T> LC_FN real_of<T> squared_norm(T a) {
    if constexpr (is_complex<T>)
        return a.re * a.re + a.im * a.im;
    else
        return a * a;
}

// A complex number is scaled first, so that its square neither overflows nor underflows.
template <class T> LC_FN T reciprocal(T a) {
    if constexpr (is_complex<T>) {
        const real_of<T> scale = 1 / magnitude(a);
        const T unit = a * scale;
        return conj(unit) * (scale / squared_norm(unit));
    } else {
        return 1 / a;
    }
}

// A Givens rotation of the two equations, after which `other` lacks the unknown `Column`. Earlier columns are ignored.
template <int Column, class T, int N> LC_FN void rotate(equation<T, N> &pivot, equation<T, N> &other) {
    using R = real_of<T>;
    constexpr R least_square = std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
    T c = pivot[Column], s = other[Column];
    R square = squared_norm(c) + squared_norm(s);
    // Scale only where the square has lost digits or overflowed.
    if (!(square > least_square && square < largest<R>)) {
        const R size = magnitude(c) + magnitude(s);
        c = size == 0 ? T(1) : c / size;
        s = size == 0 ? T(0) : s / size;
        square = squared_norm(c) + squared_norm(s);
    }
    const R scale = inverse_sqrt(square);
    c = c * scale;
    s = s * scale;
    LC_UNROLL
    for (int k = Column; k <= N; ++k) {
        const T above = pivot[k], below = other[k];
        pivot[k] = conj(c) * above + conj(s) * below;
        other[k] = c * below - s * above;
    }
}

// Takes the unknown `Step` out of the equations after rows[Step], which is left with the reciprocal of its pivot.
// Their coefficients of that unknown are not cleared, and mean nothing afterwards.
template <lc_elimination Method, int Step = 0, class T, int N, int Count>
LC_FN void eliminate(equation<T, N> (&rows)[Count]) {
    equation<T, N> &pivot = rows[Step];
    LC_UNROLL
    for (int i = Step + 1; i < Count; ++i) {
        if constexpr (Method == LC_ROTATIONS) rotate<Step>(pivot, rows[i]);
        if constexpr (Method == LC_PARTIAL_PIVOTING) {
            const bool exchange = magnitude(rows[i][Step]) > magnitude(pivot[Step]);
            LC_UNROLL
            for (int k = Step; k <= N; ++k) {
                const T above = pivot[k], below = rows[i][k];
                pivot[k] = exchange ? below : above;
                rows[i][k] = exchange ? above : below;
            }
        }
    }
    const T inverse = reciprocal(pivot[Step]);
    if constexpr (Method != LC_ROTATIONS) {
        LC_UNROLL
        for (int i = Step + 1; i < Count; ++i) {
            // A CPU divides quickly, and the next pivot waits for this.
            const T factor = LC_SERIAL_BLOCKS && !is_complex<T> ? rows[i][Step] / pivot[Step] : rows[i][Step] * inverse;
            LC_UNROLL
            for (int k = Step + 1; k <= N; ++k) rows[i][k] -= factor * pivot[k];
        }
    }
    pivot[Step] = inverse;
}

// Solves a pivot's equation for x[Step], given the unknowns after it.
template <int Step = 0, class T, int N> LC_FN void substitute(const equation<T, N> &pivot, T (&x)[N]) {
    T rest = pivot[N];
    LC_UNROLL
    for (int k = N - 1; k > Step; --k) rest -= pivot[k] * x[k];
    x[Step] = rest * pivot[Step];
}

// The equation one column on: the first of its `Band` leading unknowns is gone, and it lacks the new last one.
template <int Band, class T, int N> LC_FN equation<T, N> advanced(equation<T, N> row) {
    LC_UNROLL
    for (int k = 0; k + 1 < Band; ++k) row[k] = row[k + 1];
    row[Band - 1] = T{};
    return row;
}

} // namespace lc
