// hipSPARSE's products, in the call sequences of the programs that use them.
#include "sparse_algebra.hpp"

namespace {

constexpr auto plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
const Matrix p = sparse({{1, 2}, {0, 3}});

struct SpgemmCallers : Library {
    void SetUp() override {
        Library::SetUp();
        ASSERT_OK(hipsparseSpGEMM_createDescr(descr.out()));
    }
    void TearDown() override {
        descr = {};
        Library::TearDown();
    }

    Owned<hipsparseSpGEMMDescr_t, hipsparseSpGEMM_destroyDescr> descr;
};

#define OPERANDS(a, b, c, type)                                                                                        \
    handle, plain, plain, alpha, hip_spmat((a).mat), hip_spmat((b).mat), beta, c, hip_type(type),                      \
        HIPSPARSE_SPGEMM_DEFAULT, descr
#define PATTERNS(a, b, c)                                                                                              \
    handle, plain, plain, hip_spmat((a).mat), hip_spmat((b).mat), c, HIPSPARSE_SPGEMM_DEFAULT, descr

TEST_F(SpgemmCallers, TheResultMayStartWithoutArraysAndASecondRoundSeesNewValues) {
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        const DeviceCsr a(p, f64);
        const Scalar alpha(handle, f64, 1), beta(handle, f64, 0);
        Owned<hipsparseSpMatDescr_t, hipsparseDestroySpMat> c;
        const auto index = native_index == index64 ? HIPSPARSE_INDEX_64I : HIPSPARSE_INDEX_32I;
        ASSERT_OK(hipsparseCreateCsr(c.out(), 2, 2, 0, nullptr, nullptr, nullptr, index, index,
                                     HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
        size_t first = 0, second = 0;
        ASSERT_OK(hipsparseSpGEMM_workEstimation(OPERANDS(a, a, c, f64), &first, nullptr));
        ASSERT_GT(first, 0U);
        const Buffer buffer1(first);
        ASSERT_OK(hipsparseSpGEMM_workEstimation(OPERANDS(a, a, c, f64), &first, buffer1));
        ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, c, f64), &second, nullptr));
        const Buffer buffer2(second, 1);
        ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, c, f64), &second, buffer2));
        int64_t rows = 0, cols = 0, nnz = 0;
        ASSERT_OK(hipsparseSpMatGetSize(c, &rows, &cols, &nnz));
        ASSERT_EQ(nnz, 3);
        EXPECT_HIP_REFUSED(INVALID_VALUE, "(matC)", hipsparseSpGEMM_copy(OPERANDS(a, a, c, f64)));
        DeviceCsr arrays = result_for(p, f64);
        arrays.allocate(nnz);
        ASSERT_OK(hipsparseCsrSetPointers(c, arrays.ptr, arrays.col, arrays.val));
        ASSERT_OK(hipsparseSpGEMM_copy(OPERANDS(a, a, c, f64)));
        EXPECT_TRUE(arrays.is(sparse({{1, 8}, {0, 9}})));

        a.val.set({2, 4, 6});
        ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, c, f64), &second, buffer2));
        ASSERT_OK(hipsparseSpGEMM_copy(OPERANDS(a, a, c, f64)));
        EXPECT_TRUE(arrays.is(sparse({{4, 32}, {0, 36}})));
    }
}

TEST_F(SpgemmCallers, TheProductIsThatOfTheOperandsAtCompute) {
    for (const bool overwrites_a : {false, true})
        for (const bool is_captured : {false, true}) {
            const DeviceCsr a(p, f64), b(p, f64), elsewhere(p, f64), &arrays = overwrites_a ? a : elsewhere;
            const DeviceCsr c = result_for(p, f64);
            const Scalar alpha(handle, f64, 1), beta(handle, f64, 0);
            size_t bytes = 0;
            ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, b, hip_spmat(c.mat), f64), &bytes, nullptr));
            const Buffer buffer(bytes);
            ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, b, hip_spmat(c.mat), f64), &bytes, buffer));
            b.val.poison();
            ASSERT_OK(hipsparseCsrSetPointers(hip_spmat(c.mat), arrays.ptr, arrays.col, arrays.val));
            const auto copy = [&] { EXPECT_OK(hipsparseSpGEMM_copy(OPERANDS(a, b, hip_spmat(c.mat), f64))); };
            is_captured ? capture(copy)() : copy();
            EXPECT_TRUE(arrays.is(sparse({{1, 8}, {0, 9}})));
        }
}

