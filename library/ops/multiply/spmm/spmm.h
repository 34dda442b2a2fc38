// SpMM: C = alpha * op(A) * B + beta * C, for each member of a batch. A is sparse, and B and C are dense.
//
// choose.c says which method runs, and methods.h lists them. See docs/internals/spmm-sddmm.md.
#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

LC_BEGIN_C

// Everything but the sparse matrix. A and B have one type. Sums are formed in C's type, or in f32 if that has 16 bits.
typedef struct {
    lc_op op; // Of A. A transposed B is a view with its strides swapped.
    bool conjugate_b;
    lc_scalar alpha, beta; // Of the sums' type, if they are on the device.
    lc_dense_batch b, c;
    int64_t count;   // The members of the batch.
    bool repeatable; // Rules out atomic sums, as long as there is a buffer. A deterministic queue always does.
} lc_spmm;

bool lc_spmm_supports(lc_type a, lc_type b, lc_type c, lc_type compute);

// What is known of the order of COO entries.
typedef enum {
    LC_IN_NO_ORDER,
    LC_SAID_BY_ROW,  // The caller's claim. If it is false the result is wrong, but no access goes astray.
    LC_FOUND_BY_ROW, // A kernel has checked it.
} lc_coo_order;

// These take compressed matrices, and coordinates with stride 1. Nothing beyond `buffer_bytes` is touched. The arrays
// that give the rows of op(A) come first in the buffer, and go to the library's memory if they do not fit. A copy that
// only makes the product faster, of op(A) or of a column-major B, is left out if it does not fit. With a null buffer,
// a product that would need such arrays scatters instead, unless C has 16 bits.
size_t lc_spmm_bytes(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product);
lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                      void *buffer, size_t buffer_bytes);

// For an untransposed matrix of blocks: Blocked ELL, or if it has offsets BSR, whose strides are then not used. Blocks
// may reach past the ends of B and C. It needs no buffer.
lc_status lc_spmm_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product);

LC_END_C
