#include "refusals.hpp"
#include "sparse_algebra.hpp"

#include <fstream>

namespace {

const Matrix p = sparse({{1, 2}, {0, 3}});
constexpr auto size_stage = rocsparse_spgemm_stage_buffer_size, nnz_stage = rocsparse_spgemm_stage_nnz,
               compute_stage = rocsparse_spgemm_stage_compute, symbolic_stage = rocsparse_spgemm_stage_symbolic,
               numeric_stage = rocsparse_spgemm_stage_numeric;

Matrix shuffled(Random &random, Matrix a) {
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i] + 1; k < a.ptr[i + 1]; ++k) {
            const int64_t other = random.between(a.ptr[i], k);
            std::swap(a.col[k], a.col[other]);
            std::swap(a.val[k], a.val[other]);
        }
    return a;
}

// Builds A and B, a row of C at a time.
struct Operands {
    explicit Operands(int64_t cols) { b.cols = cols; }

    // Gives each of `factors` rows of B `length` columns, `gap` apart. Each starts `shift` after the one before.
    void add_row(int64_t factors, int64_t length, int64_t gap, int64_t shift) {
        for (int64_t f = 0; f < factors; ++f) {
            for (int64_t k = 0; k < length; ++k) b.col.push_back(f * shift + k * gap);
            b.ptr.push_back(b.nnz());
            a.col.push_back(b.rows++);
        }
        a.ptr.push_back(a.nnz());
        a.cols = b.rows;
        ++a.rows;
    }

    Matrix a, b;
};

struct Spgemm : Library {
    struct Call {
        const void *alpha;
        rocsparse_spmat_descr a, b;
        const void *beta;
        rocsparse_spmat_descr d, c;
        rocsparse_datatype type;
    };

    rocsparse_status run(const Call &call, rocsparse_spgemm_stage stage, size_t *bytes, void *buffer) {
        return rocsparse_spgemm(handle, op_n, op_n, call.alpha, call.a, call.b, call.beta, call.d, call.c, call.type,
                                rocsparse_spgemm_alg_default, stage, bytes, buffer);
    }

    // Each stage gets a new buffer of the exact size, full of 0xFF.
    void run(const Call &call, rocsparse_spgemm_stage stage) {
        size_t bytes = 0;
        ASSERT_OK(run(call, size_stage, &bytes, nullptr));
        ASSERT_OK(run(call, stage, nullptr, Buffer(bytes, 1)));
    }

    // On a GPU, each mode has its own method for the values of a known pattern.
    template <class Check> void in_both_modes(Check check) {
        for (const int repeats : {1, 0}) {
            ASSERT_OK(lacuna_set_deterministic(handle, repeats));
            check();
        }
    }

    // Through compute, and then through symbolic and numeric. Small integers make the reference exact.
    void expect_exact(Random &random, const Matrix &a, const Matrix &b, const Matrix &d, rocsparse_datatype type,
                      Widths widths, Blocks blocks = {}) {
        const Number alpha = random.small(type), beta = random.small(type);
        const Matrix wanted = product_plus(alpha, a, b, beta, d, blocks);
        const DeviceSparse da(a, type, random.pick(bases), widths, blocks),
            db(b, type, random.pick(bases), widths, blocks), dd(d, type, random.pick(bases), widths, blocks);
        DeviceSparse c = result_for(wanted, type, random.pick(bases), widths, blocks);
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        const Call call{s, da.mat, db.mat, t, dd.mat, c.mat, type};
        run(call, nnz_stage);
        ASSERT_EQ(c.counted(), wanted.nnz());
        c.allocate(wanted.nnz());
        run(call, compute_stage);
        EXPECT_TRUE(c.is(wanted));
        c.allocate(wanted.nnz());
        run(call, symbolic_stage);
        in_both_modes([&] {
            c.val.poison();
            run(call, numeric_stage);
            EXPECT_TRUE(c.is(wanted));
        });
    }

