// The problem y = alpha op(A) x + beta y. An entry for another format can set it up, add its own copy of the matrix,
// and use the same check.
#pragma once

#include "bench/bench.h"

typedef struct {
    bench_csr a;
    int64_t x_size, y_size;
    void *x, *y;
    bench_expected *product; // op(A) x, on the host.
} spmv_problem;

// Fills `p`, which becomes c->problem and may be the first member of a larger struct. The cost model is CSR's.
void spmv_setup_in(bench_case *c, spmv_problem *p);
void spmv_setup(bench_case *c);
// The part of that which makes x and y, and adds their bytes to the cost model.
void spmv_setup_vectors(bench_case *c, spmv_problem *p, int64_t x_size, int64_t y_size);
void spmv_check(bench_case *c);

// rocsparse_spmv on a descriptor of any format: a prepare step's work, then the analysis and the call.
void spmv_prepare_with(bench_case *c, rocsparse_spmat_descr a);
void spmv_preprocess(bench_case *c);
void spmv_compute(bench_case *c);
