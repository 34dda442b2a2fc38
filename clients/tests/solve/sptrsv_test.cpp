// What sptrsv has beyond spsv: batches, singularity reports and diagonal solves. Also solves on ELL.
#include "batches.hpp"
#include "support/refusals.hpp"

namespace {

constexpr rocsparse_format formats[] = {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                                        rocsparse_format_ell};
constexpr auto analysis = rocsparse_sptrsv_stage_analysis, compute = rocsparse_sptrsv_stage_compute;

struct Vectors {
    Vectors(rocsparse_datatype type, const std::vector<Numbers> &members, int64_t gap = 1)
        : length(int64_t(members[0].size())), stride(length + gap), val(type, strided(members, stride)) {
        EXPECT_OK(rocsparse_create_dnvec_descr(descr.out(), length, val, type));
        if (members.size() > 1) {
            EXPECT_OK(rocsparse_dnvec_set_strided_batch(descr, rocsparse_int(members.size()), stride));
        }
    }
    Numbers get(int member = 0) const { return member_of(val.get(), member, stride, length); }

    int64_t length, stride;
    Values val;
    DnVec descr;
};

// A batch of matrices with one pattern, and a descriptor of sptrsv. The index arrays are there only once.
struct Systems {
    Systems(rocsparse_handle its_handle, const std::vector<Matrix> &matrices, const Layout &layout = {}, Form form = {})
        : handle(its_handle), a(matrices[0], layout), alpha(handle, layout.type, 1) {
        std::vector<Numbers> stored;
        for (const Matrix &matrix : matrices) stored.push_back(Formatted(matrix, layout).values);
        const auto stride = int64_t(stored[0].size()) + 2;
        val = Values(layout.type, strided(stored, stride));
        if (val.size() > 0) {
            EXPECT_OK(rocsparse_spmat_set_values(a.mat, val));
        }
        EXPECT_OK(rocsparse_csr_set_strided_batch(a.mat, rocsparse_int(matrices.size()), 0, stride));
        set_attribute(a.mat, rocsparse_spmat_fill_mode, form.fill());
        set_attribute(a.mat, rocsparse_spmat_diag_type, form.diag());
        EXPECT_OK(rocsparse_sptrsv_descr_create(handle, &descr, nullptr));
        EXPECT_OK(set(rocsparse_sptrsv_input_operation, form.op));
    }
    Systems(const Systems &) = delete;
    ~Systems() { EXPECT_OK(rocsparse_sptrsv_descr_destroy(handle, descr, nullptr)); }

    template <class T> int set(rocsparse_sptrsv_input input, T value) const {
        return rocsparse_sptrsv_set_input(handle, descr, input, &value, sizeof value, nullptr);
    }
    int run(rocsparse_sptrsv_stage stage, const Vectors &x, const Vectors &y) {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, descr, rocsparse_sptrsv_input_scalar_alpha, alpha, sizeof(void *),
                                             nullptr));
        EXPECT_OK(rocsparse_sptrsv_buffer_size(handle, descr, a.mat, x.descr, y.descr, stage, &bytes, nullptr));
        buffer = Buffer(bytes, 1);
        return rocsparse_sptrsv(handle, descr, a.mat, x.descr, y.descr, stage, bytes, buffer, nullptr);
    }
    Reports reports(int members) const {
        return reports_of(handle, members, [&](bool positions, void *data, size_t bytes) {
            const auto output =
                positions ? rocsparse_sptrsv_output_singularity_position : rocsparse_sptrsv_output_singularity;
            return rocsparse_sptrsv_get_output(handle, descr, output, data, bytes, nullptr);
        });
    }

    rocsparse_handle handle;
    Formatted a;
    Values val;
    Scalar alpha;
    rocsparse_sptrsv_descr descr = nullptr;
    Buffer buffer;
};

Layout any_layout(Random &random) {
    Layout layout = Layout::any(random, random.pick(formats), random.pick(value_types));
    layout.padding = not_a_number;
    return layout;
}

