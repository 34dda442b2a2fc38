#include "spgemm_fixture.hpp"
#include "support/refusals.hpp"

#include <fstream>

namespace {

const Matrix p = sparse({{1, 2}, {0, 3}});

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
            expect_exact(random, with_shuffled_rows(random, a), with_shuffled_rows(random, b),
                         with_shuffled_rows(random, d), type, random.pick(all_widths));
    });
}

TEST_F(Spgemm, KeepsFullPrecision) {
    Random random(9);
    for (const auto type : value_types) {
        Matrix a = with_row_lengths(random, type, {2, 20, 3, 40}, 40),
               b = with_row_lengths(random, type, Indices(40, 30), 900);
        a.val = random.fractions(type, a.nnz());
        b.val = random.fractions(type, b.nnz());
        const Matrix wanted = product_of(a, b);
        const DeviceCsr da(a, type), db(b, type), c(wanted, type);
        c.val.poison();
        run({Scalar(handle, type, 1), da.mat, db.mat, nullptr, nullptr, c.mat, type}, compute_stage);
        EXPECT_TRUE(near(c.val.get(), wanted.val, 8 * epsilon_of(type)));
    }
}

TEST_F(Spgemm, BlockProductsMatchTheReference) {
    for_seeds(is_slow() ? 6 : 20, [&](Random &random) {
        const auto type = random.pick(value_types);
        const SquareBlocks blocks{random.pick({1, 2, 3, 5, 9}),
                                  random.pick({rocsparse_direction_row, rocsparse_direction_column})};
        const int64_t m = random_size(random, 9), n = random_size(random, 20), k = random_size(random, 9);
        const auto make = [&](int64_t rows, int64_t cols) {
            return with_blocks(random, type, random_matrix(random, type, rows, cols), blocks);
        };
        const Matrix a = make(m, k), b = make(k, n), d = make(m, n), wanted = product_plus(2, a, b, 3, d, blocks);
        expect_exact(random, a, b, d, type, random.pick(all_widths), blocks);
        expect_in_place(a, b, wanted, type, {}, blocks);

        const DeviceCsr da(a, type, base1, {}, blocks), db(b, type, base0, {}, blocks), dd(d, type, base1, {}, blocks);
        DeviceCsr c = result_for(wanted, type, random.pick(bases), {}, blocks);
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count count(handle);
#define SHAPE handle, blocks.direction, op_n, op_n, da.m, db.n, da.n, rocsparse_int(blocks.dim)
        ASSERT_OK(
            ROC(type, bsrgemm_buffer_size, SHAPE, alpha, PATTERN(da), PATTERN(db), beta, PATTERN(dd), info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(
            rocsparse_bsrgemm_nnzb(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), c.descr, c.ptr, count, info, buffer));
        c.allocate(count.get());
        ASSERT_OK(ROC(type, bsrgemm, SHAPE, alpha, MATRIX(da), MATRIX(db), beta, MATRIX(dd), RESULT(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
#undef SHAPE
    });
}

TEST_F(Spgemm, AnEmptyResultMayBeItsOwnD) {
    const DeviceCsr a(p, f64);
    for (const double beta : {0.0, 1.0}) {
        DeviceCsr c = result_for(p, f64);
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
    const DeviceCsr a(p, f64);
    DeviceCsr c = result_for(p, f64);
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
        const DeviceCsr c = result_for(a, f32);
        run({Scalar(handle, f32, 1), device.mat, device.mat, nullptr, nullptr, c.mat, f32}, nnz_stage);
        EXPECT_EQ(c.counted(), std::stoll(count)) << name;
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

TEST_F(Spgemm, RefusesBadArguments) {
    const DeviceCsr a(p, f64), c(p, f64);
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
    const DeviceCsr a(p, f64, base0, {index32, index32}), c(p, f64, base0, {index32, index32}),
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
    const DeviceCsr counted = result_for(p, f64, base0, {index32, index32});
    const Call call{&one, a.mat, a.mat, nullptr, nullptr, counted.mat, f64};
    run(call, nnz_stage);
    EXPECT_REFUSED(invalid_pointer, "no arrays", run(call, compute_stage, nullptr, untouchable));
}

// The buffer's guards are checked when it goes.
TEST_F(Spgemm, ABufferServesAProductWithMoreInnerRowsThanItWasSizedFor) {
    Random random(5);
    const int64_t m = 40, k = is_slow() ? 2000 : 10000, n = 3000;
    const Matrix a = with_row_lengths(random, f64, Indices(m, 60), k),
                 b = with_row_lengths(random, f64, Indices(k, 9), n), wanted = product_of(a, b);
    const DeviceCsr da(a, f64), db(b, f64), none(without_entries(m, n), f64);
    const DeviceCsr small_a(without_entries(m, k / 10), f64), small_b(without_entries(k / 10, n), f64);
    DeviceCsr c = result_for(wanted, f64);
    const MatInfo info = mat_info();
    const double one = 1;
    size_t bytes = 0;
    rocsparse_int count = 0;
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(handle, op_n, op_n, c.m, c.n, small_a.n, &one, PATTERN(small_a),
                                             PATTERN(small_b), nullptr, PATTERN(none), info, &bytes));
    const Buffer buffer(bytes);
    ASSERT_OK(rocsparse_csrgemm_nnz(handle, op_n, op_n, c.m, c.n, da.n, PATTERN(da), PATTERN(db), PATTERN(none),
                                    c.descr, c.ptr, &count, info, buffer));
    c.allocate(count);
    ASSERT_OK(rocsparse_dcsrgemm(handle, op_n, op_n, c.m, c.n, da.n, &one, MATRIX(da), MATRIX(db), nullptr,
                                 MATRIX(none), RESULT(c), info, buffer));
    EXPECT_TRUE(c.is(wanted));
}

TEST_F(Spgemm, TheNumericPassTakesAWindowOfRows) {
    Random random(6);
    const rocsparse_int m = 1000, skipped = 500;
    Indices lengths(m);
    for (int64_t &length : lengths) length = random.below(30) ? random.below(6) : 60;
    const Matrix a = with_row_lengths(random, f64, lengths, m), wanted = product_of(a, a);
    const DeviceCsr da(a, f64), c(wanted, f64), none(without_entries(m, m), f64);
    const rocsparse_int *a_rows = da.ptr, *c_rows = c.ptr;
    const MatInfo info = mat_info();
    const double one = 1;
    size_t bytes = 0;
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(handle, op_n, op_n, m - skipped, m, m, &one, da.descr, da.nnz,
                                             a_rows + skipped, da.col, PATTERN(da), nullptr, PATTERN(none), info,
                                             &bytes));
    Numbers values = wanted.val;
    std::fill_n(values.begin(), wanted.ptr[skipped], 7);
    in_both_modes([&] {
        c.val.set(Numbers(values.size(), 7));
        ASSERT_OK(rocsparse_dcsrgemm_numeric(handle, op_n, op_n, m - skipped, m, m, &one, da.descr, da.nnz, da.val,
                                             a_rows + skipped, da.col, MATRIX(da), nullptr, MATRIX(none), c.descr,
                                             c.nnz, c.val, c_rows + skipped, c.col, info, Buffer(bytes)));
        EXPECT_TRUE(same(c.val.get(), values));
    });
}

} // namespace
