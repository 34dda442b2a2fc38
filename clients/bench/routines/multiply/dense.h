// Dense operands of many gigabytes. They repeat a run of random values, so the device can fill them by itself.
#pragma once

#include "bench/bench.h"

// op(M) is rows by cols, and its element (i, j) is values[i * row_stride + j * col_stride].
typedef struct {
    int64_t rows, cols, row_stride, col_stride;
    int64_t stored_rows, stored_cols, ld; // Of M, for its descriptor.
    rocsparse_order order;
    bool conjugate;
    int seed;
    void *values;
} bench_dense;

// With the seed 0 it is an output that no call reads.
bench_dense dense_operand(bench_case *c, int64_t rows, int64_t cols, rocsparse_operation op, rocsparse_order order,
                          int seed);
rocsparse_dnmat_descr dense_descr(bench_case *c, const bench_dense *a);
double complex dense_element(const bench_case *c, const bench_dense *a, int64_t i, int64_t j);

// Compares runs of an output that are spread from end to end, and the one from `also` on. A short output is compared
// whole. The positions that `expected` gets count from *first, which is set for each run.
void compare_runs(bench_case *c, const char *what, const void *values, int64_t count, int64_t also, int64_t *first,
                  bench_expected_at *expected);