struct Sptrsv : Library {
    // The matrices and the right-hand sides each have that many members, or by chance one.
    void expect_solved(Random &random, const Matrix &pattern, const Layout &layout, int members, Form form) {
        const auto type = layout.type;
        std::vector<Matrix> a(random.below(4) ? members : 1);
        std::vector<Numbers> b(random.below(4) ? members : 1);
        for (Matrix &matrix : a) matrix = dominant(random, type, pattern);
        for (Numbers &side : b) side = random.fractions(type, pattern.rows);
        Systems systems(handle, a, layout, form);
        const Number alpha = random.small(type);
        systems.alpha = Scalar(handle, type, alpha);
        const Vectors x(type, b, random.below(3)),
            apart(type, std::vector<Numbers>(members, Numbers(pattern.rows, not_a_number)));
        const Vectors &y = int(b.size()) == members && random.coin() ? x : apart;
        ASSERT_OK(systems.run(analysis, x, y));
        ASSERT_OK(systems.run(compute, x, y));
        for (int k = 0; k < members; ++k)
            EXPECT_TRUE(solves(a[k % a.size()], form, type, alpha, b[k % b.size()], y.get(k))) << "member " << k;
        EXPECT_EQ(systems.reports(members), Reports(members, {regular, -1}));
    }
};

TEST_F(Sptrsv, RandomBatchesHaveSmallResiduals) {
    for_seeds(is_slow() ? 60 : 160, [&](Random &random) {
        const Layout layout = any_layout(random);
        const int members = random.pick({1, 1, 2, 3, 9});
        const int64_t rows = random_size(random, (is_slow() || layout.has_padding() ? 300 : 1200) / members);
        expect_solved(random, with_diagonal(random_matrix(random, layout.type, rows, rows)), layout, members,
                      Form::by_chance(random));
    });
}

TEST_F(Sptrsv, EachMethodTakesABatch) {
    watch_methods();
    Random random(1);
    const int64_t wide = 3000;
    Rows two_levels(2 * wide);
    for (int64_t i = 0; i < 2 * wide; ++i) two_levels[i] = {i % wide, i};
    const bool on_cpu = !is_on_gpu() && !is_emulated();
    expect_solved(random, pattern_of(two_levels), {}, 3, {});
    EXPECT_TRUE(ran({on_cpu ? "trsv: cpu by rows" : "trsv: through global memory"}));
    expect_solved(random, band(30, 2, 0), {}, is_slow() ? 5 : 300, {});
    EXPECT_TRUE(ran({on_cpu ? "trsv: cpu by rows" : "trsv: through shared memory, by level"}));
    expect_solved(random, arrows(600, {0, 300, 599}), {}, 3, {false, false, op_t});
}

TEST_F(Sptrsv, EachMemberReportsItsFirstBadPivot) {
    // Row 2 has no diagonal entry.
    const auto with = [](Number first, Number second) {
        return Matrix{3, 3, {0, 1, 2, 3}, {0, 1, 1}, {first, second, 1}};
    };
    for_seeds(16, [&](Random &random) {
        const Layout layout = any_layout(random);
        const int64_t base = layout.base;
        Systems systems(handle, {with(1, 1), with(1, 0), with(0, 0)}, layout,
                        {random.coin(), false, random.pick(operations)});
        const Vectors x(layout.type, {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}});
        ASSERT_OK(systems.run(analysis, x, x));
        EXPECT_EQ(systems.reports(3), Reports(3, {symbolic, 2 + base}));
        ASSERT_OK(systems.run(compute, x, x));
        EXPECT_EQ(systems.reports(3), (Reports{{symbolic, 2 + base}, {exact, 1 + base}, {exact, base}}));

        int64_t least = -7;
        ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
        EXPECT_REFUSED(zero_pivot, "zero or missing",
                       rocsparse_sptrsv_get_output(handle, systems.descr, rocsparse_sptrsv_output_zero_pivot_position,
                                                   &least, sizeof least, nullptr));
        EXPECT_EQ(least, base);
    });
}

TEST_F(Sptrsv, TheBatchMayGrowAfterTheAnalysis) {
    Systems systems(handle, {sparse({{2, 0}, {1, 4}})});
    const Vectors none(f64, {{}}), x(f64, {{2, 9}, {4, 6}, {6, 7}});
    ASSERT_OK(systems.run(analysis, none, none));
    ASSERT_OK(systems.run(compute, x, x));
    EXPECT_TRUE(same(x.get(2), {3, 1}));
    EXPECT_EQ(systems.reports(3), Reports(3, {regular, -1}));
}

