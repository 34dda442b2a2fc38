// spsv, spsm, sptrsv and sptrsm.
#include "support/refusals.hpp"
#include "triangles.hpp"

#include <map>

namespace {

using SptrsvDescr = Owned<rocsparse_sptrsv_descr, rocsparse_destroy_sptrsv_descr>;
using SptrsmDescr = Owned<rocsparse_sptrsm_descr, rocsparse_destroy_sptrsm_descr>;

enum Interface { staged, described, hip };
constexpr Interface interfaces[] = {staged, described, hip};
constexpr rocsparse_format formats[] = {rocsparse_format_csr, rocsparse_format_coo, rocsparse_format_csc};
enum Stage { size = 1, analysis, compute };

// One matrix, and the stages of any generic solve with it.
struct Solver {
    Solver(rocsparse_handle its_handle, Interface its_interface, const Matrix &a, rocsparse_format format,
           rocsparse_datatype value_type = f64, rocsparse_index_base base = base0, Widths widths = {})
        : handle(its_handle), interface(its_interface), type(value_type),
          arrays(format == rocsparse_format_csc ? apply(op_t, a) : a, type, base, widths),
          rows(shifted(a.entry_rows(), base), widths.ind) {
        if (format == rocsparse_format_csr)
            mat = std::move(arrays.mat);
        else if (format == rocsparse_format_coo)
            EXPECT_OK(rocsparse_create_coo_descr(mat.out(), a.rows, a.cols, a.nnz(), rows, arrays.col, arrays.val,
                                                 widths.ind, base, type));
        else
            EXPECT_OK(rocsparse_create_csc_descr(mat.out(), a.rows, a.cols, a.nnz(), arrays.ptr, arrays.col, arrays.val,
                                                 widths.ptr, widths.ind, base, type));
        EXPECT_OK(hipsparseSpSV_createDescr(spsv.out()));
        EXPECT_OK(hipsparseSpSM_createDescr(spsm.out()));
    }

