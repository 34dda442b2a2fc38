// Solves op(D + T) y = alpha * x by Jacobi sweeps, y <- op(D)^-1 (alpha * x - op(T) y), where D is the diagonal of a
// square CSR matrix and T is one of its strict triangles (Anzt, Chow and Dongarra, "Iterative sparse triangular solves
// for preconditioning", 2015). After k sweeps the rows of the first k levels are exact, whatever the first guess.
//
// Everything here waits for the queue.
#pragma once

#include "ops/multiply/spmv/spmv.h"
#include "ops/solve/iterative/diagonal.h"

LC_BEGIN_C

// One plan serves every operation, diagonal type and value type.
typedef struct {
    int64_t matrix_nnz, missing_diagonal;
    lc_csr triangle;     // Zero-based, and without values.
    lc_indices source;   // For each of its entries, the place in the matrix.
    lc_indices diagonal; // As from lc_locate_diagonal.
    lc_csrmv_plan product;
} lc_jacobi_plan;

// These two leave an empty plan if they fail.
lc_status lc_jacobi_analyse(const lc_queue *queue, lc_csr a, bool upper, lc_jacobi_plan *plan);
lc_status lc_jacobi_plan_copy(const lc_jacobi_plan *plan, lc_jacobi_plan *copy);
void lc_jacobi_plan_free(lc_jacobi_plan *plan);

// An iteration is `free_sweeps` sweeps, a test of the residual's maximum norm, and one more sweep.
typedef struct {
    lc_op op;
    bool unit_diagonal;
    lc_scalar alpha;
    const void *x;
    void *y; // The first guess, and the result. May be x.
    int64_t max_iterations, free_sweeps;
    const void *tolerance; // This and the history are real numbers of the matrix's precision, on the host, or null.
    void *history;
} lc_jacobi;

typedef struct {
    int64_t iterations; // Those before the test that passed, or else all.
    int64_t zero_pivot; // If this is a row, y is untouched and the history is NaN.
} lc_jacobi_outcome;

// The size of the solve's buffer.
size_t lc_jacobi_bytes(lc_csr a);
lc_status lc_jacobi_solve(const lc_queue *queue, lc_csr a, const lc_jacobi_plan *plan, const lc_jacobi *solve,
                          void *buffer, lc_jacobi_outcome *outcome);

LC_END_C
