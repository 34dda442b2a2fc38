// The kernels of SpGEMM. A row of C is tried by a thread, a wave, a block and the whole grid in turn: each takes the
// rows that fit its accumulator and lists the others for the next, so no pass sorts the rows into bins beforehand.
#pragma once

#include "ops/multiply/spgemm/spgemm.h"
#include "ops/multiply/spgemm/tuning.h"

LC_BEGIN_C

typedef struct {
    lc_indices rows;
    int64_t *count; // On the device, and zero at first.
} lc_row_list;

// For each row of B and of C, whether it is a twin of the row before it (see similar_rows.hip). Null if none was looked for.
// The two are one array, in which the marks of C lie above those of B.
enum { LC_SAME_TWIN = 1, LC_SHIFTED_TWIN = 2, LC_TWIN_BITS = 2 };
typedef struct {
    uint8_t *of_b, *of_c;
} lc_twins;

// With so many terms a block passes a row on: any row, and one that would need windows. With 0 it takes all.
typedef struct {
    int64_t any, in_windows;
} lc_block_limits;

// One launch of blocks, of the full size or of a part of it.
typedef struct {
    bool is_small;
    lc_row_list mine, for_next;
    int64_t *ticket; // On the device, and zero at first.
    lc_block_limits limits;
} lc_block_tier;

// One pass over the rows. If it writes neither columns nor values, it stores each row's length in C's offsets.
typedef struct {
    lc_spgemm product;
    bool columns, values;
    bool in_place; // C's own values take the place of D.
    bool in_order; // Terms must be added in the same order in every run.
    lc_twins twins;
    lc_row_list for_waves, for_blocks, for_grid;
} lc_spgemm_pass;

// The bitmaps of `rows` rows of the grid's list, from `first` on.
typedef struct {
    int64_t first, rows, row_words;
    int shares; // The blocks that work on each row: a power of two.
    uint32_t *words;
    uint32_t *before; // The bits of each word, and once they are scanned, the bits of all earlier words.
} lc_spgemm_bitmaps;

// Kernels know a column by its key, the number that B stores for it. This many hold every key.
static inline int64_t lc_spgemm_keys(const lc_spgemm *product) { return product->c.cols + product->b.base; }

// Whether the keys, and the rows and positions of B, fit 31 bits. If not, all rows go to blocks.
static inline bool lc_spgemm_is_narrow(const lc_spgemm *product) {
    return lc_max(lc_spgemm_keys(product), lc_max(product->b.rows, product->b.nnz)) < INT32_MAX;
}

// Of a row of C, if all rows of A and of B were alike.
static inline double lc_spgemm_mean_products(const lc_spgemm *product) {
    const lc_csr *a = &product->a, *b = &product->b;
    return (double)a->nnz / (double)lc_max(a->rows, 1) * (double)b->nnz / (double)lc_max(b->rows, 1);
}

// An estimate of the products of all rows, for a C whose entries are counted.
static inline double lc_spgemm_products(const lc_spgemm *product) {
    const double if_alike = lc_spgemm_mean_products(product) * (double)product->a.rows;
    return if_alike > (double)product->c.nnz ? if_alike : (double)product->c.nnz;
}

// At most `period` rows in a run are twins.
lc_status lc_spgemm_mark_twins(const lc_queue *queue, const lc_spgemm_pass *pass, int period);

lc_status lc_spgemm_by_threads(const lc_queue *queue, const lc_spgemm_pass *pass);
lc_status lc_spgemm_by_waves(const lc_queue *queue, const lc_spgemm_pass *pass);
lc_status lc_spgemm_by_blocks(const lc_queue *queue, const lc_spgemm_pass *pass, lc_block_tier tier);

// The grid's two steps, with a scan of `before` between them. The words start as zeros.
lc_status lc_spgemm_mark_bitmaps(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_bitmaps bitmaps);
lc_status lc_spgemm_from_bitmaps(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_bitmaps bitmaps);

// Gives C its values by atomic sums, in no fixed order. The workspace has four bytes for each row.
bool lc_spgemm_can_search(const lc_queue *queue, const lc_spgemm *product);
lc_status lc_spgemm_by_search(const lc_queue *queue, const lc_spgemm_pass *pass, void *workspace);

// The values of a BSR product whose pattern is known.
lc_status lc_spgemm_block_values(const lc_queue *queue, const lc_spgemm_pass *pass);

LC_END_C
