// Plain references and comparisons that the tests of the conversions share.
#pragma once

#include "support/support.hpp"

#include <algorithm>
#include <map>
#include <numeric>

constexpr auto by_row = rocsparse_direction_row, by_column = rocsparse_direction_column;

inline Indices counting(int64_t count) {
    Indices numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

template <class T> std::vector<T> gathered(const std::vector<T> &from, const Indices &order) {
    std::vector<T> to;
    to.reserve(order.size());
    for (const int64_t k : order) to.push_back(from[k]);
    return to;
}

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

struct BlockShape {
    int64_t height, width;
    rocsparse_direction direction;

    int64_t size() const { return height * width; }
    int64_t place(int64_t i, int64_t j) const { return direction == by_row ? i * width + j : j * height + i; }
};

// A matrix of blocks, with shape.size() values for each entry.
inline Matrix to_blocks(const Matrix &a, BlockShape shape) {
    Matrix b{(a.rows + shape.height - 1) / shape.height, (a.cols + shape.width - 1) / shape.width, {0}, {}, {}};
    for (int64_t top = 0; top < a.rows; top += shape.height) {
        std::map<int64_t, Numbers> blocks;
        for (int64_t i = top; i < std::min(top + shape.height, a.rows); ++i)
            for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) {
                Numbers &block = blocks.try_emplace(a.col[k] / shape.width, shape.size()).first->second;
                block[shape.place(i - top, a.col[k] % shape.width)] = a.val[k];
            }
        for (const auto &[column, block] : blocks) {
            b.col.push_back(column);
            b.val.insert(b.val.end(), block.begin(), block.end());
        }
        b.ptr.push_back(b.nnz());
    }
    return b;
}

inline Matrix from_blocks(const Matrix &b, BlockShape shape) {
    Matrix a{b.rows * shape.height, b.cols * shape.width, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = b.ptr[i / shape.height]; k < b.ptr[i / shape.height + 1]; ++k)
            for (int64_t j = 0; j < shape.width; ++j) {
                a.col.push_back(b.col[k] * shape.width + j);
                a.val.push_back(b.val[k * shape.size() + shape.place(i % shape.height, j)]);
            }
        a.ptr.push_back(a.nnz());
    }
    return a;
}

// The arrays of a compressed matrix, of entries or of blocks.
struct Arrays {
    Arrays(const Matrix &a, rocsparse_datatype type, rocsparse_index_base index_base, Widths widths = {})
        : base(index_base), ptr(shifted(a.ptr, base), widths.ptr), col(shifted(a.col, base), widths.ind),
          val(type, a.val), descr(mat_descr(base)) {}

    // Poisoned, and just large enough for `a`.
    static Arrays room_for(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base, Widths widths = {}) {
        Arrays arrays(a, type, base, widths);
        arrays.ptr.poison(), arrays.col.poison(), arrays.val.poison();
        return arrays;
    }

    testing::AssertionResult hold(const Matrix &a) const {
        if (auto result = same_indices(ptr.get(), shifted(a.ptr, base)); !result) return result << " in the offsets";
        if (auto result = same_indices(col.get(), shifted(a.col, base)); !result) return result << " in the indices";
        return same(val.get(), a.val);
    }

    rocsparse_index_base base;
    Ints ptr, col;
    Values val;
    MatDescr descr;
};

// A count that a call gives on the host or the device, as the pointer mode says.
class Count {
  public:
    explicit Count(rocsparse_handle handle) {
        rocsparse_pointer_mode mode{};
        EXPECT_OK(rocsparse_get_pointer_mode(handle, &mode));
        if (mode == rocsparse_pointer_mode_device) device = Ints::poisoned(1);
    }
    operator rocsparse_int *() { return device.data() ? static_cast<rocsparse_int *>(device) : &host; }
    int64_t get() const { return device.data() ? device.get()[0] : host; }

  private:
    Ints device;
    rocsparse_int host = -7;
};
