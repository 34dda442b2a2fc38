// csrsv, csrsm, bsrsv and bsrsm.
#include "support/refusals.hpp"
#include "triangles.hpp"

namespace {

const Matrix lower = sparse({{2, 0}, {1, 4}}), upper = sparse({{2, 1}, {0, 4}});

struct Trsv : Library {
    // Solves twice, and wants the same bits.
    void expect_solved(Random &random, const Matrix &a, rocsparse_datatype type, int dim, Form form, int nrhs) {
        Typed t(handle, a, type, dim, random.pick(bases), random.pick({by_rows, by_columns}));
        const Routine routine = nrhs == 1 && random.below(4) != 0 ? sv : sm;
        t.set(form);
        t.hip = random.below(3) == 0;
        t.nrhs = nrhs;
        t.op_b = routine == sv ? op_n : random.pick(operations);
        std::vector<Numbers> b(nrhs);
        for (Numbers &column : b) column = random.fractions(type, a.rows);
        const Columns given(type, a.rows, nrhs, t.op_b != op_n, random.below(3)),
            apart(type, a.rows, nrhs, t.op_b != op_n, 1);
        const Columns &x = (routine == sm && !t.bsr) || random.coin() ? given : apart;
        const Number alpha = random.small(type);
        const Scalar scale(handle, type, alpha);
        ASSERT_OK(t.analyse(routine));
        std::string bits[2];
        for (std::string &run : bits) {
            given.set(b, t.op_b == op_c);
            t.buffer.poison();
            ASSERT_OK(t.solve(routine, scale, given.values, int(given.ld), x.values, int(x.ld)));
            run = x.values.raw();
        }
        EXPECT_TRUE(bits[0] == bits[1]);
        const std::vector<Numbers> found = x.get(t.op_b == op_c);
        for (int j = 0; j < nrhs; ++j) EXPECT_TRUE(solves(a, form, type, alpha, b[j], found[j])) << "column " << j;
        EXPECT_EQ(t.pivot(routine), -1);
        EXPECT_TRUE(same(t.values(), a.val));
    }
};

TEST_F(Trsv, SolvesASmallComplexSystemEachWay) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, sparse({{2, 7}, {{0, 1}, 4}}), c64, dim);
        const auto solution = [&](Form form, const Numbers &b) {
            t.set(form);
            EXPECT_OK(t.analyse(routine));
            return t.solution(routine, b);
        };
        EXPECT_TRUE(same(solution({}, {2, {8, 1}}), {1, 2}));
        EXPECT_TRUE(same(solution({true, false}, {16, 8}), {1, 2}));
        EXPECT_TRUE(same(solution({true, true}, {15, 2}), {1, 2}));
        EXPECT_TRUE(same(solution({false, false, op_t}, {{2, 2}, 8}), {1, 2}));
        EXPECT_TRUE(same(solution({false, false, op_c}, {{2, -2}, 8}), {1, 2}));
    });
}

TEST_F(Trsv, RandomSystemsHaveSmallResiduals) {
    for_seeds(is_slow() ? 100 : 120, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int dim = random.pick({0, 0, 0, 0, 1, 2, 3, 5, 9}),
                  nrhs = random.pick({1, 1, 1, 1, 1, 0, 2, 3, 5, 8, 9, 17});
        const int64_t size =
            random_size(random, (is_slow() ? 400 : 1500) / std::max(dim * dim, 1) / std::max(nrhs / 2, 1));
        const Matrix pattern = expanded(with_diagonal(random_matrix(random, type, size, size)), std::max(dim, 1));
        expect_solved(random, dominant(random, type, pattern), type, dim, Form::by_chance(random), nrhs);
    });
}

TEST_F(Trsv, LongRowsAreSummedInPieces) {
    for_seeds(6, [&](Random &random) {
        const int dim = random.pick({0, 0, 2});
        const int64_t size = is_slow() ? 771 : is_on_gpu() ? 34000 : 3000;
        const Matrix pattern = expanded(arrows(size, {0, 255, 256, 257, 513, size - 1}), std::max(dim, 1));
        expect_solved(random, dominant(random, f64, pattern), f64, dim, Form::by_chance(random),
                      random.pick({1, 1, 3}));
    });
}

