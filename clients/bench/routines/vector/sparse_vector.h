// The problem of the routines between a sparse vector x and a dense one y.
#pragma once

#include "bench/bench.h"

typedef struct {
    void *indices, *x, *y;
    int32_t *entry_at; // If y is written: for each of its elements, 1 + the entry of x that belongs there, or 0.
    _Alignas(16) rocsparse_double_complex sum; // Room for a dot product of any type, aligned as cuSPARSE needs it.
} sparse_vector_problem;

// Makes c->problem, with a random x unless that is an output, and a random y. The cost model counts each entry once.
sparse_vector_problem *sparse_vector_setup(bench_case *c, bool writes_x, bool writes_y);

typedef struct {
    rocsparse_spvec_descr x;
    rocsparse_dnvec_descr y;
    void *buffer;
} sparse_vector_descriptors;

// Makes those c->state.
void sparse_vector_prepare(bench_case *c);
