// The launchers of the methods of lc_ellmv. The matrix has slots and columns, and `rows` says how many threads share a
// row.
#pragma once

#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/shared_rows.hpp"

namespace lc {

// Of sliced ELL this is an estimate, from its mean width.
inline int64_t slot_count(const lc_padded &a) { return a.ell.rows * max(a.ell.width, a.slices.data ? 1 : 0); }

// y = alpha * A * x + beta * y, with every sum in a fixed order.
lc_status ellmv_rows(const lc_queue *queue, const lc_padded &a, const shared_rows &rows, const lc_spmv *product);
lc_status ellmv_cpu_rows(const lc_queue *queue, const lc_padded &a, const lc_spmv *product);

// y += alpha * A^T * x with atomic additions, by at most `blocks` blocks.
lc_status ellmv_transposed(const lc_queue *queue, const lc_padded &a, const shared_rows &rows, int64_t blocks,
                           const lc_spmv *product);

} // namespace lc
