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

// There is no boost, and the host knows the tolerance.
inline bool are_basic(const lc_factorisation &settings) { return !settings.boost.is_on && !settings.tolerance.device; }

// T is the type of the values, Csr32 is as in pattern.hpp, and Kind is the factorisation. See lc_factorisation for the
// fields.
template <class T, bool Csr32, lc_factor_kind Kind> struct factors {
    static constexpr bool hermitian = Kind != LC_ILU; // Only the lower triangle is read and written.

    pattern<Csr32> a;
    T *val;
    int64_t stride;
    lc_pivots *pivots;
    double tolerance;
    const double *tolerance_on_device; // Unless it is null, this counts.
    scalar<double> boost_tolerance;
    scalar<T> boost_value;
    bool unit, boost, keeps_sign, by_blocks;

    explicit factors(const lc_factor_call &call)
        : a(call.pattern), val(static_cast<T *>(call.pattern.a.blocks.val)), stride(call.stride), pivots(call.pivots),
          tolerance(call.settings.tolerance.real),
          tolerance_on_device(static_cast<const double *>(call.settings.tolerance.device)),
          boost_tolerance(call.settings.boost.tolerance), boost_value(call.settings.boost.value),
          unit(call.settings.unit), boost(call.settings.boost.is_on), keeps_sign(call.settings.boost.keeps_sign),
          by_blocks(call.settings.by_blocks) {}

    // Moves from the batch's first member to this one.
    LC_FN void select(int member) {
        val += member * stride;
        pivots += member;
    }

    // A factorisation's pattern is never upper or packed. A kernel calls this so that the compiler sees that.
    LC_FN void assume_lower() {
        LC_ASSERT(!a.upper && !a.packed.words);
        a.upper = false;
        a.packed.words = nullptr;
    }

    // Likewise, for settings that are basic.
    LC_FN void assume_basic() {
        LC_ASSERT(!boost && !tolerance_on_device);
        boost = false;
        tolerance_on_device = nullptr;
    }

    LC_FN T &entry(row_ref<Csr32> row, int e) const { return val[a.position(row, e)]; }
    // Zero unless it exists. A complex value goes part by part: AMD's compiler copies a whole one through scratch
    // memory.
    LC_FN T entry_if(bool exists, row_ref<Csr32> row, int e) const {
        if constexpr (is_complex<T>)
            return {exists ? real_of<T>(entry(row, e).re) : 0, exists ? real_of<T>(entry(row, e).im) : 0};
        else
            return exists ? entry(row, e) : T{};
    }
    // How many of a row's entries change.
    LC_FN int length(int row) const { return hermitian ? a.dependencies(row) + a.has_diagonal(row) : a.length(row); }
    // The entries of a finished row that later rows multiply with: those of L, but in ILU of U beyond the pivot.
    LC_FN span used(int row) const {
        const int through_diagonal = a.dependencies(row) + a.has_diagonal(row);
        return hermitian ? span{0, a.dependencies(row)} : span{through_diagonal, a.length(row) - through_diagonal};
    }

    // A zero pivot leaves the value as it is.
    static LC_FN T divide(T value, T pivot) {
        if (LC_SERIAL_BLOCKS && pivot == T{}) return value; // A CPU predicts the branch, and a GPU pays for it.
        if (pivot == T{}) pivot = T(1);
        if constexpr (hermitian)
            return value / real(pivot);
        else
            return value / pivot;
    }

    // The factor's diagonal entry, from what the row's dependencies have left of the matrix's. It reports a bad pivot.
    LC_FN T finish_diagonal(int row, T left) const {
        if constexpr (Kind == LC_ILDL) left = T(real(left));
        T pivot = left;
        if (boost && double(magnitude(left)) <= boost_tolerance.get()) pivot = boosted(left);
        if (pivot == T{}) atomic_min(&pivots->zero, row);
        if (is_small(Kind == LC_ILDL ? left : pivot) || pivot == T{}) atomic_min(&pivots->singular, row);
        return Kind == LC_IC ? T(std::sqrt(abs(pivot))) : pivot;
    }
    LC_FN void report_missing(int row) const {
        if (unit) return;
        atomic_min(&pivots->zero, row);
        atomic_min(&pivots->singular, row);
    }

  private:
    static LC_FN real_of<T> magnitude(T pivot) { return Kind == LC_ILDL ? abs(real(pivot)) : abs(pivot); }

    LC_FN bool is_small(T pivot) const {
        const double most = tolerance_on_device ? double(*tolerance_on_device) : double(tolerance);
        return Kind == LC_IC ? double(real(pivot)) <= most * most : double(magnitude(pivot)) <= most;
    }

    LC_FN T boosted(T pivot) const {
        const T value = boost_value.get();
        if (!keeps_sign) return Kind == LC_ILDL ? T(real(value)) : value;
        if constexpr (is_complex<T> && Kind != LC_ILDL)
            if (pivot != T{}) return pivot / abs(pivot) * abs(value);
        return T(real(pivot) < 0 ? -abs(value) : abs(value));
    }
};

// Calls use(std::integral_constant<lc_factor_kind, Kind>).
template <class Use> lc_status with_factor_kind(lc_factor_kind kind, Use use) {
    switch (kind) {
    case LC_ILU: return use(std::integral_constant<lc_factor_kind, LC_ILU>{});
    case LC_IC: return use(std::integral_constant<lc_factor_kind, LC_IC>{});
    default: return use(std::integral_constant<lc_factor_kind, LC_ILDL>{});
    }
}

} // namespace lc
