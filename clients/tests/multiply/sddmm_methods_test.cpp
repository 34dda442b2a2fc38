// Reaches each method of SDDMM, and asserts that it ran. The sizes follow from library/ops/multiply/sddmm/choose.c.
#include "plain_dense.hpp"

namespace {

constexpr auto row_major = rocsparse_order_row, column_major = rocsparse_order_column;

struct SddmmMethods : Library {
    void SetUp() override {
        Library::SetUp();
        watch_methods();
    }

    // Checks C = 2 A B - C in f32, where A has `inner` columns. The rows of C have such lengths that eight neighbouring
    // entries lie in one row, in two, or in many. They have 100 entries for each of `repeats`.
    void expect_product(int repeats, int64_t inner, rocsparse_order order_of_a = row_major,
                        rocsparse_order order_of_b = column_major, bool has_buffer = true) {
        Indices lengths;
        for (int k = 0; k < repeats; ++k) lengths.insert(lengths.end(), {70, 11, 12, 0, 1, 2, 1, 3});
        const Matrix c = with_row_lengths(random, f32, lengths, 80);
        const DeviceCsr device(c, f32, base1);
        const PlainDense a(random, f32, c.rows, inner, order_of_a), b(random, f32, inner, c.cols, order_of_b);

        const float alpha = 2, beta = -1;
        const auto run = [&](auto stage, auto last) {
            return stage(handle, op_n, op_n, &alpha, a.mat, b.mat, &beta, device.mat, f32, rocsparse_sddmm_alg_default,
                         last);
        };
        size_t bytes = 0;
        ASSERT_OK(run(rocsparse_sddmm_buffer_size, &bytes));
        const Buffer buffer(has_buffer ? bytes : 0, 1);
        ASSERT_OK(run(rocsparse_sddmm, buffer.data()));

        Numbers wanted;
        const Indices rows = c.entry_rows();
        for (int64_t k = 0; k < c.nnz(); ++k) {
            Number dot = 0;
            for (int64_t j = 0; j < inner; ++j) dot += a.at(rows[k], j) * b.at(j, c.col[k]);
            wanted.push_back(2.0 * dot - c.val[k]);
        }
        EXPECT_TRUE(same(device.val.get(), wanted));
    }

    Random random{1};
};

TEST_F(SddmmMethods, WholePacksAreReadByVectorLoads) {
    expect_product(3, 8);
    EXPECT_TRUE(ran({"sddmm: vector loads", "sddmm X: in place", "sddmm Y: in place"}));
    expect_product(3, 7);
    EXPECT_TRUE(ran({"sddmm: element loads"}));
}

TEST_F(SddmmMethods, LongDotProductsAreSplitIfTheyAreFew) {
    expect_product(1, 132);
    EXPECT_TRUE(ran({is_on_gpu() || is_emulated() ? "sddmm: split dots" : "sddmm: vector loads"}));
    expect_product(is_on_gpu() ? 600 : 3, 132);
    EXPECT_TRUE(ran({"sddmm: vector loads"}));
}

TEST_F(SddmmMethods, StridedOperandsAreCopiedIfThereIsABuffer) {
    expect_product(3, 8, column_major, row_major);
    EXPECT_TRUE(ran({"sddmm: vector loads", "sddmm X: copied", "sddmm Y: copied"}));
    expect_product(3, 8, column_major, row_major, false);
    EXPECT_TRUE(ran({"sddmm: element loads", "sddmm X: in place", "sddmm Y: in place"}));
}

} // namespace