TEST_F(Sptrsv, ADiagonalSolveReadsOnlyTheDiagonalAndDividesABadOneByOne) {
    const Number nan = not_a_number, i(0, 1);
    // Row 3 has no diagonal entry.
    const auto with = [&](Number second) {
        return Matrix{4, 4, {0, 2, 4, 5, 6}, {0, 1, 0, 1, 2, 0}, {2.0 * i, nan, nan, second, -4, nan}};
    };
    for_seeds(24, [&](Random &random) {
        Layout layout = any_layout(random);
        layout.type = random.pick({c32, c64});
        const Form form = Form::by_chance(random);
        Systems systems(handle, {with(8), with(0)}, layout, form);
        systems.alpha = Scalar(handle, layout.type, 2);
        const Vectors x(layout.type, {{4, 4, 4, 4}}), y(layout.type, {Numbers(4, nan), Numbers(4, nan)});
        ASSERT_OK(systems.run(analysis, x, y));
        ASSERT_OK(systems.set(rocsparse_sptrsv_input_solve_mode, rocsparse_solve_mode_diagonal));
        ASSERT_OK(systems.run(compute, x, y));
        EXPECT_TRUE(same(y.get(0), {(form.op == op_c ? 4.0 : -4.0) * i, 1, -2, 8}));
        ASSERT_OK(systems.set(rocsparse_sptrsv_input_diagonal_modifier, rocsparse_diagonal_modifier_absolute));
        ASSERT_OK(systems.run(compute, x, y));
        EXPECT_TRUE(near(y.get(1), {4, 8, 2, 8}, 4 * epsilon_of(layout.type)));
        EXPECT_EQ(systems.reports(2), (Reports{{symbolic, 3 + layout.base}, {exact, 1 + layout.base}}));
    });
}

TEST_F(Sptrsv, OneDescriptorAppliesLAndDInTurnAndTheModifierLeavesLAlone) {
    Systems systems(handle, {sparse({{-2, 0}, {3, 4}})}, {}, {false, true});
    const Vectors x(f64, {{2, 14}});
    ASSERT_OK(systems.set(rocsparse_sptrsv_input_solve_mode, rocsparse_solve_mode_diagonal));
    ASSERT_OK(systems.set(rocsparse_sptrsv_input_diagonal_modifier, rocsparse_diagonal_modifier_absolute));
    ASSERT_OK(systems.run(analysis, x, x));
    ASSERT_OK(systems.run(compute, x, x));
    EXPECT_TRUE(same(x.get(), {1, 3.5}));
    ASSERT_OK(systems.set(rocsparse_sptrsv_input_solve_mode, rocsparse_solve_mode_triangular));
    ASSERT_OK(systems.run(compute, x, x));
    EXPECT_TRUE(same(x.get(), {1, 0.5}));
    set_attribute(systems.a.mat, rocsparse_spmat_diag_type, rocsparse_diag_type_non_unit);
    ASSERT_OK(systems.run(compute, x, x));
    EXPECT_TRUE(same(x.get(), {-0.5, 0.5}));
    EXPECT_REFUSED(invalid_value, "holds 2", systems.set(rocsparse_sptrsv_input_solve_mode, 2));
}

TEST_F(Sptrsv, SptrsmSolvesWithTheDiagonalInEitherOrder) {
    const DeviceCsr a(sparse({{2, 0}, {7, -4}}), f64);
    const double one = 1;
    const auto mode = rocsparse_solve_mode_diagonal;
    for (const int orders : {0, 1, 2, 3}) {
        const Columns b(f64, 2, 3, orders & 1, 1), x(f64, 2, 3, orders & 2, 1);
        b.set({{2, 4}, {4, 8}, {6, 12}});
        DnMat dense[2];
        for (const Columns *c : {&b, &x})
            ASSERT_OK(rocsparse_create_dnmat_descr(dense[c == &x].out(), 2, 3, c->ld, c->values, f64,
                                                   c->row_major ? rocsparse_order_row : rocsparse_order_column));
        Owned<rocsparse_sptrsm_descr, rocsparse_destroy_sptrsm_descr> descr;
        ASSERT_OK(rocsparse_create_sptrsm_descr(descr.out()));
        ASSERT_OK(
            rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_scalar_alpha, &one, sizeof &one, nullptr));
        ASSERT_OK(
            rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_solve_mode, &mode, sizeof mode, nullptr));
        const Buffer buffer(1 << 12);
        for (const auto stage : {rocsparse_sptrsm_stage_analysis, rocsparse_sptrsm_stage_compute})
            ASSERT_OK(
                rocsparse_sptrsm(handle, descr, a.mat, dense[0], dense[1], stage, buffer.bytes(), buffer, nullptr));
        EXPECT_EQ(x.get(), (std::vector<Numbers>{{1, -1}, {2, -2}, {3, -3}}));
    }
}

