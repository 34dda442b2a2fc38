// The methods of SpMM, each in the file of its name. No operand is empty.
//
// All but the sorted scatter lay a group of 2^log_lanes neighbouring lanes along a row of C. Each lane has the columns
// whose sums fill LC_SPMM_THREAD_BYTES, and the columns of a whole group are a panel.
#pragma once

#include "ops/multiply/spmm/spmm.h"
#include "ops/multiply/spmm/tiling.h"
#include "ops/multiply/spmm/tuning.h"

LC_BEGIN_C

// The size of a sum, for an A of this type.
static inline int lc_spmm_sum_bytes(lc_type a) { return (int)lc_max((int64_t)lc_size_of(a), 4); }
static inline int lc_spmm_thread_columns(lc_type a) { return LC_SPMM_THREAD_BYTES / lc_spmm_sum_bytes(a); }

// The logarithm of the fewest lanes that cover these columns, or else of `most_lanes`.
static inline int lc_spmm_log_lanes_covering(lc_type a, int64_t columns, int most_lanes) {
    int log_lanes = 0;
    while ((2 << log_lanes) <= most_lanes && (lc_spmm_thread_columns(a) << log_lanes) < columns) log_lanes++;
    return log_lanes;
}

// These form all of C = alpha * A * B + beta * C for a compressed A, and sum each row in a fixed order. Only the
// conjugation of product->op counts. `panels` is null, or lc_pack's copy of B, which must be the last thing queued.
lc_status lc_spmm_merge_path(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                             const lc_spmm_tiling *tiling);
lc_status lc_spmm_cpu_rows(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                           const lc_spmm_tiling *tiling);
// Without `panels`, B must have whole packs.
lc_status lc_spmm_row_split(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels);

// The same for a matrix of blocks, and by the same kernel for a compressed A of any size, as blocks of one element.
lc_status lc_spmm_block_rows(const lc_queue *queue, lc_bell a, const lc_spmm *product);
lc_status lc_spmm_unbalanced_rows(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);
// For the blocks that lc_spmm_choose_block_method gives it.
lc_status lc_spmm_core_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product);

// These form C += alpha * op(A) * B, for a C of 32 bits or more. `is_serial` keeps the CPU to one thread.
lc_status lc_spmm_atomic_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, bool is_serial);
// For one member of a batch, of coordinates or transposed.
lc_status lc_spmm_sorted_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product);

LC_END_C
