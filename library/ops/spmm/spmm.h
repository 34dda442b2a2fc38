// C = alpha * op(A) * B + beta * C, for each member of a batch.
#pragma once

#include "device/runtime.h"
#include "ops/batch/batch.h"

LC_BEGIN_C

// Everything but the sparse matrix. A and B have one type. Sums are formed in C's type, or in f32 if that has 16 bits.
typedef struct {
    lc_op op;
    bool conjugate_b;
    lc_scalar alpha, beta;
    lc_dense_batch b, c;
    int64_t count;
    bool repeatable; // Rules out atomic sums, as long as there is a buffer. A deterministic queue always does.
} lc_spmm;

bool lc_spmm_supports(lc_type a, lc_type b, lc_type c, lc_type compute);

// These take compressed matrices and coordinates with stride 1, which `sorted` says are in the order of their rows.
// The buffer holds what the size query counts for A, which does not depend on B or C. Whatever else of it lies within
// `buffer_bytes` serves for copies that only make it faster, of op(A) and of a column-major B. Unless it is needed, the
// buffer may be null: slower or atomic kernels then run.
bool lc_spmm_needs_buffer(lc_sparse_batch a, const lc_spmm *product);
size_t lc_spmm_bytes(const lc_queue *queue, lc_sparse_batch a, bool sorted, const lc_spmm *product);
lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, bool sorted, const lc_spmm *product, void *buffer,
                      size_t buffer_bytes);

// For an untransposed matrix of blocks. Blocked ELL has null offsets, and block j of block row i at
// j * a.blocks.rows + i. Blocks may reach past the ends of B and C.
lc_status lc_spmm_blocks(const lc_queue *queue, lc_bsr a, const lc_spmm *product);

LC_END_C
