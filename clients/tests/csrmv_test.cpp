#include "support/support.hpp"

#include <algorithm>
#include <fstream>

namespace {

const Matrix p = sparse({{1, 2}, {0, 3}});

struct Csrmv : Library {
    MatInfo analyse(const DeviceCsr &a, rocsparse_operation op = op_n) {
        MatInfo info = mat_info();
        EXPECT_OK(ROC(a.val.type, csrmv_analysis, handle, op, a.m, a.n, a.nnz, a.descr, a.val, a.ptr, a.col, info));
        return info;
    }

    Numbers product(const DeviceCsr &a, rocsparse_mat_info info, rocsparse_operation op, Number alpha, const Numbers &x,
                    Number beta, const Numbers &y) {
        const auto type = a.val.type;
        const Values dx(type, x), dy(type, y);
        const Scalar da(handle, type, alpha), db(handle, type, beta);
        EXPECT_OK(ROC(type, csrmv, handle, op, a.m, a.n, a.nnz, da, a.descr, a.val, a.ptr, a.col, info, dx, db, dy));
        return dy.get();
    }

    // Small integers make the reference exact. Every product runs twice, with an analysis and without.
    void expect_exact(Random &random, const Matrix &a, rocsparse_datatype type, rocsparse_operation op) {
        const Matrix applied = apply(op, a);
        const DeviceCsr device(a, type, random.pick(bases));
        const Number alpha = random.small(type), beta = random.coin() ? 0 : random.small(type);
        const Numbers x = random.smalls(type, applied.cols),
                      y = beta == 0.0 ? Numbers(applied.rows, not_a_number) : random.smalls(type, applied.rows);
        const Numbers wanted = multiply(alpha, applied, x, beta, y);
        EXPECT_TRUE(same(product(device, nullptr, op, alpha, x, beta, y), wanted));
        EXPECT_TRUE(same(product(device, analyse(device, op), op, alpha, x, beta, y), wanted));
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
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 2, x, 3, y),
                         multiply(2, apply(op_t, off_diagonal), x, 1, multiply(2, a, x, 3, y))));
    }
};

TEST_F(Csrmv, MultipliesASmallComplexMatrixEachWay) {
    const DeviceCsr a(sparse({{1, {0, 2}}, {0, 3}}), c64);
    EXPECT_TRUE(same(product(a, nullptr, op_n, 2, {1, 1}, 1, {10, 20}), {{12, 4}, 26}));
    EXPECT_TRUE(same(product(a, nullptr, op_t, 1, {1, 1}, 0, {not_a_number, infinity}), {1, {3, 2}}));
    EXPECT_TRUE(same(product(a, nullptr, op_c, 1, {1, 1}, 0, {not_a_number, infinity}), {1, {3, -2}}));
}

TEST_F(Csrmv, MatchesTheReferenceOnRandomMatrices) {
    for_seeds(90, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, random_size(random, 1500), random_size(random, 5000));
        expect_exact(random, a, type, random.pick(operations));
    });
}

TEST_F(Csrmv, RowsOfEveryLengthMeetTheEndsOfTiles) {
    for_seeds(40, [&](Random &random) {
        Indices lengths(random.pick({4, 40}));
        for (int64_t &length : lengths)
            length = random.pick({0, 1, 48, 49, 96, 97, 927, 928, 975, 976, 1023, 1024, 1025, 6000});
        expect_exact(random, with_row_lengths(random, f64, lengths, 6000), f64, random.pick(operations));
    });
}

TEST_F(Csrmv, ColumnsOnBothSidesOfSixteenBitsAreRight) {
    Random random(1);
    for (const int64_t span : {65535, 65536, 65537}) {
        Matrix a = with_row_lengths(random, f64, Indices(3000, 3), 1000);
        a.col = shifted(a.col, 70000);
        a.cols = 140000;
        a.col[0] = 70000;
        a.col[2] = 70000 + span;
        for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
    }
}

