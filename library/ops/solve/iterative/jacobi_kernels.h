// The launches of the iterative triangular solve, apart from its SpMV.
#pragma once

#include "ops/solve/iterative/jacobi.h"

LC_BEGIN_C

// From plan->diagonal, writes the length of each row of the triangle in place of its offset.
lc_status lc_jacobi_count(const lc_queue *queue, lc_csr a, bool upper, const lc_jacobi_plan *plan);
// With the offsets in place, writes the triangle's columns and sources.
lc_status lc_jacobi_extract(const lc_queue *queue, lc_csr a, bool upper, const lc_jacobi_plan *plan);

// Turns `next` from op(T) y into the next iterate. Unless it is null, `residual` is raised to the norm of y's residual.
// A null diagonal is the unit one.
lc_status lc_jacobi_update(const lc_queue *queue, const lc_jacobi *solve, const void *diagonal, const void *y,
                           lc_dnvec next, double *residual);

LC_END_C
