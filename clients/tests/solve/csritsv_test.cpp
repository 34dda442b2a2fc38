#include "iterative.hpp"
#include "support/refusals.hpp"

namespace {

const Matrix l = sparse({{2, 0}, {1, 4}});
constexpr auto lower = rocsparse_fill_mode_lower, upper = rocsparse_fill_mode_upper;
constexpr auto non_unit = rocsparse_diag_type_non_unit, unit = rocsparse_diag_type_unit;
constexpr auto automatic = rocsparse_solve_policy_auto;
constexpr auto force = rocsparse_analysis_policy_force, reuse = rocsparse_analysis_policy_reuse;
constexpr auto size_stage = rocsparse_spitsv_stage_buffer_size, preprocess = rocsparse_spitsv_stage_preprocess,
               compute = rocsparse_spitsv_stage_compute;

struct Csritsv : Library {
    static void describe(const DeviceCsr &a, rocsparse_fill_mode fill, rocsparse_diag_type diag) {
        EXPECT_OK(rocsparse_set_mat_fill_mode(a.descr, fill));
        EXPECT_OK(rocsparse_set_mat_diag_type(a.descr, diag));
        EXPECT_OK(rocsparse_spmat_set_attribute(a.mat, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        EXPECT_OK(rocsparse_spmat_set_attribute(a.mat, rocsparse_spmat_diag_type, &diag, sizeof diag));
    }

    // Every call gets a fresh buffer, full of NaN.
    Buffer buffer_for(const DeviceCsr &a, rocsparse_mat_info info) {
        size_t bytes = 0;
        EXPECT_OK(
            ROC(a.val.type, csritsv_buffer_size, handle, op_n, a.m, a.nnz, a.descr, a.val, a.ptr, a.col, info, &bytes));
        return Buffer(bytes, 1);
    }

    void analyse(const DeviceCsr &a, rocsparse_mat_info info, rocsparse_analysis_policy policy = force) {
        EXPECT_OK(ROC(a.val.type, csritsv_analysis, handle, op_n, a.m, a.nnz, a.descr, a.val, a.ptr, a.col, info,
                      policy, automatic, buffer_for(a, info)));
    }

    // Starts from NaN, and sets `iterations`.
    Numbers solve(const DeviceCsr &a, rocsparse_mat_info info, const Numbers &b, rocsparse_operation op = op_n,
                  Number alpha = 1, double tolerance = 0) {
        const auto type = a.val.type;
        const Values x(type, b), y = Values::poisoned(type, a.m);
        iterations = most_iterations;
        EXPECT_OK(ROC(type, csritsv_solve, handle, &iterations, Reals(type, 1, tolerance), nullptr, op, a.m, a.nnz,
                      Scalar(handle, type, alpha), a.descr, a.val, a.ptr, a.col, info, x, y, automatic,
                      buffer_for(a, info)));
        return y.get();
    }

    // The same through the generic call, from zero, after all three stages or only the last.
    Numbers solve_generic(const DeviceCsr &a, bool analyses, const Numbers &b, rocsparse_operation op = op_n,
                          Number alpha = 1, double tolerance = 0) {
        const auto type = a.val.type;
        const Values x(type, b), y(type, Numbers(a.m));
        size_t bytes = 0;
        iterations = most_iterations;
        for (const auto stage : {size_stage, preprocess, compute}) {
            if (stage == preprocess && !analyses) continue;
            EXPECT_OK(rocsparse_spitsv(handle, &iterations, Reals(type, 1, tolerance), nullptr, op,
                                       Scalar(handle, type, alpha), a.mat, dnvec(x), dnvec(y), type,
                                       rocsparse_spitsv_alg_default, stage, &bytes, Buffer(bytes)));
        }
        return y.get();
    }

    // The position, checked against the status in both pointer modes.
    rocsparse_int pivot(rocsparse_mat_descr descr, rocsparse_mat_info info) {
        rocsparse_int position = -7;
        const Ints on_device = Ints::poisoned(1);
        EXPECT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        const rocsparse_status status = rocsparse_csritsv_zero_pivot(handle, descr, info, on_device);
        EXPECT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
        EXPECT_EQ(rocsparse_csritsv_zero_pivot(handle, descr, info, &position), status);
        EXPECT_EQ(status, position == -1 ? rocsparse_status_success : rocsparse_status_zero_pivot);
        EXPECT_EQ(on_device.get()[0], position);
        return position;
    }

    rocsparse_int most_iterations = 200, iterations = 0;
};

TEST_F(Csritsv, SolvesRandomSystemsTypedAndGeneric) {
    for_seeds(is_slow() ? 30 : 100, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto op = random.pick(operations);
        const bool is_upper = random.coin(), is_unit = random.coin(), generic = random.coin();
        const int64_t m = random_size(random, 400);
        Matrix entries = random_matrix(random, type, m, m);
        for (Number &value : entries.val) value /= 4096;
        const Numbers diagonal = random.smalls(type, m), wanted = random.smalls(type, m);
        const Matrix triangle = with_diagonal(entries, is_unit ? Numbers(m, 1) : diagonal, !is_upper, is_upper);
        const Number alpha = random.pick({1.0, -2.0, 0.5});
        const Numbers b = multiply(1.0 / alpha, apply(op, triangle), wanted, 0, Numbers(m));

        // A unit diagonal ignores whatever is stored there, and the other triangle is always ignored.
        const DeviceCsr a(is_unit ? entries : with_diagonal(entries, diagonal, true, true), type, random.pick(bases),
                          generic ? random.pick(all_widths) : Widths{});
        describe(a, is_upper ? upper : lower, is_unit ? unit : non_unit);
        const MatInfo info = mat_info();
        if (!generic) analyse(a, info);
        most_iterations = rocsparse_int(m + 2); // The NaN that the typed call starts from leave level by level.
        const double tolerance = 200 * epsilon_of(type);
        EXPECT_TRUE(
            near(generic ? solve_generic(a, true, b, op, alpha, tolerance) : solve(a, info, b, op, alpha, tolerance),
                 wanted, tolerance));
        EXPECT_LT(iterations, most_iterations);
    });
}

TEST_F(Csritsv, OneVeryLongRowIsRight) {
    const int64_t m = is_slow() ? 6000 : 300000;
    Indices lengths(m);
    lengths.back() = m;
    Random random(1);
    const Matrix arrow = with_diagonal(with_row_lengths(random, f64, lengths, m), Numbers(m, 2), true, false);
    const DeviceCsr a(arrow, f64);
    const Numbers wanted = random.smalls(f64, m);
    for (const auto op : {op_n, op_t}) {
        EXPECT_TRUE(same(solve_generic(a, op == op_n, multiply(1, apply(op, arrow), wanted, 0, wanted), op), wanted));
        EXPECT_EQ(iterations, 2);
    }
}

// From zero, each sweep over this chain makes one more unknown right, and halves the residual.
TEST_F(Csritsv, CountsIterationsAndRecordsTheResidualBeforeEach) {
    const Matrix chain = sparse({{2, 0, 0, 0}, {-1, 2, 0, 0}, {0, -1, 2, 0}, {0, 0, -1, 2}});
    struct Case {
        rocsparse_int most, free;
        double tolerance;
        rocsparse_int done;
        Numbers history, y;
    };
    const Case cases[] = {
        {6, 0, 0, 4, {16, 8, 4, 2, 0, -1}, {8, 4, 2, 1}}, {6, 0, 4, 2, {16, 8, 4, -1, -1, -1}, {8, 4, 0, 0}},
        {3, 0, 0, 3, {16, 8, 4}, {8, 4, 2, 0}},           {3, 1, 2, 1, {8, 2, -1}, {8, 4, 2, 0}},
        {6, 0, -1, 6, {16, 8, 4, 2, 0, 0}, {8, 4, 2, 1}}, {0, 0, 0, 0, {}, {0, 0, 0, 0}}};
    for (const auto type : value_types)
        for (const Case &c : cases) {
            const DeviceCsr a(chain, type);
            const MatInfo info = mat_info();
            analyse(a, info);
            const Values x(type, {16, 0, 0, 0}), y(type, Numbers(4));
            Reals tolerance(type, c.tolerance < 0 ? 0 : 1, c.tolerance), history(type, c.most, -1); // Empty is null.
            iterations = c.most;
            ASSERT_OK(ROC(type, csritsv_solve_ex, handle, &iterations, c.free, tolerance, history, op_n, 4, a.nnz,
                          Scalar(handle, type, 1), a.descr, a.val, a.ptr, a.col, info, x, y, automatic,
                          buffer_for(a, info)));
            EXPECT_EQ(iterations, c.done);
            for (int k = 0; k < c.most; ++k) EXPECT_EQ(history[k], c.history[k].real());
            EXPECT_TRUE(same(y.get(), c.y));
        }
}

TEST_F(Csritsv, OneAnalysisServesEveryOperationAndNewValues) {
    const DeviceCsr u(apply(op_t, l), f64);
    describe(u, upper, non_unit);
    const MatInfo info = mat_info();
    analyse(u, info);
    EXPECT_TRUE(same(solve(u, info, {2, 9}, op_t), {1, 2}));
    EXPECT_TRUE(same(solve(u, info, {1, 2}), {0.25, 0.5}));
    EXPECT_TRUE(same(solve_generic(u, true, {2, 9}, op_t), {1, 2}));
    EXPECT_TRUE(same(solve_generic(u, false, {1, 2}), {0.25, 0.5}));
    u.val.set({4, 2, 8});
    EXPECT_TRUE(same(solve(u, info, {2, 9}, op_t), {0.5, 1}));
    EXPECT_TRUE(same(solve_generic(u, false, {2, 9}, op_t), {0.5, 1}));
}

TEST_F(Csritsv, ACopyOfTheInfoHoldsBothTrianglesAndOutlivesItsSource) {
    const DeviceCsr a(sparse({{2, 1}, {1, 4}}), f64);
    const MatInfo copy = mat_info();
    {
        const MatInfo source = mat_info();
        for (const auto fill : {lower, upper}) describe(a, fill, non_unit), analyse(a, source, reuse);
        ASSERT_OK(rocsparse_copy_mat_info(copy, source));
    }
    EXPECT_TRUE(same(solve(a, copy, {4, 8}), {1, 2}));
    describe(a, lower, non_unit);
    EXPECT_TRUE(same(solve(a, copy, {2, 9}), {1, 2}));
}

TEST_F(Csritsv, ForceAnalysesANewPatternAndReuseOnlyNewSizes) {
    const DeviceCsr first(apply(op_t, l), f64), second(l, f64), third(sparse({{2, 1}, {1, 4}}), f64);
    const MatInfo info = mat_info();
    analyse(first, info);
    analyse(second, info, force);
    EXPECT_TRUE(same(solve(second, info, {2, 9}), {1, 2}));
    analyse(third, info, reuse);
    EXPECT_TRUE(same(solve(third, info, {2, 9}), {1, 2}));
}

TEST_F(Csritsv, SolvesInPlace) {
    const DeviceCsr a(l, f64);
    const MatInfo info = mat_info();
    analyse(a, info);
    for (rocsparse_int sweeps : {2, 3}) {
        const Values x(f64, {2, 9});
        ASSERT_OK(rocsparse_dcsritsv_solve(handle, &sweeps, nullptr, nullptr, op_n, 2, 3, Scalar(handle, f64, 1),
                                           a.descr, a.val, a.ptr, a.col, info, x, x, automatic, buffer_for(a, info)));
        EXPECT_TRUE(same(x.get(), {1, 2}));
    }
}

TEST_F(Csritsv, WaitsForEarlierWorkOnTheStream) {
    const DeviceCsr a(l, f64);
    const MatInfo info = mat_info();
    const Buffer buffer = buffer_for(a, info);
    const Values x(f64, {2, 9}), y(f64, {0, 0});
    const double one = 1;
    iterations = 2;
    const LateUpload upload(stream, a);
    ASSERT_OK(
        rocsparse_dcsritsv_analysis(handle, op_n, 2, 3, a.descr, a.val, a.ptr, a.col, info, force, automatic, buffer));
    ASSERT_OK(rocsparse_dcsritsv_solve(handle, &iterations, nullptr, nullptr, op_n, 2, 3, &one, a.descr, a.val, a.ptr,
                                       a.col, info, x, y, automatic, buffer));
    EXPECT_TRUE(same(y.get(), {1, 2}));
}

TEST_F(Csritsv, AZeroPivotLeavesYAndFillsTheHistoryWithNans) {
    const DeviceCsr a(sparse({{2, 0}, {1, 0}}), f64);
    const MatInfo info = mat_info();
    analyse(a, info);
    const Values x(f64, {2, 9}), y(f64, {5, 6});
    const double one = 1;
    double history[3] = {7, 7, 7};
    iterations = 2;
    ASSERT_OK(rocsparse_dcsritsv_solve(handle, &iterations, nullptr, history, op_n, 2, a.nnz, &one, a.descr, a.val,
                                       a.ptr, a.col, info, x, y, automatic, buffer_for(a, info)));
    EXPECT_TRUE(same({history[0], history[1], history[2]}, {not_a_number, not_a_number, 7}));
    EXPECT_TRUE(same(y.get(), {5, 6}));
}

TEST_F(Csritsv, OffsetsThatShowMoreEntriesThanGivenAreRefused) {
    const DeviceCsr a(sparse({{1, 0, 0}, {1, 1, 0}, {1, 1, 1}}), f64);
    const MatInfo info = mat_info();
    EXPECT_REFUSED(invalid_value, "out of range",
                   rocsparse_dcsritsv_analysis(handle, op_n, 3, 2, a.descr, a.val, a.ptr, a.col, info, force, automatic,
                                               buffer_for(a, info)));
}

TEST_F(Csritsv, ReportsTheFirstMissingOrZeroDiagonalEntry) {
    for (const auto base : bases) {
        const DeviceCsr a(sparse({{1, 0, 0}, {1, 1, 0}, {0, 1, 0}}), f64, base);
        const MatInfo info = mat_info();
        EXPECT_EQ(pivot(a.descr, info), -1);
        analyse(a, info);
        EXPECT_EQ(pivot(a.descr, info), 2 + base);
        a.val.set({1, 1, 0, 1});
        EXPECT_TRUE(same(solve(a, info, {1, 1, 1}), Values::poisoned(f64, 3).get()));
        EXPECT_EQ(iterations, most_iterations);
        EXPECT_EQ(pivot(a.descr, info), 1 + base);
        EXPECT_EQ(pivot(nullptr, info), 1 + base);
        describe(a, upper, non_unit); // It has no analysis, so the other triangle answers.
        EXPECT_EQ(pivot(a.descr, info), 1 + base);
        describe(a, lower, unit);
        EXPECT_TRUE(same(solve(a, info, {1, 2, 2}), {1, 1, 1}));
        EXPECT_EQ(pivot(a.descr, info), -1);
    }
}

TEST_F(Csritsv, AZeroInTheLastRowIsForgottenOnceItIsMended) {
    const DeviceCsr a(l, c32);
    const MatInfo info = mat_info();
    analyse(a, info);
    for (const double last : {0, 4}) {
        a.val.set({2, 1, last});
        solve(a, info, {2, 9});
        EXPECT_EQ(pivot(a.descr, info), last == 0 ? 1 : -1);
    }
}

TEST_F(Csritsv, ANanNeverCountsAsConverged) {
    most_iterations = 5;
    EXPECT_TRUE(std::isnan(solve_generic(DeviceCsr(l, f32), true, {2, not_a_number}, op_n, 1, 1e30)[1].real()));
    EXPECT_EQ(iterations, 5);
}

TEST_F(Csritsv, RefusesBadArguments) {
    const DeviceCsr a(l, f64);
    const MatInfo info = mat_info();
    const Untouchable u;
    const double one = 1;
    rocsparse_int most = 5, negative = -1;
    const auto call = [&](rocsparse_int *nmaxiter, rocsparse_int free, rocsparse_int nnz, double *y) {
        return rocsparse_dcsritsv_solve_ex(handle, nmaxiter, free, nullptr, nullptr, op_n, 2, nnz, &one, a.descr, u, u,
                                           u, info, u, y, automatic, u);
    };
    EXPECT_REFUSED(invalid_pointer, "13 (info) has no csritsv analysis", call(&most, 0, 3, u));
    analyse(a, info);
    EXPECT_REFUSED(invalid_pointer, "1 (host_nmaxiter)", call(nullptr, 0, 3, u));
    EXPECT_REFUSED(invalid_size, "host_nmaxiter)", call(&negative, 0, 3, u));
    EXPECT_REFUSED(invalid_size, "2 (host_nfreeiter)", call(&most, -1, 3, u));
    EXPECT_REFUSED(invalid_size, "7 (nnz)", call(&most, 0, -1, u));
    EXPECT_REFUSED(invalid_size, "3 entries", call(&most, 0, 4, u));
    EXPECT_REFUSED(invalid_pointer, "15 (y)", call(&most, 0, 3, nullptr));
    ASSERT_OK(rocsparse_csritsv_clear(handle, a.descr, info));
    EXPECT_REFUSED(invalid_pointer, "has no csritsv analysis", call(&most, 0, 3, u));
    ASSERT_OK(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(requires_sorted_storage, "9 (descr)", call(&most, 0, 3, u));
    ASSERT_OK(rocsparse_set_mat_type(a.descr, rocsparse_matrix_type_symmetric));
    EXPECT_REFUSED(not_implemented, "9 (descr)", call(&most, 0, 3, u));

    const Values pair(f64, {1, 1}), single(f64, {1});
    const auto generic = [&](rocsparse_spmat_descr mat, const Values &y, rocsparse_datatype type) {
        return rocsparse_spitsv(handle, &most, nullptr, nullptr, op_n, &one, mat, dnvec(pair), dnvec(y), type,
                                rocsparse_spitsv_alg_default, compute, nullptr, u);
    };
    EXPECT_REFUSED(not_implemented, "(compute_type)", generic(a.mat, pair, f32));
    EXPECT_REFUSED(invalid_size, "8 (y", generic(a.mat, single, f64));
    EXPECT_REFUSED(invalid_size, "square", generic(DeviceCsr(sparse({{1, 1}}), f64).mat, pair, f64));
    EXPECT_EQ(most, 5);
}

TEST_F(Csritsv, TheQueryAndTheAnalysisCheckEveryArgument) {
    const DeviceCsr a(l, f64);
    const MatInfo info = mat_info();
    size_t bytes = 0;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsritsv_buffer_size, handle, op_n, 2, 3, a.descr, a.val, a.ptr, a.col, info,
                            &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsritsv_analysis, handle, op_n, 2, 3, a.descr, a.val, a.ptr, a.col, info, force,
                            automatic, Buffer(bytes));
}

} // namespace
