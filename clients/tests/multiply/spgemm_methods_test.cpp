// Rows that reach each of SpGEMM's methods, and the limits between them. docs/internals/spgemm.md has both.
#include "spgemm_fixture.hpp"

namespace {

using Methods = std::set<std::string>;

const std::string thread_merge = "spgemm: thread merge", block_bitmap = "spgemm: block bitmap",
                  grid_bitmap = "spgemm: grid bitmap", similar_b = "spgemm setup: similar rows of B",
                  similar_b_and_c = "spgemm setup: similar rows of B and C", team_hash = "spgemm: team hash";

bool is_host() { return !is_on_gpu() && !is_emulated(); }
std::string hash() { return is_host() ? "spgemm: cpu hash" : "spgemm: wave hash"; }
// The host has no small blocks.
std::string small_block_bitmap() { return is_host() ? block_bitmap : "spgemm: small block bitmap"; }

struct SpgemmMethods : Spgemm {
    void SetUp() override {
        Spgemm::SetUp();
        watch_methods();
    }

    // Runs one stage, judges what it wrote, and returns the methods that it took.
    Methods methods_of(rocsparse_spgemm_stage stage, Operands x, SquareBlocks blocks = {}) {
        Random random(1);
        const Matrix a = with_blocks(random, f64, x.a, blocks), b = with_blocks(random, f64, x.b, blocks);
        const Matrix wanted = product_plus(2, a, b, 0, without_entries(a.rows, b.cols), blocks);
        const DeviceCsr da(a, f64, base0, {}, blocks), db(b, f64, base0, {}, blocks);
        DeviceCsr c(wanted, f64, base0, {}, blocks);
        if (stage == nnz_stage) c.ptr.poison();
        if (stage == compute_stage) c.col.poison();
        if (stage != nnz_stage) c.val.poison();
        methods_run();
        run({Scalar(handle, f64, 2), da.mat, db.mat, nullptr, nullptr, c.mat, f64}, stage);
        EXPECT_TRUE(c.is(wanted));
        return methods_run();
    }
};

// A product of one row, with `factors` rows of B of `length` columns each.
Operands one_row(int64_t cols, int64_t factors, int64_t length, int64_t gap = 1) {
    Operands x(cols);
    x.add_row(factors, length, gap, 0);
    return x;
}

TEST_F(SpgemmMethods, ARowGoesToTheFirstMethodThatHoldsIt) {
    const struct {
        int64_t factors, length, gap;
        std::string method;
    } rows[] = {
        {8, 12, 1, thread_merge}, // 96 products from 8 rows of B,
        {1, 97, 1, hash()},       // more products,
        {9, 1, 1, hash()},        // and more rows.
        {1, 512, 1, hash()},      // Entries of C.
        {1, 513, 1, block_bitmap},
        {512, 1, 1, hash()}, // Entries of A.
        {513, 1, 1, block_bitmap},
        {256, 64, 1, hash()}, // 16,384 products.
        {257, 64, 1, block_bitmap},
        {1, 37499, 1, block_bitmap}, // A term for every 16 columns.
        {1, 37500, 1, grid_bitmap},
        {1, 33938, 17, block_bitmap}, // 32,768 terms and one for every 512 columns, in a row that overflows a block.
        {1, 33939, 17, grid_bitmap},
    };
    for (const auto &row : rows) {
        SCOPED_TRACE(testing::Message() << row.factors << " rows of " << row.length);
        EXPECT_EQ(methods_of(compute_stage, one_row(600000, row.factors, row.length, row.gap)), Methods{row.method});
    }
}

TEST_F(SpgemmMethods, TheLogNamesEachMethodThatHadRows) {
    Operands x(600000);
    for (const int64_t length : {10, 100, 40000}) x.add_row(1, length, 1, 0);
    for (const auto stage : {nnz_stage, compute_stage})
        EXPECT_EQ(methods_of(stage, x), (Methods{thread_merge, hash(), grid_bitmap}));
}

TEST_F(SpgemmMethods, ACaptureGoesWithoutTheGridAndLogsEveryTurn) {
    Operands x = one_row(600000, 1, 40000);
    x.a.val = {2};
    x.b.val = Numbers(40000, 3);
    const Matrix wanted = product_of(x.a, x.b);
    const DeviceCsr a(x.a, f64), b(x.b, f64), c(wanted, f64);
    const Scalar one(handle, f64, 1);
    const Call call{one, a.mat, b.mat, nullptr, nullptr, c.mat, f64};
    size_t bytes = 0;
    ASSERT_OK(run(call, size_stage, &bytes, nullptr));
    const Buffer buffer(bytes);
    c.val.poison();
    capture([&] { EXPECT_OK(run(call, compute_stage, nullptr, buffer)); })();
    EXPECT_TRUE(c.is(wanted));
    EXPECT_EQ(methods_run(), (Methods{"captured " + thread_merge, "captured " + hash(), "captured " + block_bitmap}));
}

TEST_F(SpgemmMethods, OnlyACpuPrefersABitmapForANarrowMatrix) {
    EXPECT_EQ(methods_of(compute_stage, one_row(9 * 512, 9, 1)), Methods{hash()});
    EXPECT_EQ(methods_of(compute_stage, one_row(9 * 512 - 1, 9, 1)), Methods{is_host() ? block_bitmap : hash()});
}

TEST_F(SpgemmMethods, AmongManyRowsSmallBlocksTakeTheShorterOnes) {
    for (const auto &[length, method] : {std::pair{1791, small_block_bitmap()}, {3072, block_bitmap}}) {
        Operands x = one_row(20000, 1, length);
        while (x.a.rows < 2000) x.add_row(0, 0, 0, 0);
        EXPECT_EQ(methods_of(compute_stage, x), (Methods{thread_merge, method}));
    }
}

TEST_F(SpgemmMethods, AGpuSearchesForNewValuesUnlessTheyMustRepeat) {
    ASSERT_OK(lacuna_set_deterministic(handle, 0));
    EXPECT_EQ(methods_of(numeric_stage, one_row(20000, 9, 5)), Methods{is_host() ? hash() : "spgemm: search"});
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    EXPECT_EQ(methods_of(numeric_stage, one_row(20000, 9, 5)), Methods{hash()});
}

TEST_F(SpgemmMethods, BsrHasItsOwnMethodForValuesAlone) {
    const SquareBlocks blocks{3, rocsparse_direction_column};
    EXPECT_EQ(methods_of(compute_stage, one_row(20, 2, 5), blocks), (Methods{thread_merge, "spgemm: bsr values"}));
    EXPECT_EQ(methods_of(numeric_stage, one_row(20, 2, 5), blocks), Methods{"spgemm: bsr values"});
}

// Each row has 15 columns, from the start of its group of `dim` rows on.
Matrix staircase(int64_t rows, int64_t dim) {
    Matrix a{rows, rows + 15, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        for (int64_t k = 0; k < 15; ++k) a.col.push_back(i / dim * dim + k);
        a.ptr.push_back(a.nnz());
    }
    return a;
}

// Runs of C need 6 * 24 rows for each unit of an NVIDIA card, 6 * 4 in the emulator, and 6 for each thread of the host.
TEST_F(SpgemmMethods, SimilarRowsOfCAreMarkedWhereThereAreEnoughRows) {
    ASSERT_OK(lacuna_set_deterministic(handle, 1)); // Or a search would find the new values.
    const int few = is_host() ? 5 : 18;             // A GPU marks B only if A has 8 entries for each of its rows.
    for (const int64_t dim : {1, 3})
        for (const int64_t rows : {few, is_on_gpu() ? 24000 : is_emulated() ? 48 : 3000}) {
            Operands x(0);
            x.a = staircase(rows, dim);
            x.b = staircase(x.a.cols, dim);
            x.b.cols += 15 * 512; // Too wide for a CPU to prefer a bitmap.
            for (const auto stage : {nnz_stage, compute_stage, numeric_stage})
                EXPECT_EQ(methods_of(stage, x), (Methods{rows > few ? similar_b_and_c : similar_b, hash()}));
        }
}

TEST_F(SpgemmMethods, RowsOnBothSidesOfAThreadsLimitsAreRight) {
    for_seeds(2, [&](Random &random) {
        Operands x(400);
        for (const int64_t factors : {0, 1, 4, 5, 8, 9})
            for (const int64_t length : {0, 1, 12, 13}) x.add_row(factors, length, 3, random.pick({0, 1, 3}));
        for (const int64_t length : {95, 96, 97}) x.add_row(1, length, 2, 0);
        for (int row = 0; row < 70; ++row) x.add_row(4, 10, 4, 1); // More than a wave stages at once.
        expect_exact(random, x, random.pick(all_widths));
        EXPECT_TRUE(ran({thread_merge}));
    });
}

// As in multigrid, B is tall and has short rows. There are enough rows for teams, and a few that overflow their tables,
// have too many entries in A, or have none.
TEST_F(SpgemmMethods, TeamsTakeManyShortRows) {
    Random random(18);
    for (const auto &[in_a, in_b] : {std::pair{10, 2}, {14, 9}, {10, 17}}) {
        Indices of_a(is_on_gpu() ? 12000 : 150, in_a), of_b(3000, in_b);
        for (const int64_t length : {0, 1, 33, 60, 128, 129}) of_a[random.below(int64_t(of_a.size()))] = length;
        for (const int64_t length : {0, 25, 49, 100, 400}) of_b[random.below(3000)] = length;
        Operands x(0);
        x.a = with_row_lengths(random, f64, of_a, 3000);
        x.b = with_row_lengths(random, f64, of_b, in_b > 9 ? 90 : 500);
        if (in_b == 9)
            for (int64_t &column : x.b.col) column /= 8; // Makes repeats.
        methods_run();
        expect_exact(random, x, random.pick(all_widths));
        EXPECT_TRUE(is_host() || ran({team_hash, hash()}));
    }
}

TEST_F(SpgemmMethods, TeamsRepeatBitForBit) {
    Random random(19);
    Matrix a = with_row_lengths(random, f32, Indices(is_on_gpu() ? 12000 : 150, 20), 200),
           b = with_shuffled_rows(random, with_row_lengths(random, f32, Indices(200, 5), 20));
    a.val = random.fractions(f32, a.nnz());
    b.val = random.fractions(f32, b.nnz());
    const Matrix wanted = product_of(a, b);
    const DeviceCsr da(a, f32), db(b, f32), c(wanted, f32);
    Numbers first;
    for (int time = 0; time < 3; ++time) {
        c.val.poison();
        run({Scalar(handle, f32, 1), da.mat, db.mat, nullptr, nullptr, c.mat, f32}, compute_stage);
        if (time == 0) first = c.val.get();
        EXPECT_TRUE(same(c.val.get(), first));
    }
    EXPECT_TRUE(near(first, wanted.val, 100 * epsilon_of(f32)));
    EXPECT_TRUE(is_host() || ran({team_hash}));
}

TEST_F(SpgemmMethods, RowsOnBothSidesOfAWavesLimitsAreRight) {
    Random random(3);
    Operands x(20000);
    for (const int64_t entries : {32, 33, 64, 65, 128, 129, 256, 257, 512, 513}) x.add_row(9, entries, 32, 0);
    for (const int64_t length : {23, 24, 47, 48, 57}) x.add_row(9, length, 32, 1); // Padded or not.
    for (const int64_t factors : {32, 33, 64, 65, 512, 513}) x.add_row(factors, 2, 1, random.below(2));
    for (const int64_t factors : {128, 129}) x.add_row(factors, 128, 1, 0); // 16384 products, and more.
    expect_exact(random, x, random.pick(all_widths));
    EXPECT_TRUE(ran({hash(), block_bitmap}));
}

// Dense blocks of `dim` rows on `diagonals` diagonals, with a few rows spoilt.
Matrix block_band(Random &random, int64_t rows, int64_t dim, int64_t diagonals) {
    Matrix a{rows, rows, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        const int64_t first = (i / dim - diagonals / 2) * dim, end = first + diagonals * dim;
        const int64_t moved = random.below(60) == 0 ? random.between(first, end) : end;
        for (int64_t j = std::max<int64_t>(first, 0); j < std::min(end, rows - 1); ++j)
            a.col.push_back(j + (j >= moved));
        a.ptr.push_back(a.nnz());
    }
    return a;
}

// Its rows again and again, until a GPU has so many that a wave takes several.
Matrix repeated(const Matrix &a) {
    Matrix tall{a.rows * 200, a.cols, {0}, {}, {}};
    for (int64_t i = 0; i < tall.rows; ++i) tall.ptr.push_back(i / a.rows * a.nnz() + a.ptr[i % a.rows + 1]);
    for (int64_t k = 0; k < tall.ptr.back(); ++k) {
        tall.col.push_back(a.col[k % a.nnz()]);
        tall.val.push_back(a.val[k % a.nnz()]);
    }
    return tall;
}

TEST_F(SpgemmMethods, RowsThatRepeatOrShiftThePreviousOneAreRight) {
    Random random(10);
    const int64_t rows = 100;
    const Matrix band = block_band(random, rows, 1, 15), blocks = block_band(random, rows, 3, 5);
    const std::pair<Matrix, Matrix> pairs[] = {{band, band}, {blocks, blocks}, {band, blocks}, {blocks, band}};
    for (auto [a, b] : pairs) {
        const bool has_runs = a.col != band.col || b.col == band.col; // A shifted row needs shifted rows of B.
        const auto type = random.pick(value_types);
        a.val = random.smalls(type, a.nnz());
        b.val = random.smalls(type, b.nnz());
        expect_exact(random, a, b, without_entries(rows, rows), type, random.pick(all_widths));
        // A C whose rows have one entry more, in different places.
        const Matrix more = product_plus(1, a, b, 1, with_row_lengths(random, type, Indices(rows, 1), rows));
        expect_in_place(a, b, more, type, {});
        if (!is_on_gpu()) continue;
        const DeviceCsr tall(repeated(a), type), right(b, type);
        const Scalar one(handle, type, 1);
        const Matrix wanted = repeated(product_plus(1, a, b, 1, more));
        methods_run();
        in_both_modes([&] {
            const DeviceCsr c(repeated(more), type);
            run({one, tall.mat, right.mat, one, c.mat, c.mat, type}, compute_stage);
            EXPECT_TRUE(c.is(wanted));
        });
        EXPECT_TRUE(ran({has_runs ? hash() : team_hash}));
    }
}

TEST_F(SpgemmMethods, SimilarRowsWhoseSumsDoNotFitTogetherAreRight) {
    Random random(11);
    Operands x(3000);
    for (const int64_t length : {40, 56, 57}) { // 9 * 57 entries are too many for a wave.
        x.add_row(9, length, 9, 1);
        for (int follower = 0; follower < 35; ++follower) {
            for (int k = 0; k < 9; ++k) x.a.col.push_back(x.b.rows - 9 + k);
            x.a.ptr.push_back(x.a.nnz());
            ++x.a.rows;
        }
    }
    expect_exact(random, x);
    EXPECT_TRUE(ran({hash(), block_bitmap}));
}

// Few columns make the terms of each meet. The sums are on a wave, on chip for each wave or for all, in C, and on the
// grid.
TEST_F(SpgemmMethods, RepeatsBitForBitInDeterministicMode) {
    Random random(12);
    Operands x(600000);
    x.add_row(300, 5, 1, 0);
    x.add_row(600, 20, 1, 0);
    x.add_row(6, 1500, 1, 100);
    x.add_row(3, 11000, 1, 1);
    x.add_row(40, 1000, 1, 1);
    x.add_row(700, 2, 1, 0);
    for (int k = 1; k <= 700; ++k) x.b.col[x.b.nnz() - 2 * k + 1] = k; // Half of these terms have one place.
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    for (const auto &[cols, type] : {std::pair{12000, f32}, {600000, f32}, {600000, c32}}) {
        x.a.val = random.fractions(type, x.a.nnz());
        x.b.val = random.fractions(type, x.b.nnz());
        x.b.cols = cols;
        const Matrix wanted = product_of(x.a, x.b);
        const DeviceCsr a(x.a, type), b(x.b, type), c(wanted, type);
        Numbers first;
        for (int time = 0; time < (is_on_gpu() ? 10 : 2); ++time) {
            c.val.poison();
            run({Scalar(handle, type, 1), a.mat, b.mat, nullptr, nullptr, c.mat, type}, numeric_stage);
            if (time == 0) first = c.val.get();
            EXPECT_TRUE(same(c.val.get(), first));
        }
        EXPECT_TRUE(near(first, wanted.val, 100 * epsilon_of(f32)));
        EXPECT_TRUE(cols > 12000 ? ran({hash(), block_bitmap, grid_bitmap}) : ran({block_bitmap}));
    }
}

TEST_F(SpgemmMethods, RowsOnBothSidesOfABlocksLimitsAreRight) {
    Random random(4);
    for (const int64_t cols : {131072, 131073, 262144, 262145, 524288, 524289}) { // The widest bitmap of each target.
        Operands x(cols);
        for (const int64_t entries : {513, 992, 993, 2040}) x.add_row(1, entries, 64, 0); // A tree or a plain bitmap.
        x.add_row(2, 300, 400, cols - 1 - 299 * 400);
        expect_exact(random, x);
    }
    Operands x(16384);
    for (const int64_t entries : {2816, 2817, 5120, 5121, 5632, 5633, 10240, 10241})
        x.add_row(1, entries, 1, 0); // On chip or not.
    for (const int64_t factors : {256, 257, 600}) x.add_row(factors, 3, 5, 7);
    expect_exact(random, x);
    EXPECT_TRUE(ran({block_bitmap}));
}

// The wider the matrix, the more levels a block's tree has. The longer rows overflow it and are done in windows.
TEST_F(SpgemmMethods, LongRowsOfScatteredColumnsAreRight) {
    Random random(15);
    for (const int64_t cols : {int64_t(1) << 21, int64_t(1) << 26, int64_t(INT32_MAX) - 2}) {
        Operands x(cols);
        for (const int64_t entries : {600, 3000, is_slow() ? 7500 : 20000}) x.add_row(1, entries, cols / entries, 0);
        x.add_row(2, is_slow() ? 4000 : 18000, 33, cols - 33 * 18000); // Two clusters, with nothing between them.
        expect_exact(random, x, random.pick(all_widths));
        EXPECT_TRUE(ran({block_bitmap}));
    }
}

// Only a matrix of many rows has small blocks. They pass on the rows that have too many terms or too deep a tree.
TEST_F(SpgemmMethods, RowsOnBothSidesOfASmallBlocksLimitsAreRight) {
    Random random(16);
    for (const int64_t cols : {int64_t(1) << 14, int64_t(1) << 20, int64_t(1) << 30}) {
        Operands x(cols);
        for (const int64_t entries : {513, 1791, 1792, 3071, 3072}) x.add_row(1, entries, cols / entries, 0);
        for (const int64_t factors : {64, 128, 129, 257, 500}) x.add_row(factors, 6, 1000, 7);
        while (x.a.rows < 2000) x.add_row(0, 0, 0, 0);
        expect_exact(random, x, random.pick(all_widths));
        EXPECT_TRUE(ran({small_block_bitmap(), block_bitmap}));
    }
}

// Each entry of A has a term on the diagonal of C, and those of a long row are summed in registers first.
TEST_F(SpgemmMethods, LongRowsTimesTheirTransposeAreRight) {
    Random random(17);
    Indices lengths(40, 60);
    for (const int64_t row : {0, 7, 20, 39}) lengths[row] = 520 + 30 * row;
    Operands x(40);
    x.a = with_row_lengths(random, f64, lengths, 1800);
    x.b = apply(op_t, x.a);
    expect_exact(random, x, random.pick(all_widths));

    Operands y(3000);
    for (const int64_t factors : {513, 600, 1100}) y.add_row(factors, 5, 1, factors % 2);
    expect_exact(random, y, random.pick(all_widths));

    Operands z(600000);
    z.add_row(2000, 20, 30000, 0); // The grid's.
    expect_exact(random, z, random.pick(all_widths));
    EXPECT_TRUE(ran({block_bitmap, grid_bitmap}));
}

TEST_F(SpgemmMethods, ShortRowsOfScatteredColumnsAreRight) {
    Random random(13);
    const Matrix a = with_row_lengths(random, f64, Indices(40, 4), 50),
                 b = with_row_lengths(random, f64, Indices(50, 25), 1000000);
    expect_exact(random, a, b, with_row_lengths(random, f64, Indices(40, 3), 1000000), f64, random.pick(all_widths));
    EXPECT_TRUE(ran({hash()}));
}

TEST_F(SpgemmMethods, RowsOnBothSidesOfTheGridsLimitAreRight) {
    Random random(5);
    Operands x(600000);
    for (const int64_t products : {37499, 37500}) x.add_row(1, products, 16, 0);
    x.add_row(38000, 1, 1, 15);
    x.add_row(3, 2, 1, 1);
    x.a.val = random.smalls(f64, x.a.nnz());
    x.b.val = random.smalls(f64, x.b.nnz());
    expect_exact(random, x.a, x.b, with_row_lengths(random, f64, {5, 0, 900, 2}, 600000), f64, random.pick(all_widths));
    if (!is_slow()) expect_in_place(x.a, x.b, product_of(x.a, x.b), f64, {});

    Operands y(1 << 21); // The limit is lower for a row that overflows a block's tree.
    for (const int64_t products : {36863, 36864}) y.add_row(1, products, 56, 0);
    methods_run();
    expect_exact(random, y, random.pick(all_widths));
    EXPECT_TRUE(ran({block_bitmap, grid_bitmap}));
}

// Long rows of B lie among many short ones. The second time they are more than the emulator's list holds.
TEST_F(SpgemmMethods, NewValuesAreRightWhereRowsOfBDifferWidely) {
    Random random(14);
    for (const int64_t rows : {150, 1}) {
        Indices lengths(3000, 1);
        for (const int64_t k : {0, 1, 2, 3, 4, 5}) lengths[k * k * 110] = (512 << k / 2) + k % 2;
        for (int64_t k = 50; k < 3000 && rows == 1; k += 150) lengths[k] = 600;
        Operands x(20000);
        x.b = with_row_lengths(random, f64, lengths, 20000);
        x.a = {rows, 3000, {0}, random.subset(3000, 3000), {}};
        for (int64_t i = 1; i <= rows; ++i) x.a.ptr.push_back(3000 * i * i / (rows * rows));
        expect_exact(random, x, random.pick(all_widths));
        EXPECT_TRUE(is_host() || ran({"spgemm: search"}));
    }
}

TEST_F(SpgemmMethods, ColumnsMayPassThirtyTwoBits) {
    Random random(6);
    Operands x(int64_t(1) << 40);
    x.add_row(2, 3, int64_t(1) << 32, 1);
    x.add_row(9, 2, int64_t(1) << 38, int64_t(1) << 28);
    x.add_row(2, 1700, 40, int64_t(1) << 35);
    expect_exact(random, x, {index64, index64});
    EXPECT_EQ(methods_run(), Methods{block_bitmap});
}

TEST_F(SpgemmMethods, LongRowsMayFallThoughTheDescriptorSaysSorted) {
    Random random(7);
    Matrix b{2, 10000, {0, 10000, 20000}, {}, Numbers(20000, 1)}, wanted{1, 10000, {0, 10000}, {}, Numbers(10000, 2)};
    for (int64_t k = 0; k < 20000; ++k) b.col.push_back(9999 - k % 10000);
    for (int64_t k = 0; k < 10000; ++k) wanted.col.push_back(k);
    expect_typed(random, 1, sparse({{1, 1}}), b, not_a_number, without_entries(1, 10000), f64, wanted);
}

TEST_F(SpgemmMethods, RepeatedColumnsAreAdded) {
    Random random(8);
    Operands x(500);
    for (const int64_t length : {4, 32, 64, 900}) x.add_row(2, length, 1, 1);
    for (int64_t &column : x.b.col) column /= 2;
    expect_exact(random, x);
}

} // namespace
