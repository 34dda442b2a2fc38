#include "sparse_algebra.hpp"
#include "support/refusals.hpp"

namespace {

const Matrix p = sparse({{1, 2}, {0, 3}}), l = sparse({{2, 0}, {1, 4}});

Matrix sum_of(Number alpha, const Matrix &a, Number beta, const Matrix &b, SquareBlocks blocks = {}) {
    Matrix unit = identity(a.rows);
    unit.val.assign(a.rows * blocks.dim * blocks.dim, 0);
    for (int64_t k = 0; k < a.rows * blocks.dim; ++k)
        unit.val[blocks.at(k / blocks.dim, k % blocks.dim, k % blocks.dim)] = 1;
    return product_plus(alpha, unit, a, beta, b, blocks);
}

struct Spgeam : Library {
    void SetUp() override {
        Library::SetUp();
        ASSERT_OK(rocsparse_create_spgeam_descr(descr.out()));
    }

    template <class Enumeration> rocsparse_status set(rocsparse_spgeam_input input, Enumeration value) {
        return rocsparse_spgeam_set_input(handle, descr, input, &value, sizeof value, nullptr);
    }

    void set_scalars(const void *alpha, const void *beta) {
        ASSERT_OK(rocsparse_spgeam_set_input(handle, descr, rocsparse_spgeam_input_scalar_alpha, alpha, sizeof alpha,
                                             nullptr));
        ASSERT_OK(
            rocsparse_spgeam_set_input(handle, descr, rocsparse_spgeam_input_scalar_beta, beta, sizeof beta, nullptr));
    }

    rocsparse_status run(const DeviceCsr &a, const DeviceCsr &b, rocsparse_spmat_descr c,
                         rocsparse_spgeam_stage stage) {
        size_t bytes = 7;
        const rocsparse_status status =
            rocsparse_spgeam_buffer_size(handle, descr, a.mat, b.mat, c, stage, &bytes, nullptr);
        return status ? status : rocsparse_spgeam(handle, descr, a.mat, b.mat, c, stage, bytes, Buffer(bytes), nullptr);
    }

    void expect_generic(Random &random, const Matrix &a, const Matrix &b, rocsparse_datatype type,
                        SquareBlocks blocks = {}) {
        const Widths widths = random.pick(all_widths);
        const Number alpha = random.small(type), beta = random.small(type);
        const Matrix wanted = sum_of(alpha, a, beta, b, blocks);
        const DeviceCsr da(a, type, random.pick(bases), widths, blocks),
            db(b, type, random.pick(bases), widths, blocks);
        DeviceCsr c = result_for(wanted, type, random.pick(bases), widths, blocks);
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        ASSERT_OK(set(rocsparse_spgeam_input_compute_datatype, type));
        ASSERT_OK(set(rocsparse_spgeam_input_scalar_datatype, type));
        set_scalars(s, t);
        ASSERT_OK(run(da, db, nullptr, rocsparse_spgeam_stage_analysis));
        int64_t nnz = -1;
        ASSERT_OK(rocsparse_spgeam_get_output(handle, descr, rocsparse_spgeam_output_nnz, &nnz, sizeof nnz, nullptr));
        ASSERT_EQ(nnz, wanted.nnz());
        ASSERT_OK(rocsparse_spmat_set_nnz(c.mat, nnz));
        c.allocate(nnz);
        ASSERT_OK(run(da, db, c.mat, rocsparse_spgeam_stage_compute));
        EXPECT_TRUE(c.is(wanted));

        c = result_for(wanted, type, random.pick(bases), widths, blocks);
        ASSERT_OK(run(da, db, c.mat, rocsparse_spgeam_stage_symbolic_analysis));
        c.allocate(c.counted());
        for (const auto stage : {rocsparse_spgeam_stage_symbolic_compute, rocsparse_spgeam_stage_numeric_analysis,
                                 rocsparse_spgeam_stage_numeric_compute})
            ASSERT_OK(run(da, db, c.mat, stage));
        EXPECT_TRUE(c.is(wanted));
    }