TEST_F(Csrmv, HugeRowsAddUpOverManyTiles) {
    Random random(2);
    Indices lengths(is_slow() ? 20000 : 1500000, 3);
    for (const size_t row : {size_t(0), size_t(777), size_t(778), lengths.size() - 1})
        lengths[row] = is_slow() ? 70000 : 2500000;
    const Matrix a = with_row_lengths(random, f64, lengths, lengths[0]);
    for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
}

TEST_F(Csrmv, DiagonalsAndSharedColumnsAreRightEveryWay) {
    for_seeds(16, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t block = random.pick({1, 3}), apart = random.pick({1, 7, 512}), size = 1800;
        Matrix a{size, size, {0}, {}, {}};
        for (int64_t i = 0; i < size; ++i) {
            for (int64_t d = -3; d <= 3; ++d)
                for (int64_t j = (i / block + d * apart) * block, end = j + block; j < end; ++j)
                    if (j >= 0 && j < size) a.col.push_back(j);
            a.ptr.push_back(a.nnz());
        }
        a.val = random.smalls(type, a.nnz());
        for (const auto op : operations) expect_exact(random, a, type, op);
    });
}

// Each place on the given diagonals is taken with a chance of `eighths` in eight.
Matrix on_diagonals(Random &random, rocsparse_datatype type, int64_t rows, int64_t cols, Indices offsets, int eighths) {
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

// Rows enough that the work takes longer than a launch.
int64_t rows_for_work(int64_t row_length) { return (is_on_gpu() ? 1300000 : 12000) / (row_length + 1); }

TEST_F(Csrmv, AnyNumberOfDiagonalsIsRightEveryWay) {
    Random random(6);
    int turn = 0;
    for (const int count : {1, 3, 7, 8, 9, 16, 17, 27, 32, 33}) {
        SCOPED_TRACE(count);
        const auto type = value_types[turn++ % 4];
        const int eighths = count % 8 == 0 || turn % 3 == 0 ? 5 : 8;
        const int64_t rows = rows_for_work(count * eighths / 8) + random.below(300);
        Indices offsets{-count};
        while (int(offsets.size()) < count) offsets.push_back(offsets.back() + random.pick({1, 1, 1, 2, 9}));
        const Matrix a = on_diagonals(random, type, rows, rows + random.pick({-40, 0, 500}), offsets, eighths);
        for (const auto op : {op_n, turn % 2 ? op_t : op_c}) expect_exact(random, a, type, op);
    }
}

TEST_F(Csrmv, DiagonalsAreTransposedAndMirroredOnADeterministicHandle) {
    Random random(10);
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    int turn = 0;
    for (const int count : {5, 11, 27}) {
        SCOPED_TRACE(count);
        const auto type = value_types[++turn];
        const int64_t rows = rows_for_work(count * 7 / 8) + random.below(300);
        Indices offsets{0};
        while (int(offsets.size()) < count) offsets.push_back(offsets.back() - random.pick({1, 1, 7}));
        expect_mirrored(random, on_diagonals(random, type, rows, rows, offsets, 7), type);
        for (int64_t &offset : offsets) offset += 9;
        expect_exact(random, on_diagonals(random, type, rows, rows + random.pick({-40, 500}), offsets, 7), type, op_c);
    }
}

// Tiles that repeat share their columns, and one that differs in a single column must not.
TEST_F(Csrmv, APatternThatRepeatsWithFewExceptionsIsRightEveryWay) {
    for_seeds(4, [&](Random &random) {
        const int64_t rows = 600, cols = 200000;
        const Indices first = with_row_lengths(random, f64, {random.pick({37, 64})}, 300).col;
        Matrix a{rows, cols, {0}, {}, {}};
        for (int64_t i = 0; i < rows; ++i) {
            for (const int64_t j : first) a.col.push_back(j + i / 2 * 3);
            if (random.below(70) == 0) a.col.back() += random.pick({1, 65536});
            a.ptr.push_back(a.nnz());
        }
        a.val = random.smalls(f64, a.nnz());
        for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
    });
}

// Without empty rows a tile has room for as many rows as entries.
TEST_F(Csrmv, RowsThatAreNeverEmptyMeetTheEndsOfTiles) {
    for_seeds(8, [&](Random &random) {
        Indices lengths;
        for (int part = 0; part < 12; ++part) {
            lengths.resize(lengths.size() + random.pick({0, 1, 1023, 1024, 1500}), 1);
            lengths.push_back(random.pick({2, 96, 97, 1022, 1023, 1024, 2046}));
        }
        const Matrix a = with_row_lengths(random, f64, lengths, 3000);
        for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
    });
}

TEST_F(Csrmv, AStencilKeepsNoColumnsAndServesACopyAWindowAndItsMirrorImage) {
    Random random(7);
    const int64_t size = rows_for_work(4);
    const Matrix a = on_diagonals(random, f64, size, size, {-50, -49, -2, -1, 0}, 8);
    const DeviceCsr device(a, f64, base1);
    const Numbers x = random.smalls(f64, size), y = random.smalls(f64, size), plain = multiply(2, a, x, 3, y);

    const MatInfo copy = mat_info();
    const size_t held = lacuna_device_bytes_held();
    ASSERT_OK(rocsparse_copy_mat_info(copy, analyse(device)));
    EXPECT_LE(lacuna_device_bytes_held() - held, size_t(size) + 1024);
    EXPECT_TRUE(same(product(device, copy, op_n, 2, x, 3, y), plain));

    const MatInfo info = mat_info();
    const rocsparse_int skipped = 101, *window = static_cast<rocsparse_int *>(device.ptr) + skipped;
    const Values dx(f64, x), dy(f64, Numbers(y.begin() + skipped, y.end()));
    const double two = 2, three = 3;
    ASSERT_OK(rocsparse_dcsrmv_analysis(handle, op_n, device.m - skipped, device.n, device.nnz, device.descr,
                                        device.val, window, device.col, info));
    ASSERT_OK(rocsparse_dcsrmv(handle, op_n, device.m - skipped, device.n, device.nnz, &two, device.descr, device.val,
                               window, device.col, info, dx, &three, dy));
    EXPECT_TRUE(same(dy.get(), {plain.begin() + skipped, plain.end()}));

    expect_mirrored(random, a, f64);
}

TEST_F(Csrmv, AnEntryThatIsAbsentFromADiagonalIgnoresItsX) {
    Random random(8);
    const int64_t size = rows_for_work(1);
    const Matrix a = on_diagonals(random, c64, size, size, {-1, 0, 1}, 5);
    const DeviceCsr device(a, c64);
    Numbers x = random.smalls(f64, size);
    for (int64_t j = 0; j < size; j += 7) x[j] = not_a_number;
    const Numbers y(size);
    for (const auto op : {op_n, op_t})
        EXPECT_TRUE(same(product(device, analyse(device), op, 1, x, 0, y), multiply(1, apply(op, a), x, 0, y)));
}

// A CPU takes four rows together where they are alike, so some fours here are and some are not.
TEST_F(Csrmv, NearlyFullDiagonalsIgnoreTheXOfTheirHoles) {
    Random random(11);
    int turn = 0;
    for (const int count : {2, 7, 13, 15, 27, 31}) {
        SCOPED_TRACE(count);
        const auto type = value_types[turn++ % 4];
        const int64_t size = rows_for_work(count) / 4 * 4 + turn % 4;
        Matrix a{size, size, {0}, {}, {}};
        for (int64_t i = 0; i < size; ++i) {
            for (int64_t j = std::max<int64_t>(i - count / 2, 0); j < std::min(i + (count + 1) / 2, size); ++j)
                if (j % 101 != 0 && i % 89 != 0) a.col.push_back(j);
            a.ptr.push_back(a.nnz());
        }
        a.val = random.smalls(type, a.nnz());
        const DeviceCsr device(a, type);
        Numbers x = random.smalls(type, size);
        const Numbers y = random.smalls(type, size), wanted = multiply(2, a, x, -1, y);
        for (int64_t j = 0; j < size; j += 101) x[j] = not_a_number;
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 2, x, -1, y), wanted));
    }
}

