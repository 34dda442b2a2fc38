#include "conversions.hpp"

namespace {

BlockShape any_shape(Random &random) {
    const int64_t height = random.pick({1, 2, 3, 4, 7, 33});
    return {height, random.coin() ? height : random.between(1, 9), random.pick({by_row, by_column})};
}

struct Blocks : Library {
    void expect_round_trip(Random &random, const Matrix &a, rocsparse_datatype type, BlockShape shape) {
        const auto [height, width, dir] = shape;
        const Matrix b = to_blocks(a, shape), full = from_blocks(b, shape);
        const DeviceCsr in(a, type, random.pick(bases)), out = DeviceCsr::room_for(b, type, random.pick(bases));
        const DeviceCsr back = DeviceCsr::room_for(full, type, random.pick(bases));
        Count count(handle);
        if (height == width) {
            ASSERT_OK(rocsparse_csr2bsr_nnz(handle, dir, a.rows, a.cols, in.descr, in.ptr, in.col, height, out.descr,
                                            out.ptr, count));
            EXPECT_TRUE(same_indices(out.ptr.get(), shifted(b.ptr, out.base)));
            ASSERT_OK(ROC(type, csr2bsr, handle, dir, a.rows, a.cols, in.descr, in.val, in.ptr, in.col, height,
                          out.descr, out.val, out.ptr, out.col));
        } else {
            size_t bytes = 0;
            ASSERT_OK(ROC(type, csr2gebsr_buffer_size, handle, dir, a.rows, a.cols, in.descr, in.val, in.ptr, in.col,
                          height, width, &bytes));
            const Buffer buffer(bytes);
            ASSERT_OK(rocsparse_csr2gebsr_nnz(handle, dir, a.rows, a.cols, in.descr, in.ptr, in.col, out.descr, out.ptr,
                                              height, width, count, buffer));
            ASSERT_OK(ROC(type, csr2gebsr, handle, dir, a.rows, a.cols, in.descr, in.val, in.ptr, in.col, out.descr,
                          out.val, out.ptr, out.col, height, width, buffer));
        }
        EXPECT_EQ(count.get(), b.nnz());
        EXPECT_TRUE(out.is(b));
        capture([&] {
            if (shape.height == shape.width)
                EXPECT_OK(ROC(type, bsr2csr, handle, shape.direction, b.rows, b.cols, out.descr, out.val, out.ptr,
                              out.col, shape.height, back.descr, back.val, back.ptr, back.col));
            else
                EXPECT_OK(ROC(type, gebsr2csr, handle, shape.direction, b.rows, b.cols, out.descr, out.val, out.ptr,
                              out.col, shape.height, shape.width, back.descr, back.val, back.ptr, back.col));
        })();
        EXPECT_TRUE(back.is(full));
    }
};

TEST_F(Blocks, PadsEdgeBlocksWithZeros) {
    const DeviceCsr in(sparse({{1, 2, 0}, {0, 3, 0}, {0, 0, 4}}), f64, base0);
    const Matrix wanted{2, 2, {0, 1, 2}, {0, 1}, {1, 0, 2, 3, 4, 0, 0, 0}};
    const DeviceCsr out = DeviceCsr::room_for(wanted, f64, base1);
    rocsparse_int count = 0;
    ASSERT_OK(hipsparseXcsr2bsrNnz(handle, HIPSPARSE_DIRECTION_COLUMN, 3, 3, in.descr, in.ptr, in.col, 2, out.descr,
                                   out.ptr, &count));
    ASSERT_OK(hipsparseDcsr2bsr(handle, HIPSPARSE_DIRECTION_COLUMN, 3, 3, in.descr, in.val, in.ptr, in.col, 2,
                                out.descr, out.val, out.ptr, out.col));
    EXPECT_EQ(count, 2);
    EXPECT_TRUE(out.is(wanted));
    ASSERT_OK(rocsparse_dbsrpad_value(handle, 3, 2, 2, 2, 9, out.descr, out.val, out.ptr, out.col));
    EXPECT_TRUE(same(out.val.get(), {1, 0, 2, 3, 4, 0, 0, 9}));
}

TEST_F(Blocks, PadsNothingWithoutALastDiagonalBlock) {
    const Matrix b{2, 2, {0, 0, 1}, {0}, {1, 2, 0, 0}};
    const DeviceCsr in(b, c32, base0);
    ASSERT_OK(rocsparse_cbsrpad_value(handle, 3, 2, 1, 2, {9, 9}, in.descr, in.val, in.ptr, in.col));
    EXPECT_TRUE(in.is(b));
}

TEST_F(Blocks, ConvertsRandomMatricesBothWays) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = any_matrix(random, type, 100);
        expect_round_trip(random, a, type, any_shape(random));
    });
}