TEST_F(SpgemmCallers, AFactorMayGetOtherArraysAfterTheSizeQuery) {
    const Matrix q = sparse({{4, 0}, {5, 6}});
    const DeviceCsr a(p, f64), b(p, f64), later(q, f64);
    DeviceCsr c = result_for(p, f64);
    const Scalar alpha(handle, f64, 1), beta(handle, f64, 0);
    size_t bytes = 0;
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, b, hip_spmat(c.mat), f64), &bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(hipsparseCsrSetPointers(hip_spmat(b.mat), later.ptr, later.col, later.val));
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, b, hip_spmat(c.mat), f64), &bytes, buffer));
    c.allocate(c.counted());
    ASSERT_OK(hipsparseSpGEMM_copy(OPERANDS(a, b, hip_spmat(c.mat), f64)));
    EXPECT_TRUE(c.is(product_of(p, q)));
}

TEST_F(SpgemmCallers, BetaScalesTheValuesThatTheResultHas) {
    for_seeds(4, [&](Random &random) {
        const DeviceCsr a(p, c32), c(p, c32, base1);
        const Number factor = random.coin() ? Number(0, 1) : 2;
        const Scalar alpha(handle, c32, 2), beta(handle, c32, factor);
        size_t bytes = 0;
        ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, hip_spmat(c.mat), c32), &bytes, nullptr));
        const Buffer buffer(bytes);
        ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, hip_spmat(c.mat), c32), &bytes, buffer));
        ASSERT_OK(hipsparseSpGEMM_copy(OPERANDS(a, a, hip_spmat(c.mat), c32)));
        EXPECT_TRUE(c.is(product_plus(2, p, p, factor, p)));
    });
}

TEST_F(SpgemmCallers, ReuseSurvivesEarlyFrees) {
    for_seeds(8, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Widths widths = random.pick(all_widths);
        Matrix a = random_matrix(random, type, 40, 50);
        const Matrix b = random_matrix(random, type, 50, 600);
        const DeviceCsr da(a, type, base0, widths), db(b, type, base1, widths);
        DeviceCsr c = result_for(product_of(a, b), type, random.pick(bases), widths);
        const Scalar alpha(handle, type, 1), beta(handle, type, 0);
        size_t bytes[5] = {};
        Buffer buffers[5];
        const auto result = hip_spmat(c.mat);
        ASSERT_OK(hipsparseSpGEMMreuse_workEstimation(PATTERNS(da, db, result), &bytes[0], nullptr));
        buffers[0] = Buffer(bytes[0]);
        ASSERT_OK(hipsparseSpGEMMreuse_workEstimation(PATTERNS(da, db, result), &bytes[0], buffers[0]));
        ASSERT_OK(hipsparseSpGEMMreuse_nnz(PATTERNS(da, db, result), &bytes[1], nullptr, &bytes[2], nullptr, &bytes[3],
                                           nullptr));
        for (int k = 1; k <= 3; ++k) buffers[k] = Buffer(bytes[k]);
        ASSERT_OK(hipsparseSpGEMMreuse_nnz(PATTERNS(da, db, result), &bytes[1], buffers[1], &bytes[2], buffers[2],
                                           &bytes[3], buffers[3]));
        buffers[0] = Buffer();
        buffers[1] = Buffer();
        c.allocate(c.counted());
        ASSERT_OK(hipsparseSpGEMMreuse_copy(PATTERNS(da, db, result), &bytes[4], nullptr));
        buffers[4] = Buffer(bytes[4]);
        ASSERT_OK(hipsparseSpGEMMreuse_copy(PATTERNS(da, db, result), &bytes[4], buffers[4]));
        buffers[2] = Buffer();
        for (int round = 0; round < 2; ++round) {
            da.val.set(a.val = random.smalls(type, a.nnz()));
            ASSERT_OK(hipsparseSpGEMMreuse_compute(OPERANDS(da, db, result, type)));
            EXPECT_TRUE(c.is(product_of(a, b)));
        }
    });
}

TEST_F(SpgemmCallers, TheDeterministicAlgorithmRepeatsAndLeavesTheHandleItsMode) {
    Random random(3);
    Matrix a = with_row_lengths(random, f32, Indices(8, 600), 600),
           b = with_row_lengths(random, f32, Indices(600, 9), 9);
    a.val = random.fractions(f32, a.nnz());
    b.val = random.fractions(f32, b.nnz());
    const Matrix wanted = product_of(a, b);
    const DeviceCsr da(a, f32), db(b, f32), c(wanted, f32);
    const Scalar alpha(handle, f32, 1), beta(handle, f32, 0);
    size_t bytes = 0;
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(da, db, hip_spmat(c.mat), f32), &bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(da, db, hip_spmat(c.mat), f32), &bytes, buffer));
    Numbers first;
    for (const int mode : {1, 0, 0, 0}) {
        ASSERT_OK(lacuna_set_deterministic(handle, mode));
        ASSERT_OK(hipsparseSpGEMMreuse_compute(handle, plain, plain, alpha, hip_spmat(da.mat), hip_spmat(db.mat), beta,
                                               hip_spmat(c.mat), HIP_R_32F, HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC,
                                               descr));
        if (mode) first = c.val.get();
        EXPECT_TRUE(same(c.val.get(), first));
        int after = -1;
        ASSERT_OK(lacuna_get_deterministic(handle, &after));
        EXPECT_EQ(after, mode);
    }
    EXPECT_TRUE(near(first, wanted.val, 1000 * epsilon_of(f32)));
}

