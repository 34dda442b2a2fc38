// The operands of a triangular solve as its kernels read them.
#pragma once

#include "ops/solve/triangular/methods.h"
#include "primitives/schedule/jobs.hpp"

namespace lc {

// T is the type of the values, and Csr32 is as in pattern.hpp. See lc_substitution for the fields.
//
// With ByBlock, each access goes to the block's member of the batch (jobs.hpp). Kernels that are short of registers use
// that rather than `select`: nvcc loads the whole of a parameter that changes, and keeps it in registers.
template <class T, bool Csr32, bool ByBlock = false> struct substitution {
    pattern<Csr32> a;
    const T *val;
    scalar<T> alpha;
    dnmat<T> b, x;
    lc_pivots *pivots;
    lc_solve_batch batch;
    bool unit, conjugate_a, conjugate_b, conjugate_x;

    explicit substitution(const lc_trsv_call &call)
        : a(call.pattern), val(static_cast<const T *>(call.pattern.a.blocks.val)), alpha(call.problem.alpha),
          b(call.problem.b), x(call.problem.x), pivots(call.pivots), batch(call.problem.batch), unit(call.problem.unit),
          conjugate_a(call.problem.conjugate_a), conjugate_b(call.problem.conjugate_b),
          conjugate_x(call.problem.conjugate_x) {}

    // Moves from the batch's first member to this one.
    LC_FN void select(int member) {
        val += member * batch.a_stride;
        b.val += member * batch.b_stride;
        x.val += member * batch.x_stride;
        pivots += pivots ? member : 0;
    }

    LC_FN int member() const { return ByBlock ? member_of_block(batch.members) : 0; }
    LC_FN const T *values() const { return val + member() * batch.a_stride; }

    LC_FN T entry(row_ref<Csr32> row, int e) const { return conj_if(conjugate_a, values()[a.position(row, e)]); }
    LC_FN T right_side(int row, int64_t column) const {
        return conj_if(conjugate_b, (&b(row, column))[member() * batch.b_stride]);
    }
    LC_FN void store(int row, int64_t column, T found) const {
        (&x(row, column))[member() * batch.x_stride] = conj_if(conjugate_x, found);
    }
    // Zero if it is missing.
    LC_FN T diagonal(int row, row_ref<Csr32> own) const {
        if (unit) return T(1);
        const auto at = a.diagonal(row, own);
        return at < 0 ? T{} : conj_if(conjugate_a, values()[at]);
    }
    LC_FN void report_zero(int row) const {
        if (pivots) atomic_min(&pivots[member()].zero, row);
    }
    // What the row's sum is multiplied by. It reports a zero pivot.
    LC_FN T inverse_of(T pivot, int row) const {
        if (pivot != T{}) return T(1) / pivot;
        report_zero(row);
        return T(1);
    }
};

} // namespace lc