// A CPU reads up to four entries past the end of a row.
TEST_F(Csrmv, ARowIgnoresTheEntriesThatFollowIt) {
    Random random(12);
    for (const auto type : value_types) {
        Indices lengths;
        for (int64_t length = 0; length < 27; ++length) lengths.insert(lengths.end(), {length, 4});
        lengths.insert(lengths.end(), {2, 0, 1, 0});
        Matrix a = with_row_lengths(random, type, lengths, 40);
        const Numbers x = random.smalls(type, 40), y(a.rows), wanted = multiply(2, a, x, 0, y);
        for (int64_t i = 1; i < a.rows; i += 2)
            std::fill(a.val.begin() + a.ptr[i], a.val.begin() + a.ptr[i + 1], Number(not_a_number));
        const Numbers got = product(DeviceCsr(a, type, random.pick(bases)), nullptr, op_n, 2, x, 0, y);
        for (int64_t i = 0; i < a.rows; i += 2) EXPECT_EQ(got[i], wanted[i]) << "row " << i;
    }
}

// So large that each of a few CPU threads takes several pieces.
TEST_F(Csrmv, PiecesOfALargeMatrixMeetAndAZeroAlphaIgnoresThem) {
    Random random(13);
    const int64_t size = is_emulated() ? 3001 : 500001;
    for (const int eighths : {8, 4}) {
        const Matrix a = on_diagonals(random, f64, size, size, {-700, -2, -1, 0, 1, 2, 700}, eighths);
        ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        expect_exact(random, a, f64, op_n);
        const DeviceCsr device(a, f64);
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 0, Numbers(size, not_a_number), 2, Numbers(size, 3)),
                         Numbers(size, 6)));
    }
}