TEST_F(Trsv, WideLevelsAreSolvedByTiles) {
    const int64_t side = is_on_gpu() ? 72 : 14, size = side * side * side;
    Matrix grid{size, size, {0}, {}, {}};
    for (int64_t i = 0; i < size; ++i) {
        const auto link = [&](int64_t step) { // Each axis in turn, unless the node is at its end.
            if (i / std::abs(step) % side != (step < 0 ? 0 : side - 1)) grid.col.push_back(i + step);
        };
        for (const int64_t step : {-side * side, -side, int64_t(-1)}) link(step);
        grid.col.push_back(i);
        for (const int64_t step : {int64_t(1), side, side * side}) link(step);
        for (int64_t j = i + side * side + 1; i == side && j < size; j += 3) grid.col.push_back(j);
        grid.ptr.push_back(grid.nnz());
    }
    grid.val.resize(grid.col.size());
    Random random(4);
    const Matrix a = dominant(random, f64, grid);
    for (const Form form : {Form{}, Form{true, false}, Form{true, false, op_t}})
        expect_solved(random, a, f64, 0, form, 1);
}

// The lower triangle of a 5-point stencil, in which the last `full` rows also have every other column before them.
Matrix lower_grid(int64_t side, int64_t full) {
    Matrix a{side * side, side * side, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t j = i % 2; i >= a.rows - full && j < i - side; j += 2) a.col.push_back(j);
        if (i >= side) a.col.push_back(i - side);
        if (i % side > 0) a.col.push_back(i - 1);
        a.col.push_back(i);
        a.ptr.push_back(a.nnz());
    }
    a.val.resize(a.col.size());
    return a;
}

TEST_F(Trsv, ATransposedPlanThatIsShortOfRoomStillFindsEachValue) {
    Random random(5);
    for (const Matrix &pattern : {lower_grid(is_slow() ? 40 : 300, 1), band(200, 1, 0), band(200, 2, 0)})
        for (const int nrhs : {1, 5})
            expect_solved(random, dominant(random, f64, pattern), f64, 0, Form{false, false, op_t}, nrhs);
}

TEST_F(Trsv, APlanIsNoLargerThanThePattern) {
    for (const Matrix &a : {band(300, 3, 3), band(300, 12, 0), band(300, 1, 0), lower_grid(100, 0), lower_grid(100, 9)})
        for (const auto operation : {op_n, op_t}) {
            Typed t(handle, a);
            t.set({false, false, operation});
            const size_t before = lacuna_device_bytes_held();
            ASSERT_OK(t.analyse(sv));
            EXPECT_LE(lacuna_device_bytes_held() - before, (a.rows + 1 + a.nnz()) * sizeof(rocsparse_int));
        }
}

TEST_F(Trsv, ALongChainAndFullMatricesEnd) {
    Random random(1);
    expect_solved(random, dominant(random, f64, band(is_slow() ? 2000 : 1000000, 1, 0)), f64, 0, {}, 1);
    for (const int size : {32, 64, 128, 256})
        for (const int dim : {0, 32})
            expect_solved(random, dominant(random, f32, band(size, size, size)), f32, dim, Form::by_chance(random),
                          1 + size % 3);
}

TEST_F(Trsv, NewValuesAndOtherOperationsNeedNoNewAnalysis) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, upper, f64, dim);
        for (const auto op : {op_t, op_n}) {
            t.set({true, false, op});
            ASSERT_OK(t.analyse(routine));
        }
        EXPECT_TRUE(same(t.solution(routine, {1, 2}), {0.25, 0.5}));
        t.set({true, false, op_t});
        EXPECT_TRUE(same(t.solution(routine, {2, 9}), {1, 2}));
        t.set_values({4, 2, 8});
        EXPECT_TRUE(same(t.solution(routine, {2, 9}), {0.5, 1}));
    });
}

