// ILU(0) and IC(0).
#include "support/refusals.hpp"
#include "triangles.hpp"

namespace {

struct Incomplete : Library {
    // Factorises twice, and wants the same bits.
    void expect_factorised(Random &random, const Matrix &pattern, Routine routine, rocsparse_datatype type, int dim) {
        const Matrix a = dominant(random, type, pattern, routine == ic0);
        Typed t(handle, a, type, dim, random.pick(bases), random.pick({by_rows, by_columns}));
        t.hip = random.below(3) == 0;
        t.set({random.coin()});
        ASSERT_OK(t.analyse(routine));
        std::string bits[2];
        for (std::string &run : bits) {
            t.set_values(a.val);
            t.buffer.poison();
            ASSERT_OK(t.factorise(routine));
            run = t.val.raw();
        }
        EXPECT_TRUE(bits[0] == bits[1]);
        EXPECT_TRUE(factorises(a, t.values(), routine, type));
        EXPECT_EQ(t.pivot(routine), -1);
    }

    static Numbers factors(Typed &t, Routine routine) {
        EXPECT_OK(t.analyse(routine));
        EXPECT_OK(t.factorise(routine));
        return t.values();
    }

    int64_t singular_pivot(const Typed &t, Routine routine) {
        const Count at(handle);
        EXPECT_OK(
            (routine == ilu0 ? rocsparse_csrilu0_singular_pivot : rocsparse_csric0_singular_pivot)(handle, t.info, at));
        return at.get();
    }
};

TEST_F(Incomplete, FactorisesASmallMatrixAndDropsTheFill) {
    const Matrix a = sparse({{4, {0, -2}, 2}, {{0, 2}, 10, 0}, {2, 0, 5}});
    for (const int dim : {0, 1}) {
        Typed lu(handle, a, c32, dim), cholesky(handle, a, c32, dim);
        EXPECT_TRUE(same(factors(lu, ilu0), {4, {0, -2}, 2, {0, 0.5}, 9, 0.5, 4}));
        EXPECT_TRUE(same(factors(cholesky, ic0), {2, {0, -2}, 2, {0, 1}, 3, 1, 2}));
    }
}

TEST_F(Incomplete, RandomMatricesHaveSmallResiduals) {
    for_seeds(is_slow() ? 50 : 80, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int dim = random.pick({0, 0, 0, 0, 1, 2, 3, 7});
        const int64_t size = random_size(random, (is_slow() ? 200 : 600) / std::max(dim * dim, 1));
        const Matrix pattern = expanded(with_diagonal(random_matrix(random, type, size, size)), std::max(dim, 1));
        expect_factorised(random, pattern, random.pick({ilu0, ic0}), type, dim);
    });
}

TEST_F(Incomplete, ShortRowsOfWideLevelsShareAWave) {
    for_seeds(is_slow() ? 6 : 2, [&](Random &random) {
        const int64_t size = is_slow() ? 700 : is_on_gpu() ? 60000 : 2000;
        Rows rows(size);
        for (int64_t i = 0; i < size; ++i) {
            rows[i].insert(i);
            for (int64_t k = i % 211 == 0 ? 70 : random.below(3); k > 0; --k) { // Closes triangles, which give matches.
                const int64_t j = random.below(size);
                for (const int64_t other : {j, (j + size / 2) % size})
                    if (other == j || k % 2 == 0)
                        rows[i].insert(other), rows[other].insert({i, j}), rows[j].insert(other);
            }
        }
        expect_factorised(random, pattern_of(rows), random.pick({ilu0, ic0}), random.pick(value_types), 0);
    });
}

TEST_F(Incomplete, RowsMayBeOfAnyLength) {
    Random random(1);
    const int64_t size = is_slow() ? 600 : 3000;
    for (const Routine routine : {ilu0, ic0}) {
        expect_factorised(random, arrows(size, {0, 255, 256, 560, size - 1}), routine, f64, 0);
        expect_factorised(random, expanded(arrows(size / 3, {0, 3, 150, size / 3 - 1}), 2), routine, f64, 2);
    }
}

TEST_F(Incomplete, ALongChainAndFullMatricesEnd) {
    Random random(2);
    for (const Routine routine : {ilu0, ic0}) {
        // Each pivot after the first is 5 - 2 * 2 / 4, so the last one depends on all.
        Matrix chain = band(is_slow() ? 1000 : 1000000, 1, 1);
        for (int64_t k = 0; k < chain.nnz(); ++k) chain.val[k] = k == 0 ? 4 : k % 3 == 0 ? 5 : 2;
        Typed t(handle, chain);
        EXPECT_EQ(factors(t, routine).back(), routine == ilu0 ? 4.0 : 2.0);
        for (const int size : {32, 64, 128, 256})
            if (size <= 64 || !is_slow())
                expect_factorised(random, band(size, size, size), routine, f64, size == 64 ? 64 : 0);
    }
}