TEST_F(Sptrsv, EllMayHaveItsColumnsInAnyOrderOrOnlyPadding) {
    Layout layout{rocsparse_format_ell};
    layout.spare_slots = 1;
    for (const auto op : {op_n, op_t}) {
        Systems systems(handle, {sparse({{2, 0, 0}, {1, 4, 0}, {0, 0, 1}})}, layout, {false, false, op});
        systems.a.minor.set({-1, 1, -1, -1, -1, 2, 0, 0, -1});
        systems.val.set({not_a_number, 4, not_a_number, not_a_number, not_a_number, 1, 2, 1, not_a_number});
        const Vectors x(f64, {op == op_n ? Numbers{2, 9, 3} : Numbers{4, 8, 3}});
        ASSERT_OK(systems.run(analysis, x, x));
        ASSERT_OK(systems.run(compute, x, x));
        EXPECT_TRUE(same(x.get(), {1, 2, 3}));
        for (layout.spare_slots = 0; layout.spare_slots < 2; ++layout.spare_slots) {
            Systems empty(handle, {sparse({{0, 0, 0}, {0, 0, 0}, {0, 0, 0}})}, layout, {false, true, op});
            ASSERT_OK(empty.run(analysis, x, x));
            ASSERT_OK(empty.run(compute, x, x));
            EXPECT_TRUE(same(x.get(), {1, 2, 3}));
        }
        layout.spare_slots = 1;
    }
}

TEST_F(Sptrsv, RefusesBatchesThatDoNotFit) {
    const Matrix a = sparse({{1, 0}, {1, 1}});
    Systems systems(handle, {a, a});
    const Vectors one(f64, {{1, 1}}), two(f64, {{1, 1}, {1, 1}}), three(f64, {{1, 1}, {1, 1}, {1, 1}});
    rocsparse_int count = 0;
    int64_t stride = -7;
    ASSERT_OK(rocsparse_dnvec_get_strided_batch(one.descr, &count, &stride));
    EXPECT_TRUE(count == 1 && stride == 0);
    ASSERT_OK(rocsparse_dnvec_get_strided_batch(two.descr, &count, &stride));
    EXPECT_TRUE(count == 2 && stride == 3);

    ASSERT_OK(systems.run(analysis, two, two));
    EXPECT_REFUSED(invalid_size, "(A) has 2 members, but must have 1 or the 1 of y", systems.run(compute, one, one));
    EXPECT_REFUSED(invalid_size, "(x) has 3 members", systems.run(compute, three, two));
    ASSERT_OK(rocsparse_dnvec_set_strided_batch(two.descr, 2, 1));
    EXPECT_REFUSED(invalid_size, "(y) has the batch stride 1", systems.run(compute, one, two));
    EXPECT_REFUSED(invalid_size, "(batch_count)", rocsparse_dnvec_set_strided_batch(two.descr, 0, 2));
}

TEST_F(Sptrsv, NoOtherRoutineTakesABatchOfVectors) {
    const DeviceCsr a(sparse({{1, 0}, {1, 1}}), f64);
    const Vectors one(f64, {{1, 1}}), two(f64, {{1, 1}, {1, 1}});
    const Ints index({0});
    SpVec x;
    ASSERT_OK(rocsparse_create_spvec_descr(x.out(), 2, 1, index, one.val, index.type, base0, f64));
    double scalar = 1;
    size_t bytes = 0;
    rocsparse_int sweeps = 1;
    EXPECT_REFUSED(not_implemented, "(y) is a batch",
                   rocsparse_spsv(handle, op_n, &scalar, a.mat, one.descr, two.descr, f64, rocsparse_spsv_alg_default,
                                  rocsparse_spsv_stage_buffer_size, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(x) is a batch",
                   rocsparse_spitsv(handle, &sweeps, nullptr, nullptr, op_n, &scalar, a.mat, two.descr, one.descr, f64,
                                    rocsparse_spitsv_alg_default, rocsparse_spitsv_stage_buffer_size, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(x) is a batch",
                   rocsparse_spmv(handle, op_n, &scalar, a.mat, two.descr, &scalar, one.descr, f64,
                                  rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, &bytes, nullptr));
    EXPECT_REFUSED(not_implemented, "(y) is a batch", rocsparse_gather(handle, two.descr, x));
    EXPECT_REFUSED(not_implemented, "(y) is a batch", rocsparse_scatter(handle, x, two.descr));
    EXPECT_REFUSED(not_implemented, "(y) is a batch", rocsparse_axpby(handle, &scalar, x, &scalar, two.descr));
    EXPECT_REFUSED(not_implemented, "(y) is a batch", rocsparse_rot(handle, &scalar, &scalar, x, two.descr));
    EXPECT_REFUSED(not_implemented, "(y) is a batch",
                   rocsparse_spvv(handle, op_n, x, two.descr, &scalar, f64, &bytes, one.val));
}

} // namespace