TEST_F(Trsv, ACopyOfTheInfoOutlivesTheOriginal) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, upper, f64, dim);
        t.set({true, false, op_t});
        ASSERT_OK(t.analyse(routine));
        MatInfo copy = mat_info();
        ASSERT_OK(rocsparse_copy_mat_info(copy, t.info));
        t.info = MatInfo(std::move(copy));
        EXPECT_TRUE(same(t.solution(routine, {2, 9}), {1, 2}));
        EXPECT_EQ(t.pivot(routine), -1);
    });
}

TEST_F(Trsv, ReportsTheFirstMissingOrZeroDiagonalEntry) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        for_seeds(12, [&](Random &random) {
            const auto base = random.pick(bases);
            Typed t(handle, sparse({{1, 1, 0, 0}, {1, 1, 0, 0}, {0, 1, 0, 1}, {0, 0, 1, 0}}), random.pick(value_types),
                    dim, base);
            t.hip = random.coin();
            t.set(Form::by_chance(random));
            EXPECT_EQ(t.pivot(routine), -1);
            ASSERT_OK(t.analyse(routine));
            EXPECT_EQ(t.pivot(routine), t.form.unit ? -1 : 2 + base);
            for (const int diagonal : {0, 1}) {
                t.set_values({1, 1, 1, double(diagonal), 1, 1, 1});
                EXPECT_TRUE(std::isfinite(largest(t.solution(routine, {1, 1, 1, 1}))));
                EXPECT_EQ(t.pivot(routine), t.form.unit ? -1 : 1 + diagonal + base);
            }
        });
    });
}

TEST_F(Trsv, APivotInBsrIsABlockRow) {
    Random random(2);
    Matrix a = dominant(random, f64, expanded(band(3, 1, 1), 3));
    a.val.back() = 0;
    for (const Routine routine : {sv, sm}) {
        Typed t(handle, a, f64, 3, base1);
        ASSERT_OK(t.analyse(routine));
        t.solution(routine, Numbers(9, 1));
        EXPECT_EQ(t.pivot(routine), 3);
    }
}

TEST_F(Trsv, EveryKindOfNanPassesThrough) {
    Random random(3);
    for (const auto type : value_types) {
        Typed t(handle, dominant(random, type, arrows(600, {0, 599})), type);
        ASSERT_OK(t.analyse(sv));
        const Values x = Values::poisoned(type, 600), ones(type, Numbers(600, 1));
        const Scalar one(handle, type, 1);
        for (const bool unit : {true, false}) {
            t.set({false, unit});
            x.poison();
            ASSERT_OK(t.solve(sv, one, x, 0, x, 0));
            for (const Number value : x.get()) ASSERT_TRUE(std::isnan(value.real()));
        }
        t.val.poison();
        ASSERT_OK(t.solve(sv, one, ones, 0, x, 0));
        EXPECT_TRUE(std::isnan(x.get().back().real()));
    }
}

TEST_F(Trsv, AMatrixWithoutEntriesIsTheIdentityIfItsDiagonalIsUnit) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        for (const auto op : {op_n, op_t}) {
            Typed t(handle, sparse({{0, 0}, {0, 0}}), f64, dim);
            t.set({false, true, op});
            ASSERT_OK(t.analyse(routine));
            EXPECT_TRUE(same(t.solution(routine, {3, 4}), {3, 4}));
        }
    });
}

TEST_F(Trsv, TheFirstSolveCanBeCapturedAndTheGraphOutlivesAnEqualAnalysis) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, lower, f64, dim);
        const Values x(f64, {2, 9});
        double one = 1;
        ASSERT_OK(t.analyse(routine));
        {
            const auto launch = capture([&] { EXPECT_OK(t.solve(routine, &one, x, 2, x, 2)); });
            launch();
            EXPECT_TRUE(same(x.get(), {1, 2}));
            ASSERT_OK(t.analyse(routine));
            launch();
            EXPECT_TRUE(same(x.get(), {0.5, 0.375}));
        }
        EXPECT_EQ(t.pivot(routine), -1);
    });
}

