// The extra terms of rocsparse_v2_spmv.
#include "spmv_methods.hpp"

namespace {

using SpmvDescr = Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr>;

struct SpmvExtra : Library {
    template <class T> rocsparse_status set(rocsparse_spmv_input input, T value) {
        return rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr);
    }

    void start(rocsparse_datatype compute_type, rocsparse_operation op = op_n,
               rocsparse_spmv_alg alg = rocsparse_spmv_alg_default) {
        type = compute_type;
        descr = SpmvDescr();
        is_analysed = false;
        EXPECT_OK(rocsparse_create_spmv_descr(descr.out()));
        EXPECT_OK(set(rocsparse_spmv_input_alg, alg));
        EXPECT_OK(set(rocsparse_spmv_input_operation, op));
        EXPECT_OK(set(rocsparse_spmv_input_scalar_datatype, type));
        EXPECT_OK(set(rocsparse_spmv_input_compute_datatype, type));
    }

    // The factors and all descriptors are gone when this returns.
    rocsparse_status set_extra(const Numbers &gamma, const std::vector<const Values *> &z) {
        const Values on_device(type, gamma);
        std::string on_host = on_device.raw();
        rocsparse_pointer_mode mode{};
        EXPECT_OK(rocsparse_get_pointer_mode(handle, &mode));
        DnVec factors;
        EXPECT_OK(rocsparse_create_dnvec_descr(factors.out(), on_device.size(),
                                               mode == rocsparse_pointer_mode_host ? on_host.data() : on_device.data(),
                                               type));
        std::vector<DnVec> vectors;
        for (const Values *values : z) vectors.push_back(dnvec(*values));
        std::vector<rocsparse_const_dnvec_descr> list(vectors.begin(), vectors.end());
        return rocsparse_spmv_set_extra(handle, descr, int64_t(z.size()), factors, list.data(), nullptr);
    }

    rocsparse_status compute(Number alpha, rocsparse_spmat_descr a, const Values &x, Number beta, const Values &y) {
        const Scalar da(handle, type, alpha), db(handle, type, beta);
        const DnVec in = dnvec(x), out = dnvec(y);
        const auto run = [&](rocsparse_v2_spmv_stage stage) {
            size_t bytes = 0;
            EXPECT_OK(rocsparse_v2_spmv_buffer_size(handle, descr, a, in, out, stage, &bytes, nullptr));
            return rocsparse_v2_spmv(handle, descr, da, a, in, db, out, stage, bytes, Buffer(bytes), nullptr);
        };
        if (!std::exchange(is_analysed, true)) {
            EXPECT_OK(run(rocsparse_v2_spmv_stage_analysis));
        }
        const rocsparse_status status = run(rocsparse_v2_spmv_stage_compute);
        EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
        return status;
    }

    // Small integers make the reference exact. Whatever has a zero factor is NaN, and a term may be y itself.
    void expect_exact(Random &random, rocsparse_spmat_descr mat, const Matrix &applied) {
        const auto factor = [&](int one_in) { return random.below(one_in) ? random.small(type) : 0; };
        const auto vector_for = [&](Number scale) {
            return scale == 0.0 ? Numbers(applied.rows, not_a_number) : random.smalls(type, applied.rows);
        };
        const Number alpha = factor(8), beta = factor(2);
        const Numbers x = random.smalls(type, applied.cols), old = vector_for(beta);
        const Values y(type, old);
        Numbers gamma(random.pick({1, 1, 2, 5})), wanted = multiply(alpha, applied, x, beta, old);
        std::vector<Values> own(gamma.size());
        std::vector<const Values *> z;
        for (size_t k = 0; k < gamma.size(); ++k) {
            gamma[k] = factor(6);
            const bool is_y = beta != 0.0 && random.below(4) == 0;
            const Numbers term = is_y ? old : vector_for(gamma[k]);
            own[k] = Values(type, term);
            z.push_back(is_y ? &y : &own[k]);
            for (int64_t i = 0; i < applied.rows && gamma[k] != 0.0; ++i) wanted[i] += gamma[k] * term[i];
        }
        ASSERT_OK(set_extra(gamma, z));
        ASSERT_OK(compute(alpha, mat, Values(type, x), beta, y));
        EXPECT_TRUE(same(y.get(), wanted));
    }

