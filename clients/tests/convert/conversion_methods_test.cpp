// Reaches each method of the conversions, judges its result, and asserts that it was the one to run.
// The sizes follow from the choose.c and tuning.h of each folder in library/ops/convert.
#include "conversions.hpp"

namespace {

// Rows of one length. Their columns are spread over the matrix, and their values use every bit.
Matrix even_matrix(int64_t rows, int64_t cols, int64_t row_length) {
    Random random(1);
    Matrix a = with_row_lengths(random, f64, Indices(rows, row_length), cols);
    a.val = random.fractions(f64, a.nnz());
    return a;
}

// Column by column, with duplicates added.
Numbers dense_of(const Matrix &a) {
    Numbers dense(a.rows * a.cols);
    const Indices rows = a.entry_rows();
    for (int64_t k = 0; k < a.nnz(); ++k) dense[rows[k] + a.col[k] * a.rows] += a.val[k];
    return dense;
}

bool is_on_cpu() { return !is_on_gpu() && !is_emulated(); }

struct ConversionMethods : Library {
    using Methods = std::set<std::string>;

    void SetUp() override {
        Library::SetUp();
        watch_methods();
    }

    void expect_transposed(const Matrix &a, const Methods &methods_of_a_gpu) {
        const DeviceCsr in(a, f64, base1);
        const Formatted out(a, {rocsparse_format_csc, f64, base1});
        out.poison();
        size_t bytes = 0;
        constexpr auto numeric = rocsparse_action_numeric;
        ASSERT_OK(rocsparse_csr2csc_buffer_size(handle, in.m, in.n, in.nnz, in.ptr, in.col, numeric, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(rocsparse_dcsr2csc(handle, in.m, in.n, in.nnz, in.val, in.ptr, in.col, out.val, out.minor, out.major,
                                     numeric, base1, buffer));
        EXPECT_TRUE(out.is_intact());
        EXPECT_EQ(methods_run(), is_on_cpu() ? Methods{"transpose: counting sort"} : methods_of_a_gpu);
    }

    // `summed` is `a` with its duplicates added. The typed call has a method for short rows only with 32-bit columns.
    void expect_blocked(const Matrix &a, const Matrix &summed, int side, const Methods &methods) {
        const DeviceCsr in(a, f64);
        const Formatted out(summed, {rocsparse_format_bsr, f64, base0, {}, side});
        out.poison();
        rocsparse_int count = 0;
        ASSERT_OK(rocsparse_csr2bsr_nnz(handle, by_row, in.m, in.n, in.descr, in.ptr, in.col, side, in.descr, out.major,
                                        &count));
        ASSERT_EQ(count, out.nnz);
        ASSERT_OK(rocsparse_dcsr2bsr(handle, by_row, in.m, in.n, in.descr, in.val, in.ptr, in.col, side, in.descr,
                                     out.val, out.major, out.minor));
        EXPECT_TRUE(out.is_intact());
        EXPECT_EQ(methods_run(), native_index == index32 ? methods : Methods{"csr2bsr: leaders"});
    }

    void expect_dense_from_coo(const Matrix &a, const std::string &method_of_a_gpu) {
        const Formatted in(a, {rocsparse_format_coo});
        const Values dense = Values::poisoned(f64, a.rows * a.cols);
        ASSERT_OK(rocsparse_dcoo2dense(handle, a.rows, a.cols, a.nnz(), mat_descr(), in.val, in.major, in.minor, dense,
                                       a.rows));
        EXPECT_TRUE(same(dense.get(), dense_of(a)));
        EXPECT_EQ(methods_run(), Methods{is_on_cpu() ? "coo2dense: owned rows" : method_of_a_gpu});
    }

    void expect_through_ell(const Matrix &a, const std::string &method) {
        const Formatted csr(a, {rocsparse_format_csr}), ell(a, {rocsparse_format_ell});
        const MatDescr descr = mat_descr();
        ell.poison();
        ASSERT_OK(rocsparse_dcsr2ell(handle, a.rows, descr, csr.val, csr.major, csr.minor, descr, ell.width, ell.val,
                                     ell.minor));
        EXPECT_TRUE(ell.is_intact());
        EXPECT_EQ(methods_run(), Methods{method});

        csr.poison();
        rocsparse_int count = 0;
        ASSERT_OK(rocsparse_ell2csr_nnz(handle, a.rows, a.cols, descr, ell.width, ell.minor, descr, csr.major, &count));
        ASSERT_EQ(count, a.nnz());
        ASSERT_OK(rocsparse_dell2csr(handle, a.rows, a.cols, descr, ell.width, ell.val, ell.minor, descr, csr.val,
                                     csr.major, csr.minor));
        EXPECT_TRUE(csr.is_intact());
        EXPECT_EQ(methods_run(), Methods{method});
    }

    void expect_coo_sorted(const Matrix &a, const std::string &method) {
        const Formatted sorted(a, {rocsparse_format_coo});
        const Indices order = Random(2).permutation(a.nnz());
        sorted.major.set(gathered(sorted.first, order));
        sorted.minor.set(gathered(sorted.second, order));
        const Ints perm(order);
        size_t bytes = 0;
        ASSERT_OK(rocsparse_coosort_buffer_size(handle, a.rows, a.cols, a.nnz(), sorted.major, sorted.minor, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(rocsparse_coosort_by_row(handle, a.rows, a.cols, a.nnz(), sorted.major, sorted.minor, perm, buffer));
        EXPECT_TRUE(sorted.is_intact());
        EXPECT_TRUE(same_indices(perm.get(), counting(a.nnz())));
        EXPECT_EQ(methods_run(), Methods{method});
    }
};

TEST_F(ConversionMethods, ARectangleIsTransposedByARadixSort) {
    for (const int64_t cols : {200, 3000, 70000}) // One, two and three passes.
        expect_transposed(even_matrix(100, cols, 9), {"transpose: radix sort", "radix sort: small tiles"});
}

// An H100 needs more than 132 tiles of 8,192 entries, and the emulator more than one of 2,048.
TEST_F(ConversionMethods, ManyEntriesAreTransposedInLargeTiles) {
    if (is_on_gpu() && is_slow()) GTEST_SKIP() << "needs over a million entries";
    expect_transposed(even_matrix(is_on_gpu() ? 150000 : 600, 3000, 10),
                      {"transpose: radix sort", "radix sort: large tiles"});
}

// The device decides between the two. With 300 columns the sort has two passes, and so must move the parked rows.
TEST_F(ConversionMethods, ASquareTriesTheMirrorFirst) {
    const Methods methods{"transpose: mirror or radix sort", "radix sort: small tiles"};
    Random random(3);
    for (const int64_t side : {100, 300}) {
        const Matrix a = even_matrix(side, side, 3);
        expect_transposed(with_symmetric_pattern(random, f64, a), methods);
        expect_transposed(a, methods);
    }
}

TEST_F(ConversionMethods, CooKeysAreAsNarrowAsTheSizesAllow) {
    expect_coo_sorted(even_matrix(255, (1 << 24) - 1, 3), "coosort: 32-bit keys");
    expect_coo_sorted(even_matrix(256, (1 << 24) - 1, 3), "coosort: 64-bit keys");
}

TEST_F(ConversionMethods, ShortBlockRowsAreConvertedByWaves) {
    const Matrix few = even_matrix(20, 400, 90), many = even_matrix(2 * 2049, 50, 2);
    expect_blocked(few, few, 3, {"csr2bsr: count and scan short rows", "csr2bsr: fill short rows"});
    expect_blocked(many, many, 2, {"csr2bsr: count short rows", "csr2bsr: fill short rows"});
}

TEST_F(ConversionMethods, TallBlocksAreFoundByTheirLeaders) {
    const Matrix a = even_matrix(70, 200, 2);
    expect_blocked(a, a, 33, {"csr2bsr: leaders"});
}

TEST_F(ConversionMethods, ALongBlockRowOrADuplicateFallsBackToLeaders) {
    const Methods all{"csr2bsr: count and scan short rows", "csr2bsr: fill short rows", "csr2bsr: leaders"};
    const Matrix a = even_matrix(4, 5000, 2049);
    expect_blocked(a, a, 2, all);
    expect_blocked({2, 2, {0, 2, 3}, {1, 1, 0}, {1, 5, 2}}, sparse({{0, 6}, {2, 0}}), 2, all);
}

TEST_F(ConversionMethods, ASmallDenseMatrixIsZeroedAndThenAddedTo) {
    const Matrix a = even_matrix(40, 70, 9);
    expect_dense_from_coo(a, "coo2dense: atomic scatter");

    const DeviceCsr in(a, f64);
    const Values dense = Values::poisoned(f64, a.rows * a.cols);
    ASSERT_OK(rocsparse_dcsr2dense(handle, in.m, in.n, in.descr, in.val, in.ptr, in.col, dense, in.m));
    EXPECT_TRUE(same(dense.get(), dense_of(a)));
    EXPECT_TRUE(ran({is_on_cpu() ? "csr2dense: owned rows" : "csr2dense: atomic scatter"}));
}

// Large is over 24 MiB on NVIDIA, and over 1 MiB in the emulator.
TEST_F(ConversionMethods, ALargeDenseMatrixIsBuiltInTilesUnlessNearlyEmpty) {
    const int64_t rows = is_on_gpu() ? 2501 : 110, cols = 1300;
    Matrix a = even_matrix(rows, cols, 20);
    expect_dense_from_coo(a, "coo2dense: tiles");

    // The tiles miss a duplicate, and the scatter mends that.
    a.col[1] = a.col[0];
    expect_dense_from_coo(a, "coo2dense: tiles");

    expect_dense_from_coo(even_matrix(rows, cols, 5), "coo2dense: atomic scatter");
}

TEST_F(ConversionMethods, EllRowsAreCutIntoPiecesWhenWide) {
    const auto with_longest_row = [](int64_t rows, int64_t width) {
        Random random(4);
        Indices lengths(rows, width / 3);
        lengths[1] = width;
        return with_row_lengths(random, f64, lengths, 2000);
    };
    expect_through_ell(with_longest_row(32, 127), "ell conversion: thread per row");
    expect_through_ell(with_longest_row(32, 128), "ell conversion: thread per piece");
    expect_through_ell(with_longest_row(3, 1023), "ell conversion: wave per row");
    expect_through_ell(with_longest_row(3, 1024), "ell conversion: wave per piece");
}

// The dense matrix is stored by columns, which are the rows of CSC.
TEST_F(ConversionMethods, DenseElementsAreMarkedInTheOrderOfMemory) {
    const Matrix a = even_matrix(300, 70, 9);
    const Values dense(f64, dense_of(a));
    const Ints unused_counts = Ints::poisoned(a.rows);
    const MatDescr descr = mat_descr();
    const Formatted csr(a, {rocsparse_format_csr}), csc(a, {rocsparse_format_csc});
    csr.poison();
    csc.poison();

    ASSERT_OK(rocsparse_ddense2csr(handle, a.rows, a.cols, descr, dense, a.rows, unused_counts, csr.val, csr.major,
                                   csr.minor));
    EXPECT_TRUE(csr.is_intact());
    EXPECT_TRUE(ran({"dense selection: thread per word"}));

    ASSERT_OK(rocsparse_ddense2csc(handle, a.rows, a.cols, descr, dense, a.rows, unused_counts, csc.val, csc.major,
                                   csc.minor));
    EXPECT_TRUE(csc.is_intact());
    EXPECT_TRUE(ran({"dense selection: wave per word"}));
}

} // namespace