// Callers compare with a plain loop, and in another order these terms would not cancel first.
TEST_F(Csrmv, TheCpuAddsAShortRowInOrder) {
    if (is_on_gpu() || is_emulated()) GTEST_SKIP() << "a GPU may share a row among lanes";
    for (const int64_t period : {1, 3}) { // Rows of one length, and of changing ones.
        Matrix a{600, 7, {0}, {}, {}};
        Numbers wanted;
        for (int64_t i = 0; i < a.rows; ++i) {
            const int64_t length = 3 + i % period * 2;
            for (int64_t k = 0; k < length; ++k)
                a.col.push_back(k), a.val.emplace_back(k == 0 ? 1e9 : k == 1 ? -1e9 : 1);
            a.ptr.push_back(a.nnz());
            wanted.emplace_back(double(length - 2));
        }
        const DeviceCsr device(a, f32);
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 1, Numbers(7, 1), 0, Numbers(a.rows)), wanted));
    }
}

TEST_F(Csrmv, OneRowOutOfOrderOrWithARepeatAmongDiagonalsIsRight) {
    Random random(9);
    const int64_t size = rows_for_work(3);
    for (const bool repeats : {false, true}) {
        Matrix a = on_diagonals(random, f64, size, size, {-1, 0, 1}, 8);
        int64_t *row = &a.col[a.ptr[size - 2]];
        repeats ? void(row[1] = row[0]) : std::swap(row[0], row[1]);
        const DeviceCsr device(a, f64);
        const Numbers x = random.smalls(f64, size), y(size);
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 1, x, 0, y), multiply(1, a, x, 0, y)));
    }
}

