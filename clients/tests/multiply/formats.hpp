// A host matrix on the device in any format that SpMV takes.
#pragma once

#include "support/support.hpp"

// Slices of `height` rows, each as wide as its longest row plus `spare`. Padding has column -1 and the value `filler`.
struct Slices {
    Slices(const Matrix &a, int64_t height, rocsparse_index_base base, Number filler, int64_t spare = 0) {
        for (int64_t top = 0; top < a.rows; top += height) {
            const int64_t bottom = std::min(top + height, a.rows), first = offsets.back();
            int64_t width = 0;
            for (int64_t i = top; i < bottom; ++i) width = std::max(width, a.ptr[i + 1] - a.ptr[i] + spare);
            offsets.push_back(first + std::min(width, a.cols) * height);
            col.resize(offsets.back(), -1);
            val.resize(offsets.back(), filler);
            for (int64_t i = top; i < bottom; ++i) {
                for (int64_t k = a.ptr[i], at = first + i - top; k < a.ptr[i + 1]; ++k, at += height) {
                    col[at] = a.col[k] + base;
                    val[at] = a.val[k];
                }
            }
        }
    }

    Indices offsets{0}, col;
    Numbers val;
};

// Random blocks on a pattern: their values as stored, and the matrix that they make.
struct Blocks {
    Blocks(Random &random, rocsparse_datatype type, const Matrix &pattern, int64_t height, int64_t width,
           rocsparse_direction direction)
        : val(random.smalls(type, pattern.nnz() * height * width)) {
        whole.rows = pattern.rows * height;
        whole.cols = pattern.cols * width;
        for (int64_t row = 0; row < whole.rows; ++row) {
            const int64_t i = row % height;
            for (int64_t k = pattern.ptr[row / height]; k < pattern.ptr[row / height + 1]; ++k) {
                for (int64_t j = 0; j < width; ++j) {
                    const int64_t inside = direction == rocsparse_direction_row ? i * width + j : j * height + i;
                    whole.col.push_back(pattern.col[k] * width + j);
                    whole.val.push_back(val[k * height * width + inside]);
                }
            }
            whole.ptr.push_back(whole.nnz());
        }
    }

    Numbers val;
    Matrix whole;
};

constexpr rocsparse_direction directions[] = {rocsparse_direction_row, rocsparse_direction_column};
constexpr rocsparse_format spmv_formats[] = {rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                                             rocsparse_format_csc, rocsparse_format_ell,     rocsparse_format_sell,
                                             rocsparse_format_bsr};

// Takes the base, the height of slices and the shape of blocks by chance. For BSR, `a` is only the pattern of blocks.
struct DeviceMatrix {
    DeviceMatrix(Random &random, const Matrix &a, rocsparse_format format, rocsparse_datatype type, Widths widths = {})
        : whole(a) {
        const auto base = random.pick(bases);
        const Matrix stored = format == rocsparse_format_csc ? apply(op_t, a) : a;
        ptr = Ints(shifted(stored.ptr, base), widths.ptr);
        col = Ints(shifted(stored.col, base), widths.ind);
        val = Values(type, stored.val);
        const int64_t m = a.rows, n = a.cols, nnz = a.nnz();
        if (format == rocsparse_format_csr) {
            EXPECT_OK(rocsparse_create_csr_descr(mat.out(), m, n, nnz, ptr, col, val, ptr.type, col.type, base, type));
        } else if (format == rocsparse_format_csc) {
            EXPECT_OK(rocsparse_create_csc_descr(mat.out(), m, n, nnz, ptr, col, val, ptr.type, col.type, base, type));
        } else if (format == rocsparse_format_coo) {
            ptr = Ints(shifted(a.entry_rows(), base), widths.ind);
            EXPECT_OK(rocsparse_create_coo_descr(mat.out(), m, n, nnz, ptr, col, val, col.type, base, type));
        } else if (format == rocsparse_format_coo_aos) {
            Indices pairs;
            for (const int64_t row : a.entry_rows()) pairs.insert(pairs.end(), {row, a.col[pairs.size() / 2]});
            col = Ints(shifted(pairs, base), widths.ind);
            EXPECT_OK(rocsparse_create_coo_aos_descr(mat.out(), m, n, nnz, col, val, col.type, base, type));
        } else if (format == rocsparse_format_bsr) {
            const int64_t side = random.between(1, 4);
            const auto direction = random.pick(directions);
            const Blocks blocks(random, type, a, side, side, direction);
            whole = blocks.whole;
            val = Values(type, blocks.val);
            EXPECT_OK(rocsparse_create_bsr_descr(mat.out(), m, n, nnz, direction, side, ptr, col, val, ptr.type,
                                                 col.type, base, type));
        } else {
            const int64_t height = format == rocsparse_format_ell ? std::max<int64_t>(m, 1) : random.between(1, 40);
            const Slices slices(a, height, base, type == i8 ? 7 : not_a_number, random.below(2));
            ptr = Ints(shifted(slices.offsets, base), widths.ptr);
            col = Ints(slices.col, widths.ind);
            val = Values(type, slices.val);
            EXPECT_OK(
                format == rocsparse_format_ell
                    ? rocsparse_create_ell_descr(mat.out(), m, n, col, val, col.size() / height, col.type, base, type)
                    : rocsparse_create_sell_descr(mat.out(), m, n, nnz, height, col.size(), ptr, col, val, ptr.type,
                                                  col.type, base, type));
        }
    }

    Matrix whole;
    Ints ptr, col;
    Values val;
    SpMat mat;
};

// Random operands of y = alpha * a * x + beta * y. Whatever a zero factor drops is NaN.
struct Product {
    Product(rocsparse_handle handle, Random &random, const Matrix &a, rocsparse_datatype type)
        : Product(handle, random, a, type, type, type) {}
    Product(rocsparse_handle handle, Random &random, const Matrix &a, rocsparse_datatype x_type,
            rocsparse_datatype y_type, rocsparse_datatype scalar_type)
        : alpha(handle, scalar_type, random.below(10) == 0 ? 0 : random.small(scalar_type)),
          beta(handle, scalar_type, random.coin() ? Number(double(random.below(2))) : random.small(scalar_type)),
          x(operand(random, x_type, a.cols, alpha)), y(operand(random, y_type, a.rows, beta)),
          wanted(Values(y_type, multiply(alpha.get(), a, x.get(), beta.get(), y.get())).get()) {}

    testing::AssertionResult is_right() const { return same(y.get(), wanted); }

    Scalar alpha, beta;
    Values x, y;
    Numbers wanted;

  private:
    static Values operand(Random &random, rocsparse_datatype type, int64_t size, const Scalar &factor) {
        return factor.get() == 0.0 ? Values::poisoned(type, size) : Values(type, random.smalls(type, size));
    }
};
