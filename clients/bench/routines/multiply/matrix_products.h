// The problems of SpMM and SDDMM.
#pragma once

#include "bench/routines/multiply/dense.h"

// The case's matrix on the device in the format of --format. With blocks, it is the pattern of the blocks.
typedef struct {
    rocsparse_format format;
    int64_t rows, cols, nnz;
    void *row, *col, *values; // `row` and `col` hold offsets or indices, as the format has it.
} bench_sparse;

typedef struct {
    bench_sparse a;
    int64_t block_rows, block_cols, slots; // `slots` counts the blocks in a row of Blocked ELL.
    const csr_matrix *applied;             // The pattern of op(A), on the host.
    bench_dense b, c;
    int64_t first_compared;
} spmm_problem;

// rocSPARSE lays out Blocked ELL by rows from ROCm 10 on, as cuSPARSE does, and before that block by block.
enum { BELL_IS_BY_ROWS = ROCSPARSE_VERSION_MAJOR >= 5 };

// Where element (i, j) of a slot of a block row is among the values that rocSPARSE gets.
static inline int64_t bell_place(const bench_case *c, const spmm_problem *p, int64_t row, int64_t slot, int64_t i,
                                 int64_t j) {
    const int64_t side = p->block_rows;
    if (BELL_IS_BY_ROWS) return ((row * side + i) * p->slots + slot) * side + j;
    return (slot * p->a.rows + row) * side * side +
           (c->options.direction == rocsparse_direction_row ? i * side + j : j * side + i);
}

typedef struct {
    bench_dense a, b;
    bench_sparse c;
    const csr_matrix *stored; // C as its arrays have it: for CSC, its transpose.
    const int32_t *host_rows; // For COO AoS.
    int64_t width;            // Of ELL.
    int64_t side;             // Of a block, or 1.
    int64_t first_compared;
} sddmm_problem;

// For CSR, CSC and COO. `stored`, which may be null, gets the host matrix whose order the entries have.
bench_sparse sparse_operand(bench_case *c, const csr_matrix **stored);
rocsparse_spmat_descr sparse_descr(bench_case *c, const bench_sparse *a);
rocsparse_spmat_descr bsr_descr(bench_case *c, const bench_sparse *a, int64_t side);
// That of the input if it has one, and otherwise --blockdim.
int64_t block_side(const bench_case *c);
// Whether --format is this one.
bool has_format(const bench_case *c, rocsparse_format format);
