// Between CSR and GEBSR. Each matrix has its own base and widths. A null array of the result is not written.
// choose.c picks the method from CSR, and docs/internals/conversions.md gives an overview.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Finds the blocks of b's shape that hold entries of `a`, whose rows are sorted and whose nnz need not be set. Gives
// their number in *count, writes b's offsets, and if b has columns, those and its values. It waits, and may allocate.
// Fails with LC_BAD_SIZE if b's offsets cannot hold the count, or if it has columns and b.blocks.nnz is less.
lc_status lc_csr2bsr(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count);

// The same, for a `b` that has its offsets from an earlier call.
lc_status lc_fill_bsr(const lc_queue *queue, lc_csr a, lc_bsr b);

// Makes an entry of every element of every block; b.blocks.nnz need not be set. It can be captured. If a's offsets
// cannot hold the count, they all become -1 and nothing else is written.
lc_status lc_bsr2csr(const lc_queue *queue, lc_bsr b, lc_csr a);

// lc_csr2bsr of lc_bsr2csr.
lc_status lc_bsr2bsr(const lc_queue *queue, lc_bsr from, lc_bsr to, int64_t *count);

// If the last diagonal block is stored, sets its diagonal to `value` from the matrix's row `first_row` on.
lc_status lc_pad_diagonal(const lc_queue *queue, lc_bsr b, int64_t first_row, lc_scalar value);

LC_END_C
