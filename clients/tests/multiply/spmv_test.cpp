#include "support/support.hpp"

namespace {

constexpr auto size_stage = rocsparse_spmv_stage_buffer_size, preprocess = rocsparse_spmv_stage_preprocess,
               compute = rocsparse_spmv_stage_compute;
constexpr rocsparse_spmv_alg csr_algorithms[] = {rocsparse_spmv_alg_default, rocsparse_spmv_alg_csr_adaptive,
                                                 rocsparse_spmv_alg_csr_rowsplit, rocsparse_spmv_alg_csr_lrb,
                                                 rocsparse_spmv_alg_csr_nnzsplit};

struct Types {
    rocsparse_datatype a, x, y;
};
constexpr Types all_types[] = {{f32, f32, f32}, {f64, f64, f64}, {c32, c32, c32}, {c64, c64, c64},
                               {i8, i8, i32},   {i8, i8, f32},   {f16, f16, f32}, {bf16, bf16, f32},
                               {f32, f64, f64}, {f32, c32, c32}, {f64, c64, c64}, {c32, c64, c64}};

// P = [1 2; 0 3] and x = (1, 1), in double.
struct Spmv : Library {
    DeviceCsr p{sparse({{1, 2}, {0, 3}}), f64};
    Values x{f64, {1, 1}}, y{f64, {not_a_number, infinity}};
    DnVec x_descr = dnvec(x), y_descr = dnvec(y);
    double one = 1, zero = 0;
    size_t bytes = 99;

    void TearDown() override {
        p.mat = {};
        Library::TearDown();
    }

