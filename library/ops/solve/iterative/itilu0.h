// ILU(0) as a fixed point (Chow and Patel, "Fine-grained parallel incomplete LU factorization", 2015).
//
// With r(i, j) = a(i, j) - the sum over k < min(i, j) of l(i, k) u(k, j), a sweep sets u(i, j) = r(i, j) for i <= j
// and l(i, j) = r(i, j) / u(j, j) for i > j, at all entries of A at once.
//
// A is square with sorted rows, and its offsets and columns have one type. The buffer carries the analysis and the
// history from call to call. Everything here waits for the queue.
#pragma once

#include "ops/solve/iterative/diagonal.h"

LC_BEGIN_C

// The norms are the largest magnitudes, relative to A's, of a sweep's change to L D and U, and of A - L U at A's
// entries.
typedef struct {
    bool synchronous; // A sweep reads only the iterate before it. Otherwise it may work in place.
    bool measures_correction, measures_residual;
    bool stops; // Once every norm that is measured is within the tolerance.
    bool keeps_history, prints;
    int64_t max_iterations, free_sweeps; // An iteration is free_sweeps + 1 sweeps, and then the norms.
    double tolerance;
} lc_itilu0;

// The size of the buffer. Null settings give what the analysis alone needs.
size_t lc_itilu0_bytes(lc_csr a, const lc_itilu0 *settings);

// If a row has no diagonal entry, `missing` gets it and the buffer holds no analysis.
lc_status lc_itilu0_analyse(const lc_queue *queue, lc_csr a, void *buffer, int64_t *missing);

// `factors` has A's pattern, and holds the first guess and then the result.
lc_status lc_itilu0_compute(const lc_queue *queue, lc_csr a, const lc_itilu0 *settings, void *factors, void *buffer,
                            int64_t *iterations);

// Writes to the host, as real numbers of the precision of `type`, the corrections of the last computation and from
// norms[*iterations] on its residuals. The place of what was not measured is left alone.
lc_status lc_itilu0_history(const lc_queue *queue, void *buffer, size_t buffer_bytes, lc_type type, void *norms,
                            int64_t *iterations);

LC_END_C