    void expect_typed(Random &random, Number alpha, const Matrix &a, Number beta, const Matrix &b,
                      rocsparse_datatype type, const Matrix &wanted) {
        const DeviceCsr da(a, type, random.pick(bases)), db(b, type, random.pick(bases));
        DeviceCsr c = result_for(wanted, type, random.pick(bases));
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        Count count(handle);
        const bool through_hip = random.coin();
        if (through_hip)
            ASSERT_OK(hipsparseXcsrgeamNnz(handle, c.m, c.n, PATTERN(da), PATTERN(db), c.descr, c.ptr, count));
        else
            ASSERT_OK(rocsparse_csrgeam_nnz(handle, c.m, c.n, PATTERN(da), PATTERN(db), c.descr, c.ptr, count));
        ASSERT_EQ(count.get(), wanted.nnz());
        c.allocate(wanted.nnz());
        if (through_hip)
            ASSERT_OK(HIP(type, csrgeam, handle, c.m, c.n, s, MATRIX(da), t, MATRIX(db), RESULT(c)));
        else
            ASSERT_OK(ROC(type, csrgeam, handle, c.m, c.n, s, MATRIX(da), t, MATRIX(db), RESULT(c)));
        EXPECT_TRUE(c.is(wanted));
    }

    Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> descr;
};

TEST_F(Spgeam, AddsSmallMatricesAndKeepsEntriesThatCancel) {
    Random random(1);
    expect_typed(random, 2, p, -1, l, f64, {2, 2, {0, 2, 4}, {0, 1, 0, 1}, {0, 4, -1, 2}});
}

TEST_F(Spgeam, AZeroScalarDropsItsValuesButNotItsEntries) {
    const Matrix spoilt = sparse({{not_a_number, 0}, {infinity, 0}}),
                 wanted{2, 2, {0, 2, 4}, {0, 1, 0, 1}, {1, 2, 0, 3}};
    for_seeds(4, [&](Random &random) {
        expect_typed(random, 1, p, 0, spoilt, f32, wanted);
        expect_typed(random, 0, spoilt, 1, p, f32, wanted);
    });
}

TEST_F(Spgeam, MatchesTheReferenceOnRandomMatrices) {
    for_seeds(is_slow() ? 25 : 60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t m = random_size(random, 600), n = random_size(random, 2000);
        const Matrix a = random_matrix(random, type, m, n), b = random.below(4) ? random_matrix(random, type, m, n) : a;
        expect_typed(random, 2, a, -3, b, type, sum_of(2, a, -3, b));
        expect_generic(random, a, b, type);
    });
}

TEST_F(Spgeam, RowsOfEveryLengthMeetTheEndsOfTiles) {
    for_seeds(6, [&](Random &random) {
        Indices lengths[2];
        for (Indices &list : lengths)
            for (int row = 0; row < 10; ++row)
                list.push_back(random.pick({0, 1, 1407, 1408, 2047, 2814, 2815, 4095, 7000}));
        const Matrix a = with_row_lengths(random, f64, lengths[0], 7000),
                     b = with_row_lengths(random, f64, lengths[1], 7000);
        expect_typed(random, 2, a, -3, b, f64, sum_of(2, a, -3, b));
        expect_generic(random, a, b, f64);
    });
}

TEST_F(Spgeam, OneRowOrOneRunOfEmptyRowsMaySpanManyTiles) {
    Random random(2);
    Indices lengths(20000);
    lengths[3] = 110000;
    lengths.back() = 2;
    const Matrix a = with_row_lengths(random, f64, lengths, 150000), b = with_row_lengths(random, f64, lengths, 150000);
    expect_typed(random, 2, a, -3, b, f64, sum_of(2, a, -3, b));
}

TEST_F(Spgeam, BlockSumsMatchTheReference) {
    for_seeds(12, [&](Random &random) {
        const auto type = random.pick(value_types);
        const SquareBlocks blocks{random.pick({1, 2, 3, 7}),
                                  random.pick({rocsparse_direction_row, rocsparse_direction_column})};
        const int64_t m = random_size(random, 20), n = random_size(random, 30);
        const Matrix a = with_blocks(random, type, random_matrix(random, type, m, n), blocks),
                     b = with_blocks(random, type, random_matrix(random, type, m, n), blocks),
                     wanted = sum_of(2, a, 3, b, blocks);
        expect_generic(random, a, b, type, blocks);
        const DeviceCsr da(a, type, base1, {}, blocks), db(b, type, base0, {}, blocks);
        DeviceCsr c = result_for(wanted, type, random.pick(bases), {}, blocks);
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        const auto dim = rocsparse_int(blocks.dim);
        Count count(handle);
        ASSERT_OK(rocsparse_bsrgeam_nnzb(handle, blocks.direction, c.m, c.n, dim, PATTERN(da), PATTERN(db), c.descr,
                                         c.ptr, count));
        c.allocate(count.get());
        ASSERT_OK(ROC(type, bsrgeam, handle, blocks.direction, c.m, c.n, dim, alpha, MATRIX(da), beta, MATRIX(db),
                      RESULT(c)));
        EXPECT_TRUE(c.is(wanted));
    });
}

TEST_F(Spgeam, TheResultMayBeBWithNoCountBefore) {
    for_seeds(4, [&](Random &random) {
        const Matrix a = with_row_lengths(random, f64, {9000, 3, 0, 500}, 12000);
        const Matrix b = sum_of(1, a, 1, with_row_lengths(random, f64, {random.pick({0, 4000}), 0, 7, 0}, 12000));
        const DeviceCsr da(a, f64), db(b, f64);
        const Scalar alpha(handle, f64, 2), beta(handle, f64, 1);
        size_t bytes = 0;
        ASSERT_OK(hipsparseDcsrgeam2_bufferSizeExt(handle, 4, 12000, alpha, MATRIX(da), beta, MATRIX(db), RESULT(db),
                                                   &bytes));
        ASSERT_OK(hipsparseDcsrgeam2(handle, 4, 12000, alpha, MATRIX(da), beta, MATRIX(db), RESULT(db), Buffer(bytes)));
        EXPECT_TRUE(db.is(sum_of(2, a, 1, b)));
    });
}

