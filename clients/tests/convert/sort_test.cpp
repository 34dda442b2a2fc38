#include "conversions.hpp"

namespace {

// The stable order of the pairs (major[k], minor[k]).
Indices sorted_order(const Indices &major, const Indices &minor) {
    Indices order = counting(int64_t(major.size()));
    std::stable_sort(order.begin(), order.end(), [&](int64_t j, int64_t k) {
        return std::pair(major[j], minor[j]) < std::pair(major[k], minor[k]);
    });
    return order;
}

Matrix scrambled(Random &random, const Matrix &sorted) {
    Matrix a = with_shuffled_rows(random, sorted);
    const int64_t merged = random.pick({1, 3}); // Makes duplicates.
    for (int64_t &column : a.col) column /= merged;
    return a;
}

struct Sort : Library {
    void expect_rows_sorted(Random &random, const Matrix &a, bool has_perm) {
        const DeviceCsr in(a, f32, random.pick(bases));
        const Indices order = sorted_order(a.entry_rows(), a.col), labels = random.permutation(a.nnz());
        const Ints perm(has_perm ? labels : Indices{});
        const bool is_csr = random.coin();
        const int64_t m = is_csr ? a.rows : a.cols, n = is_csr ? a.cols : a.rows;
        size_t bytes = 0;
        ASSERT_OK((is_csr ? rocsparse_csrsort_buffer_size : rocsparse_cscsort_buffer_size)(handle, m, n, a.nnz(),
                                                                                           in.ptr, in.col, &bytes));
        const Buffer buffer(bytes, 1);
        const auto run = capture([&] {
            EXPECT_OK((is_csr ? rocsparse_csrsort : rocsparse_cscsort)(handle, m, n, a.nnz(), in.descr, in.ptr, in.col,
                                                                       perm, buffer));
        });
        for (int time = 0; time < 2; ++time) {
            run();
            EXPECT_TRUE(same_indices(in.col.get(), shifted(gathered(a.col, order), in.base)));
            EXPECT_TRUE(same_indices(perm.get(), has_perm ? gathered(labels, order) : Indices{}));
        }
    }
};

TEST_F(Sort, SortsRowsStably) {
    for_seeds(50, [&](Random &random) {
        expect_rows_sorted(random, scrambled(random, any_matrix(random, f32, 200)), random.coin());
    });
}

TEST_F(Sort, SortsRowsOfEveryLength) {
    for_seeds(is_slow() ? 2 : 8,
              [&](Random &random) { expect_rows_sorted(random, scrambled(random, skewed_matrix(random, f32)), true); });
}

// Each size of team, at both ends of its range. Large columns leave no room for a place in a word of 32 bits.
TEST_F(Sort, SortsRowsAroundEachPowerOfTwoWithColumnsOfAnySize) {
    for_seeds(12, [&](Random &random) {
        Indices lengths(60);
        for (int64_t &length : lengths) length = (int64_t(1) << random.below(10)) + random.pick({-1, 0, 1});
        Matrix a = scrambled(random, with_row_lengths(random, f32, lengths, 600));
        a.cols = random.pick({int64_t(600), (int64_t(1) << 24) + 300, int64_t(1) << 27, int64_t(INT32_MAX) - 1});
        for (int64_t &column : a.col)
            if (column > 100) column += a.cols - 600;
        expect_rows_sorted(random, a, random.coin());
    });
}

// A GPU ranks these in a bitmap, but for the rows that are too long or repeat a column.
TEST_F(Sort, SortsTheLongRowsOfANarrowMatrix) {
    watch_methods();
    for_seeds(6, [&](Random &random) {
        const int64_t cols = random.pick({4608, 20000, 65536});
        Matrix a = with_row_lengths(random, f32, {0, 1, 2, 300, 4096, 4097, 700, 3, random.pick({16384, 16385})}, cols);
        a.col[a.ptr[4] - 1] = cols - 1;
        for (const int64_t row : {5, 7}) a.col[a.ptr[row]] = a.col[a.ptr[row] + 2];
        expect_rows_sorted(random, with_shuffled_rows(random, a), random.coin());
    });
    EXPECT_TRUE(!(is_on_gpu() || is_emulated()) || ran({"row sort: bitmaps"}));
}

// A GPU writes only those parts of such a row in which something moves.
TEST_F(Sort, SortsLongRowsThatAreNearlyInOrder) {
    for_seeds(4, [&](Random &random) {
        Matrix a = with_row_lengths(random, f32, {9000, 9000, 9000, 9000}, 20000);
        std::swap(a.col[a.ptr[1]], a.col[a.ptr[1] + 1]);
        std::swap(a.col[a.ptr[2]], a.col[a.ptr[3] - 1]);
        std::swap(a.col[a.ptr[4] - 2], a.col[a.ptr[4] - 1]);
        expect_rows_sorted(random, a, random.coin());
    });
}

TEST_F(Sort, SortsOneHugeRowAmongManyEmptyOnes) {
    Random random(2);
    const int64_t size = is_slow() ? 17000 : 300000;
    Indices lengths(size);
    lengths[size / 3] = size;
    expect_rows_sorted(random, scrambled(random, with_row_lengths(random, f32, lengths, size)), false);
}

// The second half's smallest and largest keys lie on both sides of the whole first half.
TEST_F(Sort, MergesRunsThatInterleaveUnevenly) {
    Random random(3);
    Matrix a = with_row_lengths(random, f32, {8192}, 8192);
    a.cols = 1 << 20; // Too wide for a bitmap.
    std::rotate(a.col.begin(), a.col.begin() + 500, a.col.begin() + 4596);
    expect_rows_sorted(random, a, true);
}

TEST_F(Sort, SortsTripletsStablyByRowOrColumn) {
    for_seeds(50, [&](Random &random) {
        const int64_t m = random.pick({1, 2, 64, 1000, 70000, INT32_MAX}),
                      n = random.pick({1, 3, 256, 70000, INT32_MAX});
        const int64_t nnz = random_size(random, 6000), base = random.below(2);
        Indices rows(nnz), cols(nnz);
        for (int64_t k = 0; k < nnz; ++k) rows[k] = random.below(m) + base, cols[k] = random.below(n) + base;
        const bool rows_first = random.coin(), has_perm = random.coin();
        const Indices order = rows_first ? sorted_order(rows, cols) : sorted_order(cols, rows);
        const Ints row(rows), col(cols), perm = Ints::poisoned(has_perm ? nnz : 0);
        size_t bytes = 0;
        ASSERT_OK(hipsparseXcoosort_bufferSizeExt(handle, m, n, nnz, row, col, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(hipsparseCreateIdentityPermutation(handle, perm.size(), perm));
        ASSERT_OK((rows_first ? hipsparseXcoosortByRow : hipsparseXcoosortByColumn)(handle, m, n, nnz, row, col, perm,
                                                                                    buffer));
        EXPECT_TRUE(same_indices(row.get(), gathered(rows, order)));
        EXPECT_TRUE(same_indices(col.get(), gathered(cols, order)));
        EXPECT_TRUE(same_indices(perm.get(), has_perm ? order : Indices{}));
    });
}

TEST_F(Sort, SortsValuesTooAndPutsThemBack) {
    Owned<csru2csrInfo_t, hipsparseDestroyCsru2csrInfo> info;
    ASSERT_OK(hipsparseCreateCsru2csrInfo(info.out()));
    for_seeds(20, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix sorted = any_matrix(random, type, 100), a = with_shuffled_rows(random, sorted);
        const DeviceCsr in(a, type, random.pick(bases));
        size_t bytes = 0;
        ASSERT_OK(
            HIP(type, csru2csr_bufferSizeExt, handle, a.rows, a.cols, a.nnz(), in.val, in.ptr, in.col, info, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(HIP(type, csru2csr, handle, a.rows, a.cols, a.nnz(), in.descr, in.val, in.ptr, in.col, info, buffer));
        EXPECT_TRUE(in.is(sorted));
        buffer.poison();
        ASSERT_OK(HIP(type, csr2csru, handle, a.rows, a.cols, a.nnz(), in.descr, in.val, in.ptr, in.col, info, buffer));
        EXPECT_TRUE(in.is(a));
    });
}

TEST_F(Sort, MakesAndInvertsPermutations) {
    const Ints wide = Ints::poisoned(1000, index64), p({3, 1, 2}), q = Ints::poisoned(3);
    capture([&] {
        EXPECT_OK(rocsparse_set_identity_permutation(handle, 1000, wide, index64));
        EXPECT_OK(rocsparse_inverse_permutation(handle, 3, p, q, base1));
    })();
    EXPECT_TRUE(same_indices(wide.get(), counting(1000)));
    EXPECT_TRUE(same_indices(q.get(), {2, 3, 1}));
}

TEST_F(Sort, NamesEachBadArgument) {
    const auto a = untouchable;
    EXPECT_REFUSED(not_implemented, "(indextype)",
                   rocsparse_set_identity_permutation(handle, 1, a, rocsparse_indextype_u16));
    EXPECT_REFUSED(invalid_size, "(n)", rocsparse_set_identity_permutation(handle, int64_t(1) << 32, a, index32));
    EXPECT_REFUSED(invalid_pointer, "4 (descr)", rocsparse_csrsort(handle, 1, 1, 1, nullptr, a, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "5 (coo_col_ind)", rocsparse_coosort_by_column(handle, 1, 1, 1, a, nullptr, a, a));
    EXPECT_REFUSED(invalid_pointer, "7 (temp_buffer)", rocsparse_coosort_by_row(handle, 1, 1, 1, a, a, a, nullptr));
}

} // namespace