    // These take one operation and one analysis, so each operation has its own, and a further analysis a new one.
    rocsparse_sptrsv_descr trsv() {
        SptrsvDescr &descr = vector_descrs[op];
        if (descr) return descr;
        EXPECT_OK(rocsparse_create_sptrsv_descr(descr.out()));
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, descr, rocsparse_sptrsv_input_operation, &op, sizeof op, nullptr));
        return descr;
    }
    rocsparse_sptrsm_descr trsm() {
        SptrsmDescr &descr = matrix_descrs[op];
        if (descr) return descr;
        EXPECT_OK(rocsparse_create_sptrsm_descr(descr.out()));
        EXPECT_OK(
            rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_operation_A, &op, sizeof op, nullptr));
        EXPECT_OK(
            rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_operation_X, &op_b, sizeof op_b, nullptr));
        return descr;
    }

    void set(Form form) {
        const auto fill = form.fill();
        const auto diag = form.diag();
        op = form.op;
        EXPECT_OK(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        EXPECT_OK(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_diag_type, &diag, sizeof diag));
    }

    int run(Stage stage, const void *alpha, rocsparse_dnvec_descr b, rocsparse_dnvec_descr x) {
        if (interface == hip) {
#define OPERANDS                                                                                                       \
    handle, hip_operation(op), alpha, hip_spmat(mat), b, x, hip_type(type), HIPSPARSE_SPSV_ALG_DEFAULT, spsv
            return stage == size       ? hipsparseSpSV_bufferSize(OPERANDS, &bytes)
                   : stage == analysis ? hipsparseSpSV_analysis(OPERANDS, buffer)
                                       : hipsparseSpSV_solve(OPERANDS);
#undef OPERANDS
        }
        if (interface != described)
            return rocsparse_spsv(handle, op, alpha, mat, b, x, type, rocsparse_spsv_alg_default,
                                  rocsparse_spsv_stage(stage), size_for(stage), buffer_for(stage));
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, trsv(), rocsparse_sptrsv_input_scalar_alpha, alpha, sizeof alpha,
                                             nullptr));
        return stage == size ? rocsparse_sptrsv_buffer_size(handle, trsv(), mat, b, x, rocsparse_sptrsv_stage_compute,
                                                            &bytes, nullptr)
                             : rocsparse_sptrsv(handle, trsv(), mat, b, x, rocsparse_sptrsv_stage(stage == compute),
                                                bytes, buffer, nullptr);
    }

    int run(Stage stage, const void *alpha, rocsparse_dnmat_descr b, rocsparse_dnmat_descr x) {
        if (interface == hip) {
#define OPERANDS                                                                                                       \
    handle, hip_operation(op), hip_operation(op_b), alpha, hip_spmat(mat), b, x, hip_type(type),                       \
        HIPSPARSE_SPSM_ALG_DEFAULT, spsm
            return stage == size       ? hipsparseSpSM_bufferSize(OPERANDS, &bytes)
                   : stage == analysis ? hipsparseSpSM_analysis(OPERANDS, buffer)
                   : op_b == op_n      ? hipsparseSpSM_solve_ex(OPERANDS)
                                       : hipsparseSpSM_solve(OPERANDS, nullptr);
#undef OPERANDS
        }
        if (interface != described)
            return rocsparse_spsm(handle, op, op_b, alpha, mat, b, x, type, rocsparse_spsm_alg_default,
                                  rocsparse_spsm_stage(stage), size_for(stage), buffer_for(stage));
        EXPECT_OK(rocsparse_sptrsm_set_input(handle, trsm(), rocsparse_sptrsm_input_scalar_alpha, alpha, sizeof alpha,
                                             nullptr));
        return stage == size ? rocsparse_sptrsm_buffer_size(handle, trsm(), mat, b, x, rocsparse_sptrsm_stage_compute,
                                                            &bytes, nullptr)
                             : rocsparse_sptrsm(handle, trsm(), mat, b, x, rocsparse_sptrsm_stage(stage == compute),
                                                bytes, buffer, nullptr);
    }

    template <class Dense> void prepare(const void *alpha, const Dense &b, const Dense &x) {
        ASSERT_OK(run(size, alpha, b, x));
        buffer = Buffer(bytes, 1);
        ASSERT_OK(run(analysis, alpha, b, x));
        buffer.poison();
    }

    // In host pointer mode.
    Numbers solution(const Numbers &b, bool analyse) {
        const Values x(type, b);
        const Scalar one(handle, type, 1);
        if (analyse) vector_descrs.erase(op);
        if (analyse) prepare(one.data(), dnvec(x), dnvec(x));
        buffer.poison();
        EXPECT_OK(run(compute, one.data(), dnvec(x), dnvec(x)));
        return x.get();
    }

    size_t *size_for(Stage stage) { return stage == analysis ? nullptr : &bytes; }
    void *buffer_for(Stage stage) const { return stage == size ? nullptr : buffer.data(); }

    rocsparse_handle handle;
    Interface interface;
    rocsparse_datatype type;
    rocsparse_operation op = op_n, op_b = op_n;
    DeviceCsr arrays;
    Ints rows;
    SpMat mat;
    std::map<rocsparse_operation, SptrsvDescr> vector_descrs;
    std::map<rocsparse_operation, SptrsmDescr> matrix_descrs;
    Owned<hipsparseSpSVDescr_t, hipsparseSpSV_destroyDescr> spsv;
    Owned<hipsparseSpSMDescr_t, hipsparseSpSM_destroyDescr> spsm;
    size_t bytes = 0;
    Buffer buffer;
};

// The operand whose op() has those columns.
DnMat describe(const Columns &columns, rocsparse_operation op = op_n) {
    const bool plain = op == op_n;
    DnMat descr;
    EXPECT_OK(rocsparse_create_dnmat_descr(descr.out(), plain ? columns.rows : columns.cols,
                                           plain ? columns.cols : columns.rows, columns.ld, columns.values,
                                           columns.values.type,
                                           columns.row_major == plain ? rocsparse_order_row : rocsparse_order_column));
    return descr;
}

