// The launchers behind lc_spmm_run. No operand is empty.
#pragma once

#include "ops/multiply/spmm/spmm.h"

LC_BEGIN_C

// Under this mean length of a row, a copy of B may have narrower panels than a sweep reads.
enum { LC_SPMM_SHORT_ROW = 8 };

// The width of the panels in which lc_spmm_gather wants a copy of B.
int64_t lc_spmm_panel_width(lc_sparse_batch a, const lc_spmm *product);

// Sums each row of a compressed A in a fixed order. `panels` is null, or lc_pack's copy of B, which must be the last
// thing queued. Only the conjugation of product->op counts. It keeps cuts and partial sums in `room`, if that has the
// bytes that the second function asks for.
typedef struct {
    void *start;
    int64_t bytes;
} lc_spmm_room;
lc_status lc_spmm_gather(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                         lc_spmm_room room);
int64_t lc_spmm_gather_bytes(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, bool has_panels);

// The same for the matrices that suit it. B is a copy, or its rows can be read in packs.
bool lc_spmm_suits_sweep(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);
lc_status lc_spmm_sweep(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels);

// The same without balancing, and without limits on the sizes.
lc_status lc_spmm_gather_plainly(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);

lc_status lc_spmm_gather_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product);

// C += alpha * op(A) * B by atomic sums, for a C of 32 bits or more.
lc_status lc_spmm_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);

// The same in a fixed order, for one matrix. It needs no buffer, but is slower.
lc_status lc_spmm_scatter_in_order(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);

// The offsets of each of `count` matrices of sorted coordinates, one after another.
lc_status lc_spmm_find_offsets(const lc_queue *queue, lc_sparse_batch a, int64_t count, lc_indices ptr);

LC_END_C
