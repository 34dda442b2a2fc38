#include "support/support.hpp"

#include <algorithm>

namespace {

struct Coo2dense : Library {
    // Entry k of the call is the matrix's entry order[k].
    void expect_right(const Matrix &a, const Indices &order, rocsparse_datatype type, rocsparse_index_base base,
                      int64_t padding) {
        const int64_t ld = a.rows + padding;
        const Indices entry_rows = a.entry_rows();
        Indices rows, cols;
        Numbers values, wanted(ld * a.cols);
        for (int64_t j = 0; j < a.cols; ++j) std::fill_n(wanted.begin() + j * ld + a.rows, padding, 7);
        for (const int64_t k : order) {
            rows.push_back(entry_rows[k] + base);
            cols.push_back(a.col[k] + base);
            values.push_back(a.val[k]);
            wanted[entry_rows[k] + a.col[k] * ld] += a.val[k];
        }
        const Ints row(rows), col(cols);
        const Values val(type, values), dense(type, Numbers(wanted.size(), 7));
        const MatDescr descr = mat_descr(base);
        capture([&] {
            EXPECT_OK(
                ROC(type, coo2dense, handle, a.rows, a.cols, int64_t(order.size()), descr, val, row, col, dense, ld));
        })();
        EXPECT_TRUE(same(dense.get(), wanted));
    }
};

Indices in_order(int64_t count) { return Random(0).subset(count, count); }

TEST_F(Coo2dense, WritesZerosAndLeavesThePaddingAlone) {
    const Ints row({0, 0, 1}), col({0, 1, 1});
    const Values val(f64, {1, 2, 3}), dense(f64, Numbers(6, 7));
    ASSERT_OK(rocsparse_dcoo2dense(handle, 2, 2, 3, mat_descr(), val, row, col, dense, 3));
    EXPECT_TRUE(same(dense.get(), {1, 0, 7, 2, 3, 7}));
}

TEST_F(Coo2dense, ConvertsRandomMatrices) {
    for_seeds(40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto base = random.pick(bases);
        const Matrix a = random_matrix(random, type, random_size(random, 150), random_size(random, 150));
        const Indices order = random.coin() ? in_order(a.nnz()) : random.permutation(a.nnz());
        expect_right(a, order, type, base, random.below(3));
    });
}

TEST_F(Coo2dense, AddsAnEntryThatRepeatsAnywhereAmongSortedOnes) {
    for_seeds(20, [&](Random &random) {
        const Matrix a = with_row_lengths(random, f64, Indices(60, 20), 50);
        Indices order = in_order(a.nnz());
        const int64_t at = random.pick<int64_t>({1, 128, 129, a.nnz(), 1 + random.below(a.nnz())});
        order.insert(order.begin() + at, random.coin() ? at - 1 : random.below(a.nnz()));
        expect_right(a, order, f64, random.pick(bases), random.below(3));
    });
}

TEST_F(Coo2dense, ConvertsMatricesLargerThanTheCacheWhetherSortedOrNot) {
    for_seeds(4, [&](Random &random) {
        const auto type = random.pick({f64, c64});
        Indices lengths(is_on_gpu() ? 2501 : 131);
        for (int64_t &length : lengths) length = random.below(20) == 0 ? 1300 : random.below(60);
        const Matrix a = with_row_lengths(random, type, lengths, 1300);
        Indices order = in_order(a.nnz());
        expect_right(a, order, type, base1, 3);
        std::swap(order.front(), order.back());
        expect_right(a, order, type, base0, 0);
        expect_right(a, random.permutation(a.nnz()), type, base0, 0);
    });
}

// Only three short columns are touched, so on the CPU the rest is never backed by memory.
TEST_F(Coo2dense, ReachesColumnsPastTwoToThe31Elements) {
    const int64_t ld = (int64_t(1) << 30) + 1;
    float *dense = nullptr;
    if (is_slow() || hipMalloc(reinterpret_cast<void **>(&dense), (2 * ld + 2) * sizeof(float)) != hipSuccess)
        GTEST_SKIP() << "needs 8 GiB of addresses";
    float last[2] = {7, 7};
    ASSERT_EQ(hipMemcpy(dense + 2 * ld, last, sizeof last, hipMemcpyHostToDevice), hipSuccess);
    const Ints row({0, 1}), col({0, 2});
    const Values val(f32, {4, 5});
    EXPECT_OK(rocsparse_scoo2dense(handle, 2, 3, 2, mat_descr(), val, row, col, dense, ld));
    EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
    EXPECT_EQ(hipMemcpy(last, dense + 2 * ld, sizeof last, hipMemcpyDeviceToHost), hipSuccess);
    EXPECT_TRUE(same({last[0], last[1]}, {0, 5}));
    EXPECT_EQ(hipFree(dense), hipSuccess);
}

TEST_F(Coo2dense, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr descr = mat_descr(), symmetric = mat_descr(base0, rocsparse_matrix_type_symmetric);
    EXPECT_REFUSED(invalid_handle, "(handle)", rocsparse_dcoo2dense(nullptr, 2, 2, 1, descr, a, a, a, a, 2));
    EXPECT_REFUSED(invalid_size, "(n)", rocsparse_dcoo2dense(handle, 2, -1, 1, descr, a, a, a, a, 2));
    EXPECT_REFUSED(invalid_size, "(ld)", rocsparse_dcoo2dense(handle, 2, 2, 1, descr, a, a, a, a, 1));
    EXPECT_REFUSED(invalid_pointer, "(descr)", rocsparse_dcoo2dense(handle, 2, 2, 1, nullptr, a, a, a, a, 2));
    EXPECT_REFUSED(not_implemented, "(descr)", rocsparse_dcoo2dense(handle, 2, 2, 1, symmetric, a, a, a, a, 2));
    EXPECT_REFUSED(invalid_pointer, "(coo_col_ind)", rocsparse_dcoo2dense(handle, 2, 2, 1, descr, a, a, nullptr, a, 2));
    EXPECT_REFUSED(invalid_pointer, "(A)", rocsparse_dcoo2dense(handle, 2, 2, 1, descr, a, a, a, nullptr, 2));
}

} // namespace
