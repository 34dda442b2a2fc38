// Stable sorts of a matrix's indices. `perm`, unless its data is null, has an item for each entry and is reordered with
// them. Values do not move: start perm as 0, 1, 2... and gather by it. Both sorts can be captured.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Sorts a.col within each row. The workspace depends on a's sizes and the index types alone.
size_t lc_sort_rows_bytes(lc_csr a, lc_type perm_type);
lc_status lc_sort_rows(const lc_queue *queue, lc_csr a, lc_indices perm, void *workspace);

// Sorts by row, and then by column. Indices may be as large as a.rows and a.cols, so the base is not needed.
// Unsupported if a row and a column together need more than 64 bits.
size_t lc_sort_coo_bytes(lc_coo a, lc_type perm_type);
lc_status lc_sort_coo(const lc_queue *queue, lc_coo a, lc_indices perm, void *workspace);

LC_END_C
