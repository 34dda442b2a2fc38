#include "support/support.hpp"

namespace {

struct Csr2coo : Library {
    void expect_both_ways(const Indices &lengths, rocsparse_index_base base, bool hip = false) {
        Indices offsets{base}, rows;
        for (size_t i = 0; i < lengths.size(); ++i) {
            offsets.push_back(offsets.back() + lengths[i]);
            rows.insert(rows.end(), lengths[i], int64_t(i) + base);
        }
        const auto m = rocsparse_int(lengths.size()), nnz = rocsparse_int(rows.size());
        const Ints ptr(offsets), row = Ints::poisoned(nnz);
        ASSERT_OK(hip ? int(hipsparseXcsr2coo(handle, ptr, nnz, m, row, hip_base(base)))
                      : rocsparse_csr2coo(handle, ptr, nnz, m, row, base));
        ASSERT_TRUE(same_indices(row.get(), rows));
        ptr.poison();
        ASSERT_OK(hip ? int(hipsparseXcoo2csr(handle, row, nnz, m, ptr, hip_base(base)))
                      : rocsparse_coo2csr(handle, row, nnz, m, ptr, base));
        EXPECT_TRUE(same_indices(ptr.get(), offsets));
    }
};

TEST_F(Csr2coo, ConvertsASmallMatrixBothWays) {
    for (const auto base : bases) expect_both_ways({2, 0, 1}, base);
}

TEST_F(Csr2coo, AMatrixWithoutEntriesHasEveryOffsetAtItsBase) {
    for (const int64_t rows : {0, 1, 2, 4095, 4096, 20000}) expect_both_ways(Indices(rows), base1);
}

TEST_F(Csr2coo, ConvertsRandomPatterns) {
    for_seeds(60, [&](Random &random) {
        const Matrix a = random_matrix(random, f32, random_size(random, 3000), random_size(random, 9000));
        Indices lengths;
        for (int64_t i = 0; i < a.rows; ++i) lengths.push_back(a.ptr[i + 1] - a.ptr[i]);
        const auto base = random.pick(bases);
        expect_both_ways(lengths, base, random.coin());
    });
}

TEST_F(Csr2coo, TheLastEntryMayLieOnEitherSideOfATilesEnd) {
    for (const int64_t entries : {255, 256, 257, 2047, 2048, 2049, 4095, 4096, 4097}) {
        Indices lengths(entries + 3, 1);
        lengths.front() = lengths[entries] = lengths.back() = 0;
        expect_both_ways(lengths, base1);
    }
}

TEST_F(Csr2coo, CopesWithHugeRowsAndLongRunsOfEmptyOnes) {
    for (const int64_t row : {0, 4094, 4095, 4096, 8191, 8192, 29999}) {
        Indices lengths(30000);
        lengths[row] = 40000;
        lengths[16383] = 1;
        expect_both_ways(lengths, base1);
    }
    Indices lengths(is_slow() ? 300000 : 5000000);
    for (size_t i = 0; i < lengths.size(); i += 11) lengths[i] = 9;
    expect_both_ways(lengths, base0);
}

TEST_F(Csr2coo, WildRowsWriteNothingOutsideTheOffsets) {
    const Ints row({5, -100, 1000000, 0, 2}), ptr = Ints::poisoned(4);
    EXPECT_OK(rocsparse_coo2csr(handle, row, 5, 3, ptr, base0));
}

TEST_F(Csr2coo, BothCanBeCaptured) {
    const Ints ptr({0, 2, 3}), row = Ints::poisoned(3), back = Ints::poisoned(3);
    const auto launch = capture([&] {
        EXPECT_OK(rocsparse_csr2coo(handle, ptr, 3, 2, row, base0));
        EXPECT_OK(rocsparse_coo2csr(handle, row, 3, 2, back, base0));
    });
    ptr.set({0, 1, 3});
    launch();
    EXPECT_TRUE(same_indices(row.get(), {0, 1, 1}));
    EXPECT_TRUE(same_indices(back.get(), {0, 1, 3}));
}

TEST_F(Csr2coo, NamesEachBadArgument) {
    const auto a = untouchable;
    for (const auto convert : {rocsparse_csr2coo, rocsparse_coo2csr}) {
        EXPECT_REFUSED(invalid_handle, "(handle)", convert(nullptr, a, 1, 1, a, base0));
        EXPECT_REFUSED(invalid_pointer, "argument 1", convert(handle, nullptr, 1, 1, a, base0));
        EXPECT_REFUSED(invalid_size, "(nnz)", convert(handle, a, -1, 1, a, base0));
        EXPECT_REFUSED(invalid_size, "(m)", convert(handle, a, 1, -1, a, base0));
        EXPECT_REFUSED(invalid_pointer, "argument 4", convert(handle, a, 1, 1, nullptr, base0));
        EXPECT_REFUSED(invalid_value, "(idx_base)", convert(handle, a, 1, 1, a, rocsparse_index_base(2)));
        EXPECT_OK(convert(handle, nullptr, 0, 0, nullptr, base0));
    }
}

} // namespace
