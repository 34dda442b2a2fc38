#include "conversions.hpp"

namespace {

constexpr auto numeric = rocsparse_action_numeric, symbolic = rocsparse_action_symbolic;

struct Csr2csc : Library {
    void expect_right(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base, rocsparse_action action) {
        Matrix wanted = apply(op_t, a);
        const DeviceCsr in(a, type, base), out = DeviceCsr::room_for(wanted, type, base);
        if (action == symbolic) wanted.val = out.val.get();
        size_t bytes = 0;
        ASSERT_OK(rocsparse_csr2csc_buffer_size(handle, a.rows, a.cols, a.nnz(), in.ptr, in.col, action, &bytes));
        const Buffer buffer(bytes, 1);
        const auto run = capture([&] {
            EXPECT_OK(ROC(type, csr2csc, handle, a.rows, a.cols, a.nnz(), in.val, in.ptr, in.col, out.val, out.col,
                          out.ptr, action, base, buffer));
        });
        for (int time = 0; time < 2; ++time) {
            run();
            EXPECT_TRUE(out.is(wanted));
        }
        EXPECT_TRUE(in.is(a));
    }
};

TEST_F(Csr2csc, TransposesThroughHipsparseWithoutABuffer) {
    const DeviceCsr in(sparse({{1, 2, 0}, {0, 3, 4}}), f64, base1);
    const Matrix wanted = sparse({{1, 0}, {2, 3}, {0, 4}});
    const DeviceCsr out = DeviceCsr::room_for(wanted, f64, base1);
    ASSERT_OK(hipsparseDcsr2csc(handle, 2, 3, 4, in.val, in.ptr, in.col, out.val, out.col, out.ptr,
                                HIPSPARSE_ACTION_NUMERIC, HIPSPARSE_INDEX_BASE_ONE));
    EXPECT_TRUE(out.is(wanted));
}

TEST_F(Csr2csc, WritesTheOffsetsOfAnEmptyResult) {
    expect_right(Matrix{}, f32, base1, numeric);
    expect_right(sparse({{0, 0, 0}, {0, 0, 0}}), f32, base1, numeric);
}

TEST_F(Csr2csc, TransposesRandomMatricesWhetherSortedOrNot) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = any_matrix(random, type, 200);
        expect_right(random.coin() ? a : with_shuffled_rows(random, a), type, random.pick(bases),
                     random.pick({numeric, numeric, symbolic}));
    });
}

TEST_F(Csr2csc, TransposesSymmetricPatternsAndThoseThatNearlyAre) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = with_symmetric_pattern(random, type, any_matrix(random, type, 150));
        expect_right(a, type, random.pick(bases), numeric);
        expect_right(with_shuffled_rows(random, a), type, base0, numeric);
        int64_t countdown = random.below(a.nnz() + 1);
        expect_right(filtered(a, [&](int64_t, int64_t, Number) { return countdown-- != 0; }), type, base1, numeric);
    });
}

TEST_F(Csr2csc, TransposesLongRowsAndLongColumns) {
    Random random(1);
    const Matrix a = skewed_matrix(random, c32);
    expect_right(a, c32, base0, numeric);
    expect_right(apply(op_t, a), c32, base1, numeric);
}

TEST_F(Csr2csc, TransposesSizesOnBothSidesOfEachNumberOfDigits) {
    Random random(2);
    std::vector<std::pair<int64_t, int64_t>> sizes = {{900, 1},     {900, 256},     {900, 257},    {300, 65536},
                                                      {300, 65537}, {65537, 65536}, {70000, 70000}};
    if (is_on_gpu()) sizes.emplace_back((1 << 24) + 1, (1 << 24) + 1);
    for (const auto &[rows, cols] : sizes) {
        const auto type = cols > 70000 ? f64 : random.pick(value_types);
        Indices lengths(rows);
        for (int k = 0; k < 800; ++k) lengths[k == 0 ? rows - 1 : random.below(rows)] = std::min<int64_t>(cols, 12);
        Matrix a = with_row_lengths(random, type, lengths, cols);
        a.col.back() = cols - 1;
        a.val = random.fractions(type, a.nnz());
        expect_right(a, type, random.pick(bases), numeric);
    }
}

TEST_F(Csr2csc, KeepsDuplicatesInOrder) {
    const DeviceCsr in({2, 2, {0, 3, 4}, {1, 0, 1, 1}, {1, 2, 3, 4}}, f32, base0);
    const Matrix wanted{2, 2, {0, 1, 4}, {0, 0, 0, 1}, {2, 1, 3, 4}};
    const DeviceCsr out = DeviceCsr::room_for(wanted, f32, base0);
    ASSERT_OK(hipsparseScsr2csc(handle, 2, 2, 4, in.val, in.ptr, in.col, out.val, out.col, out.ptr,
                                HIPSPARSE_ACTION_NUMERIC, HIPSPARSE_INDEX_BASE_ZERO));
    EXPECT_TRUE(out.is(wanted));
}

TEST_F(Csr2csc, MovesBlocksUnchanged) {
    for_seeds(20, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto base = random.pick(bases);
        const int64_t height = random.between(1, 4), width = random.between(1, 4), size = height * width;
        Matrix a = any_matrix(random, type, 60);
        std::iota(a.val.begin(), a.val.end(), 0.0);
        Matrix wanted = apply(op_t, a);
        a.val = random.fractions(type, a.nnz() * size);
        for (const Number position : std::exchange(wanted.val, {}))
            std::copy_n(a.val.begin() + int64_t(position.real()) * size, size, std::back_inserter(wanted.val));
        const DeviceCsr in(a, type, base), out = DeviceCsr::room_for(wanted, type, base);
        size_t bytes = 0;
        ASSERT_OK(ROC(type, gebsr2gebsc_buffer_size, handle, a.rows, a.cols, a.nnz(), in.val, in.ptr, in.col, height,
                      width, &bytes));
        const Buffer buffer(bytes, 1);
        capture([&] {
            EXPECT_OK(ROC(type, gebsr2gebsc, handle, a.rows, a.cols, a.nnz(), in.val, in.ptr, in.col, height, width,
                          out.val, out.col, out.ptr, numeric, base, buffer));
        })();
        EXPECT_TRUE(out.is(wanted));
    });
}

TEST_F(Csr2csc, NamesEachBadArgument) {
    const auto a = untouchable;
    EXPECT_REFUSED(invalid_size, "(nnz)", rocsparse_dcsr2csc(handle, 2, 2, -1, a, a, a, a, a, a, numeric, base0, a));
    EXPECT_REFUSED(invalid_pointer, "(csc_val)",
                   rocsparse_dcsr2csc(handle, 2, 2, 1, a, a, a, nullptr, a, a, numeric, base0, a));
    EXPECT_REFUSED(invalid_pointer, "(temp_buffer)",
                   rocsparse_dcsr2csc(handle, 2, 2, 1, a, a, a, a, a, a, numeric, base0, nullptr));
    EXPECT_REFUSED(invalid_size, "(col_block_dim)",
                   rocsparse_dgebsr2gebsc(handle, 2, 2, 1, a, a, a, 1, 0, a, a, a, numeric, base0, a));
}

} // namespace
