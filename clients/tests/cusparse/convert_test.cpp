// The older calls whose arguments have other types than their twins'.
#include "fixture.hpp"

namespace {

// A query that wrote a size_t would reach the second int.
struct IntSize {
    int bytes = -1, next = -7;
};

TEST_F(Cusparse, GivesTheSizesOfBlockConversionsAsInts) {
    const CuMatrix a(sparse({{1, 0, 0, 2}, {0, 3, 0, 0}}));
    const auto by_rows = CUSPARSE_DIRECTION_ROW;
    IntSize to_blocks, to_columns;
    ASSERT_SUCCESS(
        cusparseDcsr2gebsr_bufferSize(handle, by_rows, 2, 4, general, a.val, a.rows, a.cols, 1, 2, &to_blocks.bytes));
    EXPECT_EQ(to_blocks.next, -7);
    const Buffer buffer = buffer_of(to_blocks.bytes);
    const Ints ptr = Ints::poisoned(3), col = Ints::poisoned(3);
    const Values val = Values::poisoned(f64, 6);
    int blocks = 0;
    ASSERT_SUCCESS(
        cusparseXcsr2gebsrNnz(handle, by_rows, 2, 4, general, a.rows, a.cols, general, ptr, 1, 2, &blocks, buffer));
    ASSERT_EQ(blocks, 3);
    ASSERT_SUCCESS(cusparseDcsr2gebsr(handle, by_rows, 2, 4, general, a.val, a.rows, a.cols, general, val, ptr, col, 1,
                                      2, buffer));
    EXPECT_TRUE(same(val.get(), {1, 0, 0, 2, 0, 3}));

    ASSERT_SUCCESS(cusparseDgebsr2gebsc_bufferSize(handle, 2, 2, 3, val, ptr, col, 1, 2, &to_columns.bytes));
    EXPECT_EQ(to_columns.next, -7);
    const Ints col_ptr = Ints::poisoned(3), row = Ints::poisoned(3);
    ASSERT_SUCCESS(cusparseDgebsr2gebsc(handle, 2, 2, 3, val, ptr, col, 1, 2, Values::poisoned(f64, 6), row, col_ptr,
                                        CUSPARSE_ACTION_NUMERIC, from_zero, buffer_of(to_columns.bytes)));
    EXPECT_TRUE(same_indices(col_ptr.get(), {0, 2, 3}));
    EXPECT_TRUE(same_indices(row.get(), {0, 1, 0}));
}

TEST_F(Cusparse, PrunesDoublesByAPercentageThatIsAFloat) {
    const Values dense(f64, {1, 4, 3, 2}), val = Values::poisoned(f64, 2);
    const Ints ptr = Ints::poisoned(3), col = Ints::poisoned(2);
    Owned<pruneInfo_t, cusparseDestroyPruneInfo> info;
    ASSERT_SUCCESS(cusparseCreatePruneInfo(info.out()));
    size_t bytes = 0;
    int nnz = 0;
    ASSERT_SUCCESS(cusparseDpruneDense2csrByPercentage_bufferSizeExt(handle, 2, 2, dense, 2, 50.f, general, val, ptr,
                                                                     col, info, &bytes));
    const Buffer buffer = buffer_of(bytes);
    ASSERT_SUCCESS(
        cusparseDpruneDense2csrNnzByPercentage(handle, 2, 2, dense, 2, 50.f, general, ptr, &nnz, info, buffer));
    ASSERT_EQ(nnz, 2);
    ASSERT_SUCCESS(
        cusparseDpruneDense2csrByPercentage(handle, 2, 2, dense, 2, 50.f, general, val, ptr, col, info, buffer));
    EXPECT_TRUE(same(val.get(), {3, 4}));
}

TEST_F(Cusparse, TakesAComplexToleranceByValue) {
    const Ints ptr({0, 3});
    const Numbers numbers{1, 3, 5};
    int single = 0, wide = 0;
    EXPECT_SUCCESS(
        cusparseCnnz_compress(handle, 1, general, Values(c32, numbers), ptr, Ints::poisoned(1), &single, {2, 0}));
    EXPECT_SUCCESS(
        cusparseZnnz_compress(handle, 1, general, Values(c64, numbers), ptr, Ints::poisoned(1), &wide, {4, 0}));
    EXPECT_EQ(single, 2);
    EXPECT_EQ(wide, 1);
}

} // namespace
