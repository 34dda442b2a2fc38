// The arithmetic of a row. Its dependencies k take their turns from left to right:
//
//     ILU   l(i, k) = a(i, k) / u(k, k), then a(i, j) -= l(i, k) * u(k, j) for each j > k that both rows have
//     IC    a(i, k) -= l(i, j) * conj(l(k, j)) for each j < k that both rows have, then l(i, k) = a(i, k) / l(k, k)
#pragma once

#include "device/fused.hpp"
#include "ops/solve/incomplete/incomplete.h"
#include "primitives/schedule/pattern.hpp"

namespace lc {

// Entries first to first + count - 1 of a row.
struct span {
    int first, count;

    LC_FN int last() const { return first + count - 1; }
};

template <class T, bool Plain, bool Cholesky> struct factors {
    pattern<Plain> a;
    T *val;
    lc_pivots *pivots;
    double tolerance;
    scalar<double> boost_tolerance;
    scalar<T> boost_value;
    bool unit, boost, by_blocks;

    factors(const lc_pattern &view, const lc_factorisation &method, lc_pivots *found)
        : a(view), val(static_cast<T *>(view.a.blocks.val)), pivots(found), tolerance(method.tolerance),
          boost_tolerance(method.boost_tolerance), boost_value(method.boost_value), unit(method.unit),
          boost(method.boost), by_blocks(method.by_blocks) {}

    LC_FN T &entry(line<Plain> row, int e) const { return val[a.position(row, e)]; }
    // How many of a row's entries change.
    LC_FN int length(int row) const { return Cholesky ? a.dependencies(row) + a.has_diagonal(row) : a.length(row); }
    // The entries of a finished row that later rows use.
    LC_FN span used(int row) const {
        const int through_diagonal = a.dependencies(row) + a.has_diagonal(row);
        return Cholesky ? span{0, a.dependencies(row)} : span{through_diagonal, a.length(row) - through_diagonal};
    }

    static LC_FN T divide(T value, T pivot) {
        if (LC_SERIAL_BLOCKS && pivot == T{}) return value; // A CPU predicts the branch, and a GPU pays for it.
        if (pivot == T{}) pivot = T(1);
        if constexpr (Cholesky)
            return value / real(pivot);
        else
            return value / pivot;
    }

    // The factor's diagonal entry, from what the row's dependencies have left of the matrix's.
    LC_FN T finish_diagonal(int row, T left) const {
        if (!Cholesky && boost && double(abs(left)) <= boost_tolerance.get()) left = boost_value.get();
        if (left == T{}) atomic_min(&pivots->zero, row);
        const bool small = Cholesky ? double(real(left)) <= tolerance * tolerance : double(abs(left)) <= tolerance;
        if (small || left == T{}) atomic_min(&pivots->singular, row);
        return Cholesky ? T(std::sqrt(abs(left))) : left;
    }
    LC_FN void report_missing(int row) const {
        if (unit) return;
        atomic_min(&pivots->zero, row);
        atomic_min(&pivots->singular, row);
    }
};

// ILU's update by a whole block of L, which ends at entry e of the row at hand: the entries `used` of the rows up to
// `other` take one look-up for each column.
template <class T, bool Plain>
LC_FN void subtract_block(const factors<T, Plain, false> &f, line<Plain> own, int e, line<Plain> other, span used,
                          const int32_t *place) {
    for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
        const int ours = place[f.a.column(other, theirs)];
        if (ours < 0) continue;
        T sum{};
        line<Plain> inner = other;
        for (int k = 0; k <= other.inner; ++k) {
            if constexpr (!Plain) inner.inner = k;
            subtract_product(sum, f.entry(own, e - other.inner + k), f.entry(inner, theirs));
        }
        f.entry(own, ours) += sum;
    }
}

// For one thread. place[j] is the entry that column j has in the row at hand, and otherwise -1.
template <bool Usual, class T, bool Plain, bool Cholesky>
LC_FN void sweep(factors<T, Plain, Cholesky> f, int32_t *place) {
    f.a.upper = false, f.a.packed.words = nullptr;
    if (Usual) f.by_blocks = f.boost = false, f.a.base = 0;
    for (int row = 0; row < f.a.size; ++row) {
        const line<Plain> own = f.a.line_of(row);
        const int count = f.a.dependencies(row), length = Cholesky ? count : f.length(row);
        for (int e = 0; !Cholesky && e < length; ++e) place[f.a.column(own, e)] = e;
        real_of<T> squares = 0;
        for (int e = 0; e < count; ++e) {
            const int k = f.a.column(own, e);
            const line<Plain> other = f.a.line_of(k);
            span used = f.used(k), later{};
            if (!Cholesky && f.by_blocks && f.a.block_of(k) != f.a.block_of(row)) {
                const int in_block = f.a.has_diagonal(k) ? f.a.dim() - 1 - other.inner : 0;
                later = {used.first + in_block, used.count - in_block};
                used.count = in_block;
            }
            const T pivot = f.a.has_diagonal(k) ? f.entry(other, f.a.dependencies(k)) : T{};
            T value = Cholesky ? f.entry(own, e) : f.divide(f.entry(own, e), pivot);
            for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
                const int ours = place[f.a.column(other, theirs)];
                if (ours < 0) continue;
                if (Cholesky)
                    value -= f.entry(own, ours) * conj(f.entry(other, theirs));
                else
                    subtract_product(f.entry(own, ours), value, f.entry(other, theirs));
            }
            f.entry(own, e) = value = Cholesky ? f.divide(value, pivot) : value;
            if constexpr (Cholesky)
                squares += real(value * conj(value)), place[k] = e;
            else if (later.count > 0 && other.inner == f.a.dim() - 1)
                subtract_block(f, own, e, other, later, place);
        }
        if (f.a.has_diagonal(row))
            f.entry(own, count) = f.finish_diagonal(row, f.entry(own, count) - T(squares));
        else
            f.report_missing(row);
        for (int e = 0; e < length; ++e) place[f.a.column(own, e)] = -1;
    }
}

// The usual case has a copy in which the compiler knows its settings.
template <class T, bool Plain, bool Cholesky>
LC_FUSING static __global__ void factorise_in_order(factors<T, Plain, Cholesky> f, int32_t *place) {
    if (Plain && !f.by_blocks && !f.boost && f.a.base == 0)
        sweep<Plain>(f, place);
    else
        sweep<false>(f, place);
}

} // namespace lc
