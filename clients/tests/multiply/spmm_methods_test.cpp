// Reaches each method of SpMM, and asserts that it ran. The sizes follow from library/ops/multiply/spmm/choose.c.
#include "plain_dense.hpp"
#include "support/support.hpp"

namespace {

constexpr auto row_major = rocsparse_order_row, column_major = rocsparse_order_column;

bool is_cpu() { return !is_on_gpu() && !is_emulated(); }
std::string usual_row_method() { return is_cpu() ? "spmm: cpu rows" : "spmm: merge path"; }
std::string usual_scatter() { return is_cpu() ? "spmm: serial scatter" : "spmm: atomic scatter"; }

struct SpmmMethods : Library {
    void SetUp() override {
        Library::SetUp();
        watch_methods();
    }

    Matrix even_rows(int64_t rows, int64_t length, int64_t cols) {
        return with_row_lengths(random, f32, Indices(rows, length), cols);
    }

    // Checks C = 2 op(A) B - C for an f32 C with these settings. Small integers make the reference exact.
    void expect_product(const Matrix &a, rocsparse_format format = rocsparse_format_csr) {
        const Layout layout{format, input, base1};
        const Formatted device(a, layout);
        const Matrix applied = apply(op, layout.stored(a));
        PlainDense b(random, input, applied.cols, columns, order);
        if (ld_of_b > 0) b.describe(ld_of_b);
        const PlainDense c(random, f32, applied.rows, columns, order, batch);

        const float alpha = 2, beta = -1;
        size_t bytes = 0;
        const auto run = [&](rocsparse_spmm_stage stage, void *buffer) {
            return rocsparse_spmm(handle, op, op_n, &alpha, device.mat, b.mat, &beta, c.mat, f32,
                                  rocsparse_spmm_alg_default, stage, &bytes, buffer);
        };
        ASSERT_OK(run(rocsparse_spmm_stage_buffer_size, nullptr));
        const Buffer buffer(has_buffer ? bytes : 0, 1);
        ASSERT_OK(run(rocsparse_spmm_stage_compute, buffer));

        Numbers wanted = c.host;
        for (int64_t i = 0; i < c.rows; ++i)
            for (int64_t j = 0; j < c.cols; ++j) {
                Number sum = 0;
                for (int64_t k = applied.ptr[i]; k < applied.ptr[i + 1]; ++k)
                    sum += applied.val[k] * b.at(applied.col[k], j);
                for (int member = 0; member < batch; ++member)
                    wanted[c.place(i, j, member)] = 2.0 * sum - c.host[c.place(i, j, member)];
            }
        EXPECT_TRUE(same(c.values.get(), wanted));
    }