TEST_F(Csrmv, RunsOfRowsWithTheSameColumnsAreRightEveryWay) {
    for_seeds(16, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t size = 400, usual = random.pick({17, 40, 81, 300}), longest_run = random.pick({3, 6, 70});
        Matrix a{size, size, {0}, {}, {}};
        while (int64_t(a.ptr.size()) <= size) {
            Indices row =
                with_row_lengths(random, type, {random.pick({int64_t(0), usual, usual, usual + 3})}, size).col;
            for (int64_t left = 1 + random.below(longest_run); left > 0 && int64_t(a.ptr.size()) <= size; --left) {
                if (!row.empty() && row.back() < size - 1 && random.below(16) == 0) ++row.back();
                a.col.insert(a.col.end(), row.begin(), row.end());
                a.ptr.push_back(a.nnz());
            }
        }
        a.val = random.smalls(type, a.nnz());
        for (const auto op : {op_n, random.pick({op_t, op_c})}) expect_exact(random, a, type, op);
        expect_mirrored(random, a, type);
    });
}

TEST_F(Csrmv, KeepsFullPrecision) {
    Random random(3);
    for (const auto type : value_types) {
        Matrix a = with_row_lengths(random, type, Indices(300, 20), 300);
        a.val = random.fractions(type, a.nnz());
        const Numbers x = random.fractions(type, 300), y(300);
        for (const auto op : operations)
            EXPECT_TRUE(near(product(DeviceCsr(a, type), nullptr, op, 1, x, 0, y), multiply(1, apply(op, a), x, 0, y),
                             8 * epsilon_of(type)));
    }
}

TEST_F(Csrmv, AnEmptyMatrixOrAZeroAlphaStillScalesY) {
    const DeviceCsr no_columns(sparse({{}, {}}), f64), no_entries(sparse({{0}}), f64), a(p, f64);
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        EXPECT_TRUE(same(product(no_columns, nullptr, op_n, 1, {}, 0, {7, 7}), {0, 0}));
        EXPECT_TRUE(same(product(no_columns, analyse(no_columns), op_n, 1, {}, 2, {7, 7}), {14, 14}));
        EXPECT_TRUE(same(product(DeviceCsr({0, 2, {0}, {}, {}}, f64), nullptr, op_t, 1, {}, 2, {7, 7}), {14, 14}));
        EXPECT_TRUE(same(product(no_entries, nullptr, op_n, 1, {1}, 0, {7}), {0}));
        for (const auto op : operations)
            EXPECT_TRUE(same(product(a, nullptr, op, 0, {not_a_number, 1}, 2, {7, 8}), {14, 16}));
    }
}

TEST_F(Csrmv, ASymmetricMatrixMirrorsItsTriangleAndATriangularOneIsGeneral) {
    const DeviceCsr a(sparse({{1, 0}, {{2, 1}, 3}}), c32, base1);
    ASSERT_OK(rocsparse_set_mat_type(a.descr, rocsparse_matrix_type_symmetric));
    EXPECT_TRUE(same(product(a, nullptr, op_n, 1, {1, 10}, 2, {1, 1}), {{23, 10}, {34, 1}}));
    EXPECT_TRUE(same(product(a, analyse(a), op_t, 1, {1, 10}, 0, {7, 7}), {{21, 10}, {32, 1}}));
    EXPECT_TRUE(same(product(a, nullptr, op_c, 1, {1, 10}, 0, {7, 7}), {{21, -10}, {32, -1}}));
    ASSERT_OK(rocsparse_set_mat_type(a.descr, rocsparse_matrix_type_triangular));
    EXPECT_TRUE(same(product(a, nullptr, op_n, 1, {1, 10}, 0, {7, 7}), {1, {32, 1}}));
}

TEST_F(Csrmv, LargerSymmetricMatricesMatchTheReference) {
    for_seeds(10, [&](Random &random) { expect_mirrored(random, random_matrix(random, f64, 2500, 2500), f64); });
}

