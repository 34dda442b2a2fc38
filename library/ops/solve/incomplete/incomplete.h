// ILU(0), IC(0) and ILDL(0): A is about L * U, L * L^H or L * D * L^H, with factors that keep the pattern of A and
// replace its values.
//
// All go row by row (Saad, "Iterative methods for sparse linear systems", 2003, where ILU(0) is the IKJ form). Row i
// takes its dependencies k, the columns left of its diagonal, from left to right:
//
//     ILU   l(i, k) = a(i, k) / u(k, k), then a(i, j) -= l(i, k) * u(k, j) for each j > k that both rows have
//     IC    a(i, k) -= l(i, j) * conj(l(k, j)) for each j < k that both rows have, then l(i, k) = a(i, k) / l(k, k)
//     ILDL  a(i, k) -= a(i, j) * conj(l(k, j)) for the same j, then l(i, k) = a(i, k) / d(k)
//
// In ILU what is left from the diagonal on is the row of U. In IC l(i, i) = sqrt(|a(i, i) - the sum of |l(i, k)|^2|).
// In ILDL the finished a(i, j) is l(i, j) * d(j), and d(i) is the real part of a(i, i) - the sum of
// a(i, k) * conj(l(i, k)).
// choose.c picks the method, and docs/internals/factorisations.md explains them.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

typedef enum { LC_ILU, LC_IC, LC_ILDL } lc_factor_kind;

// Replaces a pivot that is no larger than the tolerance. IC's pivot is the number whose root is taken.
typedef struct {
    bool is_on;
    bool keeps_sign; // The pivot gets only the magnitude of the value. A zero one becomes positive.
    lc_scalar tolerance, value;
} lc_boost;

// All zeros is ILU(0) without boost.
typedef struct {
    lc_factor_kind kind;
    bool by_blocks; // On the CPU, ILU(0) sums the products of a BSR block before it subtracts them.
    bool unit;      // A missing diagonal entry is no pivot to report.
    // A diagonal entry of the factor that is no larger is singular: in ILDL before any boost, and otherwise after it.
    // It is a double.
    lc_scalar tolerance;
    lc_boost boost;
} lc_factorisation;

// Matrices with one pattern. Member k has its values k strides after those of the view.
typedef struct {
    int members; // From 1 to LC_MAX_MEMBERS.
    int64_t stride;
} lc_factor_batch;

// The size of the buffer.
size_t lc_factor_bytes(lc_bsr a, int members);

// The schedule is that of the lower triangle. A pivot that is zero or missing divides nothing.
// What the buffer lacks of lc_factor_bytes comes from scratch. Results repeat bit for bit.
lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, lc_factor_batch batch, const lc_schedule *schedule,
                        const lc_factorisation *settings, lc_pivots *pivots, void *buffer, size_t buffer_bytes);

// Writes the real part of each member's diagonal to `reals`, one member after the other, with 0 for a missing entry.
lc_status lc_real_diagonals(const lc_queue *queue, lc_bsr a, lc_factor_batch batch, const lc_schedule *schedule,
                            void *reals);

LC_END_C