    rocsparse_status run(rocsparse_spmv_stage stage, rocsparse_operation op = op_n, void *buffer = nullptr,
                         rocsparse_spmv_alg alg = rocsparse_spmv_alg_default) {
        return rocsparse_spmv(handle, op, &one, p.mat, x_descr, &zero, y_descr, f64, alg, stage, &bytes, buffer);
    }
};

TEST_F(Spmv, MatchesTheReferenceForEveryTypeWidthAndOperation) {
    Random random(1);
    for (const Types types : all_types) {
        for (const Widths widths : all_widths) {
            for (const auto op : operations) {
                SCOPED_TRACE(testing::Message() << types.a << " " << types.x << " " << types.y << ", widths "
                                                << widths.ptr << " " << widths.ind << ", op " << op);
                ASSERT_OK(rocsparse_set_pointer_mode(handle, random.pick(pointer_modes)));
                Indices lengths(random.between(1, 300));
                for (int64_t &length : lengths) length = random.below(12);
                lengths[random.below(int64_t(lengths.size()))] = 2500;
                const Matrix a = with_row_lengths(random, types.a, lengths, 2500), applied = apply(op, a);
                const DeviceCsr device(a, types.a, random.pick(bases), widths);
                const Values in(types.x, random.smalls(types.x, applied.cols)),
                    out(types.y, random.smalls(types.y, applied.rows));
                const Scalar alpha(handle, types.y, random.small(types.y)),
                    beta(handle, types.y, random.small(types.y));
                const Numbers wanted = multiply(alpha.get(), applied, in.get(), beta.get(), out.get());
                const auto alg = random.pick(csr_algorithms);
                const auto stage = [&](rocsparse_spmv_stage which, void *buffer) {
                    return rocsparse_spmv(handle, op, alpha, device.mat, dnvec(in), beta, dnvec(out), types.y, alg,
                                          which, &bytes, buffer);
                };
                ASSERT_OK(stage(size_stage, nullptr));
                const Buffer buffer(bytes);
                if (random.coin()) {
                    ASSERT_OK(stage(preprocess, buffer));
                }
                buffer.poison();
                ASSERT_OK(stage(compute, buffer));
                ASSERT_TRUE(same(out.get(), wanted));
            }
        }
    }
}

// Values of every size start at every place within 16 bytes, since the bands of rows have odd lengths.
TEST_F(Spmv, AStencilIsRightForEveryType) {
    Random random(2);
    const int64_t size = is_on_gpu() ? 330000 : 4000;
    Matrix a{size, size, {0}, {}, {}};
    for (int64_t i = 0; i < size; ++i) {
        for (int64_t j = std::max<int64_t>(i - 1, 0); j <= std::min(i + 1, size - 1); ++j)
            if (j != i || i % 256 != 5) a.col.push_back(j);
        a.ptr.push_back(a.nnz());
    }
    for (const Types types : all_types) {
        SCOPED_TRACE(testing::Message() << types.a << " " << types.x << " " << types.y);
        a.val = random.smalls(types.a, a.nnz());
        const DeviceCsr device(a, types.a, random.pick(bases), random.pick(all_widths));
        const Values in(types.x, random.smalls(types.x, size)), out = Values::poisoned(types.y, size);
        const Scalar alpha(handle, types.y, 2), beta(handle, types.y, 0);
        for (const auto op : {op_n, op_t}) {
            for (const auto stage : {preprocess, compute})
                ASSERT_OK(rocsparse_spmv(handle, op, alpha, device.mat, dnvec(in), beta, dnvec(out), types.y,
                                         rocsparse_spmv_alg_default, stage, &bytes, Buffer(256)));
            EXPECT_TRUE(same(out.get(), multiply(2, apply(op, a), in.get(), 0, Numbers(size))));
        }
    }
}

TEST_F(Spmv, NoAlgorithmReadsYWhenBetaIsZero) {
    for (const auto alg : csr_algorithms) {
        y.set({not_a_number, infinity});
        ASSERT_OK(run(preprocess, op_n, nullptr, alg));
        ASSERT_OK(run(compute, op_n, nullptr, alg));
        EXPECT_TRUE(same(y.get(), {3, 3}));
    }
}

TEST_F(Spmv, OneHipsparseDescriptorServesPlainAndTransposedInTurn) {
    for (const auto alg : {HIPSPARSE_SPMV_ALG_DEFAULT, HIPSPARSE_SPMV_CSR_ALG1, HIPSPARSE_SPMV_CSR_ALG2}) {
        for (const auto op : {op_n, op_t, op_n}) {
            ASSERT_OK(hipsparseSpMV_bufferSize(handle, hip_operation(op), &one, hip_spmat(p.mat), x_descr, &zero,
                                               y_descr, HIP_R_64F, alg, &bytes));
            const Buffer buffer(bytes);
            if (alg != HIPSPARSE_SPMV_ALG_DEFAULT) {
                ASSERT_OK(hipsparseSpMV_preprocess(handle, hip_operation(op), &one, hip_spmat(p.mat), x_descr, &zero,
                                                   y_descr, HIP_R_64F, alg, buffer));
            }
            ASSERT_OK(hipsparseSpMV(handle, hip_operation(op), &one, hip_spmat(p.mat), x_descr, &zero, y_descr,
                                    HIP_R_64F, alg, buffer));
            EXPECT_TRUE(same(y.get(), op == op_n ? Numbers{3, 3} : Numbers{1, 5}));
        }
    }
}

TEST_F(Spmv, ComputingStartsNoAnalysis) {
    const size_t before = lacuna_device_bytes_held();
    lacuna_device_bytes_peak(1);
    ASSERT_OK(run(compute));
    EXPECT_EQ(lacuna_device_bytes_peak(0), before);
}

TEST_F(Spmv, NewPointersOrANewPreprocessDropTheOldPattern) {
    const Ints other({0, 1, 0});
    ASSERT_OK(run(preprocess));
    x.set({1, 10});
    ASSERT_OK(rocsparse_csr_set_pointers(p.mat, p.ptr, other, p.val));
    ASSERT_OK(run(compute));
    EXPECT_TRUE(same(y.get(), {21, 3}));
    ASSERT_OK(run(preprocess));
    other.set({0, 1, 1});
    ASSERT_OK(run(preprocess));
    ASSERT_OK(run(compute));
    EXPECT_TRUE(same(y.get(), {21, 30}));
}

TEST_F(Spmv, AGraphSeesNewValuesAndOutlivesASecondPreprocess) {
    ASSERT_OK(run(preprocess));
    for (const auto op : {op_n, op_t}) {
        const auto launch = capture([&] {
            EXPECT_OK(run(size_stage, op));
            EXPECT_OK(run(compute, op));
        });
        ASSERT_OK(run(preprocess, op));
        for (const double scale : {1, 2}) {
            p.val.set({scale, 2 * scale, 3 * scale});
            launch();
            EXPECT_TRUE(same(y.get(), op == op_n ? Numbers{3 * scale, 3 * scale} : Numbers{scale, 5 * scale}));
        }
    }
}

TEST_F(Spmv, AHandleCanTakeAStreamThatIsBeingCaptured) {
    Owned<rocsparse_handle, rocsparse_destroy_handle> second;
    ASSERT_OK(rocsparse_create_handle(second.out()));
    capture([&] {
        EXPECT_OK(rocsparse_set_stream(second, stream));
        EXPECT_OK(rocsparse_spmv(second, op_n, &one, p.mat, x_descr, &zero, y_descr, f64, rocsparse_spmv_alg_default,
                                 compute, unused_size, nullptr));
    })();
    EXPECT_TRUE(same(y.get(), {3, 3}));
}

TEST_F(Spmv, OneHandleOnTwoBusyStreamsKeepsLongRowsApart) {
    Random random(2);
    const Matrix a = with_row_lengths(random, f64, Indices(8, 9000), 9000);
    const DeviceCsr device(a, f64);
    hipStream_t streams[2] = {stream};
    ASSERT_EQ(hipStreamCreateWithFlags(&streams[1], hipStreamNonBlocking), hipSuccess);
    const Values in[] = {{f64, random.smalls(f64, 9000)}, {f64, random.smalls(f64, 9000)}},
                 out[] = {{f64, Numbers(8)}, {f64, Numbers(8)}};
    const int rounds = is_on_gpu() ? 200 : 2;
    for (int call = 0; call < 2 * rounds; ++call) {
        ASSERT_OK(rocsparse_set_stream(handle, streams[call % 2]));
        ASSERT_OK(rocsparse_spmv(handle, op_n, &one, device.mat, dnvec(in[call % 2]), &one, dnvec(out[call % 2]), f64,
                                 rocsparse_spmv_alg_default, compute, unused_size, nullptr));
    }
    for (const int k : {0, 1}) EXPECT_TRUE(same(out[k].get(), multiply(rounds, a, in[k].get(), 0, Numbers(8))));
    EXPECT_EQ(hipStreamDestroy(streams[1]), hipSuccess);
}

TEST_F(Spmv, TakesTheMatrixTypeFromTheDescriptor) {
    auto type = rocsparse_matrix_type_symmetric;
    ASSERT_OK(rocsparse_spmat_set_attribute(p.mat, rocsparse_spmat_matrix_type, &type, sizeof type));
    ASSERT_OK(run(compute));
    EXPECT_TRUE(same(y.get(), {3, 5}));
    type = rocsparse_matrix_type_hermitian;
    ASSERT_OK(rocsparse_spmat_set_attribute(p.mat, rocsparse_spmat_matrix_type, &type, sizeof type));
    EXPECT_REFUSED(not_implemented, "Hermitian", run(compute));
}

TEST_F(Spmv, RefusesACountWithoutArrays) {
    DeviceCsr empty(sparse({{0, 0}, {0, 0}}), f64);
    ASSERT_OK(rocsparse_spmat_set_nnz(empty.mat, 1));
    EXPECT_REFUSED(invalid_pointer, "null array",
                   rocsparse_spmv(handle, op_n, &one, empty.mat, x_descr, &zero, y_descr, f64,
                                  rocsparse_spmv_alg_default, compute, unused_size, nullptr));
}

TEST_F(Spmv, NamesEachBadArgument) {
    const auto alg = rocsparse_spmv_alg_default;
    const Values single(f32, {1, 1}), shorter(f64, {1});
    EXPECT_REFUSED(invalid_value, "(alg)", run(compute, op_n, nullptr, rocsparse_spmv_alg_ell));
    EXPECT_REFUSED(invalid_value, "(stage)", run(rocsparse_spmv_stage(4)));
    EXPECT_REFUSED(
        invalid_pointer, "(mat)",
        rocsparse_spmv(handle, op_n, &one, nullptr, x_descr, &zero, y_descr, f64, alg, compute, unused_size, nullptr));
    EXPECT_REFUSED(
        invalid_pointer, "(buffer_size)",
        rocsparse_spmv(handle, op_n, &one, p.mat, x_descr, &zero, y_descr, f64, alg, size_stage, nullptr, nullptr));
    EXPECT_REFUSED(
        not_implemented, "(compute_type)",
        rocsparse_spmv(handle, op_n, &one, p.mat, x_descr, &zero, y_descr, f32, alg, compute, unused_size, nullptr));
    EXPECT_REFUSED(not_implemented, "x of f32",
                   rocsparse_spmv(handle, op_n, &one, p.mat, dnvec(single), &zero, y_descr, f64, alg, compute,
                                  unused_size, nullptr));
    EXPECT_REFUSED(invalid_size, "(x) has size 1",
                   rocsparse_spmv(handle, op_n, &one, p.mat, dnvec(shorter), &zero, y_descr, f64, alg, compute,
                                  unused_size, nullptr));
    EXPECT_REFUSED(invalid_size, "(y) has size 1",
                   rocsparse_spmv(handle, op_n, &one, p.mat, x_descr, &zero, dnvec(shorter), f64, alg, compute,
                                  unused_size, nullptr));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(alg)",
                       hipsparseSpMV(handle, hip_operation(op_n), &one, hip_spmat(p.mat), x_descr, &zero, y_descr,
                                     HIP_R_64F, hipsparseSpMVAlg_t(6), nullptr));
    EXPECT_TRUE(same(y.get(), {not_a_number, infinity}));
}

} // namespace