// hypre passes a window of the offsets together with the whole matrix's arrays and count.
TEST_F(Csrmv, TheOffsetsAloneSayWhichEntriesCount) {
    Random random(4);
    const Matrix a = with_row_lengths(random, f64, Indices(4000, 9), 4000);
    const DeviceCsr device(a, f64);
    const Numbers x = random.smalls(f64, 4000), all = multiply(1, a, x, 0, x);
    const Values dx(f64, x), y = Values::poisoned(f64, 2000), z = Values::poisoned(f64, 4000);
    Numbers in_window(4000);
    std::copy_n(x.begin(), 2000, in_window.begin() + 1000);
    const rocsparse_int *window = static_cast<rocsparse_int *>(device.ptr) + 1000;
    const double one = 1, zero = 0;
    const MatInfo info = mat_info();
    for (const rocsparse_int nnz : {device.nnz, device.nnz / 4, rocsparse_int(1)}) {
        for (const bool analysed : {false, true}) {
            ASSERT_OK(analysed ? rocsparse_dcsrmv_analysis(handle, op_n, 2000, 4000, nnz, device.descr, device.val,
                                                           window, device.col, info)
                               : rocsparse_csrmv_clear(handle, info));
            y.poison();
            ASSERT_OK(rocsparse_dcsrmv(handle, op_n, 2000, 4000, nnz, &one, device.descr, device.val, window,
                                       device.col, info, dx, &zero, y));
            EXPECT_TRUE(same(y.get(), {all.begin() + 1000, all.begin() + 3000}));
            ASSERT_OK(rocsparse_dcsrmv(handle, op_t, 2000, 4000, nnz, &one, device.descr, device.val, window,
                                       device.col, info, dx, &zero, z));
            EXPECT_TRUE(same(z.get(), multiply(1, apply(op_t, a), in_window, 0, x)));
        }
    }
}

TEST_F(Csrmv, AnAnalysisSurvivesNewValuesAndItsOriginal) {
    const DeviceCsr a(p, f64);
    const MatInfo copy = mat_info();
    ASSERT_OK(rocsparse_copy_mat_info(copy, analyse(a)));
    a.val.set({2, 4, 6});
    EXPECT_TRUE(same(product(a, copy, op_n, 1, {1, 1}, 0, {7, 7}), {6, 6}));
    EXPECT_TRUE(same(product(a, copy, op_t, 1, {1, 1}, 0, {7, 7}), {2, 10}));
}

TEST_F(Csrmv, RepeatsBitForBit) {
    Random random(5);
    Indices lengths(2000, 5);
    lengths[1000] = 100000;
    Matrix a = with_row_lengths(random, f32, lengths, 100000);
    a.val = random.fractions(f32, a.nnz());
    for (Number &value : a.val) value *= double(1 << random.below(20));
    const DeviceCsr device(a, f32);
    const Values x(f32, random.fractions(f32, a.cols)), y = Values::poisoned(f32, a.rows);
    const float one = 1, zero = 0;
    for (const MatInfo &info : {mat_info(), analyse(device)}) {
        std::string first;
        for (int run = 0; run < (is_slow() ? 3 : 100); ++run) {
            ASSERT_OK(rocsparse_scsrmv(handle, op_n, device.m, device.n, device.nnz, &one, device.descr, device.val,
                                       device.ptr, device.col, info, x, &zero, y));
            if (run == 0) first = y.raw();
            ASSERT_TRUE(y.raw() == first) << "run " << run;
        }
    }
}

TEST_F(Csrmv, HipsparseForwardsEveryType) {
    for (const auto type : value_types) {
        const DeviceCsr a(p, type, base1);
        const Values x(type, {1, 1}), y(type, {10, 20});
        const Scalar alpha(handle, type, 2), beta(handle, type, 1);
        ASSERT_OK(
            HIP(type, csrmv, handle, hip_operation(op_t), 2, 2, 3, alpha, a.descr, a.val, a.ptr, a.col, x, beta, y));
        EXPECT_TRUE(same(y.get(), {12, 30}));
    }
}

