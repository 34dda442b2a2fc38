// The problem of the conversions to and from COO.
#pragma once

#include "bench/bench.h"

typedef struct {
    bench_csr a;
    void *rows;   // Of each entry.
    void *result; // Row indices, row offsets or a dense matrix.
    const int32_t *host_rows;
    int64_t ld; // Of the dense matrix, whose order is the case's.
} coo_problem;
