// Solves T * X = alpha * B by substitution, for a sparse triangle T and any number of columns.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

typedef struct {
    bool unit;                                  // The diagonal is taken as ones, whatever is stored.
    bool conjugate_a, conjugate_b, conjugate_x; // Each is conjugated as it is read or written.
    lc_scalar alpha;
    lc_dnmat b, x; // They may be the same view.
} lc_substitution;

// A diagonal entry that is zero or missing counts as 1, and goes into `pivots` unless that is null.
// It allocates if the buffer has less than lc_solve_bytes. Results repeat bit for bit.
lc_status lc_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                  const lc_substitution *problem, lc_pivots *pivots, void *buffer, size_t buffer_bytes);

LC_END_C