    void TearDown() override {
        descr = SpmvDescr();
        Library::TearDown();
    }

    SpmvDescr descr;
    rocsparse_datatype type = f64;
    bool is_analysed = false;
};

const Matrix small = sparse({{1, 2}, {0, 3}});

TEST_F(SpmvExtra, GiveAResidualUntilTheyAreTurnedOffOrCleared) {
    const DeviceCsr a(small, f64);
    const Values x(f64, {1, 10}), b(f64, {100, 200}), y = Values::poisoned(f64, 2);
    const auto result = [&] {
        EXPECT_OK(compute(-1, a.mat, x, 0, y));
        return y.get();
    };
    start(f64);
    EXPECT_REFUSED(invalid_value, "no extra terms", set(rocsparse_spmv_input_enable_extra, int32_t(1)));
    ASSERT_OK(set_extra({1}, {&b}));
    EXPECT_TRUE(same(result(), {79, 170}));
    ASSERT_OK(set(rocsparse_spmv_input_enable_extra, int32_t(0)));
    EXPECT_TRUE(same(result(), {-21, -30}));
    ASSERT_OK(set(rocsparse_spmv_input_enable_extra, int32_t(1)));
    b.set({0, 50});
    EXPECT_TRUE(same(result(), {-21, 20}));
    for (int turn = 0; turn < 2; ++turn) ASSERT_OK(rocsparse_spmv_clear_extra(handle, descr, nullptr));
    EXPECT_TRUE(same(result(), {-21, -30}));
}

TEST_F(SpmvExtra, AreAddedInEveryFormat) {
    for_seeds(is_slow() ? 60 : 400, [&](Random &random) {
        const auto format =
            random.pick({rocsparse_format_csr, rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                         rocsparse_format_coo_aos, rocsparse_format_ell, rocsparse_format_sell, rocsparse_format_bsr});
        const auto op = format == rocsparse_format_bsr ? op_n : random.pick({op_n, op_n, op_t, op_c});
        start(random.pick(value_types), op);
        const Matrix a = random_matrix(random, type, random_size(random, 100), random_size(random, 100));
        const Layout how = Layout::any(random, format, type);
        expect_exact(random, Formatted(a, how).mat, apply(op, how.stored(a)));
    });
}

TEST_F(SpmvExtra, AreAddedOnceToARowThatIsSplit) {
    for_seeds(12, [&](Random &random) {
        start(f64, op_n, random.pick({rocsparse_spmv_alg_default, rocsparse_spmv_alg_csr_rowsplit}));
        Indices lengths(30);
        for (int64_t &length : lengths) length = random.pick({0, 1, 49, 1025, 6000});
        const Matrix a = with_row_lengths(random, f64, lengths, 6000);
        expect_exact(random, DeviceCsr(a, f64).mat, a);
    });
}

TEST_F(SpmvExtra, AreAddedByTheMethodsForStencils) {
    watch_methods();
    const int64_t rows = is_on_gpu() ? 220000 : 2000;
    Matrix a{rows, rows, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        for (const int64_t j : {i - 40, i - 1, i, i + 1, i + 40})
            if (j >= 0 && j < rows) a.col.push_back(j);
        a.ptr.push_back(a.nnz());
    }
    for (const bool is_fixed : {false, true})
        for_seeds(6, [&](Random &random) {
            start(f64);
            a.val = random.smalls(type, a.nnz());
            const DeviceCsr device(a, type);
            ASSERT_OK(lacuna_spmat_set_fixed_pattern(device.mat, is_fixed));
            expect_exact(random, device.mat, a);
        });
    EXPECT_TRUE(ran(by_target({"csrmv: bands", "csrmv: diagonals"}, {"csrmv: cpu rows", "csrmv: cpu diagonals"})));
}