TEST_F(Incomplete, ReportsTheFirstZeroOrMissingPivot) {
    for_routines(ilu0, ic0, [&](Routine routine, int dim) {
        for_seeds(8, [&](Random &random) {
            const auto base = random.pick(bases);
            const auto type = random.pick(value_types);
            Typed stored(handle, {3, 3, {0, 1, 2, 3}, {0, 1, 2}, {1, 0, 1}}, type, dim, base),
                last(handle, sparse({{1, 1}, {1, 1}}), type, dim, base),
                missing(handle, sparse({{1, 0, 0}, {1, 0, 1}, {0, 1, 1}}), type, dim, base);
            for (Typed *t : {&stored, &last, &missing}) {
                t->hip = random.coin();
                EXPECT_EQ(t->pivot(routine), -1);
                ASSERT_OK(t->analyse(routine));
                EXPECT_EQ(t->pivot(routine), t == &missing ? 1 + base : -1);
                ASSERT_OK(t->factorise(routine));
                EXPECT_EQ(t->pivot(routine), 1 + base);
                EXPECT_TRUE(std::isfinite(largest(t->values())));
            }
            stored.set_values({1, 1, 1});
            ASSERT_OK(stored.factorise(routine));
            EXPECT_EQ(stored.pivot(routine), -1);
        });
    });
}

TEST_F(Incomplete, APivotInBsrIsABlockRow) {
    for (const Routine routine : {ilu0, ic0}) {
        Matrix a = expanded(band(2, 0, 0), 2);
        a.val = {4, 2, 2, 5, 1, 1, 1, 1};
        Typed t(handle, a, f64, 2, base1);
        factors(t, routine);
        EXPECT_EQ(t.pivot(routine), 2);
    }
}

TEST_F(Incomplete, ANanEndsInNans) {
    for (const Routine routine : {ilu0, ic0}) {
        Typed t(handle, band(100, 3, 3));
        t.val.poison();
        EXPECT_TRUE(std::isnan(factors(t, routine).back().real()));
        EXPECT_EQ(t.pivot(routine), -1);
    }
}

TEST_F(Incomplete, BoostReplacesSmallPivotsUntilItIsTurnedOff) {
    for_seeds(24, [&](Random &random) {
        const auto type = random.pick(value_types);
        Typed t(handle, sparse({{1, 1}, {1, 1}}), type, int(random.below(2)));
        const bool through_hip = random.coin(), is_single = type == f32 || type == c32;
        const Scalar tolerance(handle, is_single && !through_hip ? f32 : f64, 1e-8), value(handle, type, 3);
        const auto boost = [&](int on) {
            const AnyPointer info{t.info};
            if (through_hip)
                return int(t.bsr ? HIP(type, bsrilu02_numericBoost, handle, info, on, tolerance, value)
                                 : HIP(type, csrilu02_numericBoost, handle, info, on, tolerance, value));
            return int(t.bsr ? ROC(type, bsrilu0_numeric_boost, handle, info, on, tolerance, value)
                             : ROC(type, csrilu0_numeric_boost, handle, info, on, tolerance, value));
        };
        ASSERT_OK(boost(1));
        EXPECT_TRUE(same(factors(t, ilu0), {1, 1, 1, 3}));
        EXPECT_EQ(t.pivot(ilu0), -1);
        t.set_values({1e-9, 1, 6, 7});
        EXPECT_TRUE(same(factors(t, ilu0), {3, 1, 2, 5}));
        ASSERT_OK(boost(0));
        t.set_values({1, 1, 1, 1});
        EXPECT_TRUE(same(factors(t, ilu0), {1, 1, 1, 0}));
        EXPECT_EQ(t.pivot(ilu0), 1);
    });
}

TEST_F(Incomplete, ABoostedPivotKeepsItsSignFromRocm10) {
    const double tolerance = 1e-6;
    const rocsparse_double_complex value{3, -4};
    for (const int dim : {0, 1}) {
        Typed t(handle, {3, 3, {0, 1, 2, 3}, {0, 1, 2}, {0, -1e-9, {0, 1e-9}}}, c64, dim);
        ASSERT_OK(rocsparse_zcsrilu0_numeric_boost(handle, t.info, 1, &tolerance, &value));
        const Numbers boosted = LC_ROCM_RELEASE >= 1000 ? Numbers{5, -5, {0, 5}} : Numbers(3, {3, -4});
        EXPECT_TRUE(near(factors(t, ilu0), boosted, 1e-15));
    }
}