TEST_F(SpgemmCallers, CallsThatMustAllocateOrWaitLeaveACaptureIntact) {
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    const DeviceCsr a(p, f64), c(p, f64);
    const Scalar alpha(handle, f64, 1), beta(handle, f64, 0);
    size_t bytes = 0;
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, hip_spmat(c.mat), f64), &bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(hipsparseSpGEMM_compute(OPERANDS(a, a, hip_spmat(c.mat), f64), &bytes, buffer));
    Owned<hipsparseHybMat_t, hipsparseDestroyHybMat> hyb;
    Owned<csru2csrInfo_t, hipsparseDestroyCsru2csrInfo> info;
    ASSERT_OK(hipsparseCreateHybMat(hyb.out()));
    ASSERT_OK(hipsparseCreateCsru2csrInfo(info.out()));
    ASSERT_OK(hipsparseDcsr2hyb(handle, 2, 2, a.descr, a.val, a.ptr, a.col, hyb, 0, HIPSPARSE_HYB_PARTITION_AUTO));
    const Ints rows = Ints::poisoned(3);
    const auto zero = HIPSPARSE_INDEX_BASE_ZERO;
    capture([&] {
#define EXPECT_KEPT_OUT(...) EXPECT_HIP_REFUSED(NOT_SUPPORTED, "being captured", __VA_ARGS__)
        EXPECT_KEPT_OUT(hipsparseSpGEMM_compute(OPERANDS(a, a, hip_spmat(c.mat), f64), &bytes, buffer));
        EXPECT_KEPT_OUT(hipsparseDcsrgemm(handle, plain, plain, 2, 2, 2, a.descr, 3, a.val, a.ptr, a.col, a.descr, 3,
                                          a.val, a.ptr, a.col, c.descr, c.val, c.ptr, c.col));
        EXPECT_KEPT_OUT(hipsparseDcsr2csc(handle, 2, 2, 3, a.val, a.ptr, a.col, c.val, c.col, c.ptr,
                                          HIPSPARSE_ACTION_NUMERIC, zero));
        EXPECT_KEPT_OUT(hipsparseDhyb2csr(handle, a.descr, hyb, c.val, c.ptr, c.col));
        EXPECT_KEPT_OUT(hipsparseDcsru2csr(handle, 2, 2, 3, c.descr, c.val, c.ptr, c.col, info, buffer));
        EXPECT_OK(hipsparseXcsr2coo(handle, a.ptr, 3, 2, rows, zero));
    })();
    EXPECT_TRUE(same_indices(rows.get(), {0, 0, 1}));
    EXPECT_TRUE(c.is(p));
}

// A buffer of no bytes is null, which these calls take for a query or refuse.
TEST_F(SpgemmCallers, NoBufferIsEmptyEvenForAnEmptyMatrix) {
    for (const int64_t side : {0, 2}) {
        const DeviceCsr a(without_entries(side, side), f64), c(without_entries(side, side), f64);
        const Scalar alpha(handle, f64, 1);
        const Values values = Values::poisoned(f64, 4);
        const auto matrix = hip_spmat(a.mat), result = hip_spmat(c.mat);
        Owned<hipsparseDnMatDescr_t, hipsparseDestroyDnMat> dense;
        Owned<hipsparseDnVecDescr_t, hipsparseDestroyDnVec> x;
        Owned<hipsparseSpSVDescr_t, hipsparseSpSV_destroyDescr> spsv;
        Owned<hipsparseSpSMDescr_t, hipsparseSpSM_destroyDescr> spsm;
        ASSERT_OK(hipsparseCreateDnMat(dense.out(), side, side, 2, values, HIP_R_64F, HIPSPARSE_ORDER_COL));
        ASSERT_OK(hipsparseCreateDnVec(x.out(), side, values, HIP_R_64F));
        ASSERT_OK(hipsparseSpSV_createDescr(spsv.out()));
        ASSERT_OK(hipsparseSpSM_createDescr(spsm.out()));
        size_t bytes[7] = {};
        ASSERT_OK(hipsparseSpGEMMreuse_nnz(PATTERNS(a, a, result), &bytes[0], nullptr, &bytes[1], nullptr, &bytes[2],
                                           nullptr));
        ASSERT_OK(
            hipsparseSparseToDense_bufferSize(handle, matrix, dense, HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, &bytes[3]));
        ASSERT_OK(
            hipsparseDenseToSparse_bufferSize(handle, dense, result, HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, &bytes[4]));
        ASSERT_OK(hipsparseSpSM_bufferSize(handle, plain, plain, alpha, matrix, dense, dense, HIP_R_64F,
                                           HIPSPARSE_SPSM_ALG_DEFAULT, spsm, &bytes[5]));
        const auto ask = [&](hipsparseSpSVDescr_t state) {
            return hipsparseSpSV_bufferSize(handle, plain, alpha, matrix, x, x, HIP_R_64F, HIPSPARSE_SPSV_ALG_DEFAULT,
                                            state, &bytes[6]);
        };
        EXPECT_HIP_REFUSED(INVALID_VALUE, "(spsvDescr)", ask(nullptr));
        ASSERT_OK(ask(spsv));
        for (int k = 0; k < 7; ++k) EXPECT_GT(bytes[k], 0U) << "size " << k << " for the side " << side;
    }
}