TEST_F(Spgeam, RowsThatAreWronglyCalledSortedStayWithinTheArrays) {
    Random random(3);
    Matrix a = with_row_lengths(random, f64, {9000, 40, 7000}, 9000);
    const Matrix b = a;
    for (int64_t &column : a.col) column = random.below(9000);
    const DeviceCsr da(a, f64), db(b, f64);
    DeviceCsr c = result_for(a, f64);
    const double one = 1;
    rocsparse_int nnz = 0;
    ASSERT_OK(rocsparse_csrgeam_nnz(handle, 3, 9000, PATTERN(da), PATTERN(db), c.descr, c.ptr, &nnz));
    c.allocate(nnz);
    ASSERT_OK(rocsparse_dcsrgeam(handle, 3, 9000, &one, MATRIX(da), &one, MATRIX(db), RESULT(c)));
    EXPECT_TRUE(da.is(a));
}

TEST_F(Spgeam, ScalarsMayHaveAnotherTypeAndAreReadAtEachCompute) {
    const DeviceCsr a(p, c64), c(p, c64);
    float alpha = 1;
    const float beta = 2;
    ASSERT_OK(set(rocsparse_spgeam_input_scalar_datatype, f32));
    set_scalars(&alpha, &beta);
    alpha = 3;
    ASSERT_OK(run(a, a, c.mat, rocsparse_spgeam_stage_numeric_compute));
    EXPECT_TRUE(c.is(sparse({{5, 10}, {0, 15}})));
}

TEST_F(Spgeam, ComputingAgainLeavesTheResultItsAnalysis) {
    const DeviceCsr a(p, f64), b(l, f64);
    DeviceCsr c = result_for(p, f64);
    const Values x(f64, {5, 24});
    double alpha = 1, beta = 1;
    set_scalars(&alpha, &beta);
    ASSERT_OK(run(a, b, c.mat, rocsparse_spgeam_stage_analysis));
    c.allocate(c.counted());
    ASSERT_OK(run(a, b, c.mat, rocsparse_spgeam_stage_compute));
    ASSERT_OK(solve_lower(handle, c, x, rocsparse_spsv_stage_preprocess));
    beta = 2;
    ASSERT_OK(run(a, b, c.mat, rocsparse_spgeam_stage_compute));
    ASSERT_OK(solve_lower(handle, c, x, rocsparse_spsv_stage_compute));
    EXPECT_TRUE(same(x.get(), {1, 2}));
}

TEST_F(Spgeam, RefusesBadArguments) {
    const DeviceCsr a(p, f64), b(l, f64), c(p, f64), single(p, f32), tall(sparse({{1}, {1}, {1}}), f64);
    const double one = 1;
    rocsparse_int count = 0;
    int64_t nnz = 0;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csrgeam_nnz, handle, 2, 2, PATTERN(a), PATTERN(a), c.descr, c.ptr, &count);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsrgeam_nnzb, handle, by_row, 2, 2, 1, PATTERN(a), PATTERN(a), c.descr, c.ptr,
                            &count);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrgeam, handle, 2, 2, &one, MATRIX(a), &one, MATRIX(a), RESULT(c));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrgeam, handle, by_row, 2, 2, 1, &one, MATRIX(a), &one, MATRIX(a), RESULT(c));
    ASSERT_OK(rocsparse_set_mat_storage_mode(b.descr, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(requires_sorted_storage, "argument 7",
                   rocsparse_csrgeam_nnz(handle, 2, 2, PATTERN(a), PATTERN(b), c.descr, c.ptr, &count));

    EXPECT_REFUSED(invalid_value, "analysis",
                   rocsparse_spgeam_get_output(handle, descr, rocsparse_spgeam_output_nnz, &nnz, 8, nullptr));
    EXPECT_REFUSED(invalid_value, "analysis", run(a, b, c.mat, rocsparse_spgeam_stage_compute));
    EXPECT_REFUSED(invalid_pointer, "alpha and beta", run(a, a, c.mat, rocsparse_spgeam_stage_numeric_compute));
    EXPECT_REFUSED(not_implemented, "(mat_B)", run(a, single, nullptr, rocsparse_spgeam_stage_analysis));
    EXPECT_REFUSED(invalid_size, "(mat_B)", run(a, tall, nullptr, rocsparse_spgeam_stage_analysis));
    ASSERT_OK(run(a, b, nullptr, rocsparse_spgeam_stage_analysis));
    EXPECT_REFUSED(invalid_size, "the sum has 4", run(a, b, c.mat, rocsparse_spgeam_stage_compute));
    EXPECT_REFUSED(invalid_size, "(data_size_in_bytes)", set(rocsparse_spgeam_input_alg, nnz));
    EXPECT_REFUSED(invalid_value, "(data)", set(rocsparse_spgeam_input_operation_A, 5));
    ASSERT_OK(set(rocsparse_spgeam_input_operation_B, op_t));
    EXPECT_REFUSED(not_implemented, "transpose", run(a, b, nullptr, rocsparse_spgeam_stage_analysis));
}

} // namespace