TEST_F(Trsv, WorksInTheOrderOfItsStream) {
    Typed t(handle, lower);
    const Ints good({0, 0, 1});
    const Values x(f64, {2, 9});
    const Buffer slow(is_on_gpu() ? 1 << 28 : 1);
    double one = 1;
    ASSERT_OK(t.analyse(ilu0)); // Allocates the buffer, which would wait.
    t.col.poison();
    for (int k = 0; k < 20; ++k) ASSERT_EQ(hipMemsetAsync(slow, 0, slow.bytes(), stream), hipSuccess);
    ASSERT_EQ(hipMemcpyAsync(t.col, good, good.bytes(), hipMemcpyDeviceToDevice, stream), hipSuccess);
    ASSERT_OK(t.analyse(sv));
    ASSERT_OK(t.solve(sv, &one, x, 2, x, 2));
    EXPECT_TRUE(same(x.get(), {1, 2}));
}

TEST_F(Trsv, ForceAnalysesAChangedPatternAgain) {
    Typed t(handle, sparse({{1, 0, 0}, {0, 1, 0}, {1, 0, 1}}));
    ASSERT_OK(t.analyse(sv));
    t.ptr.set({0, 1, 3, 4});
    t.col.set({0, 0, 1, 2});
    ASSERT_OK(t.analyse(sv));
    EXPECT_TRUE(same(t.solution(sv, {1, 3, 5}), {1, 2, 5}));
}

TEST_F(Trsv, APivotIsFoundThroughADescriptorOfTheOtherTriangle) {
    Typed t(handle, sparse({{1, 1}, {0, 0}}));
    t.set({true});
    ASSERT_OK(t.analyse(sv));
    t.set({false});
    EXPECT_EQ(t.pivot(sv), 1);
}

TEST_F(Trsv, RefusesAPatternThatCouldMakeItWaitForEver) {
    Typed t(handle, sparse({{1, 0, 0}, {1, 1, 0}, {1, 1, 1}}));
    for (const Indices &columns : {Indices{0, 0, 1, 0, 7, 2}, Indices{0, -5, 1, 0, 1, 2}}) {
        t.col.set(columns);
        EXPECT_REFUSED(invalid_value, "out of range", t.analyse(sv));
    }
    t.col.set({0, 0, 1, 0, 1, 2});
    t.ptr.set({0, 1, 3, 60});
    EXPECT_REFUSED(invalid_value, "out of range", t.analyse(sv));
}

TEST_F(Trsv, RefusesToSolveWithoutAFittingAnalysis) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, lower, f64, dim);
        double one = 1;
        const auto solve = [&] { return t.solve(routine, &one, untouchable, 2, untouchable, 2); };
        ASSERT_OK(t.analyse(routine));
        t.set({true});
        EXPECT_REFUSED(invalid_pointer, "no analysis", solve());
        t.set({false, false, op_t});
        EXPECT_REFUSED(invalid_pointer, "no analysis", solve());
        t.set({});
        t.m = 1;
        EXPECT_REFUSED(invalid_size, "other sizes", solve());
        ASSERT_OK(t.clear(routine));
        EXPECT_REFUSED(invalid_pointer, "no analysis", solve());
        ASSERT_OK(rocsparse_set_mat_storage_mode(t.descr, rocsparse_storage_mode_unsorted));
        EXPECT_REFUSED(requires_sorted_storage, "(descr)", t.analyse(routine));
        ASSERT_OK(rocsparse_set_mat_type(t.descr, rocsparse_matrix_type_symmetric));
        EXPECT_REFUSED(not_implemented, "(descr)", t.analyse(routine));
    });
}

