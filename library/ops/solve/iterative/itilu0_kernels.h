// The launches of the iterative ILU(0).
#pragma once

#include "ops/solve/iterative/itilu0.h"

LC_BEGIN_C

// All zero-based.
typedef struct {
    lc_indices row, diagonal;           // The row of each entry, and the diagonal entry of each row.
    lc_indices col_ptr, col_row, order; // The pattern by columns, and the place that each of its entries has in A.
} lc_itilu0_pattern;

// Before the sort by columns: writes the keys and the order, and takes the base off the rows.
lc_status lc_itilu0_start_sort(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, lc_indices keys);

// Each of the next two raises `norm`, unless it is null, to the largest magnitude that it meets.
lc_status lc_itilu0_matrix_norm(const lc_queue *queue, lc_csr a, double *norm);
// Forms r, whose distance from L D and U gives the norm. If `to` is `factors` they are swept in place; any other array
// gets r itself; and null gets nothing.
lc_status lc_itilu0_sweep(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, const void *factors,
                          void *to, double *norm);
// Makes the factors from r.
lc_status lc_itilu0_divide(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, const void *r,
                           void *factors);

LC_END_C
