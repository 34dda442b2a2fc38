#include "product_operands.hpp"
#include "support/refusals.hpp"

namespace {

using namespace matrix_products;

constexpr auto csr = rocsparse_format_csr, ell = rocsparse_format_ell;
constexpr rocsparse_format formats[] = {csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_coo_aos, ell};
constexpr Types all_types[] = {{f32, f32, f32}, {f64, f64, f64}, {c32, c32, c32},  {c64, c64, c64},  {f16, f16, f16},
                               {f16, f32, f32}, {f16, f16, f32}, {bf16, f32, f32}, {bf16, bf16, f32}};
constexpr auto any_algorithm = rocsparse_sddmm_alg_default;

const Matrix p = sparse({{1, 2}, {0, 3}});

Numbers expected_samples(Number alpha, const Dense &a, const Dense &b, Number beta, const Formatted &c) {
    Numbers wanted;
    for (const Formatted::Entry &e : c.entries()) {
        Number sum = 0;
        for (int64_t k = 0; k < a.cols && e.col >= 0; ++k) sum += a.at(e.member, e.row, k) * b.at(e.member, k, e.col);
        wanted.push_back(e.col < 0 ? e.value : alpha * sum + beta * e.value);
    }
    return wanted;
}

struct Sddmm : Library {
    // The buffer is spoilt between the stages.
    Numbers sample(Number alpha, const Dense &a, const Dense &b, Number beta, const Formatted &c,
                   rocsparse_datatype compute, rocsparse_sddmm_alg alg = any_algorithm) {
        const Scalar da(handle, compute, alpha), db(handle, compute, beta);
        const auto stage = [&](auto function, auto last) {
            return function(handle, a.layout.op, b.layout.op, da, a.mat, b.mat, db, c.mat, compute, alg, last);
        };
        size_t bytes = 0;
        EXPECT_OK(stage(rocsparse_sddmm_buffer_size, &bytes));
        const Buffer buffer(bytes, 1);
        EXPECT_OK(stage(rocsparse_sddmm_preprocess, buffer.data()));
        buffer.poison();
        EXPECT_OK(stage(rocsparse_sddmm, buffer.data()));
        return c.val.get();
    }

