// The problem of the routines between a sparse vector x and a dense one y.
#pragma once

#include "bench/bench.h"

typedef struct {
    void *indices, *x, *y;
} sparse_vector_problem;
