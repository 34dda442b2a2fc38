// Solves T * X = alpha * B by substitution, for a sparse triangle T and any number of columns:
//
//     x(i) = (alpha * b(i) - the sum of t(i, j) * x(j) over the dependencies j of row i) * (1 / t(i, i))
//
// A diagonal solve leaves out the sum, and divides.
//
// choose.c picks the method, and docs/internals/triangular-solves.md explains them.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// Systems with one pattern. Member k has its values k strides after those of the views. Only a system with one
// right-hand side may have several members.
typedef struct {
    int members; // From 1 to LC_MAX_MEMBERS.
    int64_t a_stride, b_stride, x_stride;
} lc_solve_batch;

typedef struct {
    bool unit;                                  // The diagonal is taken as ones, whatever is stored.
    bool conjugate_a, conjugate_b, conjugate_x; // Each is conjugated as it is read or written.
    lc_scalar alpha;
    lc_dnmat b, x; // They may be the same view.
    lc_solve_batch batch;
    bool diagonal_only; // Solves with the stored diagonal, whatever `unit` says,
    bool absolute;      // or with its magnitudes.
} lc_substitution;

// The size of the buffer for that many right-hand sides and members.
size_t lc_solve_bytes(lc_bsr a, int64_t columns, int members);

// A diagonal entry that is zero or missing counts as 1, and goes into the member's `pivots` unless that is null.
// What the buffer lacks of lc_solve_bytes comes from scratch. Results repeat bit for bit.
lc_status lc_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                  const lc_substitution *problem, lc_pivots *pivots, void *buffer, size_t buffer_bytes);

LC_END_C
