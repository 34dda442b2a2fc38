// Runs csrmv and judges its results.
#pragma once

#include "support/support.hpp"

#include <algorithm>

// Each place on the given diagonals is taken with a chance of `eighths` in eight.
inline Matrix on_diagonals(Random &random, rocsparse_datatype type, int64_t rows, int64_t cols, Indices offsets,
                           int eighths) {
    std::sort(offsets.begin(), offsets.end());
    Matrix a{rows, cols, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        for (const int64_t offset : offsets)
            if (i + offset >= 0 && i + offset < cols && random.below(8) < eighths) a.col.push_back(i + offset);
        a.ptr.push_back(a.nnz());
    }
    a.val = random.smalls(type, a.nnz());
    return a;
}

// Rows enough that the work takes longer than a launch: is_small in the policy, on 132 units or the emulator's one.
inline int64_t rows_for_work(int64_t row_length) { return (is_on_gpu() ? 1300000 : 12000) / (row_length + 1); }

struct Csrmv : Library {
    // With `is_fixed`, under the promise of a fixed pattern.
    MatInfo analyse(const DeviceCsr &a, rocsparse_operation op = op_n, bool is_fixed = false) {
        MatInfo info = mat_info();
        EXPECT_OK(lacuna_mat_info_set_fixed_pattern(info, is_fixed));
        EXPECT_OK(ROC(a.val.type, csrmv_analysis, handle, op, a.m, a.n, a.nnz, a.descr, a.val, a.ptr, a.col, info));
        return info;
    }

    // alpha * op(a) * x + beta * y. The info may be null.
    Numbers product(const DeviceCsr &a, rocsparse_mat_info info, rocsparse_operation op, Number alpha, const Numbers &x,
                    Number beta, const Numbers &y) {
        const auto type = a.val.type;
        const Values dx(type, x), dy(type, y);
        const Scalar da(handle, type, alpha), db(handle, type, beta);
        EXPECT_OK(ROC(type, csrmv, handle, op, a.m, a.n, a.nnz, da, a.descr, a.val, a.ptr, a.col, info, dx, db, dy));
        return dy.get();
    }

    // Small integers make the reference exact. Every product runs without an analysis, and with each kind.
    void expect_exact(Random &random, const Matrix &a, rocsparse_datatype type, rocsparse_operation op) {
        const Matrix applied = apply(op, a);
        const DeviceCsr device(a, type, random.pick(bases));
        const Number alpha = random.small(type), beta = random.coin() ? 0 : random.small(type);
        const Numbers x = random.smalls(type, applied.cols),
                      y = beta == 0.0 ? Numbers(applied.rows, not_a_number) : random.smalls(type, applied.rows);
        const Numbers wanted = multiply(alpha, applied, x, beta, y);
        EXPECT_TRUE(same(product(device, nullptr, op, alpha, x, beta, y), wanted));
        for (const bool is_fixed : {false, true})
            EXPECT_TRUE(same(product(device, analyse(device, op, is_fixed), op, alpha, x, beta, y), wanted));
    }

    // The same for `a` taken as the stored half of a symmetric matrix.
    void expect_mirrored(Random &random, const Matrix &a, rocsparse_datatype type) {
        Matrix off_diagonal = a;
        const Indices rows = a.entry_rows();
        for (int64_t k = 0; k < a.nnz(); ++k)
            if (a.col[k] == rows[k]) off_diagonal.val[k] = 0;
        const Numbers x = random.smalls(type, a.rows), y = random.smalls(type, a.rows);
        const DeviceCsr device(a, type);
        ASSERT_OK(rocsparse_set_mat_type(device.descr, rocsparse_matrix_type_symmetric));
        for (const bool is_fixed : {false, true})
            EXPECT_TRUE(same(product(device, analyse(device, op_n, is_fixed), op_n, 2, x, 3, y),
                             multiply(2, apply(op_t, off_diagonal), x, 1, multiply(2, a, x, 3, y))));
    }
};
