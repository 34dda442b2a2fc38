// The operands of a triangular solve as its kernels read them.
#pragma once

#include "ops/solve/triangular/methods.h"
#include "primitives/schedule/pattern.hpp"

namespace lc {

// T is the type of the values, and Csr32 is as in pattern.hpp. See lc_substitution for the fields.
template <class T, bool Csr32> struct substitution {
    pattern<Csr32> a;
    const T *val;
    scalar<T> alpha;
    dnmat<T> b, x;
    lc_pivots *pivots;
    bool unit, conjugate_a, conjugate_b, conjugate_x;

    explicit substitution(const lc_trsv_call &call)
        : a(call.pattern), val(static_cast<const T *>(call.pattern.a.blocks.val)), alpha(call.problem.alpha),
          b(call.problem.b), x(call.problem.x), pivots(call.pivots), unit(call.problem.unit),
          conjugate_a(call.problem.conjugate_a), conjugate_b(call.problem.conjugate_b),
          conjugate_x(call.problem.conjugate_x) {}

    LC_FN T entry(row_ref<Csr32> row, int e) const { return conj_if(conjugate_a, val[a.position(row, e)]); }
    LC_FN T right_side(int row, int64_t column) const { return conj_if(conjugate_b, b(row, column)); }
    // Zero if it is missing.
    LC_FN T diagonal(int row, row_ref<Csr32> own) const {
        if (unit) return T(1);
        const auto at = a.diagonal(row, own);
        return at < 0 ? T{} : conj_if(conjugate_a, val[at]);
    }
    // What the row's sum is multiplied by. It reports a zero pivot.
    LC_FN T inverse_of(T pivot, int row) const {
        if (pivot != T{}) return T(1) / pivot;
        if (pivots) atomic_min(&pivots->zero, row);
        return T(1);
    }
};

} // namespace lc