    // Sorted and not, and with C as its own D.
    void expect_exact(Random &random, Operands x, Widths widths = {}) {
        const auto type = random.pick({f64, c32, c64});
        x.a.val = random.smalls(type, x.a.nnz());
        x.b.val = random.smalls(type, x.b.nnz());
        const Matrix none = without_entries(x.a.rows, x.b.cols);
        expect_exact(random, x.a, x.b, none, type, widths);
        const Matrix d = product_of(x.a, x.b);
        expect_exact(random, shuffled(random, x.a), shuffled(random, x.b), none, type, widths);
        expect_in_place(x.a, x.b, d, type, widths);
    }

    void expect_in_place(const Matrix &a, const Matrix &b, const Matrix &d, rocsparse_datatype type, Widths widths,
                         Blocks blocks = {}) {
        const DeviceSparse da(a, type, base0, widths, blocks), db(b, type, base1, widths, blocks);
        const Scalar alpha(handle, type, 2), beta(handle, type, -3);
        const Matrix wanted = product_plus(2, a, b, -3, d, blocks);
        in_both_modes([&] {
            const DeviceSparse c(d, type, base1, widths, blocks);
            const Call call{alpha, da.mat, db.mat, beta, c.mat, c.mat, type};
            run(call, nnz_stage);
            run(call, compute_stage);
            EXPECT_TRUE(c.is(wanted));
        });
    }

