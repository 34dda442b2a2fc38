// Corners that the tests of each routine do not reach: empty problems, sizes that do not fit, and rare names.
#include "support/support.hpp"

namespace {

const double one = 1, zero = 0;

using RarePaths = Library;

TEST_F(RarePaths, EmptyProblemsNeedNoArrays) {
    rocsparse_int iterations = 5;
    EXPECT_OK(rocsparse_dcsritsv_solve(handle, &iterations, nullptr, nullptr, op_n, 0, 0, &one, mat_descr(), nullptr,
                                       nullptr, nullptr, mat_info(), nullptr, nullptr, rocsparse_solve_policy_auto,
                                       nullptr));
    EXPECT_EQ(iterations, 0);
    EXPECT_OK(rocsparse_dgtsv_no_pivot_strided_batch(handle, 3, nullptr, nullptr, nullptr, nullptr, 0, 3, nullptr));
}

TEST_F(RarePaths, AnEmptyMatrixWithoutOffsetsCanBeConverted) {
    hipsparseSpMatDescr_t a = nullptr;
    ASSERT_OK(hipsparseCreateCsr(&a, 2, 2, 0, nullptr, nullptr, nullptr, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,
                                 HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
    const Ints offsets = Ints::poisoned(3, index32);
    SpMat b;
    ASSERT_OK(rocsparse_create_csc_descr(b.out(), 2, 2, 0, offsets, nullptr, nullptr, index32, index32, base1, f64));
    const auto source = reinterpret_cast<rocsparse_spmat_descr>(a);
    Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> conversion;
    ASSERT_OK(
        rocsparse_create_sparse_to_sparse_descr(conversion.out(), source, b, rocsparse_sparse_to_sparse_alg_default));
    for (const auto stage : {rocsparse_sparse_to_sparse_stage_analysis, rocsparse_sparse_to_sparse_stage_compute}) {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_sparse_to_sparse_buffer_size(handle, conversion, source, b, stage, &bytes));
        EXPECT_OK(rocsparse_sparse_to_sparse(handle, conversion, source, b, stage, bytes, Buffer(bytes)));
    }
    EXPECT_EQ(offsets.get(), (Indices{1, 1, 1}));
    EXPECT_OK(hipsparseDestroySpMat(a));
}

TEST_F(RarePaths, SizesThatDoNotFitAnIntAreRefused) {
    if (native_index != index32) GTEST_SKIP() << "needs a 32-bit rocsparse_int";
    const auto a = untouchable;
    EXPECT_REFUSED(
        invalid_size, "too large for a rocsparse_int",
        rocsparse_dbsr2csr(handle, rocsparse_direction_row, 1 << 30, 1, mat_descr(), a, a, a, 4, mat_descr(), a, a, a));
}

// What a call needs beyond that comes from the library's own memory.
TEST_F(RarePaths, BufferSizesThatAreReportedAsAnIntFitOne) {
    if (native_index != index32) GTEST_SKIP() << "needs a 32-bit rocsparse_int";
    const auto a = untouchable;
    Owned<csrsv2Info_t, hipsparseDestroyCsrsv2Info> solve;
    Owned<csrilu02Info_t, hipsparseDestroyCsrilu02Info> factors;
    ASSERT_OK(hipsparseCreateCsrsv2Info(solve.out()));
    ASSERT_OK(hipsparseCreateCsrilu02Info(factors.out()));
    rocsparse_int for_solve = 0, for_factors = 0;
    ASSERT_OK(hipsparseDcsrsv2_bufferSize(handle, hip_operation(op_n), 2000000000, 2000000000, mat_descr(), a, a, a,
                                          solve, &for_solve));
    ASSERT_OK(hipsparseDcsrilu02_bufferSize(handle, 10000000, 270000000, mat_descr(), a, a, a, factors, &for_factors));
    EXPECT_GT(for_solve, 0);
    EXPECT_GT(for_factors, 0);
}

TEST_F(RarePaths, AnAnalysisRefusesOffsetsThatEndBeforeTheyStart) {
    const DeviceCsr a(sparse({{1, 2}}), f64);
    const MatInfo info = mat_info();
    const size_t held = lacuna_device_bytes_held();
    ASSERT_OK(rocsparse_dcsrmv_analysis(handle, op_n, 1, 2, 2, a.descr, a.val, a.ptr, a.col, info));
    if (lacuna_device_bytes_held() == held) GTEST_SKIP() << "this target has no use for an analysis";
    a.ptr.set({2, 0});
    EXPECT_REFUSED(invalid_value, "the offsets run from 2 to 0",
                   rocsparse_dcsrmv_analysis(handle, op_n, 1, 2, 2, a.descr, a.val, a.ptr, a.col, mat_info()));
}

TEST_F(RarePaths, IntegersAreAlwaysFinite) {
    const DeviceCsr a(sparse({{-1, 0}, {127, -1}}), rocsparse_datatype_i8_r);
    auto flaw = rocsparse_data_status_nan;
    EXPECT_OK(rocsparse_check_spmat(handle, a.mat, &flaw, rocsparse_check_spmat_stage_compute, nullptr, Buffer(256)));
    EXPECT_EQ(flaw, rocsparse_data_status_success);
}

TEST_F(RarePaths, HipsparseTakesEachAlgorithmOfCoo) {
    const Ints row({0, 0, 1}), col({0, 1, 1});
    const Values val(f64, {1, 2, 3}), x(f64, {1, 10});
    SpMat a;
    ASSERT_OK(rocsparse_create_coo_descr(a.out(), 2, 2, 3, row, col, val, native_index, base0, f64));
    for (const auto alg : {HIPSPARSE_SPMV_COO_ALG1, HIPSPARSE_SPMV_COO_ALG2}) {
        const Values y = Values::poisoned(f64, 2);
        EXPECT_OK(hipsparseSpMV(handle, hip_operation(op_n), &one, hip_spmat(a), dnvec(x), &zero, dnvec(y), HIP_R_64F,
                                alg, nullptr));
        EXPECT_EQ(y.get(), (Numbers{21, 30}));
    }
}

TEST(ErrorNames, OfHipsparseAreThoseOfTheNearestRocsparseStatus) {
    const std::pair<hipsparseStatus_t, std::string> names[] = {
        {HIPSPARSE_STATUS_NOT_INITIALIZED, "not_initialized"}, {HIPSPARSE_STATUS_ALLOC_FAILED, "memory_error"},
        {HIPSPARSE_STATUS_INVALID_VALUE, "invalid_value"},     {HIPSPARSE_STATUS_ARCH_MISMATCH, "arch_mismatch"},
        {HIPSPARSE_STATUS_MAPPING_ERROR, "internal_error"},    {HIPSPARSE_STATUS_ZERO_PIVOT, "zero_pivot"}};
    for (const auto &[status, name] : names) EXPECT_EQ(hipsparseGetErrorName(status), "rocsparse_status_" + name);
}

} // namespace
