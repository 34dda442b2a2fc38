// SpMV problems in the formats other than CSR.
#pragma once

#include "bench/routines/multiply/spmv.h"

// `own` has the format's arrays. Its offsets are the row indices of COO, the pairs of COO AoS, the column offsets of
// CSC, or the slice offsets of sliced ELL. For the ELL formats its nnz counts the padding too.
typedef struct {
    spmv_problem spmv;
    bench_csr own;
    int64_t slice_rows;
} format_problem;

// The blocks that hold an entry of the input, full of random values. spmv.a counts in blocks.
typedef struct {
    spmv_problem spmv;
    int64_t block_rows, block_cols;
    csr_matrix pattern; // On the host, without values.
} block_problem;
