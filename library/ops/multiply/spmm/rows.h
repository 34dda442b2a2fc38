// Gives SpMM the rows of op(A), for matrices that are not stored by them. Every call does this anew.
#pragma once

#include "core/arena.h"
#include "ops/multiply/spmm/spmm.h"

LC_BEGIN_C

typedef enum {
    LC_SPMM_ROWS_AS_STORED,  // A is compressed by the rows of op(A).
    LC_SPMM_ROWS_BY_OFFSETS, // A has coordinates in the order of those rows, which only lack offsets.
    LC_SPMM_ROWS_COPIED,     // op(A) is written out by rows.
    LC_SPMM_NO_ROWS,         // The entries are scattered as they are stored.
} lc_spmm_rows;

typedef struct {
    lc_csr rows; // The copy of op(A), or only the offsets.
    // For a copy of coordinates, which are transposed as if they were one long row: that row's two offsets, and where
    // each entry of the copy came from.
    lc_indices ends, sources;
    void *transposer; // The workspace of lc_transpose.
} lc_spmm_row_arrays;

lc_spmm_row_arrays lc_spmm_take_row_arrays(lc_arena *arena, lc_sparse_batch a, lc_spmm_rows how,
                                           const lc_spmm *product);
size_t lc_spmm_row_bytes(lc_sparse_batch a, lc_spmm_rows how, const lc_spmm *product);

// Turns a batch of `count` matrices of sorted coordinates into a compressed one, whose offsets are written to `ptr`.
lc_status lc_spmm_add_offsets(const lc_queue *queue, lc_sparse_batch *a, lc_coo_order order, int64_t count,
                              lc_indices ptr);

// Writes op(A) of the first matrix of the batch to arrays->rows. It does not conjugate.
lc_status lc_spmm_copy_rows(const lc_queue *queue, lc_sparse_batch a, bool transpose, const lc_spmm_row_arrays *arrays);

// The kernel behind lc_spmm_add_offsets. The offsets of the matrices follow one another in `ptr`.
lc_status lc_spmm_search_offsets(const lc_queue *queue, lc_sparse_batch a, int64_t count, lc_indices ptr);

LC_END_C
