// coomv, ellmv, the products of blocks and gemvi.
#include "formats.hpp"
#include "support/refusals.hpp"

#include <algorithm>

namespace {

constexpr auto by_rows = rocsparse_direction_row;

rocsparse_int narrow(int64_t size) { return rocsparse_int(size); }

hipsparseDirection_t hip_direction(rocsparse_direction direction) {
    return direction == by_rows ? HIPSPARSE_DIRECTION_ROW : HIPSPARSE_DIRECTION_COLUMN;
}

struct Address {
    void *address;
    template <class T> operator T *() const { return static_cast<T *>(address); }
};

struct Coomv : Library {
    void expect_product(Random &random, const Matrix &a, rocsparse_datatype type, rocsparse_operation op,
                        bool shuffles) {
        const auto base = random.pick(bases);
        const MatDescr descr = mat_descr(base);
        Indices rows = a.entry_rows(), cols = a.col;
        Numbers values = a.val;
        if (shuffles) {
            ASSERT_OK(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
            for (int64_t k = 0; k < a.nnz(); ++k) {
                const int64_t other = random.below(k + 1);
                std::swap(rows[k], rows[other]);
                std::swap(cols[k], cols[other]);
                std::swap(values[k], values[other]);
            }
        }
        const int aligned =
            random.coin(); // Test arrays start one element past an aligned address; three more make four.
        rows.insert(rows.begin(), 3 * aligned, 0);
        cols.insert(cols.begin(), 3 * aligned, 0);
        values.insert(values.begin(), 3 * aligned, 0);
        const Ints row(shifted(rows, base)), col(shifted(cols, base));
        const Values val(type, values);
        const auto start = [&](const Buffer &array, size_t size) {
            return Address{static_cast<char *>(array.data()) + 3 * aligned * size};
        };
        const Product p(handle, random, apply(op, a), type);
        ASSERT_OK(ROC(type, coomv, handle, op, narrow(a.rows), narrow(a.cols), narrow(a.nnz()), p.alpha, descr,
                      start(val, size_of(type)), start(row, sizeof(rocsparse_int)), start(col, sizeof(rocsparse_int)),
                      p.x, p.beta, p.y));
        EXPECT_TRUE(p.is_right());
    }
};

TEST_F(Coomv, MatchesTheReferenceSortedOrMarkedAsUnsorted) {
    for_seeds(80, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, random_size(random, 600), random_size(random, 600));
        expect_product(random, a, type, random.coin() ? op_n : random.pick(operations), random.below(4) == 0);
    });
}

TEST_F(Coomv, TakesLongRowsAndLongRunsOfEmptyOnesAnywhere) {
    constexpr int64_t row_lengths[] = {1, 63, 64, 65, 128, 512, 1100, 4096, 4097, 9000};
    constexpr int64_t gaps[] = {0, 0, 1, 15, 16, 17, 100, 1023, 1024, 2100, 5000};
    for_seeds(is_slow() ? 30 : 100, [&](Random &random) {
        Indices lengths(random.pick(gaps));
        for (int64_t left = random.between(1, 5); left > 0; --left) {
            lengths.push_back(random.pick(row_lengths));
            lengths.resize(lengths.size() + random.pick(gaps));
        }
        const auto type = random.pick(value_types);
        expect_product(random, with_row_lengths(random, type, lengths, 9000), type, op_n, false);
    });
}

TEST_F(Coomv, TakesAFewLongRowsAmongEmptyOnes) {
    constexpr int64_t row_lengths[] = {0, 0, 1, 127, 128, 129, 512, 513, 1025, 2048};
    for_seeds(is_slow() ? 16 : 60, [&](Random &random) {
        Indices lengths(random.between(1, 5));
        for (int64_t &length : lengths) length = random.pick(row_lengths);
        const auto type = random.pick(value_types);
        const int64_t cols = (2048 << random.below(4)) + random.below(2);
        expect_product(random, with_row_lengths(random, type, lengths, cols), type, op_n, false);
    });
}

using Ellmv = Library;

