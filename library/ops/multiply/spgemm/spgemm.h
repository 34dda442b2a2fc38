// C = alpha * A * B + beta * D for sparse matrices. The inputs may be unsorted; the rows of C come out sorted.
// No stage needs anything from the one before, beyond what that wrote to C. docs/internals/spgemm.md is the guide to
// this folder, and choose.c says which methods run.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

typedef struct lc_product_map lc_product_map;

// An operand with nnz = 0 drops its term, and its arrays are not read. A zero factor drops only the term's values.
// D may be C itself, which then keeps its pattern. All matrices have the same index types and the same value type.
typedef struct {
    lc_csr a, b, d, c;
    lc_scalar alpha, beta;
    int64_t block_dim;         // Above 1, the matrices are the blocks of BSR.
    bool blocks_by_column;     // The order of the values inside such a block.
    const lc_product_map *map; // Or null. It may be of other matrices, or out of date, and is then not used.
} lc_spgemm;

// The size of the buffer of either stage, for a C of that many rows.
size_t lc_spgemm_bytes(int64_t rows);

// Whether a stage has work to do. If not, it touches neither the buffer nor any entry. Operands without entries leave
// none, except that a stage for `values_alone` must still zero the entries that C has.
static inline bool lc_spgemm_needs_buffer(const lc_spgemm *product, bool values_alone) {
    const bool has_terms = (product->a.nnz > 0 && product->b.nnz > 0) || product->d.nnz > 0;
    return product->c.rows > 0 && product->c.cols > 0 && (has_terms || (values_alone && product->c.nnz > 0));
}

// Writes C's offsets, and waits for their total. Fails if they cannot hold it.
lc_status lc_spgemm_count(const lc_queue *queue, const lc_spgemm *product, void *buffer, int64_t *nnz);

// Given C's offsets, writes its columns, its values or both. For values alone, C's columns must be sorted and include
// the product's. Offsets that belong to another product give wrong entries, but no write outside C's rows.
lc_status lc_spgemm_fill(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values, void *buffer);

// Once C has its columns, maps the products where that makes new values faster, and then waits. Otherwise, or if there
// is no memory for it, the map is null.
lc_status lc_spgemm_map(const lc_queue *queue, const lc_spgemm *product, lc_product_map **map);
void lc_spgemm_destroy_map(void *map);

LC_END_C
