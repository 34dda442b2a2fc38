// The launchers of the methods of lc_coomv. The matrix has rows, columns and entries.
#pragma once

#include "ops/multiply/spmv/coo/tuning.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// ---- y = alpha * A * x + beta * y for entries that are sorted by row, with every sum in a fixed order.

// If it `scales_first`, a kernel of its own applies beta.
lc_status lc_coomv_segmented(const lc_queue *queue, lc_coo a, bool scales_first, const lc_spmv *product);
// The matrix has fewer than 2^31 entries and columns.
lc_status lc_coomv_block_per_row(const lc_queue *queue, lc_coo a, int threads, const lc_spmv *product);

// ---- y += alpha * A * x. For a transposed product the caller has swapped the rows and the columns of `a`.

// For entries in any order.
lc_status lc_coomv_atomic(const lc_queue *queue, lc_coo a, const lc_spmv *product);
// Threads share the work only if the entries are `sorted` by row.
lc_status lc_coomv_cpu(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product);

LC_END_C
