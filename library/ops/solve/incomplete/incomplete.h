// ILU(0) and IC(0): A is about L * U, or L * L^H, with factors that keep the pattern of A and replace its values.
//
// Both go row by row (Saad, "Iterative methods for sparse linear systems", 2003, where ILU(0) is the IKJ form). Row i
// takes its dependencies k, the columns left of its diagonal, from left to right:
//
//     ILU   l(i, k) = a(i, k) / u(k, k), then a(i, j) -= l(i, k) * u(k, j) for each j > k that both rows have
//     IC    a(i, k) -= l(i, j) * conj(l(k, j)) for each j < k that both rows have, then l(i, k) = a(i, k) / l(k, k)
//
// In ILU what is left from the diagonal on is the row of U. In IC l(i, i) = sqrt(|a(i, i) - the sum of |l(i, k)|^2|).
// choose.c picks the method, and docs/internals/factorisations.md explains them.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// All zeros is ILU(0) without boost.
typedef struct {
    bool cholesky;
    bool by_blocks;   // On the CPU, ILU(0) sums the products of a BSR block before it subtracts them.
    bool unit;        // A missing diagonal entry is no pivot to report.
    double tolerance; // A diagonal entry of the factor that is no larger is singular.
    bool boost;       // Replaces a pivot of U that is no larger than boost_tolerance.
    lc_scalar boost_tolerance, boost_value;
} lc_factorisation;

// The size of the buffer.
size_t lc_factor_bytes(lc_bsr a);

// The schedule is that of the lower triangle. A pivot that is zero or missing divides nothing.
// What the buffer lacks of lc_factor_bytes comes from scratch. Results repeat bit for bit.
lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, const lc_schedule *schedule, const lc_factorisation *settings,
                        lc_pivots *pivots, void *buffer, size_t buffer_bytes);

LC_END_C