TEST_F(SpmvExtra, AreAddedOnceForASymmetricMatrix) {
    Random random(1);
    const DeviceCsr a(small, f64);
    set_attribute(a.mat, rocsparse_spmat_matrix_type, rocsparse_matrix_type_symmetric);
    start(f64);
    for (int turn = 0; turn < 5; ++turn) expect_exact(random, a.mat, sparse({{1, 2}, {2, 3}}));
}

TEST_F(SpmvExtra, HaveTheComputeTypeWhereTheOperandsAreNarrower) {
    const rocsparse_datatype all[][3] = {{i8, i32, i32}, {i8, f32, f32}, {f16, f16, f32}, {bf16, f32, f32}};
    for (const auto &[in, out, sums] : all)
        for (const auto op : {op_n, op_t}) {
            start(sums, op);
            const Values z(sums, {10, 20}), y(out, {1, 2});
            ASSERT_OK(set_extra({2}, {&z}));
            ASSERT_OK(compute(1, DeviceCsr(apply(op, small), in).mat, Values(in, {1, 1}), 3, y));
            EXPECT_TRUE(same(y.get(), {26, 49}));
        }
}

TEST_F(SpmvExtra, AScalarVectorSaysItselfWhereGammaIs) {
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    start(f64);
    const double two = 2;
    DnVec gamma;
    ASSERT_OK(rocsparse_dnvec_descr_create_scalar(handle, gamma.out(), rocsparse_pointer_mode_host, f64, &two, nullptr,
                                                  nullptr));
    const Values z(f64, {10, 20}), y = Values::poisoned(f64, 2);
    const DnVec term = dnvec(z);
    rocsparse_const_dnvec_descr list = term;
    ASSERT_OK(rocsparse_spmv_set_extra(handle, descr, 1, gamma, &list, nullptr));
    ASSERT_OK(compute(1, DeviceCsr(small, f64).mat, Values(f64, {1, 1}), 0, y));
    EXPECT_TRUE(same(y.get(), {23, 43}));
}

TEST_F(SpmvExtra, ARefusalKeepsTheEarlierTerms) {
    const DeviceCsr a(small, f64);
    const Values z(f64, {10, 20}), shorter(f64, {1}), single(f32, {1, 2}), x(f64, {1, 1}), y(f64, {7, 7});
    ASSERT_OK(rocsparse_create_spmv_descr(descr.out()));
    EXPECT_REFUSED(invalid_value, "(descr)", set_extra({1}, {&z}));
    start(f64);
    ASSERT_OK(set_extra({1}, {&shorter}));
    EXPECT_REFUSED(invalid_size, "extra terms of 1 elements", compute(1, a.mat, x, 0, y));
    EXPECT_TRUE(same(y.get(), {7, 7}));

    ASSERT_OK(set_extra({1}, {&z}));
    EXPECT_REFUSED(invalid_size, "(gamma_vec)", set_extra({1, 2}, {&z}));
    EXPECT_REFUSED(invalid_size, "(z_vecs)", set_extra({1, 2}, {&z, &shorter}));
    EXPECT_REFUSED(invalid_value, "(z_vecs)", set_extra({1}, {&single}));
    ASSERT_OK(set(rocsparse_spmv_input_scalar_datatype, f32));
    EXPECT_REFUSED(invalid_value, "(gamma_vec)", set_extra({1}, {&z}));
    type = f32;
    EXPECT_REFUSED(not_implemented, "(descr)", set_extra({1}, {&z}));
    ASSERT_OK(compute(1, a.mat, x, 0, y));
    EXPECT_TRUE(same(y.get(), {13, 23}));
}

} // namespace
