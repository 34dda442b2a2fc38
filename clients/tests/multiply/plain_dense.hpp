// A dense operand without gaps and aligned to 16 bytes, so that its order and width alone decide a product's method.
#pragma once

#include "support/support.hpp"

class PlainDense {
  public:
    // `count` matrices of small random numbers.
    PlainDense(Random &random, rocsparse_datatype type, int64_t height, int64_t width, rocsparse_order how,
               int count = 1)
        : rows(height), cols(width), order(how), lead(int64_t(16 / size_of(type)) - 1),
          host(random.smalls(type, lead + count * rows * cols)), values(type, host) {
        describe(order == rocsparse_order_row ? cols : rows);
        if (count > 1) {
            EXPECT_OK(rocsparse_dnmat_set_strided_batch(mat, count, rows * cols));
        }
    }

    // Another leading dimension suits only a matrix of one line.
    void describe(int64_t ld) {
        mat = DnMat();
        void *first = static_cast<char *>(values) + lead * size_of(values.type);
        EXPECT_OK(rocsparse_create_dnmat_descr(mat.out(), rows, cols, ld, first, values.type, order));
    }

    // Where an element lies in `host` and `values`.
    int64_t place(int64_t i, int64_t j, int64_t member = 0) const {
        return lead + member * rows * cols + (order == rocsparse_order_row ? i * cols + j : j * rows + i);
    }
    Number at(int64_t i, int64_t j) const { return host[place(i, j)]; }

    int64_t rows, cols;
    rocsparse_order order;
    int64_t lead; // Values starts one element past an aligned address.
    Numbers host;
    Values values;
    DnMat mat;
};
