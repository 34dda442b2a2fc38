// The matrix as the kernels of a factorisation read and write it, and the rules for pivots.
#pragma once

#include "device/fused.hpp"
#include "ops/solve/incomplete/methods.h"
#include "primitives/schedule/pattern.hpp"

namespace lc {

// Entries first to first + count - 1 of a row.
struct span {
    int first, count;

    LC_FN int last() const { return first + count - 1; }
};

// T is the type of the values, Csr32 is as in pattern.hpp, and Cholesky chooses IC(0) over ILU(0). See lc_factorisation
// for the fields.
template <class T, bool Csr32, bool Cholesky> struct factors {
    pattern<Csr32> a;
    T *val;
    lc_pivots *pivots;
    double tolerance;
    scalar<double> boost_tolerance;
    scalar<T> boost_value;
    bool unit, boost, by_blocks;

    explicit factors(const lc_factor_call &call)
        : a(call.pattern), val(static_cast<T *>(call.pattern.a.blocks.val)), pivots(call.pivots),
          tolerance(call.settings.tolerance), boost_tolerance(call.settings.boost_tolerance),
          boost_value(call.settings.boost_value), unit(call.settings.unit), boost(call.settings.boost),
          by_blocks(call.settings.by_blocks) {}

    // A factorisation's pattern is never upper or packed. A kernel calls this so that the compiler sees that.
    LC_FN void assume_lower() {
        LC_ASSERT(!a.upper && !a.packed.words);
        a.upper = false;
        a.packed.words = nullptr;
    }

    LC_FN T &entry(row_ref<Csr32> row, int e) const { return val[a.position(row, e)]; }
    // How many of a row's entries change.
    LC_FN int length(int row) const { return Cholesky ? a.dependencies(row) + a.has_diagonal(row) : a.length(row); }
    // The entries of a finished row that later rows multiply with: those of L in IC, and of U beyond the pivot in ILU.
    LC_FN span used(int row) const {
        const int through_diagonal = a.dependencies(row) + a.has_diagonal(row);
        return Cholesky ? span{0, a.dependencies(row)} : span{through_diagonal, a.length(row) - through_diagonal};
    }

    // A zero pivot leaves the value as it is.
    static LC_FN T divide(T value, T pivot) {
        if (LC_SERIAL_BLOCKS && pivot == T{}) return value; // A CPU predicts the branch, and a GPU pays for it.
        if (pivot == T{}) pivot = T(1);
        if constexpr (Cholesky)
            return value / real(pivot);
        else
            return value / pivot;
    }

    // The factor's diagonal entry, from what the row's dependencies have left of the matrix's. It reports a bad pivot.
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

} // namespace lc
