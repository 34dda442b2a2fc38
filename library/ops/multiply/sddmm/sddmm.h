// SDDMM: C(i, j) = alpha * (row i of X) . (row j of Y) + beta * C(i, j) at the entries of a sparse C, for each member
// of a batch. It repeats bit for bit.
//
// choose.c says which method runs. See docs/internals/spmm-sddmm.md.
#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

LC_BEGIN_C

// Where C is BSR, each of its entries is a square block of values.
typedef struct {
    int64_t side; // Zero if C has no blocks.
    bool is_row_major;
    int64_t values_stride; // From one member of the batch to the next.
} lc_sddmm_block;

// X and Y have one type. Sums are formed in it, or in f32 if it has 16 bits.
typedef struct {
    lc_scalar alpha, beta; // On the device they have the sums' type, or LC_F16.
    lc_dense_batch x, y;
    int64_t count; // The members of the batch.
    lc_sddmm_block block;
} lc_sddmm;

bool lc_sddmm_supports(lc_type x, lc_type y, lc_type c, lc_type compute);

// The buffer serves for copies of operands whose rows are not contiguous. One that is null or too small is left alone.
size_t lc_sddmm_bytes(lc_sparse_batch c, const lc_sddmm *product);
lc_status lc_sddmm_run(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product, void *buffer,
                       size_t buffer_bytes);

LC_END_C
