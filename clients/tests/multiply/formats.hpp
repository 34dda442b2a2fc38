// Random operands of SpMV, in any format that it takes.
#pragma once

#include "support/support.hpp"

constexpr rocsparse_format spmv_formats[] = {rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                                             rocsparse_format_csc, rocsparse_format_ell,     rocsparse_format_sell,
                                             rocsparse_format_bsr};

// Takes the base, the height of slices and the shape of blocks by chance. For BSR, `a` is only the pattern of blocks.
struct SpmvMatrix : Formatted {
    SpmvMatrix(Random &random, const Matrix &a, rocsparse_format format, rocsparse_datatype type, Widths widths = {})
        : SpmvMatrix(random, a, layout_for(random, format, type, widths)) {}

    Matrix whole;

  private:
    static Layout layout_for(Random &random, rocsparse_format format, rocsparse_datatype type, Widths widths) {
        Layout how = Layout::any(random, format, type);
        how.widths = widths;
        if (format == rocsparse_format_sell) how.side = random.between(1, 40);
        how.padding = type == i8 ? 7 : not_a_number;
        how.spare_slots = random.below(2);
        return how;
    }
    SpmvMatrix(Random &random, const Matrix &a, const Layout &how)
        : SpmvMatrix(how.has_blocks() ? RandomBlocks(random, how.type, a, {how.side, how.side, how.direction}).whole
                                      : a,
                     how) {}
    SpmvMatrix(const Matrix &a, const Layout &how) : Formatted(a, how), whole(a) {}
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