    // A null scalar is NaN here.
    void expect_typed(Random &random, Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &d,
                      rocsparse_datatype type, const Matrix &wanted) {
        const DeviceSparse da(a, type, random.pick(bases)), db(b, type, random.pick(bases)),
            dd(d, type, random.pick(bases));
        DeviceSparse c = result_for(wanted, type, random.pick(bases));
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        const auto or_null = [](Number number, const Scalar &scalar) {
            struct Pointer {
                void *data;
                operator const float *() const { return static_cast<float *>(data); }
                operator const double *() const { return static_cast<double *>(data); }
                operator const rocsparse_float_complex *() const {
                    return static_cast<rocsparse_float_complex *>(data);
                }
                operator const rocsparse_double_complex *() const {
                    return static_cast<rocsparse_double_complex *>(data);
                }
            };
            return Pointer{std::isnan(number.real()) ? nullptr : scalar.data()};
        };
        const auto x = or_null(alpha, s), y = or_null(beta, t);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count count(handle);
#define SHAPE handle, op_n, op_n, da.m, db.n, da.n
        ASSERT_OK(ROC(type, csrgemm_buffer_size, SHAPE, x, PATTERN(da), PATTERN(db), y, PATTERN(dd), info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(rocsparse_csrgemm_nnz(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), c.descr, c.ptr, count.place(),
                                        info, buffer));
        ASSERT_EQ(count.get(), wanted.nnz());
        c.allocate(wanted.nnz());
        ASSERT_OK(ROC(type, csrgemm, SHAPE, x, MATRIX(da), MATRIX(db), y, MATRIX(dd), RESULT(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
        c.allocate(wanted.nnz());
        ASSERT_OK(rocsparse_csrgemm_symbolic(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), PATTERN(c), info, buffer));
        ASSERT_OK(ROC(type, csrgemm_numeric, SHAPE, x, MATRIX(da), MATRIX(db), y, MATRIX(dd), MATRIX(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
#undef SHAPE
    }
};

TEST_F(Spgemm, MultipliesAndAddsSmallMatricesAndKeepsEntriesThatCancel) {
    Random random(1);
    const Matrix wanted{2, 2, {0, 2, 4}, {0, 1, 0, 1}, {2, 0, 10, 18}};
    expect_typed(random, 2, p, p, 2, sparse({{0, -8}, {5, 0}}), f64, wanted);
}

TEST_F(Spgemm, ANullScalarDropsItsTermAndAZeroOneItsValues) {
    Random random(2);
    const Matrix spoilt = sparse({{not_a_number, infinity}, {0, 1}}), d = sparse({{0, 0}, {5, 0}});
    expect_typed(random, not_a_number, spoilt, spoilt, 2, d, f32, sparse({{0, 0}, {10, 0}}));
    expect_typed(random, 1, p, p, not_a_number, d, f32, sparse({{1, 8}, {0, 9}}));
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        expect_typed(random, 0, spoilt, spoilt, 2, d, f64, {2, 2, {0, 2, 4}, {0, 1, 0, 1}, {0, 0, 10, 0}});
        expect_typed(random, 1, p, p, 0, spoilt, f64, sparse({{1, 8}, {0, 9}}));
    }
}

TEST_F(Spgemm, TypedCallsMatchTheReferenceOnRandomMatrices) {
    for_seeds(is_slow() ? 12 : 40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t m = random_size(random, 70), n = random_size(random, 300), k = random_size(random, 70);
        const Matrix a = random_matrix(random, type, m, k), b = random_matrix(random, type, k, n),
                     d = random_matrix(random, type, m, n);
        const Number alpha = random.small(type), beta = random.small(type);
        expect_typed(random, alpha, a, b, beta, d, type, product_plus(alpha, a, b, beta, d));
    });
}

TEST_F(Spgemm, EveryStageMatchesTheReferenceOnRandomMatrices) {
    for_seeds(is_slow() ? 16 : 60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t most = is_slow() ? 70 : 200;
        const int64_t m = random_size(random, most), n = random_size(random, 1000), k = random_size(random, most);
        const Matrix a = random_matrix(random, type, m, k), b = random_matrix(random, type, k, n);
        const Matrix d = random.coin() ? random_matrix(random, type, m, n) : without_entries(m, n);
        if (random.coin())
            expect_exact(random, a, b, d, type, random.pick(all_widths));
        else
            expect_exact(random, shuffled(random, a), shuffled(random, b), shuffled(random, d), type,
                         random.pick(all_widths));
    });
}

TEST_F(Spgemm, RowsOnBothSidesOfAThreadsLimitsAreRight) {
    for_seeds(2, [&](Random &random) {
        Operands x(400);
        for (const int64_t factors : {0, 1, 4, 5, 8, 9})
            for (const int64_t length : {0, 1, 12, 13}) x.add_row(factors, length, 3, random.pick({0, 1, 3}));
        for (const int64_t length : {95, 96, 97}) x.add_row(1, length, 2, 0);
        for (int row = 0; row < 70; ++row) x.add_row(4, 10, 4, 1); // More than a wave stages at once.
        expect_exact(random, x, random.pick(all_widths));
    });
}

TEST_F(Spgemm, RowsOnBothSidesOfAWavesLimitsAreRight) {
    Random random(3);
    Operands x(20000);
    for (const int64_t entries : {32, 33, 64, 65, 128, 129, 256, 257, 512, 513}) x.add_row(9, entries, 32, 0);
    for (const int64_t length : {23, 24, 47, 48, 57}) x.add_row(9, length, 32, 1); // Padded or not.
    for (const int64_t factors : {32, 33, 64, 65, 512, 513}) x.add_row(factors, 2, 1, random.below(2));
    for (const int64_t factors : {128, 129}) x.add_row(factors, 128, 1, 0); // 16384 products, and more.
    expect_exact(random, x, random.pick(all_widths));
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
    for (int64_t k = 0; k < tall.ptr.back(); ++k)
        tall.col.push_back(a.col[k % a.nnz()]), tall.val.push_back(a.val[k % a.nnz()]);
    return tall;
}

TEST_F(Spgemm, RowsThatRepeatOrShiftThePreviousOneAreRight) {
    Random random(10);
    const int64_t rows = 100;
    const Matrix band = block_band(random, rows, 1, 15), blocks = block_band(random, rows, 3, 5);
    const std::pair<Matrix, Matrix> pairs[] = {{band, band}, {blocks, blocks}, {band, blocks}, {blocks, band}};
    for (auto [a, b] : pairs) {
        const auto type = random.pick(value_types);
        a.val = random.smalls(type, a.nnz());
        b.val = random.smalls(type, b.nnz());
        expect_exact(random, a, b, without_entries(rows, rows), type, random.pick(all_widths));
        // A C whose rows have one entry more, in different places.
        const Matrix more = product_plus(1, a, b, 1, with_row_lengths(random, type, Indices(rows, 1), rows));
        expect_in_place(a, b, more, type, {});
        if (!is_on_gpu()) continue;
        const DeviceSparse tall(repeated(a), type), right(b, type), c(repeated(more), type);
        const Scalar one(handle, type, 1);
        run({one, tall.mat, right.mat, one, c.mat, c.mat, type}, compute_stage);
        EXPECT_TRUE(c.is(repeated(product_plus(1, a, b, 1, more))));
    }
}

TEST_F(Spgemm, TwinsWhoseSumsDoNotFitTogetherAreRight) {
    Random random(11);
    Operands x(3000);
    for (const int64_t length : {40, 56, 57}) { // 9 * 57 entries are too many for a wave.
        x.add_row(9, length, 9, 1);
        for (int twin = 0; twin < 35; ++twin) {
            for (int k = 0; k < 9; ++k) x.a.col.push_back(x.b.rows - 9 + k);
            x.a.ptr.push_back(x.a.nnz());
            ++x.a.rows;
        }
    }
    expect_exact(random, x);
}

// Few columns make the terms of each meet. The sums are on a wave, on chip for each wave or for all, in C, and on the
// grid.
TEST_F(Spgemm, RepeatsBitForBitInDeterministicMode) {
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
        const DeviceSparse a(x.a, type), b(x.b, type), c(wanted, type);
        Numbers first;
        for (int time = 0; time < (is_on_gpu() ? 10 : 2); ++time) {
            c.val.poison();
            run({Scalar(handle, type, 1), a.mat, b.mat, nullptr, nullptr, c.mat, type}, numeric_stage);
            if (time == 0) first = c.val.get();
            EXPECT_TRUE(same(c.val.get(), first));
        }
        EXPECT_TRUE(near(first, wanted.val, 100 * epsilon_of(f32)));
    }
}

TEST_F(Spgemm, RowsOnBothSidesOfABlocksLimitsAreRight) {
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
}

// The wider the matrix, the more levels a block's tree has. The longer rows overflow it and are done in windows.
TEST_F(Spgemm, LongRowsOfScatteredColumnsAreRight) {
    Random random(15);
    for (const int64_t cols : {int64_t(1) << 21, int64_t(1) << 26, int64_t(INT32_MAX) - 2}) {
        Operands x(cols);
        for (const int64_t entries : {600, 3000, is_slow() ? 7500 : 20000}) x.add_row(1, entries, cols / entries, 0);
        x.add_row(2, is_slow() ? 4000 : 18000, 33, cols - 33 * 18000); // Two clusters, with nothing between them.
        expect_exact(random, x, random.pick(all_widths));
    }
}

// Only a matrix of many rows has small blocks. They pass on the rows that have too many terms or too deep a tree.
TEST_F(Spgemm, RowsOnBothSidesOfASmallBlocksLimitsAreRight) {
    Random random(16);
    for (const int64_t cols : {int64_t(1) << 14, int64_t(1) << 20, int64_t(1) << 30}) {
        Operands x(cols);
        for (const int64_t entries : {513, 1791, 1792, 3071, 3072}) x.add_row(1, entries, cols / entries, 0);
        for (const int64_t factors : {64, 128, 129, 257, 500}) x.add_row(factors, 6, 1000, 7);
        while (x.a.rows < 2000) x.add_row(0, 0, 0, 0);
        expect_exact(random, x, random.pick(all_widths));
    }
}

// Each entry of A has a term on the diagonal of C, and those of a long row are merged before they are added.
TEST_F(Spgemm, LongRowsTimesTheirTransposeAreRight) {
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
}

TEST_F(Spgemm, ShortRowsOfScatteredColumnsAreRight) {
    Random random(13);
    const Matrix a = with_row_lengths(random, f64, Indices(40, 4), 50),
                 b = with_row_lengths(random, f64, Indices(50, 25), 1000000);
    expect_exact(random, a, b, with_row_lengths(random, f64, Indices(40, 3), 1000000), f64, random.pick(all_widths));
}

TEST_F(Spgemm, RowsOnBothSidesOfTheGridsLimitAreRight) {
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
    expect_exact(random, y, random.pick(all_widths));
}

// Long rows of B lie among many short ones. The second time they are more than the emulator's list holds.
TEST_F(Spgemm, NewValuesAreRightWhereRowsOfBDifferWidely) {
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
    }
}

TEST_F(Spgemm, ColumnsMayPassThirtyTwoBits) {
    Random random(6);
    Operands x(int64_t(1) << 40);
    x.add_row(2, 3, int64_t(1) << 32, 1);
    x.add_row(9, 2, int64_t(1) << 38, int64_t(1) << 28);
    x.add_row(2, 1700, 40, int64_t(1) << 35);
    expect_exact(random, x, {index64, index64});
}

TEST_F(Spgemm, LongRowsMayFallThoughTheDescriptorSaysSorted) {
    Random random(7);
    Matrix b{2, 10000, {0, 10000, 20000}, {}, Numbers(20000, 1)}, wanted{1, 10000, {0, 10000}, {}, Numbers(10000, 2)};
    for (int64_t k = 0; k < 20000; ++k) b.col.push_back(9999 - k % 10000);
    for (int64_t k = 0; k < 10000; ++k) wanted.col.push_back(k);
    expect_typed(random, 1, sparse({{1, 1}}), b, not_a_number, without_entries(1, 10000), f64, wanted);
}

TEST_F(Spgemm, RepeatedColumnsAreAdded) {
    Random random(8);
    Operands x(500);
    for (const int64_t length : {4, 32, 64, 900}) x.add_row(2, length, 1, 1);
    for (int64_t &column : x.b.col) column /= 2;
    expect_exact(random, x);
}

TEST_F(Spgemm, KeepsFullPrecision) {
    Random random(9);
    for (const auto type : value_types) {
        Matrix a = with_row_lengths(random, type, {2, 20, 3, 40}, 40),
               b = with_row_lengths(random, type, Indices(40, 30), 900);
        a.val = random.fractions(type, a.nnz());
        b.val = random.fractions(type, b.nnz());
        const Matrix wanted = product_of(a, b);
        const DeviceSparse da(a, type), db(b, type), c(wanted, type);
        c.val.poison();
        run({Scalar(handle, type, 1), da.mat, db.mat, nullptr, nullptr, c.mat, type}, compute_stage);
        EXPECT_TRUE(near(c.val.get(), wanted.val, 8 * epsilon_of(type)));
    }
}

TEST_F(Spgemm, BlockProductsMatchTheReference) {
    for_seeds(is_slow() ? 6 : 20, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Blocks blocks{random.pick({1, 2, 3, 5, 9}),
                            random.pick({rocsparse_direction_row, rocsparse_direction_column})};
        const int64_t m = random_size(random, 9), n = random_size(random, 20), k = random_size(random, 9);
        const auto make = [&](int64_t rows, int64_t cols) {
            return with_blocks(random, type, random_matrix(random, type, rows, cols), blocks);
        };
        const Matrix a = make(m, k), b = make(k, n), d = make(m, n), wanted = product_plus(2, a, b, 3, d, blocks);
        expect_exact(random, a, b, d, type, random.pick(all_widths), blocks);
        expect_in_place(a, b, wanted, type, {}, blocks);

        const DeviceSparse da(a, type, base1, {}, blocks), db(b, type, base0, {}, blocks),
            dd(d, type, base1, {}, blocks);
        DeviceSparse c = result_for(wanted, type, random.pick(bases), {}, blocks);
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count count(handle);
#define SHAPE handle, blocks.direction, op_n, op_n, da.m, db.n, da.n, rocsparse_int(blocks.dim)
        ASSERT_OK(
            ROC(type, bsrgemm_buffer_size, SHAPE, alpha, PATTERN(da), PATTERN(db), beta, PATTERN(dd), info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(rocsparse_bsrgemm_nnzb(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), c.descr, c.ptr, count.place(),
                                         info, buffer));
        c.allocate(count.get());
        ASSERT_OK(ROC(type, bsrgemm, SHAPE, alpha, MATRIX(da), MATRIX(db), beta, MATRIX(dd), RESULT(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
#undef SHAPE
    });
}

TEST_F(Spgemm, AnEmptyResultMayBeItsOwnD) {
    const DeviceSparse a(p, f64);
    for (const double beta : {0.0, 1.0}) {
        DeviceSparse c = result_for(p, f64);
        const double one = 1;
        const Call call{&one, a.mat, a.mat, &beta, c.mat, c.mat, f64};
        run(call, nnz_stage);
        c.allocate(c.counted());
        run(call, compute_stage);
        EXPECT_TRUE(c.is(product_of(p, p)));
        run(call, compute_stage);
        EXPECT_TRUE(c.is(product_plus(1, p, p, beta, product_of(p, p))));
    }
}

TEST_F(Spgemm, ComputingAgainLeavesTheResultItsAnalysis) {
    const DeviceSparse a(p, f64);
    DeviceSparse c = result_for(p, f64);
    const Values x(f64, {2, 36});
    double alpha = 1;
    const Call call{&alpha, a.mat, a.mat, nullptr, nullptr, c.mat, f64};
    run(call, nnz_stage);
    c.allocate(c.counted());
    run(call, compute_stage);
    ASSERT_OK(solve_lower(handle, c, x, rocsparse_spsv_stage_preprocess));
    alpha = 2;
    run(call, compute_stage);
    ASSERT_OK(solve_lower(handle, c, x, rocsparse_spsv_stage_compute));
    EXPECT_TRUE(same(x.get(), {1, 2}));
}

TEST_F(Spgemm, TheAutomaticStageAsksCountsAndComputes) {
    const DeviceSparse a(p, f32);
    DeviceSparse c = result_for(p, f32);
    const float one = 1;
    const Call call{&one, a.mat, a.mat, nullptr, nullptr, c.mat, f32};
    size_t bytes = 0;
    ASSERT_OK(run(call, rocsparse_spgemm_stage_auto, &bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(run(call, rocsparse_spgemm_stage_auto, &bytes, buffer));
    c.allocate(c.counted());
    ASSERT_OK(run(call, rocsparse_spgemm_stage_auto, &bytes, buffer));
    EXPECT_TRUE(c.is(sparse({{1, 8}, {0, 9}})));
}

TEST_F(Spgemm, CountsTheSquaresOfRealMatrices) {
    const std::string folder = shared_path("matrices");
    if (folder.empty()) GTEST_SKIP() << "the matrices are absent";
    std::ifstream table(folder + "/expected.tsv");
    std::string name, rows, cols, nnz, norm, transposed_norm, count;
    int checked = 0;
    while (table >> name >> rows >> cols >> nnz >> norm >> transposed_norm >> count) {
        if (name == "name" || count == "NA" || (is_slow() && std::stoll(nnz) > 4200)) continue;
        const Matrix a = read_matrix(folder + "/" + name + ".mtx.gz");
        const DeviceCsr device(a, f32);
        const DeviceSparse c = result_for(a, f32);
        run({Scalar(handle, f32, 1), device.mat, device.mat, nullptr, nullptr, c.mat, f32}, nnz_stage);
        EXPECT_EQ(c.counted(), std::stoll(count)) << name;
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

TEST_F(Spgemm, RefusesBadArguments) {
    const DeviceSparse a(p, f64), c(p, f64);
    const double one = 1;
    const MatInfo info = mat_info(), unused = mat_info();
    size_t bytes = 0;
    rocsparse_int count = 0;
#define SHAPE handle, op_n, op_n, 2, 2, 2
#define BLOCKS handle, rocsparse_direction_row, op_n, op_n, 2, 2, 2, 1
    EXPECT_REFUSED(
        invalid_pointer, "so is beta",
        rocsparse_dcsrgemm_buffer_size(SHAPE, nullptr, PATTERN(a), PATTERN(a), nullptr, PATTERN(a), info, &bytes));
    EXPECT_REFUSED(not_implemented, "(trans_B)",
                   rocsparse_dcsrgemm_buffer_size(handle, op_n, op_t, 2, 2, 2, &one, PATTERN(a), PATTERN(a), &one,
                                                  PATTERN(a), info, &bytes));
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(SHAPE, &one, PATTERN(a), PATTERN(a), &one, PATTERN(a), info, &bytes));
    const Buffer buffer(bytes);
    EXPECT_REFUSED(
        invalid_pointer, "size query",
        rocsparse_csrgemm_nnz(SHAPE, PATTERN(a), PATTERN(a), PATTERN(a), c.descr, c.ptr, &count, unused, buffer));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrgemm, SHAPE, &one, MATRIX(a), MATRIX(a), &one, MATRIX(a), RESULT(c), info,
                            buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrgemm, BLOCKS, &one, MATRIX(a), MATRIX(a), &one, MATRIX(a), RESULT(c), info,
                            buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrgemm_numeric, SHAPE, &one, MATRIX(a), MATRIX(a), &one, MATRIX(a), MATRIX(c),
                            info, buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csrgemm_symbolic, SHAPE, PATTERN(a), PATTERN(a), PATTERN(a), PATTERN(c), info,
                            buffer);
#undef SHAPE
#undef BLOCKS
}

TEST_F(Spgemm, RefusesMatricesThatDoNotGoTogether) {
    const DeviceSparse a(p, f64, base0, {index32, index32}), c(p, f64, base0, {index32, index32}),
        wide(p, f64, base0, {index64, index64}), single(p, f32, base0, {index32, index32}),
        tall(sparse({{1}, {1}, {1}}), f64, base0, {index32, index32}),
        blocks(p, f64, base0, {index32, index32}, {}, true);
    const double one = 1;
    size_t bytes = 0;
    const auto with_b = [&](rocsparse_spmat_descr b) { return Call{&one, a.mat, b, nullptr, nullptr, c.mat, f64}; };
    EXPECT_REFUSED(type_mismatch, "(B)", run(with_b(wide.mat), size_stage, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(B)", run(with_b(single.mat), size_stage, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(B)", run(with_b(blocks.mat), size_stage, &bytes, nullptr));
    EXPECT_REFUSED(invalid_size, "must be 2 by 2", run(with_b(tall.mat), size_stage, &bytes, nullptr));
    EXPECT_REFUSED(invalid_pointer, "(B)", run(with_b(nullptr), size_stage, &bytes, nullptr));
    EXPECT_REFUSED(invalid_pointer, "(buffer_size)", run(with_b(a.mat), size_stage, nullptr, nullptr));
    EXPECT_REFUSED(invalid_pointer, "(temp_buffer)", run(with_b(a.mat), nnz_stage, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(compute_type)",
                   run({&one, a.mat, a.mat, nullptr, nullptr, c.mat, f32}, size_stage, &bytes, nullptr));
    const DeviceSparse counted = result_for(p, f64, base0, {index32, index32});
    const Call call{&one, a.mat, a.mat, nullptr, nullptr, counted.mat, f64};
    run(call, nnz_stage);
    EXPECT_REFUSED(invalid_pointer, "no arrays", run(call, compute_stage, nullptr, untouchable));
}

} // namespace
