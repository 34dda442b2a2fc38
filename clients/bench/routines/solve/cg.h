// A x = b by conjugate gradients with IC(0), from the first analysis to convergence.
#pragma once

#include "bench/bench.h"

typedef struct {
    const csr_matrix *host;
    bench_csr a;
    void *factors; // A copy of the values of A, for L.
    void *all;     // Every index in turn, so that the routines for sparse vectors take dense ones.
    double *b, *x, *r, *z, *p, *q;
} cg_problem;

// Iterates, with Lacuna's vector operations whichever library gives the two steps:
// `precondition` makes q = L^-1 r and z = L^-T q, and `multiply` makes q = A p.
void cg_iterate(bench_case *c, bench_step *precondition, bench_step *multiply);