const Matrix lower = sparse({{2, 0}, {1, 4}}), upper = sparse({{2, 1}, {0, 4}});

using Spsv = Library;

TEST_F(Spsv, RandomSystemsHaveSmallResiduals) {
    for_seeds(120, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int nrhs = random.pick({1, 1, 1, 1, 2, 4, 7, 33});
        const int64_t rows = random_size(random, (is_slow() ? 400 : 1500) / nrhs);
        const Matrix a = dominant(random, type, with_diagonal(random_matrix(random, type, rows, rows)));
        Solver solver(handle, random.pick(interfaces), a, random.pick(formats), type, random.pick(bases),
                      random.pick(all_widths));
        const Form form = Form::by_chance(random);
        const bool vectors = nrhs == 1 && random.below(4) != 0;
        solver.set(form);
        solver.op_b = vectors ? op_n : random.pick(operations);
        std::vector<Numbers> b(nrhs);
        for (Numbers &column : b) column = random.fractions(type, rows);
        const Columns given(type, rows, nrhs, !vectors && random.coin(), random.below(3)),
            apart(type, rows, nrhs, !vectors && random.coin(), 1);
        const Columns &x = random.coin() ? given : apart;
        given.set(b, solver.op_b == op_c);
        const Number alpha = random.small(type);
        const Scalar scale(handle, type, alpha);
        const auto solve = [&](const auto &from, const auto &to) {
            solver.prepare(scale.data(), from, to);
            EXPECT_OK(solver.run(compute, scale.data(), from, to));
        };
        if (vectors)
            solve(dnvec(given.values), dnvec(x.values));
        else
            solve(describe(given, solver.op_b), describe(x));
        const std::vector<Numbers> found = x.get();
        for (int j = 0; j < nrhs; ++j) EXPECT_TRUE(solves(a, form, type, alpha, b[j], found[j])) << "column " << j;
    });
}

TEST_F(Spsv, EachOperationKeepsItsAnalysisAndNoneKeepsValues) {
    for (const auto interface : interfaces)
        for (const auto format : formats) {
            Solver solver(handle, interface, upper, format);
            solver.set({true, false, op_t});
            EXPECT_TRUE(same(solver.solution({2, 9}, true), {1, 2}));
            solver.set({true});
            EXPECT_TRUE(same(solver.solution({1, 2}, true), {0.25, 0.5}));
            solver.arrays.val.set({4, 2, 8});
            EXPECT_TRUE(same(solver.solution({1, 2}, false), {0.125, 0.25}));
            solver.set({true, false, op_t});
            EXPECT_TRUE(same(solver.solution({2, 9}, false), {0.5, 1}));
        }
}

TEST_F(Spsv, ATransposedRightSideNeedNotBeSquare) {
    const double one = 1;
    for (const auto interface : interfaces)
        for (const int orders : {0, 1, 2, 3}) {
            Solver solver(handle, interface, lower, rocsparse_format_csr);
            const Columns b(f64, 2, 3, orders & 1, 0), x(f64, 2, 3, orders & 2, 0);
            b.set({{2, 9}, {4, 6}, {6, 7}});
            solver.op_b = op_t;
            solver.prepare(&one, describe(b, op_t), describe(x));
            capture([&] { EXPECT_OK(solver.run(compute, &one, describe(b, op_t), describe(x))); })();
            EXPECT_EQ(x.get(), (std::vector<Numbers>{{1, 2}, {2, 1}, {3, 1}}));
        }
}

