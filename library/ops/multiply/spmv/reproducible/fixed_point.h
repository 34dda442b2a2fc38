// The products that would add to y atomically, with sums in fixed point, whose result does not depend on the order of
// the additions. Deterministic mode takes these.
#pragma once

#include "device/tuning.h"
#include "ops/convert/ell/ell.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// Whether a product may not add its terms to y atomically. Sums of integers repeat as it is, and the CPU adds in order.
static inline bool lc_spmv_forbids_atomics(const lc_queue *queue, const lc_spmv *product) {
    return !LC_SERIAL_BLOCKS && queue->deterministic && product->y.type != LC_I32;
}

// The matrix has rows and columns, and is conjugated if the product says so. These take 16 bytes for each real number
// in y, and are slower if there is not that much memory.

// y = alpha * A^T * x + beta * y.
lc_status lc_csrmv_fixed_point(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_spmv *product);
lc_status lc_ellmv_fixed_point(const lc_queue *queue, lc_padded a, const lc_spmv *product);

// y = alpha * A * x + beta * y, for entries in any order.
lc_status lc_coomv_fixed_point(const lc_queue *queue, lc_coo a, const lc_spmv *product);

LC_END_C