TEST_F(Trsv, OneClearLetsBothTrianglesTakeANewPattern) {
    for_routines(sv, sm, [&](Routine routine, int dim) {
        Typed t(handle, sparse({{1, 2, 0}, {0, 1, 0}, {0, 0, 1}}), f64, dim);
        t.set({true});
        ASSERT_OK(t.analyse(routine, reuse));
        t.set({});
        ASSERT_OK(t.clear(routine));
        t.ptr.set({0, 1, 3, 4});
        t.col.set({0, 1, 2, 2});
        t.set_values({1, 1, 2, 1});
        t.set({true});
        ASSERT_OK(t.analyse(routine, reuse));
        EXPECT_TRUE(same(t.solution(routine, {1, 8, 3}), {1, 2, 3}));
    });
}

TEST_F(Trsv, ChecksEveryArgument) {
    Typed t(handle, lower);
    const Values x(f64, {2, 9});
    const double one = 1;
    size_t bytes;
    rocsparse_int position;
    ASSERT_OK(t.analyse(sv));
#define ARRAYS t.descr, t.val, t.ptr, t.col
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsv_buffer_size, handle, op_n, 2, 3, ARRAYS, t.info, &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsv_analysis, handle, op_n, 2, 3, ARRAYS, t.info, force, solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsv_solve, handle, op_n, 2, 3, &one, ARRAYS, t.info, x, x, solve_auto,
                            t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csrsv_clear, handle, t.descr, t.info);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsv_buffer_size, handle, by_rows, op_n, 2, 3, ARRAYS, 1, t.info, &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsv_analysis, handle, by_rows, op_n, 2, 3, ARRAYS, 1, t.info, force,
                            solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsv_solve, handle, by_rows, op_n, 2, 3, &one, ARRAYS, 1, t.info, x, x,
                            solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsm_buffer_size, handle, op_n, op_n, 2, 1, 3, &one, ARRAYS, x, 2, t.info,
                            solve_auto, &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsm_analysis, handle, op_n, op_n, 2, 1, 3, &one, ARRAYS, x, 2, t.info, force,
                            solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrsm_solve, handle, op_n, op_n, 2, 1, 3, &one, ARRAYS, x, 2, t.info, solve_auto,
                            t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsm_buffer_size, handle, by_rows, op_n, op_n, 2, 1, 3, ARRAYS, 1, t.info,
                            &bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsm_analysis, handle, by_rows, op_n, op_n, 2, 1, 3, ARRAYS, 1, t.info, force,
                            solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrsm_solve, handle, by_rows, op_n, op_n, 2, 1, 3, &one, ARRAYS, 1, t.info, x, 2,
                            x, 2, solve_auto, t.buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsrsm_zero_pivot, handle, t.info, &position);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsrsm_clear, handle, t.info);
    EXPECT_REFUSED(
        invalid_size, "(ldb)",
        rocsparse_dcsrsm_solve(handle, op_n, op_t, 2, 3, 3, &one, ARRAYS, x, 2, t.info, solve_auto, t.buffer));
    EXPECT_REFUSED(invalid_size, "(block_dim)",
                   rocsparse_dbsrsv_buffer_size(handle, by_rows, op_n, 2, 3, ARRAYS, 0, t.info, &bytes));
}

TEST_F(Trsv, AMatrixWithoutRowsNeedsNoArraysWhateverItsCountOfEntries) {
    for (const Routine routine : {sv, sm, ilu0, ic0})
        for (const int dim : {0, 2}) {
            Typed typed(handle, Matrix{0, 0, {0}, {}, {}}, f64, dim);
            typed.nnz = 10;
            typed.ptr = Ints();
            typed.col = Ints();
            typed.val = Values();
            EXPECT_OK(typed.analyse(routine));
            double one = 1;
            EXPECT_OK(routine >= ilu0 ? typed.factorise(routine) : typed.solve(routine, &one, nullptr, 1, nullptr, 1));
            EXPECT_EQ(typed.pivot(routine), -1);
        }
}

} // namespace
