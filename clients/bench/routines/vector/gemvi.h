// The problem y = alpha op(A) x + beta y, for a dense A of the input's shape and a sparse x with every other element.
#pragma once

#include "bench/routines/multiply/spmv.h"

typedef struct {
    spmv_problem vectors; // x has the values of the sparse vector.
    int rows, cols, ld;
    void *a, *indices;
} gemvi_problem;