    // Small integers make the reference exact.
    void expect_exact(Random &random, const std::vector<Matrix> &members, rocsparse_format format, Types types,
                      int64_t k) {
        const int count = int(members.size());
        const Formatted c = batch_of(members, format, types.out, random.pick(bases), random.pick(all_widths));
        const Number alpha = random.small(types.compute), beta = random.coin() ? 0 : random.small(types.compute);
        if (beta == 0.0 && format != ell) c.val.set(Numbers(c.val.size(), not_a_number));
        const Dense a = random_dense(random, types.in, members[0].rows, k,
                                     random_layout(random, random.pick({op_n, op_t})), random.coin() ? count : 1);
        const Dense b = random_dense(random, types.in, k, members[0].cols,
                                     random_layout(random, random.pick({op_n, op_t})), random.coin() ? count : 1);
        EXPECT_TRUE(
            same(sample(alpha, a, b, beta, c, types.compute, random.pick({any_algorithm, rocsparse_sddmm_alg_dense})),
                 rounded(types.out, expected_samples(alpha, a, b, beta, c))));
    }
};

TEST_F(Sddmm, SamplesASmallProduct) {
    EXPECT_TRUE(same(sample(1, Dense(f64, 2, 1, {1, 2}), Dense(f64, 1, 2, {10, 100}), 2, batch_of({p}, csr, f64), f64),
                     {12, 104, 206}));
}

TEST_F(Sddmm, MatchesTheReferenceOnRandomMatrices) {
    for_seeds(is_slow() ? 60 : 400, [&](Random &random) {
        const Types types = random.pick(all_types);
        const Matrix c =
            random_matrix(random, types.out, random_size(random, is_slow() ? 40 : 100), random_size(random, 150));
        expect_exact(random, {c}, random.pick(formats), types,
                     random.coin() ? random_size(random, 70) : random.pick({8, 32, 40}));
    });
}

struct BlockSddmm : Sddmm {
    void expect_blocks(Random &random, Types types, const Matrix &pattern, int side, const Dense &a, const Dense &b) {
        const Layout how{rocsparse_format_bsr,    types.out, random.pick(bases),
                         random.pick(all_widths), side,      random.pick(directions)};
        const BlockShape shape{side, side, how.direction};
        Matrix wanted = RandomBlocks(random, types.out, pattern, shape).whole;
        const Formatted c(wanted, how);
        const Number alpha = random.pick({0, 1, 1, -2, 3}), beta = random.coin() ? 0 : random.small(types.compute);
        if (beta == 0.0) c.val.poison();
        const Indices rows = wanted.entry_rows();
        for (int64_t e = 0; e < wanted.nnz(); ++e) {
            wanted.val[e] *= beta;
            for (int64_t t = 0; t < a.cols; ++t)
                wanted.val[e] += alpha * a.at(0, rows[e], t) * b.at(0, t, wanted.col[e]);
        }
        EXPECT_TRUE(
            same(sample(alpha, a, b, beta, c, types.compute), rounded(types.out, to_blocks(wanted, shape).val)));
    }
};

TEST_F(BlockSddmm, FillsTheBlocksOfBsr) {
    watch_methods();
    for_seeds(is_slow() ? 30 : 150, [&](Random &random) {
        const Types types = random.pick(all_types);
        const int side = random.pick({1, 2, 3, 8});
        const Matrix pattern = random_matrix(random, types.out, random_size(random, 9), random_size(random, 9));
        const int64_t k = random_size(random, 20);
        const Dense a =
            random_dense(random, types.in, pattern.rows * side, k, random_layout(random, random.pick({op_n, op_t})));
        const Dense b =
            random_dense(random, types.in, k, pattern.cols * side, random_layout(random, random.pick({op_n, op_t})));
        expect_blocks(random, types, pattern, side, a, b);
    });
    EXPECT_TRUE(ran({"sddmm: block elements"}));
}

// Panels span block rows and end inside blocks, strips and steps end early, and the gap after each row holds NaN.
TEST_F(BlockSddmm, LargeBlocksGoToTheMatrixCores) {
    watch_methods();
    for_seeds(is_slow() ? 16 : 200, [&](Random &random) {
        const Types types =
            random.pick({all_types[1], all_types[4], all_types[5], all_types[6], all_types[7], all_types[8]});
        const int side = random.pick({8, 9, 16, 20, 32, 64, 72});
        const int64_t block_cols = 1 + random.below(300 / side), k = random.pick({8, 21, 64, 75, 136});
        const Matrix pattern =
            with_row_lengths(random, types.out, {0, block_cols, 0, 0, 1, 1 + random.below(block_cols), 0}, block_cols);
        const int64_t gap = 8 + (-k & 7);
        const Dense a = random_dense(random, types.in, pattern.rows * side, k, {by_rows, op_n, gap});
        const Dense b = random_dense(random, types.in, k, block_cols * side, {random.pick(orders), op_n, gap});
        expect_blocks(random, types, pattern, side, a, b);
    });
    EXPECT_TRUE(ran({is_on_gpu() || is_emulated() ? "sddmm: matrix cores" : "sddmm: block elements"}));
}

// The operands can be read in packs, so where entries are few, several teams share each product.
TEST_F(Sddmm, LongProductsAreRightWithFewEntriesOrMany) {
    for_seeds(is_slow() ? 12 : 40, [&](Random &random) {
        const Types types = random.pick(all_types);
        const bool is_large = !is_slow() && random.below(8) == 0;
        Indices lengths(is_large ? 3000 : random.between(1, 12));
        for (int64_t &length : lengths) length = random.pick({0, 1, 2, 7, 8, 9, 40});
        const Formatted c =
            batch_of({with_row_lengths(random, types.out, lengths, 40)}, random.pick(formats), types.out);
        const int64_t k = 8 * random.between(3, is_large ? 20 : 70);
        const Dense a = random_dense(random, types.in, int64_t(lengths.size()), k, {by_rows}),
                    b = random_dense(random, types.in, k, 40, {by_columns});
        const Numbers wanted = rounded(types.out, expected_samples(1, a, b, -1, c));
        EXPECT_TRUE(same(sample(1, a, b, -1, c, types.compute), wanted));
    });
}

TEST_F(Sddmm, FindsTheRowsPastLongRowsAndLongRunsOfEmptyOnes) {
    for_seeds(is_slow() ? 2 : 10, [&](Random &random) {
        Indices lengths;
        for (int run = 0; run < (is_slow() ? 30 : 200); ++run) {
            lengths.insert(lengths.end(), random.pick({0, 0, 1, 30, 31, 32, 33, 63, 64, 65, 1000}), 0);
            lengths.push_back(random.pick({1, 2, 7, 8, 9, 32, 64, 255, 256, 257, 3000}));
        }
        expect_exact(random, {with_row_lengths(random, f32, lengths, 3000)}, csr, {f32, f32, f32}, random.pick({3, 4}));
    });
}

TEST_F(Sddmm, BatchesShareEitherInputOrNone) {
    const Dense a(f64, 1, 1, {2, 3}, {}, 2), b(f64, 1, 1, {5, 7}, {}, 2);
    EXPECT_TRUE(same(sample(1, a, b, 0, batch_of({sparse({{1}}), sparse({{1}})}, csr, f64), f64), {10, 21}));
    for_seeds(is_slow() ? 15 : 80, [&](Random &random) {
        const Types types = random.pick(all_types);
        std::vector<Matrix> c{random_matrix(random, types.out, random_size(random, 30), random_size(random, 50))};
        while (c.size() < 3) c.push_back(with_rows_permuted(random, types.out, c[0]));
        expect_exact(random, c, random.pick(formats), types, random_size(random, 20));
    });
}

TEST_F(Sddmm, TakesMoreBatchesThanOneSideOfAGridHolds) {
    Random random(1);
    expect_exact(random, std::vector<Matrix>(is_slow() ? 100 : 65536, sparse({{1}})), csr, {f32, f32, f32}, 2);
}

TEST_F(Sddmm, AnEmptyInnerSideOrAZeroAlphaStillScalesC) {
    const Dense a(f64, 2, 1, {not_a_number, 1}), b(f64, 1, 2, {1, infinity});
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        const Formatted c = batch_of({p}, csr, f64);
        EXPECT_TRUE(same(sample(1, Dense(f64, 2, 0, {}), Dense(f64, 0, 2, {}), 2, c, f64), {2, 4, 6}));
        EXPECT_TRUE(same(sample(0, a, b, 2, c, f64), {4, 8, 12}));
    }
}

