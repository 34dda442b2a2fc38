// Views: what an operation is told about its operands. A view owns nothing, and all its arrays are on the device.
// Pointers are not const, because one kind of view serves inputs and outputs; each operation says which it writes.
#pragma once

#include "device/base.h"

LC_BEGIN_C

// A number that was read from the host when the view was made, or that kernels will read from the device.
typedef struct {
    const void *device; // Null when the number is in `real` and `imag`.
    double real, imag;
    lc_type type; // Of *device.
} lc_scalar;

static inline lc_scalar lc_constant(double value) {
    const lc_scalar scalar = {NULL, value, 0, LC_F64};
    return scalar;
}

// Whether the host can tell that the scalar has this value.
static inline bool lc_known_to_be(lc_scalar scalar, double value) {
    return !scalar.device && scalar.real == value && scalar.imag == 0;
}

typedef struct {
    int64_t size;
    void *val;
    lc_type type;
} lc_dnvec;

typedef struct {
    int64_t nnz;
    lc_indices ind;
    void *val;
    lc_type type;
    int base;
} lc_spvec;

// Element (i, j) is val[i * row_stride + j * col_stride]. One of the strides is 1.
typedef struct {
    int64_t rows, cols, row_stride, col_stride;
    void *val;
    lc_type type;
} lc_dnmat;

static inline lc_dnmat lc_dnmat_transposed(lc_dnmat a) {
    const lc_dnmat transposed = {a.cols, a.rows, a.col_stride, a.row_stride, a.val, a.type};
    return transposed;
}

// Row i has the entries ptr[i] - base to ptr[i + 1] - base. A CSC matrix is the lc_csr of its transpose.
typedef struct {
    int64_t rows, cols, nnz;
    lc_indices ptr, col;
    void *val;
    lc_type type;
    int base;
} lc_csr;

// Entry k is at row[k * stride], col[k * stride]. The stride is 2 when the indices are stored in pairs, else 1.
typedef struct {
    int64_t rows, cols, nnz;
    lc_indices row, col;
    int stride;
    void *val;
    lc_type type;
    int base;
} lc_coo;

// `blocks` has the pattern of the blocks, and counts in blocks. Element (i, j) of block k is
// blocks.val[k * block_rows * block_cols + i * row_stride + j * col_stride].
typedef struct {
    lc_csr blocks;
    int64_t block_rows, block_cols, row_stride, col_stride;
} lc_bsr;

// Blocked ELL. `a.blocks` has null offsets, and counts every slot as an entry. Slot j of block row i has its column at
// i * index_strides.row + j * index_strides.slot, and its first value likewise.
typedef struct {
    lc_bsr a;
    struct {
        int64_t row, slot;
    } index_strides, value_strides;
} lc_bell;

// Slot j of row i is at j * rows + i. A column outside the matrix marks padding.
typedef struct {
    int64_t rows, cols, width;
    lc_indices col;
    void *val;
    lc_type type;
    int base;
} lc_ell;

// op(A), with the two halves of a conjugate transpose apart, so that a change of view can flip one.
typedef struct {
    bool transpose, conjugate;
} lc_op;

LC_END_C