TEST_F(Ellmv, MatchesTheReferenceAndNeverUsesPadding) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto op = random.pick(operations);
        const auto base = random.pick(bases);
        const bool is_flat = random.below(4) == 0;
        const Matrix a = random_matrix(random, type, random_size(random, is_flat ? 5 : 600),
                                       random_size(random, is_flat ? 2000 : 40));
        Layout how{rocsparse_format_ell, type, base};
        how.padding = not_a_number;
        how.spare_slots = random.below(3);
        const Formatted ell(a, how);
        const Product p(handle, random, apply(op, a), type);
        ASSERT_OK(ROC(type, ellmv, handle, op, narrow(a.rows), narrow(a.cols), p.alpha, mat_descr(base), ell.val,
                      ell.minor, narrow(ell.width), p.x, p.beta, p.y));
        EXPECT_TRUE(p.is_right());
    });
}

struct Bsrmv : Library {
    void expect_product(Random &random, const Matrix &pattern, int64_t height, int64_t width) {
        SCOPED_TRACE(testing::Message() << "blocks of " << height << " by " << width);
        const auto type = random.pick(value_types);
        const auto dir = random.pick(directions);
        const RandomBlocks blocks(random, type, pattern, {height, width, dir});
        const DeviceCsr a(pattern, f32, random.pick(bases));
        const Values val(type, blocks.val);
        const Product p(handle, random, blocks.whole, type);
        const MatInfo info = mat_info();
        const rocsparse_int side = narrow(height);
        const int64_t way = height == width ? random.below(3) : 0;
        if (way == 0) {
            ASSERT_OK(ROC(type, gebsrmv, handle, dir, op_n, a.m, a.n, a.nnz, p.alpha, a.descr, val, a.ptr, a.col, side,
                          narrow(width), p.x, p.beta, p.y));
        } else if (way == 1) {
            ASSERT_OK(
                ROC(type, bsrmv_analysis, handle, dir, op_n, a.m, a.n, a.nnz, a.descr, val, a.ptr, a.col, side, info));
            ASSERT_OK(ROC(type, bsrmv, handle, dir, op_n, a.m, a.n, a.nnz, p.alpha, a.descr, val, a.ptr, a.col, side,
                          info, p.x, p.beta, p.y));
        } else {
            ASSERT_OK(HIP(type, bsrmv, handle, hip_direction(dir), hip_operation(op_n), a.m, a.n, a.nnz, p.alpha,
                          a.descr, val, a.ptr, a.col, side, p.x, p.beta, p.y));
        }
        EXPECT_TRUE(p.is_right());
    }
};

TEST_F(Bsrmv, ReadsABlockInTheGivenDirection) {
    const Ints ptr({0, 1}), col({0});
    const Values val(f64, {1, 2, 3, 4, 5, 6}), x(f64, {1, 10, 100}), y = Values::poisoned(f64, 2);
    const double one = 1, zero = 0;
    for (const auto dir : directions) {
        ASSERT_OK(rocsparse_dgebsrmv(handle, dir, op_n, 1, 1, 1, &one, mat_descr(), val, ptr, col, 2, 3, x, &zero, y));
        EXPECT_TRUE(same(y.get(), dir == by_rows ? Numbers{321, 654} : Numbers{531, 642}));
    }
}

TEST_F(Bsrmv, MatchesTheReferenceForBlocksOfAnyShape) {
    constexpr int64_t sides[] = {1, 2, 3, 4, 5, 7, 8, 16, 17, 33, 70};
    for_seeds(is_slow() ? 60 : 150, [&](Random &random) {
        const int64_t height = random.pick(sides), width = random.coin() ? height : random.pick(sides);
        expect_product(random,
                       random_matrix(random, f32, random_size(random, 200 / height), random_size(random, 200 / width)),
                       height, width);
    });
}

TEST_F(Bsrmv, SplitsLongBlockRows) {
    constexpr int64_t heights[] = {1, 2, 3, 4, 9, 70};
    for_seeds(is_slow() ? 12 : 30, [&](Random &random) {
        const int64_t height = random.pick(heights), width = random.between(2, 5);
        const int64_t longest = (is_slow() ? 30000 : 100000) / (height * width);
        Indices lengths(random.between(10, 40));
        for (int64_t &length : lengths) length = random.below(4);
        for (const size_t row : {size_t(0), size_t(4), size_t(5), lengths.size() - 1})
            if (random.coin()) lengths[row] = random.between(1, longest);
        expect_product(random, with_row_lengths(random, f32, lengths, longest), height, width);
    });
}