TEST_F(Sddmm, KeepsFullPrecisionAndRepeatsBitForBit) {
    Random random(2);
    for (const auto type : value_types) {
        const Formatted c = batch_of({with_row_lengths(random, type, Indices(20, 10), 30)}, csr, type);
        const Dense a(type, 20, 100, random.fractions(type, 2000)), b(type, 100, 30, random.fractions(type, 3000));
        const Numbers first = sample(1, a, b, 0, c, type);
        EXPECT_TRUE(near(first, expected_samples(1, a, b, 0, c), 16 * epsilon_of(type)));
        EXPECT_TRUE(same(sample(1, a, b, 0, c, type), first));
    }
}

TEST_F(Sddmm, CanBeCapturedWithABufferThatWasSizedForANarrowerProduct) {
    Random random(3);
    const Formatted c = batch_of({p}, csr, f32);
    const float alpha = 1, beta = 0;
    const Dense narrow_a = random_dense(random, f32, 2, 4), narrow_b = random_dense(random, f32, 4, 2);
    size_t bytes = 0;
    ASSERT_OK(rocsparse_sddmm_buffer_size(handle, op_n, op_n, &alpha, narrow_a.mat, narrow_b.mat, &beta, c.mat, f32,
                                          any_algorithm, &bytes));
    const Buffer buffer(bytes);
    for (const int64_t k : {4, 200}) {
        const Dense a = random_dense(random, f32, 2, k), b = random_dense(random, f32, k, 2);
        capture([&] {
            EXPECT_OK(
                rocsparse_sddmm(handle, op_n, op_n, &alpha, a.mat, b.mat, &beta, c.mat, f32, any_algorithm, buffer));
        })();
        EXPECT_TRUE(same(c.val.get(), expected_samples(1, a, b, 0, c)));
    }
}

TEST_F(Sddmm, RefusesWhatItCannotDoAndLeavesCAlone) {
    const Formatted c = batch_of({p}, csr, f64), overlapping = batch_of({p, p}, csr, f64);
    const Dense a(f64, 2, 2, Numbers(4)), small(f64, 1, 2, {1, 1}), single(f32, 2, 2, Numbers(4)),
        batch(f64, 2, 2, Numbers(8), {}, 2);
    const double one = 1;
    size_t bytes = 0;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_sddmm_buffer_size, handle, op_n, op_n, &one, a.mat, a.mat, &one, c.mat, f64,
                            any_algorithm, &bytes);
    const auto sddmm = [&](rocsparse_operation op, const Dense &left, const Dense &right, const Formatted &output) {
        return rocsparse_sddmm(handle, op, op_n, &one, left.mat, right.mat, &one, output.mat, f64, any_algorithm,
                               nullptr);
    };
    EXPECT_REFUSED(not_implemented, "(opA)", sddmm(op_c, a, a, c));
    EXPECT_REFUSED(invalid_size, "(mat_A)", sddmm(op_n, small, a, c));
    EXPECT_REFUSED(invalid_size, "(mat_B)", sddmm(op_n, a, small, c));
    EXPECT_REFUSED(not_implemented, "(compute_type)", sddmm(op_n, a, single, c));
    EXPECT_REFUSED(invalid_value, "(mat_A)", sddmm(op_n, batch, a, c));
    ASSERT_OK(rocsparse_csr_set_strided_batch(overlapping.mat, 2, 0, 0));
    EXPECT_REFUSED(invalid_size, "(mat_C)", sddmm(op_n, batch, batch, overlapping));
    EXPECT_TRUE(same(c.val.get(), p.val));
}

TEST_F(Sddmm, HipsparseRunsTheThreeStages) {
    const Formatted c = batch_of({p}, rocsparse_format_csc, f32);
    const Dense a(f32, 2, 1, {1, 2}, {by_rows, op_t}), b(f32, 1, 2, {10, 100});
    const float alpha = 1, beta = 2;
    const auto stage = [&](auto function, auto last) {
        return function(handle, hip_operation(op_t), hip_operation(op_n), &alpha, a.mat, b.mat, &beta, hip_spmat(c.mat),
                        HIP_R_32F, HIPSPARSE_SDDMM_ALG_DEFAULT, last);
    };
    size_t bytes = 0;
    ASSERT_OK(stage(hipsparseSDDMM_bufferSize, &bytes));
    const Buffer buffer(bytes);
    EXPECT_OK(stage(hipsparseSDDMM_preprocess, buffer.data()));
    EXPECT_OK(stage(hipsparseSDDMM, buffer.data()));
    EXPECT_TRUE(same(c.val.get(), {12, 104, 206}));
}

} // namespace