TEST_F(Csrmv, MatchesSciPyOnTheRealMatrices) {
    const std::string table = shared_path("matrices/expected.tsv");
    if (table.empty()) GTEST_SKIP() << "the reference matrices are absent";
    std::ifstream lines(table);
    std::string name, rest;
    int64_t rows, cols, nnz, count = 0;
    double wanted[2];
    for (std::getline(lines, rest); lines >> name >> rows >> cols >> nnz >> wanted[0] >> wanted[1] >> rest; ++count) {
        if (is_slow() && nnz > 100000) continue;
        SCOPED_TRACE(name);
        const Matrix a = read_matrix(shared_path("matrices/" + name + ".mtx.gz"));
        ASSERT_TRUE(same_indices({a.rows, a.cols, a.nnz()}, {rows, cols, nnz}));
        bool has_imaginary = false;
        for (const Number value : a.val) has_imaginary |= value.imag() != 0;
        const DeviceCsr device(a, has_imaginary ? c64 : f64);
        for (const MatInfo &info : {mat_info(), analyse(device)}) {
            for (const bool transposed : {false, true}) {
                Numbers x(transposed ? rows : cols);
                for (size_t j = 0; j < x.size(); ++j) x[j] = 1 + double(j % 7) / 8;
                const Numbers y = product(device, info, transposed ? op_t : op_n, 1, x, 0,
                                          Numbers(transposed ? cols : rows, not_a_number));
                EXPECT_NEAR(norm(y), wanted[transposed], 1e-12 * wanted[transposed]);
            }
        }
    }
    EXPECT_EQ(count, 35);
}

TEST_F(Csrmv, AnAnalysisRefusesAnotherMatrix) {
    const DeviceCsr a(p, f64), b(p, f64);
    const MatInfo info = analyse(a);
    const double one = 1;
    const auto v = untouchable;
    EXPECT_REFUSED(invalid_size, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 1, 2, 3, &one, a.descr, a.val, a.ptr, a.col, info, v, &one, v));
    EXPECT_REFUSED(invalid_value, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 2, 2, 3, &one, b.descr, a.val, a.ptr, a.col, info, v, &one, v));
    EXPECT_REFUSED(invalid_pointer, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 2, 2, 3, &one, a.descr, a.val, a.ptr, b.col, info, v, &one, v));
    ASSERT_OK(rocsparse_csrmv_clear(handle, info));
    EXPECT_TRUE(same(product(b, info, op_n, 1, {1, 1}, 0, {7, 7}), {3, 3}));
}

TEST_F(Csrmv, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr d = mat_descr(), unsorted = mat_descr(),
                   symmetric = mat_descr(base0, rocsparse_matrix_type_symmetric),
                   hermitian = mat_descr(base0, rocsparse_matrix_type_hermitian);
    ASSERT_OK(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(invalid_handle, "(handle)",
                   rocsparse_dcsrmv(nullptr, op_n, 2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_value, "(trans)",
                   rocsparse_dcsrmv(handle, rocsparse_operation(0), 2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_size, "(m)", rocsparse_dcsrmv(handle, op_n, -2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "(alpha)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, nullptr, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(not_implemented, "Hermitian",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, hermitian, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_size, "2 by 3",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, symmetric, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(requires_sorted_storage, "(descr)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, unsorted, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "8 (csr_row_ptr)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, nullptr, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "(x)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, a, a, nullptr, nullptr, a, a));
    EXPECT_REFUSED(invalid_pointer, "(y)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, a, a, nullptr, a, a, nullptr));
    EXPECT_REFUSED(invalid_pointer, "(info)", rocsparse_dcsrmv_analysis(handle, op_n, 2, 3, 1, d, a, a, a, nullptr));
}

} // namespace
