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

// The batch that starts at member k.
static inline lc_sparse_batch lc_sparse_member(lc_sparse_batch a, int64_t k) {
    const int64_t row_stride = a.layout == LC_COMPRESSED ? a.offsets_stride : a.entries_stride;
    a.row.data = lc_advanced(a.row.data, a.row.type, k * row_stride);
    a.col.data = lc_advanced(a.col.data, a.col.type, k * a.entries_stride);
    a.val = lc_advanced(a.val, a.type, k * a.entries_stride);
    return a;
}

static inline lc_dnmat lc_dense_member(lc_dense_batch a, int64_t k) {
    a.first.val = lc_advanced(a.first.val, a.first.type, k * a.stride);
    return a.first;
}

// Whether every row of every member is whole packs of `items` elements, aligned for vector loads.
static inline bool lc_has_whole_packs(lc_dense_batch a, int items) {
    const int64_t alignment = lc_min(items * (int64_t)lc_size_of(a.first.type), 16);
    return a.first.col_stride == 1 && a.first.cols % items == 0 && a.first.row_stride % items == 0 &&
           a.stride % items == 0 && (uintptr_t)a.first.val % (uintptr_t)alignment == 0;
}