TEST_F(Spsv, SptrsvReportsItsPivotAndTakesAnAlphaOfAnotherType) {
    Solver solver(handle, described, sparse({{1, 0, 0}, {0, 2, 0}, {1, 0, 0}}), rocsparse_format_coo, c64, base1);
    const auto pivot = [&] {
        int64_t position = -7;
        const rocsparse_status status = rocsparse_sptrsv_get_output(
            handle, solver.trsv(), rocsparse_sptrsv_output_zero_pivot_position, &position, sizeof position, nullptr);
        EXPECT_EQ(status, position < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot);
        return position;
    };
    const Values x(c64, {1, 1, 1});
    const float three = 3;
    EXPECT_EQ(pivot(), -1);
    ASSERT_OK(rocsparse_sptrsv_set_input(handle, solver.trsv(), rocsparse_sptrsv_input_scalar_datatype, &f32,
                                         sizeof f32, nullptr));
    solver.prepare(&three, dnvec(x), dnvec(x));
    EXPECT_EQ(pivot(), 3);
    solver.arrays.val.set({1, 0, 1});
    ASSERT_OK(solver.run(compute, &three, dnvec(x), dnvec(x)));
    EXPECT_EQ(x.get()[0], 3.0);
    EXPECT_EQ(pivot(), 2);
}

TEST_F(Spsv, SptrsmReportsItsPivotInTheStatusToo) {
    Solver solver(handle, described, sparse({{1, 0}, {1, 0}}), rocsparse_format_csr);
    const Columns x(f64, 2, 2, false, 0);
    const double one = 1;
    int64_t position = -7;
    solver.prepare(&one, describe(x), describe(x));
    EXPECT_REFUSED(zero_pivot, "zero or missing",
                   rocsparse_sptrsm_get_output(handle, solver.trsm(), rocsparse_sptrsm_output_zero_pivot_position,
                                               &position, sizeof position, nullptr));
    EXPECT_EQ(position, 1);
}

TEST_F(Spsv, TheAnalysisOutlivesNewValuesUnderTheSameIndexArrays) {
    const Values fresh(f64, {1, 1, 1});
    for (const auto interface : interfaces) {
        Solver solver(handle, interface, lower, rocsparse_format_csr);
        EXPECT_TRUE(same(solver.solution({2, 9}, true), {1, 2}));
        ASSERT_OK(rocsparse_csr_set_pointers(solver.mat, solver.arrays.ptr, solver.arrays.col, fresh));
        EXPECT_TRUE(same(solver.solution({2, 9}, false), {2, 7}));
    }
}

// There the solver has a descriptor of its own, to which callers expect the analysis to belong.
TEST_F(Spsv, TheAnalysisOutlivesTheDescriptorOfTheMatrix) {
    for (const auto interface : {described, hip}) {
        Solver solver(handle, interface, lower, rocsparse_format_csr);
        const auto policy = force;
        ASSERT_OK(rocsparse_sptrsv_set_input(handle, solver.trsv(), rocsparse_sptrsv_input_analysis_policy, &policy,
                                             sizeof policy, nullptr));
        const Columns x(f64, 2, 1, false, 0);
        const double one = 1;
        solver.prepare(&one, dnvec(x.values), dnvec(x.values));
        const Buffer vector_buffer = std::move(solver.buffer);
        solver.prepare(&one, describe(x), describe(x));
        for (const bool is_vector : {true, false}) {
            const DeviceCsr &a = solver.arrays;
            solver.mat = {};
            ASSERT_OK(rocsparse_create_csr_descr(solver.mat.out(), 2, 2, 3, a.ptr, a.col, a.val, a.ptr.type, a.col.type,
                                                 base0, f64));
            x.set({{2, 9}});
            EXPECT_OK(is_vector ? solver.run(compute, &one, dnvec(x.values), dnvec(x.values))
                                : solver.run(compute, &one, describe(x), describe(x)));
            EXPECT_TRUE(same(x.get()[0], {1, 2}));
        }
    }
}

TEST_F(Spsv, VectorsMayBeEmptyUntilTheSolve) {
    const double one = 1;
    for (const auto interface : interfaces) {
        Solver solver(handle, interface, lower, rocsparse_format_csr);
        solver.prepare(&one, dnvec(Values()), dnvec(Values()));
        EXPECT_TRUE(same(solver.solution({2, 9}, false), {1, 2}));
    }
}

