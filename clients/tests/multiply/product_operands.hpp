// Batches of dense and sparse operands for the tests of SpMM and SDDMM.
#pragma once

#include "support/support.hpp"

namespace matrix_products {

constexpr auto by_rows = rocsparse_order_row, by_columns = rocsparse_order_column;
constexpr rocsparse_order orders[] = {by_rows, by_columns};

struct DenseLayout {
    rocsparse_order order = by_rows;
    rocsparse_operation op = op_n;
    int64_t gap = 0;     // After each row or column, and after each matrix.
    bool aligned = true; // To 16 bytes, or else only to one element.
};

inline DenseLayout random_layout(Random &random, rocsparse_operation op = op_n) {
    return {random.pick(orders), op, random.pick({0, 0, 1, 8}), random.below(4) > 0};
}

// Matrices M such that op(M) is rows by cols. The gaps hold a value that spoils whatever reads it.
struct Dense {
    // `elements` has the rows of each op(M) one after another.
    Dense(rocsparse_datatype type, int64_t op_rows, int64_t op_cols, Numbers elements, DenseLayout how = {},
          int batch = 1)
        : rows(op_rows), cols(op_cols), count(batch), layout(how), host(std::move(elements)),
          rows_are_lines((how.order == by_rows) == (how.op == op_n)),
          ld(rocsparse_int((rows_are_lines ? cols : rows) + how.gap)),
          stride(ld * (rows_are_lines ? rows : cols) + how.gap),
          lead(how.aligned ? int64_t(16 / size_of(type)) - 1 : 0),
          filler(type == i8 || type == i32 ? 99 : not_a_number), values(type, memory_with(host)) {
        const bool plain = how.op == op_n;
        EXPECT_OK(rocsparse_create_dnmat_descr(mat.out(), plain ? rows : cols, plain ? cols : rows, ld, data(), type,
                                               how.order));
        if (count > 1) {
            EXPECT_OK(rocsparse_dnmat_set_strided_batch(mat, count, stride));
        }
    }

    void *data() const {
        return rows * cols == 0 ? nullptr : static_cast<char *>(values) + lead * size_of(values.type);
    }
    template <class T> operator T *() const { return static_cast<T *>(data()); }
    Number at(int64_t member, int64_t i, int64_t j) const {
        return host[((count > 1 ? member : 0) * rows + i) * cols + j];
    }

    Numbers memory_with(const Numbers &elements) const {
        Numbers memory(lead + count * stride, filler);
        for (int64_t k = 0; k < count * rows * cols; ++k) {
            const int64_t member = k / (rows * cols), i = k / cols % rows, j = k % cols;
            memory[lead + member * stride + (rows_are_lines ? i * ld + j : j * ld + i)] =
                layout.op == op_c ? std::conj(elements[k]) : elements[k];
        }
        return memory;
    }

    int64_t rows, cols;
    int count;
    DenseLayout layout;
    Numbers host;
    bool rows_are_lines;
    rocsparse_int ld;
    int64_t stride, lead;
    Number filler;
    Values values;
    DnMat mat;
};

inline Dense random_dense(Random &random, rocsparse_datatype type, int64_t rows, int64_t cols, DenseLayout layout = {},
                          int count = 1) {
    return {type, rows, cols, random.smalls(type, count * rows * cols), layout, count};
}

// Each number as `type` stores it.
inline Numbers rounded(rocsparse_datatype type, Numbers numbers) {
    for (Number &number : numbers) {
        alignas(16) char bytes[sizeof(Number)];
        encode(type, number, bytes);
        number = decode(type, bytes);
    }
    return numbers;
}

// The same entries in other places, with other values: a member for a batch.
inline Matrix with_rows_permuted(Random &random, rocsparse_datatype type, const Matrix &a) {
    Matrix b{a.rows, a.cols, {0}, {}, random.smalls(type, a.nnz())};
    for (const int64_t i : random.permutation(a.rows)) {
        b.col.insert(b.col.end(), a.col.begin() + a.ptr[i], a.col.begin() + a.ptr[i + 1]);
        b.ptr.push_back(b.nnz());
    }
    return b;
}

// Matrices of one size and one count of entries in CSR, CSC, COO or COO AoS; or of one width in ELL.
inline Formatted batch_of(const std::vector<Matrix> &members, rocsparse_format format, rocsparse_datatype type,
                          rocsparse_index_base base = base0, Widths widths = {}) {
    Layout how{format, type, base, widths};
    how.padding = 7;
    return Formatted::batch(members, how);
}

// The input, output and compute types of a product.
struct Types {
    rocsparse_datatype in, out, compute;
};

// alpha * A * B + beta * C for each member of C, in the order of Dense::host. A zero factor drops its term.
inline Numbers expected_product(Number alpha, const std::vector<Matrix> &a, const Dense &b, Number beta,
                                const Dense &c) {
    Numbers wanted(c.host.size());
    for (int64_t member = 0; member < c.count; ++member) {
        const Matrix &own = a[a.size() > 1 ? member : 0];
        for (int64_t i = 0; i < c.rows; ++i)
            for (int64_t j = 0; j < c.cols; ++j) {
                Number sum = 0;
                for (int64_t k = own.ptr[i]; k < own.ptr[i + 1]; ++k) sum += own.val[k] * b.at(member, own.col[k], j);
                wanted[(member * c.rows + i) * c.cols + j] =
                    (alpha == 0.0 ? 0 : alpha * sum) + (beta == 0.0 ? 0 : beta * c.at(member, i, j));
            }
    }
    return wanted;
}

// The gaps must be as they were, too.
inline testing::AssertionResult holds(const Dense &c, const Numbers &wanted) {
    return same(c.values.get(), c.memory_with(rounded(c.values.type, wanted)));
}

// An output for this beta: if that is zero, one that must not be read.
inline Dense output_for(Random &random, Number beta, rocsparse_datatype type, int64_t rows, int64_t cols,
                        DenseLayout layout = {}, int count = 1) {
    if (beta != 0.0 || type == i32) return random_dense(random, type, rows, cols, layout, count);
    return {type, rows, cols, Numbers(count * rows * cols, not_a_number), layout, count};
}

inline RandomBlocks random_blocks(Random &random, rocsparse_datatype type, int64_t mb, int64_t kb, int height,
                                  int width) {
    const auto direction = random.pick(directions);
    return {random, type, random_matrix(random, type, mb, kb), {height, width, direction}};
}

} // namespace matrix_products
