// Plain references and comparisons that the tests of the conversions share.
#pragma once

#include "support/support.hpp"

#include <algorithm>
#include <map>
#include <numeric>

// A random matrix whose values use every bit, with a few stored zeros.
inline Matrix any_matrix(Random &random, rocsparse_datatype type, int64_t most) {
    Matrix a = random_matrix(random, type, random_size(random, most), random_size(random, most));
    if (epsilon_of(type) > 0) a.val = random.fractions(type, a.nnz());
    for (Number &value : a.val)
        if (random.below(8) == 0) value = 0;
    return a;
}

// Rows on both sides of each length at which the kernels change method, among short and empty ones.
inline Matrix skewed_matrix(Random &random, rocsparse_datatype type) {
    Indices lengths;
    for (const int64_t length : {31, 32, 33, 65, 255, 256, 257, 700, 1023, 1024, 1025, 2048, 2049, 4100, 9000}) {
        lengths.push_back(length);
        for (int64_t k = random.below(40); k > 0; --k) lengths.push_back(random.below(4));
    }
    lengths.insert(lengths.begin() + random.below(100), 2500, 0);
    Matrix a = with_row_lengths(random, type, lengths, 10000);
    a.val = random.fractions(type, a.nnz());
    return a;
}

// The entries for which keep(row, column, value).
inline Matrix filtered(const Matrix &a, const std::function<bool(int64_t, int64_t, Number)> &keep) {
    Matrix c{a.rows, a.cols, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k)
            if (keep(i, a.col[k], a.val[k])) c.col.push_back(a.col[k]), c.val.push_back(a.val[k]);
        c.ptr.push_back(c.nnz());
    }
    return c;
}

// The pattern of A + A^T, made square, with fresh values.
inline Matrix with_symmetric_pattern(Random &random, rocsparse_datatype type, const Matrix &a) {
    const int64_t side = std::max(a.rows, a.cols);
    std::vector<Indices> rows(side);
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) rows[i].push_back(a.col[k]), rows[a.col[k]].push_back(i);
    Matrix c{side, side, {0}, {}, {}};
    for (Indices &row : rows) {
        std::sort(row.begin(), row.end());
        std::unique_copy(row.begin(), row.end(), std::back_inserter(c.col));
        c.ptr.push_back(c.nnz());
    }
    c.val = random.fractions(type, c.nnz());
    return c;
}

inline Matrix nonzeros(const Matrix &a) {
    return filtered(a, [](int64_t, int64_t, Number value) { return value != 0.0; });
}
