// The operands of the products with dense matrices: batches of sparse matrices in any pointwise format, and of dense
// ones.
#pragma once

#include "core/views.h"

typedef enum {
    LC_COMPRESSED,  // `row` holds offsets, as in lc_csr.
    LC_COORDINATES, // `row` holds an index for each entry, as in lc_coo.
    LC_SLOTS,       // Entry k is in row k % rows, as in lc_ell.
} lc_layout;

// Matrix b of the batch starts b * offsets_stride into the offsets, and b * entries_stride into indices and values.
typedef struct {
    lc_layout layout;
    int64_t rows, cols, nnz;
    lc_indices row, col;
    int stride; // As in lc_coo.
    void *val;
    lc_type type;
    int base;
    int64_t offsets_stride, entries_stride;
} lc_sparse_batch;

// A stride of zero gives every member of the batch the same matrix.
typedef struct {
    lc_dnmat first;
    int64_t stride;
} lc_dense_batch;

static inline lc_sparse_batch lc_batch_of_csr(lc_csr a) {
    const lc_sparse_batch batch = {LC_COMPRESSED, a.rows, a.cols, a.nnz, a.ptr, a.col, 1, a.val, a.type, a.base, 0, 0};
    return batch;
}

static inline lc_csr lc_first_csr(lc_sparse_batch a) {
    const lc_csr first = {a.rows, a.cols, a.nnz, a.row, a.col, a.val, a.type, a.base};
    return first;
}

// The address `count` elements on.
static inline void *lc_advanced(void *array, lc_type type, int64_t count) {
    return (char *)array + count * (int64_t)lc_size_of(type);
}