// The buffer's guards are checked when it goes.
TEST_F(Spsv, MoreRightSidesThanTheBufferWasSizedForAreSolved) {
    Random random(1);
    const int64_t rows = 200, many = 64;
    const Matrix a = dominant(random, f64, band(rows, 3, 0));
    const double one = 1;
    for (const auto interface : interfaces) {
        Solver solver(handle, interface, a, rocsparse_format_csr);
        const Columns single(f64, rows, 1, false, 0), x(f64, rows, many, false, 0);
        solver.prepare(&one, describe(single), describe(single));
        std::vector<Numbers> b(many);
        for (Numbers &column : b) column = random.fractions(f64, rows);
        x.set(b);
        const int status = solver.run(compute, &one, describe(x), describe(x));
        if (interface == described && status != 0) { // It is told the buffer's size.
            EXPECT_REFUSED(invalid_size, "(buffer_size_in_bytes)", status);
            continue;
        }
        ASSERT_OK(status);
        const std::vector<Numbers> found = x.get();
        for (int64_t j = 0; j < many; ++j) EXPECT_TRUE(solves(a, {}, f64, 1, b[j], found[j]));
    }
}

TEST_F(Spsv, DenseMatricesMayHaveMoreRowsThanTheSystem) {
    const double one = 1;
    for (const auto interface : interfaces)
        for (const bool is_row_major : {false, true}) {
            Solver solver(handle, interface, lower, rocsparse_format_csr);
            const Columns x(f64, 3, 2, is_row_major, 0);
            x.set({{2, 9, 7}, {4, 6, 7}});
            solver.prepare(&one, describe(x), describe(x));
            ASSERT_OK(solver.run(compute, &one, describe(x), describe(x)));
            EXPECT_EQ(x.get(), (std::vector<Numbers>{{1, 2, 7}, {2, 1, 7}}));
        }
}

TEST_F(Spsv, AStencilIsSolvedInEveryOrderOfItsPoints) {
    const int64_t side = is_slow() ? 3 : 20, rows = side * side;
    Indices steps{-side, -1, 0, 1, side};
    Random random(2);
    do {
        Matrix a{rows, rows, {0}, {}, {}};
        for (int64_t i = 0; i < rows; ++i) {
            for (const int64_t step : steps)
                if (i + step >= 0 && i + step < rows) a.col.push_back(i + step);
            a.ptr.push_back(a.nnz());
        }
        a = dominant(random, f64, a);
        Solver solver(handle, random.pick(interfaces), a, rocsparse_format_csr);
        const Numbers b = random.fractions(f64, rows);
        for (const bool is_upper : {false, true}) {
            const Form form{is_upper, random.below(4) == 0, random.pick({op_n, op_n, op_t})};
            solver.set(form);
            EXPECT_TRUE(solves(a, form, f64, 1, b, solver.solution(b, true)));
        }
    } while (std::next_permutation(steps.begin(), steps.end()) && !HasFailure());
}

TEST_F(Spsv, HipsparseSaysThatASolveWithoutABufferLacksItsAnalysis) {
    Solver solver(handle, hip, lower, rocsparse_format_csc);
    const Columns x(f64, 2, 1, false, 0);
    const double one = 1;
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(spsvDescr) has not been through",
                       solver.run(compute, &one, dnvec(x.values), dnvec(x.values)));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(spsmDescr) has not been through",
                       solver.run(compute, &one, describe(x), describe(x)));
}

TEST_F(Spsv, NewPointersDiscardTheAnalysis) {
    Solver solver(handle, staged, lower, rocsparse_format_csr);
    const Values x(f64, {2, 9});
    const double one = 1;
    solver.prepare(&one, dnvec(x), dnvec(x));
    const DeviceCsr other(lower, f64);
    ASSERT_OK(rocsparse_csr_set_pointers(solver.mat, other.ptr, other.col, other.val));
    EXPECT_REFUSED(invalid_pointer, "(mat) has no analysis", solver.run(compute, &one, dnvec(x), dnvec(x)));
}

