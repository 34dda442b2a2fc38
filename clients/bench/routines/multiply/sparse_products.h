// The problem of the products and sums of sparse matrices.
#pragma once

#include "bench/bench.h"

// c = alpha a b, or c = alpha a + beta b. For BSR these are the blocks.
typedef struct {
    bench_csr a, b, c;
} sparse_step;

typedef struct {
    int step_count; // The Galerkin product has two: A P, and R times that.
    sparse_step steps[2];
    bool transposes; // Whether R is first made from P.
    int64_t block_dim;
    void *narrow_values; // Those of A in bf16, if it is to be multiplied so.
    // The result times x must be `wanted`, which the host finds from the operands alone.
    void *x;
    bench_expected *wanted;
    bool peer_has_finished; // With one of its algorithms.
} sparse_problem;

// Fails unless a contender has counted as many entries as C has.
void require_count(bench_case *c, const sparse_step *step, int64_t nnz);