TEST_F(SpgemmCallers, AStepOutOfOrderIsRefused) {
    const DeviceCsr a(p, f64), c(p, f64);
    const Scalar alpha(handle, f64, 1), beta(handle, f64, 0);
    EXPECT_HIP_REFUSED(INVALID_VALUE, "has not counted", hipsparseSpGEMM_copy(OPERANDS(a, a, hip_spmat(c.mat), f64)));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "has not counted",
                       hipsparseSpGEMMreuse_compute(OPERANDS(a, a, hip_spmat(c.mat), f64)));
    EXPECT_TRUE(c.is(p));
}

TEST_F(SpgemmCallers, TheOlderCallsMatchTheReference) {
    for_seeds(8, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, 30, 20), b = random_matrix(random, type, 20, 90),
                     d = random_matrix(random, type, 30, 90);
        const DeviceCsr da(a, type, base1), db(b, type), dd(d, type);
        DeviceCsr c = result_for(d, type, random.pick(bases));
        Count count(handle);
        ASSERT_OK(
            hipsparseXcsrgemmNnz(handle, plain, plain, 30, 90, 20, PATTERN(da), PATTERN(db), c.descr, c.ptr, count));
        c.allocate(count.get());
        ASSERT_OK(HIP(type, csrgemm, handle, plain, plain, 30, 90, 20, MATRIX(da), MATRIX(db), RESULT(c)));
        EXPECT_TRUE(c.is(product_of(a, b)));

        Owned<csrgemm2Info_t, hipsparseDestroyCsrgemm2Info> info;
        ASSERT_OK(hipsparseCreateCsrgemm2Info(info.out()));
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        size_t bytes = 0;
        ASSERT_OK(HIP(type, csrgemm2_bufferSizeExt, handle, 30, 90, 20, alpha, PATTERN(da), PATTERN(db), beta,
                      PATTERN(dd), info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(hipsparseXcsrgemm2Nnz(handle, 30, 90, 20, PATTERN(da), PATTERN(db), PATTERN(dd), c.descr, c.ptr,
                                        count, info, buffer));
        c.allocate(count.get());
        ASSERT_OK(HIP(type, csrgemm2, handle, 30, 90, 20, alpha, MATRIX(da), MATRIX(db), beta, MATRIX(dd), RESULT(c),
                      info, buffer));
        EXPECT_TRUE(c.is(product_plus(2, a, b, 3, d)));
    });
}

TEST_F(SpgemmCallers, WithoutBetaEveryArgumentOfDMayBeNull) {
    const DeviceCsr a({2, 2, {0, 2, 3}, {1, 0, 1}, {2, 1, 3}}, f64);
    ASSERT_OK(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
    DeviceCsr c = result_for(p, f64);
    const MatInfo info = mat_info();
    const double one = 1;
    size_t bytes = 0;
    rocsparse_int nnz = 0;
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(handle, op_n, op_n, 2, 2, 2, &one, PATTERN(a), PATTERN(a), nullptr,
                                             nullptr, 0, nullptr, nullptr, info, &bytes));
    const Buffer buffer(bytes);
    ASSERT_OK(rocsparse_csrgemm_nnz(handle, op_n, op_n, 2, 2, 2, PATTERN(a), PATTERN(a), nullptr, 0, nullptr, nullptr,
                                    c.descr, c.ptr, &nnz, info, buffer));
    c.allocate(nnz);
    ASSERT_OK(rocsparse_dcsrgemm(handle, op_n, op_n, 2, 2, 2, &one, MATRIX(a), MATRIX(a), nullptr, nullptr, 0, nullptr,
                                 nullptr, nullptr, RESULT(c), info, buffer));
    EXPECT_TRUE(c.is(sparse({{1, 8}, {0, 9}})));
}

} // namespace
