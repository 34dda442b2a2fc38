// The policy of SpMM. It decides in three steps: where the rows of op(A) come from, whether B is copied, and which
// method multiplies. It looks only at sizes, strides, types and alignment, and never reads the arrays. tiling.c
// then sizes the tiles, for the methods that have them.
#pragma once

#include "ops/multiply/spmm/rows.h"
#include "ops/multiply/spmm/spmm.h"

LC_BEGIN_C

typedef enum {
    // These need the rows of op(A).
    LC_SPMM_MERGE_PATH,
    LC_SPMM_ROW_SPLIT,
    LC_SPMM_CPU_ROWS,
    LC_SPMM_UNBALANCED_ROWS,
    // These take the entries as they are stored.
    LC_SPMM_ATOMIC_SCATTER,
    LC_SPMM_SERIAL_SCATTER,
    LC_SPMM_SORTED_SCATTER,
    // For the formats of blocks.
    LC_SPMM_BLOCK_ROWS,
    LC_SPMM_CORE_BLOCKS,
} lc_spmm_method;

// For the debug log.
const char *lc_spmm_method_name(lc_spmm_method method);
const char *lc_spmm_rows_name(lc_spmm_rows rows);

lc_spmm_rows lc_spmm_choose_rows(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                                 bool has_buffer, size_t buffer_bytes);

// The method where there are no rows.
lc_spmm_method lc_spmm_choose_scatter(const lc_queue *queue);
// The columns of C that one launch of the atomic or serial scatter takes.
int64_t lc_spmm_scattered_columns(const lc_spmm *product);

lc_spmm_method lc_spmm_choose_block_method(const lc_queue *queue, lc_bell a, const lc_spmm *product);

// From here on `a` is op(A), compressed by rows.

// A copy of B takes `columns` at a time, which are whole panels, or none if there is to be no copy.
typedef struct {
    int64_t columns;
    size_t column_bytes; // Over all members of the batch.
} lc_spmm_b_copy;
lc_spmm_b_copy lc_spmm_choose_b_copy(lc_sparse_batch a, const lc_spmm *product, size_t spare_bytes);

lc_spmm_method lc_spmm_choose_row_method(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product,
                                         bool has_b_copy);

// Whether the merge path's 32-bit counts hold this product.
bool lc_spmm_fits_tiles(lc_sparse_batch a, const lc_spmm *product);

// The logarithm of the lanes in a group on the merge path, and the columns of a panel in a copy of B.
int lc_spmm_choose_log_lanes(lc_sparse_batch a, const lc_spmm *product, bool has_b_copy);
int64_t lc_spmm_copied_panel_width(lc_sparse_batch a, const lc_spmm *product);

LC_END_C
