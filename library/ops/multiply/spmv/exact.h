// The products that scatter into y, in a form whose result does not depend on the order of the additions.
#pragma once

#include "device/tuning.h"
#include "ops/convert/ell/ell.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// Whether a product that would add atomically must come here. Integers are exact as it is, and the CPU adds in order.
static inline bool lc_must_add_exactly(const lc_queue *queue, const lc_spmv *product) {
    return !LC_SERIAL_BLOCKS && queue->deterministic && product->y.type != LC_I32;
}

// y = alpha * A^T * x + beta * y, conjugated as the product says; only COO also comes untransposed.
// The matrix has rows and columns. These take memory for all of y, and are slower if there is not that much.
lc_status lc_exact_csrmv(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_spmv *product);
lc_status lc_exact_coomv(const lc_queue *queue, lc_coo a, const lc_spmv *product);
lc_status lc_exact_ellmv(const lc_queue *queue, lc_padded a, const lc_spmv *product);

LC_END_C
