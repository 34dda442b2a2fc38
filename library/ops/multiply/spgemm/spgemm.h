// C = alpha * A * B + beta * D for sparse matrices. The inputs may be unsorted; the rows of C come out sorted.
// No stage leaves anything for the next, beyond what it writes to C.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// An operand with nnz = 0 drops its term, and its arrays are not read. A zero factor drops only the term's values.
// D may be C itself, which then keeps its pattern.
typedef struct {
    lc_csr a, b, d, c;
    lc_scalar alpha, beta;
    int64_t block_dim; // Above 1, the matrices are the blocks of BSR.
    bool blocks_by_column;
} lc_spgemm;

// The workspace of either stage, for a C of that many rows. Without rows it may be null.
size_t lc_spgemm_bytes(int64_t rows);

// Writes C's offsets, and waits for their total. Fails if they cannot hold it.
lc_status lc_spgemm_count(const lc_queue *queue, const lc_spgemm *product, void *workspace, int64_t *nnz);

// Given C's offsets, writes its columns, its values or both. Values alone follow the columns that C has.
lc_status lc_spgemm_fill(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values, void *workspace);

LC_END_C