TEST_F(Bsrmv, AMaskLeavesOtherRowsAloneAndEndsCutRowsShort) {
    for_seeds(50, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto dir = random.pick(directions);
        const rocsparse_int side = narrow(random.between(1, 9));
        const Matrix pattern = random_matrix(random, f32, random_size(random, 40), random_size(random, 40));
        const DeviceCsr a(pattern, f32, random.pick(bases));
        RandomBlocks blocks(random, type, pattern, {side, side, dir});
        Indices ends(a.m), listed = random.permutation(a.m);
        listed.resize(random.between(0, a.m));
        for (int64_t row = 0; row < a.m; ++row) {
            ends[row] = random.between(pattern.ptr[row], pattern.ptr[row + 1]);
            for (int64_t i = row * side; i < (row + 1) * side; ++i)
                std::fill(blocks.whole.val.begin() + blocks.whole.ptr[i] + (ends[row] - pattern.ptr[row]) * side,
                          blocks.whole.val.begin() + blocks.whole.ptr[i + 1], 0);
        }
        const Ints mask(shifted(listed, a.base)), end(shifted(ends, a.base));
        const Values val(type, blocks.val);
        const Product p(handle, random, blocks.whole, type);
        Numbers wanted = p.y.get();
        for (const int64_t row : listed) std::copy_n(p.wanted.begin() + row * side, side, wanted.begin() + row * side);
        if (listed.empty()) wanted = p.wanted; // The array is null then, which stands for all rows.
        const rocsparse_int count = narrow(mask.size());
        ASSERT_OK(random.coin()
                      ? int(ROC(type, bsrxmv, handle, dir, op_n, count, a.m, a.n, a.nnz, p.alpha, a.descr, val, mask,
                                a.ptr, end, a.col, side, p.x, p.beta, p.y))
                      : int(HIP(type, bsrxmv, handle, hip_direction(dir), hip_operation(op_n), count, a.m, a.n, a.nnz,
                                p.alpha, a.descr, val, mask, a.ptr, end, a.col, side, p.x, p.beta, p.y)));
        EXPECT_TRUE(same(p.y.get(), wanted));
    });
}

using Gemvi = Library;

TEST_F(Gemvi, MatchesTheReferenceAndReadsOnlyTheChosenColumns) {
    for_seeds(is_slow() ? 40 : 100, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto op = random.pick(operations);
        const auto base = random.pick(bases);
        const int64_t y_size = random_size(random, random.coin() ? 6 : 300),
                      length = random_size(random, y_size > 6 ? 60 : 2000);
        const Indices chosen = random.subset(random.between(0, length), length);
        const rocsparse_int nnz = narrow(int64_t(chosen.size())), m = narrow(op == op_n ? y_size : length),
                            n = narrow(y_size + length - m), lda = m + narrow(random.below(3));
        const Matrix used = with_row_lengths(random, type, Indices(y_size, nnz), nnz);
        Numbers dense(size_t(lda) * n, not_a_number);
        for (int64_t k = 0; k < used.nnz(); ++k) {
            const int64_t i = k / nnz, j = chosen[k % nnz];
            dense[op == op_n ? j * lda + i : i * lda + j] = op == op_c ? conj(used.val[k]) : used.val[k];
        }
        const Values a(type, dense);
        const Ints ind(shifted(chosen, base));
        const Product p(handle, random, used, type);
        int bytes = -1;
        ASSERT_OK(HIP(type, gemvi_bufferSize, handle, hip_operation(op), m, n, nnz, &bytes));
        const Buffer buffer(bytes);
        capture([&] {
            EXPECT_OK(HIP(type, gemvi, handle, hip_operation(op), m, n, p.alpha, a, lda, nnz, p.x, ind, p.beta, p.y,
                          hip_base(base), buffer));
        })();
        EXPECT_TRUE(p.is_right());
    });
}