TEST_F(Spsv, RefusesOperandsThatDoNotFit) {
    const Values two(f64, {1, 1}), one(f64, {1}), single(f32, {1, 1});
    const Columns wide(f64, 2, 3, false, 0), narrow(f64, 2, 2, false, 0);
    for (const auto interface : {staged, described}) {
        Solver solver(handle, interface, lower, rocsparse_format_csr),
            oblong(handle, interface, sparse({{1, 1}}), rocsparse_format_csr);
        EXPECT_REFUSED(invalid_size, "must be square", oblong.run(size, one, dnvec(two), dnvec(two)));
        EXPECT_REFUSED(invalid_size, "(y)", solver.run(size, one, dnvec(two), dnvec(one)));
        EXPECT_REFUSED(not_implemented, "(x)", solver.run(size, one, dnvec(single), dnvec(two)));
        EXPECT_REFUSED(invalid_size, "right-hand sides", solver.run(size, one, describe(wide), describe(narrow)));
        const auto symmetric = rocsparse_matrix_type_symmetric;
        ASSERT_OK(rocsparse_spmat_set_attribute(solver.mat, rocsparse_spmat_matrix_type, &symmetric, sizeof symmetric));
        EXPECT_REFUSED(not_implemented, "triangular", solver.run(size, one, dnvec(two), dnvec(two)));
    }
}

TEST_F(Spsv, SptrsvChecksItsStagesAndInputs) {
    Solver solver(handle, described, lower, rocsparse_format_csr);
    const Values x(f64, {2, 9});
    const double one = 1;
    const int unknown = 99;
    EXPECT_REFUSED(invalid_value, "analysis has not been done", solver.run(compute, &one, dnvec(x), dnvec(x)));
    solver.prepare(&one, dnvec(x), dnvec(x));
    EXPECT_REFUSED(invalid_value, "been through already", solver.run(analysis, &one, dnvec(x), dnvec(x)));
    EXPECT_REFUSED(invalid_value, "this input is fixed",
                   rocsparse_sptrsv_set_input(handle, solver.trsv(), rocsparse_sptrsv_input_operation, &op_t,
                                              sizeof op_t, nullptr));
    --solver.bytes;
    EXPECT_REFUSED(invalid_size, "(buffer_size_in_bytes)", solver.run(compute, &one, dnvec(x), dnvec(x)));
    solver.bytes = 0;
    EXPECT_REFUSED(invalid_pointer, "(buffer)", solver.run(compute, &one, dnvec(x), dnvec(x)));
    solver.vector_descrs.clear();
    EXPECT_REFUSED(invalid_size, "(data_size_in_bytes)",
                   rocsparse_sptrsv_set_input(handle, solver.trsv(), rocsparse_sptrsv_input_alg, &unknown, 1, nullptr));
    Owned<rocsparse_error, rocsparse_destroy_error> error;
    EXPECT_REFUSED(invalid_value, "holds 99",
                   rocsparse_sptrsv_set_input(handle, solver.trsv(), rocsparse_sptrsv_input_operation, &unknown,
                                              sizeof unknown, error.out()));
    EXPECT_STREQ(rocsparse_error_get_message(error), lacuna_last_error());
}

TEST_F(Spsv, SptrsvAndSptrsmFollowNoDescriptorBeforeTheOtherChecks) {
    const AnyPointer any{reinterpret_cast<void *>(4)};
    const auto refuses = [&](auto size_query, auto run, auto stage) {
        size_t bytes = 0;
        const auto unknown = decltype(stage)(-1);
        EXPECT_REFUSED(invalid_value, "_stage)", size_query(handle, any, any, any, any, unknown, &bytes, nullptr));
        EXPECT_REFUSED(invalid_pointer, "(buffer_size_in_bytes)",
                       size_query(handle, any, any, any, any, stage, nullptr, nullptr));
        EXPECT_REFUSED(invalid_value, "_stage)", run(handle, any, any, any, any, unknown, 1, any, nullptr));
        EXPECT_REFUSED(invalid_pointer, "(buffer)", run(handle, any, any, any, any, stage, 1, nullptr, nullptr));
    };
    refuses(rocsparse_sptrsv_buffer_size, rocsparse_sptrsv, rocsparse_sptrsv_stage_compute);
    refuses(rocsparse_sptrsm_buffer_size, rocsparse_sptrsm, rocsparse_sptrsm_stage_compute);
}

} // namespace
