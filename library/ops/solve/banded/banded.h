// Solves batches of tridiagonal or pentadiagonal systems in place. The bands are only read.
//
// choose.c picks the method, and docs/internals/banded-solvers.md explains them.
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

// How an unknown is eliminated: by Gaussian elimination without or with exchanges of rows, or by Givens rotations.
// The method of partitions answers LC_PARTIAL_PIVOTING with rotations, wherever the diagonal does not dominate.
typedef enum { LC_NO_PIVOTING, LC_PARTIAL_PIVOTING, LC_ROTATIONS } lc_elimination;

// Row i of system k is at i * row_stride + k * band_stride in each band, and at i * row_stride + k * x_stride in x.
// So the columns of one right-hand side are a batch whose band_stride is 0. Slots outside the matrix are never read.
typedef struct {
    int64_t rows, systems;
    int half_width;      // 1, or 2 with LC_ROTATIONS.
    const void *band[5]; // 2 * half_width + 1 of them, the lowest first.
    void *x;
    int64_t row_stride, band_stride, x_stride;
    lc_type type;
    lc_elimination method;
} lc_banded;

size_t lc_banded_bytes(const lc_queue *queue, const lc_banded *a);

// The buffer has lc_banded_bytes. Results repeat bit for bit. A singular system gets infinities or NaN, which reach no
// other system.
lc_status lc_banded_solve(const lc_queue *queue, const lc_banded *a, void *buffer);

LC_END_C