TEST_F(Gemvi, AddsUpThePartsOfFewLongRows) {
    const rocsparse_int m = is_slow() ? 13 : 37, n = is_slow() ? 12001 : 120001;
    Numbers dense(size_t(m) * n), wanted(m);
    for (size_t k = 0; k < dense.size(); ++k) dense[k] = double(k % m + k / m % 2);
    for (rocsparse_int i = 0; i < m; ++i) wanted[i] = 2.0 * i * n + (n - 1) - 5;
    Indices all(n);
    for (rocsparse_int j = 0; j < n; ++j) all[j] = j;
    const Values a(f64, dense), x(f64, Numbers(n, 1)), y(f64, Numbers(m, 5));
    const double alpha = 2, beta = -1;
    ASSERT_OK(rocsparse_dgemvi(handle, op_n, m, n, &alpha, a, m, n, x, Ints(all), &beta, y, base0, nullptr));
    EXPECT_TRUE(same(y.get(), wanted));
}

// A 1 by 1 matrix, in every format at once.
struct TypedSpmvArguments : Library {
    const Ints ptr{{0, 1}}, zero{Indices{0}}, end{Indices{1}};
    const Values val{f64, {2}}, x{f64, {3}}, y{f64, {0}};
    const MatDescr descr = mat_descr();
    const MatInfo info = mat_info();
    const double one = 1;
};

TEST_F(TypedSpmvArguments, AreEachChecked) {
    size_t bytes = 0;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcoomv, handle, op_n, 1, 1, 1, &one, descr, val, zero, zero, x, &one, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dellmv, handle, op_n, 1, 1, &one, descr, val, zero, 1, x, &one, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dgebsrmv, handle, by_rows, op_n, 1, 1, 1, &one, descr, val, ptr, zero, 1, 1, x,
                            &one, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrxmv, handle, by_rows, op_n, 1, 1, 1, 1, &one, descr, val, zero, ptr, end,
                            zero, 1, x, &one, y);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDbsrmv, handle, HIPSPARSE_DIRECTION_ROW, hip_operation(op_n), 1, 1, 1, &one, descr,
                            val, ptr, zero, 1, x, &one, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrmv_analysis, handle, by_rows, op_n, 1, 1, 1, descr, val, ptr, zero, 1, info);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsrmv_clear, handle, info);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dgemvi_buffer_size, handle, op_n, 1, 1, 1, &bytes);
    EXPECT_TRUE(same(y.get(), {5 * 6}));
}

TEST_F(TypedSpmvArguments, ThatDoNotFitTogetherAreRefused) {
    const auto bsrmv = [&](rocsparse_operation op, rocsparse_int side) {
        return rocsparse_dbsrmv(handle, by_rows, op, 1, 1, 1, &one, descr, val, ptr, zero, side, nullptr, x, &one, y);
    };
    const auto gemvi = [&](rocsparse_int lda, rocsparse_int nnz, const double *a) {
        return rocsparse_dgemvi(handle, op_n, 1, 1, &one, a, lda, nnz, x, zero, &one, y, base0, nullptr);
    };
    EXPECT_REFUSED(not_implemented, "(trans)", bsrmv(op_t, 1));
    EXPECT_REFUSED(invalid_size, "(block_dim)", bsrmv(op_n, 0));
    EXPECT_REFUSED(
        invalid_value, "(size_of_mask)",
        rocsparse_dbsrxmv(handle, by_rows, op_n, 2, 1, 1, 1, &one, descr, val, zero, ptr, end, zero, 1, x, &one, y));
    EXPECT_REFUSED(invalid_size, "(lda)", gemvi(0, 1, val));
    EXPECT_REFUSED(invalid_size, "(nnz)", gemvi(1, 2, val));
    EXPECT_REFUSED(invalid_pointer, "(A)", gemvi(1, 1, nullptr));
    ASSERT_OK(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(requires_sorted_storage, "(descr)",
                   rocsparse_dellmv(handle, op_n, 1, 1, &one, descr, val, zero, 1, x, &one, y));
    ASSERT_OK(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    EXPECT_REFUSED(not_implemented, "(descr)", bsrmv(op_n, 1));
    EXPECT_REFUSED(not_implemented, "(descr)",
                   rocsparse_dcoomv(handle, op_n, 1, 1, 1, &one, descr, val, zero, zero, x, &one, y));
    EXPECT_TRUE(same(y.get(), {0}));
}

} // namespace
