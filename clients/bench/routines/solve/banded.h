// The problem of the tridiagonal and pentadiagonal solvers.
#pragma once

#include "bench/bench.h"

// Row i of system k is at i * row_stride + k * x_stride in x, and likewise in the bands. The columns of one
// right-hand side are systems whose band_stride is 0.
typedef struct {
    rocsparse_int m, systems, row_stride, band_stride, x_stride;
    int half_width;
    bool is_indefinite; // The bands beside the diagonal outweigh it.
    int64_t x_length;
    void *band[5]; // The lowest first.
    void *x;
    const void *solution; // For the check: a host copy of x,
    double mean_size;     // and the mean magnitude in its first system.
} banded_problem;

// For a routine and its size query, which differ in their last argument alone. The buffer is the contender's state.
#define BANDED_STEPS(step, REQUIRE, TYPED, query, solve, ...)                                                          \
    static void prepare_##step(bench_case *c) {                                                                        \
        const banded_problem *p = c->problem;                                                                          \
        size_t bytes = 0;                                                                                              \
        REQUIRE(c, TYPED(c, query, __VA_ARGS__, &bytes));                                                              \
        c->state = bench_workspace(c, bytes);                                                                          \
    }                                                                                                                  \
    static void step(bench_case *c) {                                                                                  \
        const banded_problem *p = c->problem;                                                                          \
        REQUIRE(c, TYPED(c, solve, __VA_ARGS__, c->state));                                                            \
    }

#define THREE_BANDS p->band[0], p->band[1], p->band[2], p->x
#define FIVE_BANDS p->band[0], p->band[1], p->band[2], p->band[3], p->band[4], p->x
