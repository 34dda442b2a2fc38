// ILU(0) and IC(0): A is about L * U, or L * L^H, with factors that keep the pattern of A and replace its values.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// All zeros is ILU(0) without boost.
typedef struct {
    bool cholesky;
    bool by_blocks;   // Where rows are taken in order, ILU(0) sums the products of a block before it subtracts them.
    bool unit;        // A missing diagonal entry is no pivot to report.
    double tolerance; // A diagonal entry of the factor that is no larger is singular.
    bool boost;       // Replaces a pivot of U that is no larger than boost_tolerance.
    lc_scalar boost_tolerance, boost_value;
} lc_factorisation;

// The schedule is that of the lower triangle. A pivot that is zero or missing divides nothing.
// It allocates if the buffer has less than lc_factor_bytes. Results repeat bit for bit.
lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, const lc_schedule *schedule, const lc_factorisation *method,
                        lc_pivots *pivots, void *buffer, size_t buffer_bytes);

LC_END_C