TEST_F(Incomplete, ASingularPivotIsOneWithinTheTolerance) {
    const Matrix a = sparse({{1, 0, 0}, {0, 0.25, 0}, {0, 0, -4}});
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        Typed lu(handle, a, f64, 0, base1), cholesky(handle, a);
        factors(lu, ilu0);
        EXPECT_EQ(singular_pivot(lu, ilu0), -1);
        EXPECT_TRUE(same(factors(cholesky, ic0), {1, 0.5, 2}));
        EXPECT_EQ(singular_pivot(cholesky, ic0), 2);
        EXPECT_EQ(cholesky.pivot(ic0), -1);

        ASSERT_OK(rocsparse_csrilu0_set_tolerance(handle, lu.info, 0.25));
        ASSERT_OK(rocsparse_csric0_set_tolerance(handle, cholesky.info, 0.5));
        cholesky.set_values(a.val);
        factors(lu, ilu0);
        factors(cholesky, ic0);
        EXPECT_EQ(singular_pivot(lu, ilu0), 2);
        EXPECT_EQ(singular_pivot(cholesky, ic0), 1);

        const MatInfo copy = mat_info();
        double tolerance = 0;
        ASSERT_OK(rocsparse_copy_mat_info(copy, cholesky.info));
        ASSERT_OK(rocsparse_csric0_get_tolerance(handle, copy, &tolerance));
        EXPECT_EQ(tolerance, 0.5);
        EXPECT_REFUSED(invalid_value, "(tolerance)", rocsparse_csric0_set_tolerance(handle, copy, -1));
    }
}

TEST_F(Incomplete, OneInfoAndOneBufferServeTheFactorsAndBothSolves) {
    Random random(3);
    const Matrix a = dominant(random, f64, band(600, 2, 2)); // A band has no fill, so the factors are exact.
    const Numbers x = random.fractions(f64, 600), b = multiply(1, a, x, 0, x);
    for (const int dim : {0, 1}) {
        Typed t(handle, a, f64, dim);
        ASSERT_OK(t.analyse(ilu0, reuse));
        const size_t held = lacuna_device_bytes_held(), bytes = t.buffer.bytes();
        t.set({false, true});
        ASSERT_OK(t.analyse(sv, reuse));
        EXPECT_LT(lacuna_device_bytes_held() - held, 1024U) << "the schedule is not shared";
        t.set({true, false});
        ASSERT_OK(t.analyse(sv, reuse));
        EXPECT_EQ(t.buffer.bytes(), bytes);
        capture([&] { EXPECT_OK(t.factorise(ilu0)); })();
        ASSERT_OK(t.clear(ilu0));
        EXPECT_REFUSED(invalid_pointer, "no analysis", t.factorise(ilu0));
        t.set({false, true});
        const Numbers y = t.solution(sv, b);
        t.set({true, false});
        EXPECT_TRUE(near(t.solution(sv, y), x, 1e-14));
    }
}

TEST_F(Incomplete, ChecksEveryArgument) {
    Typed t(handle, sparse({{2, 0}, {1, 4}}));
    size_t bytes;
    double tolerance;
    ASSERT_OK(t.analyse(ilu0));
#define ARRAYS t.descr, t.val, t.ptr, t.col
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrilu0_buffer_size, handle, 2, 3, ARRAYS, t.info, &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrilu0_analysis, handle, 2, 3, ARRAYS, t.info, force, solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrilu0, handle, 2, 3, ARRAYS, t.info, solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsric0_buffer_size, handle, by_rows, 2, 3, ARRAYS, 1, t.info, &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsric0_analysis, handle, by_rows, 2, 3, ARRAYS, 1, t.info, force, solve_auto,
                            t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsric0, handle, by_rows, 2, 3, ARRAYS, 1, t.info, solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csrilu0_get_tolerance, handle, t.info, &tolerance);
    EXPECT_REFUSED(invalid_pointer, "(boost_val)",
                   rocsparse_dcsrilu0_numeric_boost(handle, t.info, 1, &tolerance, nullptr));
    EXPECT_OK(rocsparse_dcsrilu0(handle, 0, 0, nullptr, nullptr, nullptr, nullptr, nullptr, solve_auto, nullptr));
}

TEST_F(Incomplete, ABoostThatIsSetForCsrServesBsr) {
    Typed t(handle, sparse({{1, 1}, {1, 1}}), f64, 1);
    const double tolerance = 0.5, value = 4;
    ASSERT_OK(rocsparse_dcsrilu0_numeric_boost(handle, t.info, 1, &tolerance, &value));
    t.set_values({0.25, 1, 1, 1});
    ASSERT_OK(t.analyse(ilu0));
    ASSERT_OK(t.factorise(ilu0));
    EXPECT_TRUE(same(t.values(), {4, 1, 0.25, 0.75}));
}

// hipSPARSE's own tests insist on this, where cuSPARSE reports a zero pivot.
TEST_F(Incomplete, ANegativePivotOfIc0IsNoZeroPivot) {
    for (const int dim : {0, 1}) {
        Typed t(handle, sparse({{1, 2}, {2, 1}}), f64, dim);
        t.hip = true;
        ASSERT_OK(t.analyse(ic0));
        ASSERT_OK(t.factorise(ic0));
        EXPECT_EQ(t.pivot(ic0), -1);
    }
}

} // namespace