    Random random{1};
    rocsparse_operation op = op_n;
    rocsparse_datatype input = f32;
    rocsparse_order order = row_major; // Of B and C.
    int64_t columns = 8, ld_of_b = 0;
    int batch = 1; // Of C alone.
    bool has_buffer = true;
};

TEST_F(SpmmMethods, FewTilesSearchForTheirOwnCuts) {
    Indices lengths(300, 3);
    lengths[40] = 400;                           // Long within its tile.
    lengths[200] = is_emulated() ? 5000 : 20000; // Split among tiles.
    for (const bool with_buffer : {true, false}) {
        has_buffer = with_buffer;
        expect_product(with_row_lengths(random, f32, lengths, 20000));
        EXPECT_TRUE(ran({usual_row_method(), "spmm rows: as stored", "spmm B: in place", "spmm cuts: searched"}));
    }
}

// With a multiple of eight columns, a lane takes eight.
TEST_F(SpmmMethods, SixteenBitValuesAreRightInRowsOfEveryKind) {
    Indices lengths(200, 3);
    lengths[40] = 400;
    lengths[150] = is_emulated() ? 5000 : 20000;
    const Matrix a = with_row_lengths(random, f32, lengths, lengths[150]);
    for (const int64_t width : {8, 12, 24, 136}) {
        input = width % 3 ? f16 : bf16;
        columns = width;
        expect_product(a);
        EXPECT_TRUE(ran({usual_row_method()}));
    }
    order = column_major;
    columns = 70;
    expect_product(even_rows(1000, 50, 2000));
    EXPECT_TRUE(ran({usual_row_method(), "spmm B: copied"}));
}

TEST_F(SpmmMethods, ManyTilesReadStoredCuts) {
    Indices lengths(40, 10);
    lengths[7] = 12000;
    columns = 4;
    batch = is_on_gpu() ? 800 : 5; // Each member has four tiles or more.
    expect_product(with_row_lengths(random, f32, lengths, 12000));
    EXPECT_TRUE(ran({usual_row_method(), is_cpu() ? "spmm cuts: searched" : "spmm cuts: stored"}));
}

TEST_F(SpmmMethods, AFullMatrixTakesRowSplitIfBHasWholePacks) {
    const Matrix a = with_shuffled_rows(random, even_rows(20, 100, 1500));
    columns = 32;
    expect_product(a);
    EXPECT_TRUE(ran({is_cpu() ? "spmm: cpu rows" : "spmm: row split"}));
    columns = 33;
    expect_product(a);
    EXPECT_TRUE(ran({usual_row_method()}));
}

TEST_F(SpmmMethods, AColumnMajorBIsCopiedForALargeProduct) {
    order = column_major;
    expect_product(even_rows(50, 10, 400));
    EXPECT_TRUE(ran({usual_row_method(), "spmm B: in place"}));
    columns = 64;
    expect_product(even_rows(1000, 50, 2000));
    EXPECT_TRUE(ran({usual_row_method(), "spmm B: copied"}));
}

TEST_F(SpmmMethods, AStrideBeyond32BitsTakesUnbalancedRows) {
    ld_of_b = int64_t(1) << 30;
    expect_product(with_row_lengths(random, f32, {1, 0, 1, 1}, 1));
    EXPECT_TRUE(ran({"spmm: unbalanced rows"}));
}

TEST_F(SpmmMethods, TheFormatsOfBlocksTakeBlockRows) {
    for (const auto format : {rocsparse_format_bsr, rocsparse_format_bell}) {
        expect_product(even_rows(30, 4, 40), format);
        EXPECT_TRUE(ran({"spmm: block rows"}));
    }
}

TEST_F(SpmmMethods, SortedCoordinatesGetOffsetsAndCscACopy) {
    const Matrix a = even_rows(60, 5, 200);
    for (const auto type : {f32, f16}) {
        input = type;
        const bool scatters = is_cpu() && type == f32;
        const std::string method = scatters ? usual_scatter() : usual_row_method();
        expect_product(a, rocsparse_format_coo);
        EXPECT_TRUE(ran({method, scatters ? "spmm rows: none" : "spmm rows: by offsets"}));
        expect_product(a, rocsparse_format_csc);
        EXPECT_TRUE(ran({method, scatters ? "spmm rows: none" : "spmm rows: copied"}));
    }
}

TEST_F(SpmmMethods, ATransposeOrANullBufferScatters) {
    const Matrix a = even_rows(60, 5, 200);
    op = op_t;
    expect_product(a);
    EXPECT_TRUE(ran({usual_scatter(), "spmm rows: none"}));
    op = op_n;
    has_buffer = false;
    expect_product(a, rocsparse_format_coo);
    EXPECT_TRUE(ran({usual_scatter(), "spmm rows: none"}));
}

TEST_F(SpmmMethods, ATransposeWithManyColumnsIsCopied) {
    op = op_t;
    order = column_major;
    columns = 64;
    expect_product(even_rows(4000, 35, 4000));
    EXPECT_TRUE(is_cpu() ? ran({"spmm: serial scatter"}) : ran({"spmm: merge path", "spmm rows: copied"}));
}

TEST_F(SpmmMethods, ADeterministicTransposeIsCopiedOrElseSorted) {
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    const Matrix a = even_rows(200, 5, 7); // Each row of C has more terms than a wave has lanes.
    op = op_t;
    expect_product(a);
    EXPECT_TRUE(is_cpu() ? ran({"spmm: serial scatter"}) : ran({"spmm: merge path", "spmm rows: copied"}));
    has_buffer = false;
    expect_product(a);
    EXPECT_TRUE(ran({is_cpu() ? "spmm: serial scatter" : "spmm: sorted scatter"}));
}

} // namespace
