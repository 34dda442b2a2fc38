// Plain references and results on the device, for the tests of sparse products and sums.
#pragma once

#include "support/support.hpp"

#include <algorithm>

inline Matrix with_blocks(Random &random, rocsparse_datatype type, Matrix a, SquareBlocks blocks) {
    a.val = random.smalls(type, a.nnz() * blocks.dim * blocks.dim);
    return a;
}

inline Matrix without_entries(int64_t rows, int64_t cols) { return {rows, cols, Indices(rows + 1), {}, {}}; }

inline Matrix identity(int64_t size) {
    Matrix a{size, size, {0}, {}, Numbers(size, 1)};
    for (int64_t i = 0; i < size; ++i) {
        a.col.push_back(i);
        a.ptr.push_back(i + 1);
    }
    return a;
}

// alpha * A * B + beta * D. A zero factor drops its term's values, and not its entries.
inline Matrix product_plus(Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &d,
                           SquareBlocks blocks = {}) {
    const int64_t dim = blocks.dim;
    Matrix c{d.rows, d.cols, {0}, {}, {}};
    for (int64_t row = 0; row < c.rows; ++row) {
        Indices columns(d.col.begin() + d.ptr[row], d.col.begin() + d.ptr[row + 1]);
        for (int64_t p = a.ptr[row]; p < a.ptr[row + 1]; ++p)
            columns.insert(columns.end(), b.col.begin() + b.ptr[a.col[p]], b.col.begin() + b.ptr[a.col[p] + 1]);
        int64_t *first = columns.data(), *last = first + columns.size();
        std::sort(first, last);
        last = std::unique(first, last);
        const auto place = [&](int64_t column) { return c.ptr[row] + (std::lower_bound(first, last, column) - first); };
        c.col.insert(c.col.end(), first, last);
        c.ptr.push_back(c.nnz());
        c.val.resize(c.nnz() * dim * dim);
        for (int64_t p = a.ptr[row]; p < a.ptr[row + 1] && alpha != 0.0; ++p)
            for (int64_t q = b.ptr[a.col[p]]; q < b.ptr[a.col[p] + 1]; ++q)
                for (int64_t e = 0, k = place(b.col[q]); e < dim * dim * dim; ++e) {
                    const int64_t i = e % dim, j = e / dim % dim, r = e / dim / dim;
                    c.val[blocks.at(k, i, j)] += alpha * a.val[blocks.at(p, i, r)] * b.val[blocks.at(q, r, j)];
                }
        for (int64_t q = d.ptr[row]; q < d.ptr[row + 1] && beta != 0.0; ++q)
            for (int64_t e = 0, k = place(d.col[q]); e < dim * dim; ++e)
                c.val[k * dim * dim + e] += beta * d.val[q * dim * dim + e];
    }
    return c;
}

inline Matrix product_of(const Matrix &a, const Matrix &b) {
    return product_plus(1, a, b, 0, without_entries(a.rows, b.cols));
}

inline DeviceCsr result_for(const Matrix &wanted, rocsparse_datatype type, rocsparse_index_base base = base0,
                            Widths widths = {}, SquareBlocks blocks = {}, bool as_bsr = false) {
    DeviceCsr c(without_entries(wanted.rows, wanted.cols), type, base, widths, blocks, as_bsr);
    c.ptr.poison();
    return c;
}

// Runs a stage of the solve with C's lower triangle, in place, for doubles and scalars on the host.
inline rocsparse_status solve_lower(rocsparse_handle handle, const DeviceCsr &c, const Values &x,
                                    rocsparse_spsv_stage stage) {
    Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> vector;
    EXPECT_OK(rocsparse_create_dnvec_descr(vector.out(), c.m, x, f64));
    const double one = 1;
    size_t bytes = 0;
    const auto run = [&](rocsparse_spsv_stage now, void *buffer) {
        return rocsparse_spsv(handle, op_n, &one, c.mat, vector, vector, f64, rocsparse_spsv_alg_default, now, &bytes,
                              buffer);
    };
    EXPECT_OK(run(rocsparse_spsv_stage_buffer_size, nullptr));
    return run(stage, Buffer(bytes));
}

// The arguments for a matrix in the typed calls.
#define PATTERN(x) (x).descr, (x).nnz, (x).ptr, (x).col
#define MATRIX(x) (x).descr, (x).nnz, (x).val, (x).ptr, (x).col
#define RESULT(x) (x).descr, (x).val, (x).ptr, (x).col
