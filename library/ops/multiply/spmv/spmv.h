// y = alpha * op(A) * x + beta * y.
#pragma once

#include "core/views.h"
#include "device/runtime.h"
#include "primitives/merge_path/merge_path.h"

LC_BEGIN_C

// Everything but the matrix. Sums are formed in y's type.
typedef struct {
    lc_op op;
    lc_scalar alpha, beta;
    lc_dnvec x, y;
} lc_spmv;

bool lc_spmv_supports(lc_type a, lc_type x, lc_type y, lc_type compute);

// A pattern whose entries lie on at most 32 diagonals, as those of stencils do. They are dealt out in rising order to
// one, two or four batches of up to eight, and a row has a byte for each batch that says which are present.
typedef struct {
    int32_t offset[32]; // Column less row, for bit k % 8 of batch k / 8.
    int log_batches, longest_row;
    int64_t rows;
    uint8_t *present; // Null for any other pattern.
} lc_diagonals;

// What analysis knows of a CSR pattern: its diagonals, or else its tiles. One plan serves every operation and type.
//
// Callers may change the columns after an analysis, as when they sort the rows. So the tiles follow from the offsets
// alone, and only a pattern that is known to be fixed gets diagonals or short columns.
typedef struct {
    lc_diagonals diagonals;
    int64_t tile_count, first_entry, entries, longest_row;
    struct lc_spmv_tile *tiles;
    uint16_t *short_col;  // For each entry, its column less its tile's least. May be null.
    uint64_t fingerprint; // A hash of what the plan follows from.
} lc_csrmv_plan;

// Waits for the queue. If there is no memory for a plan, or no use for one, it stays empty and this still succeeds.
// Unless the pattern `is_fixed`, it reads no column and holds next to no memory.
lc_status lc_csrmv_analyse(const lc_queue *queue, lc_csr a, bool is_fixed, lc_csrmv_plan *plan);
lc_status lc_csrmv_plan_copy(const lc_csrmv_plan *plan, lc_csrmv_plan *copy);
void lc_csrmv_plan_free(lc_csrmv_plan *plan);

// The plan may be null. A symmetric matrix has each entry off the diagonal stand for its mirror image too.
// Untransposed products of other matrices repeat bit for bit.
lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product);

LC_END_C