TEST_F(Blocks, ConvertsManyShortRows) {
    Random random(7);
    Indices lengths(4200);
    for (int64_t &length : lengths) length = random.below(4);
    expect_round_trip(random, with_row_lengths(random, f32, lengths, 50), f32, {2, 2, by_column});
}

TEST_F(Blocks, ConvertsLongRows) {
    Random random(3);
    expect_round_trip(random, skewed_matrix(random, f64), f64, {3, 2, by_row});
}

TEST_F(Blocks, ChangesTheShapeOfBlocks) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick(value_types);
        const BlockShape from = any_shape(random), to{random.between(1, 6), random.between(1, 6), from.direction};
        const Matrix a = to_blocks(any_matrix(random, type, 60), from), c = to_blocks(from_blocks(a, from), to);
        const DeviceCsr in(a, type, random.pick(bases)), out = DeviceCsr::room_for(c, type, random.pick(bases));
        size_t bytes = 0;
        ASSERT_OK(ROC(type, gebsr2gebsr_buffer_size, handle, to.direction, a.rows, a.cols, a.nnz(), in.descr, in.val,
                      in.ptr, in.col, from.height, from.width, to.height, to.width, &bytes));
        const Buffer buffer(bytes);
        Count count(handle);
        ASSERT_OK(rocsparse_gebsr2gebsr_nnz(handle, to.direction, a.rows, a.cols, a.nnz(), in.descr, in.ptr, in.col,
                                            from.height, from.width, out.descr, out.ptr, to.height, to.width, count,
                                            buffer));
        ASSERT_EQ(count.get(), c.nnz());
        ASSERT_OK(ROC(type, gebsr2gebsr, handle, to.direction, a.rows, a.cols, a.nnz(), in.descr, in.val, in.ptr,
                      in.col, from.height, from.width, out.descr, out.val, out.ptr, out.col, to.height, to.width,
                      buffer));
        EXPECT_TRUE(out.is(c));
    });
}

TEST_F(Blocks, EntriesThatPassThirtyTwoBitOffsetsAreRefused) {
    if (native_index == index64) GTEST_SKIP() << "rocsparse_int holds the count";
    constexpr int side = 32768; // Two such blocks have 2^31 entries.
    const auto a = untouchable;
    const Ints block_ptr({0, 2}), block_col({0, 1}), ptr = Ints::poisoned(side + 1);
    const MatDescr descr = mat_descr();
    EXPECT_REFUSED(invalid_size, "2147483648 entries",
                   rocsparse_sbsr2csr(handle, by_row, 1, 2, descr, a, block_ptr, block_col, side, descr, a, ptr, a));
    EXPECT_REFUSED(
        invalid_size, "2147483648 entries",
        rocsparse_sgebsr2csr(handle, by_row, 1, 2, descr, a, block_ptr, block_col, side, side, descr, a, ptr, a));
    ASSERT_EQ(hipMemset(ptr.data(), 0, (side + 1) * sizeof(int)), hipSuccess);
    capture([&] {
        EXPECT_OK(rocsparse_sbsr2csr(handle, by_row, 1, 2, descr, a, block_ptr, block_col, side, descr, a, ptr, a));
    })();
    EXPECT_TRUE(same_indices(ptr.get(), Indices(side + 1, -1)));
}

TEST_F(Blocks, NamesEachBadArgument) {
    const auto a = untouchable;
    const Ints ptr({0, 1});
    const MatDescr descr = mat_descr(), unsorted = mat_descr();
    ASSERT_OK(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(invalid_size, "(block_dim)",
                   rocsparse_csr2bsr_nnz(handle, by_row, 1, 1, descr, a, a, 0, descr, a, a));
    EXPECT_REFUSED(requires_sorted_storage, "(csr_descr)",
                   rocsparse_csr2bsr_nnz(handle, by_row, 1, 1, unsorted, a, a, 1, descr, a, a));
    EXPECT_REFUSED(invalid_pointer, "(csr_val)",
                   rocsparse_dbsr2csr(handle, by_row, 1, 1, descr, a, ptr, a, 2, descr, nullptr, a, a));
    EXPECT_REFUSED(invalid_size, "(mb)", rocsparse_dbsrpad_value(handle, 5, 2, 1, 2, 1, descr, a, a, a));
}

} // namespace
