// Patterns that reach each of the methods of CSR SpMV, and the limits between them.
#include "csrmv_fixture.hpp"
#include "spmv_methods.hpp"

#include <algorithm>

namespace {

TEST_F(Csrmv, RowsOfEveryLengthMeetTheEndsOfTiles) {
    for_seeds(40, [&](Random &random) {
        Indices lengths(random.pick({4, 40}));
        for (int64_t &length : lengths)
            length = random.pick({0, 1, 48, 49, 96, 97, 927, 928, 975, 976, 1023, 1024, 1025, 6000});
        expect_exact(random, with_row_lengths(random, f64, lengths, 6000), f64, random.pick(operations));
    });
}

TEST_F(Csrmv, ColumnsOnBothSidesOfSixteenBitsAreRight) {
    watch_methods();
    Random random(1);
    for (const int64_t span : {65535, 65536, 65537}) {
        Matrix a = with_row_lengths(random, f64, Indices(3000, 3), 1000);
        a.col = shifted(a.col, 70000);
        a.cols = 140000;
        a.col[0] = 70000;
        a.col[2] = 70000 + span;
        for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
    }
    EXPECT_TRUE(ran(by_target({"csrmv tiles: planned short columns"}, {"csrmv: cpu rows", "csrmv: cpu transposed"})));
}

TEST_F(Csrmv, HugeRowsAddUpOverManyTiles) {
    watch_methods();
    Random random(2);
    Indices lengths(is_slow() ? 20000 : 1500000, 3);
    for (const size_t row : {size_t(0), size_t(777), size_t(778), lengths.size() - 1})
        lengths[row] = is_slow() ? 70000 : 2500000;
    const Matrix a = with_row_lengths(random, f64, lengths, lengths[0]);
    for (const auto op : {op_n, op_t}) expect_exact(random, a, f64, op);
    if (is_on_gpu() && is_slow()) return; // There the smaller matrix is one launch.
    EXPECT_TRUE(ran(by_target(
        {"csrmv: tiles", "csrmv carries: second kernel", "csrmv: transposed tiles", "csrmv: transposed bands"},
        {"csrmv: cpu rows", "csrmv: cpu transposed"})));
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

TEST_F(Csrmv, AnyNumberOfDiagonalsIsRightEveryWay) {
    watch_methods();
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
    EXPECT_TRUE(ran(by_target({"csrmv: diagonals", "csrmv: transposed diagonals"}, {"csrmv: cpu diagonals"})));
}

TEST_F(Csrmv, ShortRowsOfUnevenLengthsAreRight) {
    watch_methods();
    Random random(14);
    int turn = 0;
    for (const int64_t longest : {2, 3, 5, 7, 9, 12, 13, 18, 19}) {
        SCOPED_TRACE(longest);
        const auto type = value_types[turn++ % 4];
        Indices lengths(rows_for_work(longest / 2) + random.below(300));
        for (int64_t &length : lengths) length = random.below(20) ? random.between(longest / 2, longest) : 0;
        const Matrix a = with_shuffled_rows(random, with_row_lengths(random, type, lengths, int64_t(lengths.size())));
        for (const auto op : {op_n, turn % 2 ? op_t : op_c}) expect_exact(random, a, type, op);
    }
    EXPECT_TRUE(
        ran(by_target({"csrmv: bands", "csrmv: transposed bands"}, {"csrmv: cpu rows", "csrmv: cpu transposed"})));
}

TEST_F(Csrmv, ShortRowsThatAllShareSomeColumnsAreTransposed) {
    watch_methods();
    Random random(15);
    const int64_t size = rows_for_work(4);
    Matrix a{size, size, {0}, {}, {}};
    for (int64_t i = 0; i < size; ++i) {
        a.col.insert(a.col.end(), {0, std::max<int64_t>(i - 1, 0), i, i / 100, size - 1});
        a.ptr.push_back(a.nnz());
    }
    a.val = random.smalls(f64, a.nnz());
    expect_exact(random, a, f64, op_t);
    EXPECT_TRUE(ran(by_target({"csrmv: transposed bands"}, {"csrmv: cpu transposed"})));
}

TEST_F(Csrmv, DiagonalsAreTransposedAndMirroredOnADeterministicHandle) {
    watch_methods();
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
    EXPECT_TRUE(ran(by_target({"csrmv: diagonal columns", "csrmv: fixed point"}, {"csrmv: cpu transposed"})));
}

// Tiles that repeat share their columns, and one that differs in a single column must not.
TEST_F(Csrmv, APatternThatRepeatsWithFewExceptionsIsRightEveryWay) {
    watch_methods();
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
    EXPECT_TRUE(ran(by_target({"csrmv tiles: planned short columns"}, {"csrmv: cpu rows", "csrmv: cpu transposed"})));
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
    watch_methods();
    Random random(7);
    const int64_t size = rows_for_work(4);
    const Matrix a = on_diagonals(random, f64, size, size, {-50, -49, -2, -1, 0}, 8);
    const DeviceCsr device(a, f64, base1);
    const Numbers x = random.smalls(f64, size), y = random.smalls(f64, size), plain = multiply(2, a, x, 3, y);

    const MatInfo copy = mat_info();
    const size_t held = lacuna_device_bytes_held();
    ASSERT_OK(rocsparse_copy_mat_info(copy, analyse(device, op_n, true)));
    EXPECT_LE(lacuna_device_bytes_held() - held, size_t(size) + 1024);
    EXPECT_TRUE(same(product(device, copy, op_n, 2, x, 3, y), plain));

    const MatInfo info = mat_info();
    const rocsparse_int skipped = 101, *window = static_cast<rocsparse_int *>(device.ptr) + skipped;
    const Values dx(f64, x), dy(f64, Numbers(y.begin() + skipped, y.end()));
    const double two = 2, three = 3;
    ASSERT_OK(lacuna_mat_info_set_fixed_pattern(info, 1));
    ASSERT_OK(rocsparse_dcsrmv_analysis(handle, op_n, device.m - skipped, device.n, device.nnz, device.descr,
                                        device.val, window, device.col, info));
    ASSERT_OK(rocsparse_dcsrmv(handle, op_n, device.m - skipped, device.n, device.nnz, &two, device.descr, device.val,
                               window, device.col, info, dx, &three, dy));
    EXPECT_TRUE(same(dy.get(), {plain.begin() + skipped, plain.end()}));

    expect_mirrored(random, a, f64);
    EXPECT_TRUE(ran(by_target({"csrmv: diagonals", "csrmv: transposed diagonals"}, {"csrmv: cpu diagonals"})));
}

TEST_F(Csrmv, AnEntryThatIsAbsentFromADiagonalIgnoresItsX) {
    watch_methods();
    Random random(8);
    const int64_t size = rows_for_work(1);
    const Matrix a = on_diagonals(random, c64, size, size, {-1, 0, 1}, 5);
    const DeviceCsr device(a, c64);
    Numbers x = random.smalls(f64, size);
    for (int64_t j = 0; j < size; j += 7) x[j] = not_a_number;
    const Numbers y(size);
    for (const auto op : {op_n, op_t})
        EXPECT_TRUE(
            same(product(device, analyse(device, op, true), op, 1, x, 0, y), multiply(1, apply(op, a), x, 0, y)));
    EXPECT_TRUE(ran(
        by_target({"csrmv: diagonals", "csrmv: transposed diagonals"}, {"csrmv: cpu rows", "csrmv: cpu transposed"})));
}

// A CPU takes four rows together where they are alike, so some fours here are and some are not.
TEST_F(Csrmv, NearlyFullDiagonalsIgnoreTheXOfTheirHoles) {
    watch_methods();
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
        EXPECT_TRUE(same(product(device, analyse(device, op_n, true), op_n, 2, x, -1, y), wanted));
    }
    EXPECT_TRUE(ran(by_target({"csrmv: diagonals"}, {"csrmv: cpu diagonals"})));
}

// A CPU reads up to four entries past the end of a row.
TEST_F(Csrmv, ARowIgnoresTheEntriesThatFollowIt) {
    watch_methods();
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
    EXPECT_TRUE(ran(by_target({"csrmv: bands"}, {"csrmv: cpu rows"})));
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
        for (const bool is_fixed : {false, true})
            EXPECT_TRUE(same(product(device, analyse(device, op_n, is_fixed), op_n, 0, Numbers(size, not_a_number), 2,
                                     Numbers(size, 3)),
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
            for (int64_t k = 0; k < length; ++k) {
                a.col.push_back(k);
                a.val.emplace_back(k == 0 ? 1e9 : k == 1 ? -1e9 : 1);
            }
            a.ptr.push_back(a.nnz());
            wanted.emplace_back(double(length - 2));
        }
        const DeviceCsr device(a, f32);
        EXPECT_TRUE(same(product(device, analyse(device), op_n, 1, Numbers(7, 1), 0, Numbers(a.rows)), wanted));
    }
}

TEST_F(Csrmv, OneRowOutOfOrderOrWithARepeatAmongDiagonalsIsRight) {
    watch_methods();
    Random random(9);
    const int64_t size = rows_for_work(3);
    for (const bool repeats : {false, true}) {
        Matrix a = on_diagonals(random, f64, size, size, {-1, 0, 1}, 8);
        int64_t *row = &a.col[a.ptr[size - 2]];
        if (repeats)
            row[1] = row[0];
        else
            std::swap(row[0], row[1]);
        const DeviceCsr device(a, f64);
        const Numbers x = random.smalls(f64, size), y(size);
        EXPECT_TRUE(same(product(device, analyse(device, op_n, true), op_n, 1, x, 0, y), multiply(1, a, x, 0, y)));
    }
    EXPECT_TRUE(ran(by_target({"csrmv tiles: planned short columns"}, {"csrmv: cpu rows"})));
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

// Runs of long rows make heavy bands, whose pieces start and end within rows, between them and among empty ones.
TEST_F(Csrmv, HeavyBandsAmongShortRowsAreRightEveryWay) {
    watch_methods();
    for_seeds(24, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t usual = random.pick({0, 1, 3, 8, 30}), cols = 9000;
        Indices lengths(random.pick({700, 2500}), usual);
        for (int run = 0; run < 4; ++run) {
            const int64_t length = random.pick({64, 97, 255, 1024, 2048, 8191});
            const int64_t count = random.between(1, 9000 / length),
                          first = random.below(int64_t(lengths.size()) - count);
            for (int64_t k = 0; k < count; ++k) lengths[first + k] = random.below(5) ? length : 0;
        }
        if (random.coin()) lengths.back() = 4096;
        const Matrix a = with_row_lengths(random, type, lengths, cols);
        for (const auto op : {op_n, random.pick({op_t, op_c})}) expect_exact(random, a, type, op);
    });
    EXPECT_TRUE(
        ran(by_target({"csrmv: bands", "csrmv: transposed bands"}, {"csrmv: cpu rows", "csrmv: cpu transposed"})));
}

// The cuts count from the window's first entry, which need not be the matrix's.
TEST_F(Csrmv, AWindowOfRowsWithHeavyBandsIsRightWithEitherCount) {
    Random random(16);
    Indices lengths(3000, 2);
    for (const size_t row : {10, 1500, 1501, 2999}) lengths[row] = 5000;
    const Matrix a = with_row_lengths(random, f64, lengths, 6000);
    const DeviceCsr device(a, f64, base1);
    const Numbers x = random.smalls(f64, a.cols), wanted = multiply(1, a, x, 0, Numbers(a.rows));
    const rocsparse_int skipped = 700, *window = static_cast<rocsparse_int *>(device.ptr) + skipped;
    const double one = 1, zero = 0;
    for (const rocsparse_int nnz : {device.nnz, rocsparse_int(a.nnz() - a.ptr[skipped]), rocsparse_int(1)}) {
        const Values dx(f64, x), dy(f64, Numbers(a.rows - skipped, not_a_number));
        ASSERT_OK(rocsparse_dcsrmv(handle, op_n, device.m - skipped, device.n, nnz, &one, device.descr, device.val,
                                   window, device.col, nullptr, dx, &zero, dy));
        EXPECT_TRUE(same(dy.get(), {wanted.begin() + skipped, wanted.end()})) << nnz;
    }
}

} // namespace
