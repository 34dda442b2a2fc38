// C = alpha * op(A) * B + beta * C, for each member of a batch.
#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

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

// What is known of the order of coordinates. A claim may be false, and then costs the result but no stray access.
typedef enum { LC_IN_NO_ORDER, LC_SAID_BY_ROW, LC_FOUND_BY_ROW } lc_coo_order;

// These take compressed matrices, and coordinates with stride 1. Nothing beyond `buffer_bytes` is touched. The rows of
// op(A) come first, and go to the library's memory if they do not fit. What is left serves for copies that only make
// it faster, of op(A) and of a column-major B. With a null buffer, atomic kernels run where there are any.
size_t lc_spmm_bytes(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product);
lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                      void *buffer, size_t buffer_bytes);

// For an untransposed matrix of blocks: Blocked ELL, or if it has offsets BSR, whose strides are then not used. Blocks
// may reach past the ends of B and C.
lc_status lc_spmm_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product);

LC_END_C
