// Operands as frameworks really hand them over: out of order, incomplete until the last stage, shared or repeated.
#include "support/support.hpp"

namespace {

constexpr auto plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
using HipDnVec = Owned<hipsparseDnVecDescr_t, hipsparseDestroyDnVec>;
using HipDnMat = Owned<hipsparseDnMatDescr_t, hipsparseDestroyDnMat>;
using HipSpMat = Owned<hipsparseSpMatDescr_t, hipsparseDestroySpMat>;

DnMat column_major(const Values &values, int64_t rows, int64_t cols) {
    DnMat descr;
    EXPECT_OK(rocsparse_create_dnmat_descr(descr.out(), rows, cols, rows, values, f64, rocsparse_order_column));
    return descr;
}

struct RealOperands : Library {
    // These size a buffer, preprocess if asked to, and compute.
    void spmv(rocsparse_spmat_descr a, const Values &x, const Values &y, rocsparse_spmv_alg alg, bool preprocesses) {
        for (const auto stage : {rocsparse_spmv_stage_preprocess, rocsparse_spmv_stage_compute})
            if (preprocesses || stage == rocsparse_spmv_stage_compute) {
                EXPECT_OK(rocsparse_spmv(handle, op_n, &one, a, dnvec(x), &zero, dnvec(y), f64, alg, stage, unused_size,
                                         nullptr));
            }
    }
    void spmm(rocsparse_spmat_descr a, rocsparse_dnmat_descr b, rocsparse_dnmat_descr c,
              rocsparse_spmm_alg alg = rocsparse_spmm_alg_default, bool preprocesses = true) {
        size_t bytes = 0;
        const auto run = [&](rocsparse_spmm_stage stage, void *buffer) {
            EXPECT_OK(rocsparse_spmm(handle, op_n, op_n, &one, a, b, &zero, c, f64, alg, stage, &bytes, buffer));
        };
        run(rocsparse_spmm_stage_buffer_size, nullptr);
        const Buffer buffer(bytes);
        if (preprocesses) run(rocsparse_spmm_stage_preprocess, buffer);
        run(rocsparse_spmm_stage_compute, buffer);
    }

    const double one = 1, zero = 0;
};

// With neither a preprocess nor an atomic algorithm the order is the caller's promise, and only the guards are judged.
TEST_F(RealOperands, CoordinatesMayBeStoredByColumns) {
    Random random(1);
    const int64_t size = is_slow() ? 600 : 100000;
    for (const Matrix &a : {sparse({{1, 2}, {3, 4}}), with_row_lengths(random, f64, Indices(size, 6), size)}) {
        const Matrix transpose = apply(op_t, a);
        const Ints row(transpose.col), col(transpose.entry_rows());
        const Values val(f64, transpose.val), x(f64, random.smalls(f64, a.cols)), y = Values::poisoned(f64, a.rows);
        const Numbers wanted = multiply(1, a, x.get(), 0, Numbers(a.rows));
        for (const bool is_spmm : {false, true})
            for (const bool is_atomic : {false, true})
                for (const bool preprocesses : {false, true}) {
                    SpMat mat;
                    ASSERT_OK(rocsparse_create_coo_descr(mat.out(), a.rows, a.cols, a.nnz(), row, col, val, row.type,
                                                         base0, f64));
                    y.poison();
                    if (is_spmm)
                        spmm(mat, column_major(x, a.cols, 1), column_major(y, a.rows, 1),
                             is_atomic ? rocsparse_spmm_alg_coo_atomic : rocsparse_spmm_alg_default, preprocesses);
                    else
                        spmv(mat, x, y, is_atomic ? rocsparse_spmv_alg_coo_atomic : rocsparse_spmv_alg_default,
                             preprocesses);
                    EXPECT_TRUE(same(y.get(), wanted) || !(is_atomic || preprocesses));
                }
    }
}

TEST_F(RealOperands, VectorsMayBeEmptyUntilTheProduct) {
    const DeviceCsr a(sparse({{1, 2}, {0, 3}}), f64);
    const Values none, x(f64, {1, 10}), y = Values::poisoned(f64, 2);
    Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> descr;
    ASSERT_OK(rocsparse_create_spmv_descr(descr.out()));
    for (const auto &[input, value] : {std::pair<rocsparse_spmv_input, int>{rocsparse_spmv_input_alg, 0},
                                       {rocsparse_spmv_input_operation, op_n},
                                       {rocsparse_spmv_input_scalar_datatype, f64},
                                       {rocsparse_spmv_input_compute_datatype, f64}})
        ASSERT_OK(rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr));
    for (const auto stage : {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
        const bool computes = stage == rocsparse_v2_spmv_stage_compute;
        size_t bytes = 0;
        ASSERT_OK(
            rocsparse_v2_spmv_buffer_size(handle, descr, a.mat, dnvec(none), dnvec(none), stage, &bytes, nullptr));
        ASSERT_OK(rocsparse_v2_spmv(handle, descr, &one, a.mat, dnvec(computes ? x : none), &zero,
                                    dnvec(computes ? y : none), stage, bytes, Buffer(bytes), nullptr));
    }
    EXPECT_TRUE(same(y.get(), {21, 30}));
}

// hipSPARSE follows cuSPARSE in this on NVIDIA, and rocSPARSE elsewhere.
TEST_F(RealOperands, DenseValuesMayBeNullUntilTheProductWhereCusparseAllowsIt) {
    HipDnVec from, to;
    const auto status = hipsparseCreateDnVec(from.out(), 2, nullptr, HIP_R_64F);
#ifdef LACUNA_PLATFORM_NVIDIA
    ASSERT_OK(status);
    ASSERT_OK(hipsparseCreateDnVec(to.out(), 2, nullptr, HIP_R_64F));
    const DeviceCsr a(sparse({{1, 2}, {0, 3}}), f64);
    const Values x(f64, {1, 10}), y = Values::poisoned(f64, 2);
    const auto call = [&](auto function, auto last) {
        return function(handle, plain, &one, hip_spmat(a.mat), from, &zero, to, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT,
                        last);
    };
    size_t bytes = 0;
    ASSERT_OK(call(hipsparseSpMV_bufferSize, &bytes));
    const Buffer buffer(bytes);
    ASSERT_OK(call(hipsparseSpMV_preprocess, buffer.data()));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "values", call(hipsparseSpMV, buffer.data()));
    ASSERT_OK(hipsparseDnVecSetValues(from, x));
    ASSERT_OK(hipsparseDnVecSetValues(to, y));
    ASSERT_OK(call(hipsparseSpMV, buffer.data()));
    EXPECT_TRUE(same(y.get(), {21, 30}));
#else
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(values)", status);
#endif
}

TEST_F(RealOperands, ABatchMayShareItsDenseOperandByAStrideOfZero) {
    const Ints ptr({0, 2, 3, 0, 2, 3}), col({0, 1, 1, 0, 1, 1});
    const Values val(f64, {1, 2, 3, 4, 5, 6}), b(f64, {1, 1}), c = Values::poisoned(f64, 4);
    SpMat a;
    ASSERT_OK(rocsparse_create_csr_descr(a.out(), 2, 2, 3, ptr, col, val, ptr.type, col.type, base0, f64));
    ASSERT_OK(rocsparse_csr_set_strided_batch(a, 2, 3, 3));
    const DnMat shared = column_major(b, 2, 1), results = column_major(c, 2, 1);
    ASSERT_OK(rocsparse_dnmat_set_strided_batch(shared, 2, 0));
    ASSERT_OK(rocsparse_dnmat_set_strided_batch(results, 2, 2));
    spmm(a, shared, results);
    EXPECT_TRUE(same(c.get(), {3, 3, 9, 6}));
}

// The values are a dense matrix by rows, and so are the indices of its blocks.
TEST_F(RealOperands, HipsparseHasBlockedEllAsCusparseDoes) {
    const auto product = [&](int64_t rows, const Indices &blocks, const Numbers &values, const Numbers &x) {
        const Ints col(blocks, index32);
        const Values val(f64, values), b(f64, x), c = Values::poisoned(f64, rows);
        HipSpMat a;
        EXPECT_OK(hipsparseCreateBlockedEll(a.out(), rows, b.size(), 2, 4, col, val, HIPSPARSE_INDEX_32I,
                                            HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
        const DnMat from = column_major(b, b.size(), 1), to = column_major(c, rows, 1);
        EXPECT_OK(hipsparseSpMM(handle, plain, plain, &one, a, from, &zero, to, HIP_R_64F,
                                HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, nullptr));
        return c.get();
    };
    EXPECT_TRUE(same(product(2, {0, 1}, {1, 2, 3, 4, 5, 6, 7, 8}, {1, 1, 1, 1}), {10, 26}));
    EXPECT_TRUE(
        same(product(4, {0, 2, 1, -1}, {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 9, 9, 3, 4, 9, 9}, {1, 1, 10, 10, 100, 100}),
             {703, 1511, 30, 70}));
}

TEST_F(RealOperands, EntriesThatAreStoredTwiceAreAddedInADenseMatrixAndInABlock) {
    const Matrix twice{2, 2, {0, 1, 3}, {0, 1, 1}, {2, 1, 5}};
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo}) {
        const Formatted a(twice, {format});
        const Values dense = Values::poisoned(f64, 4);
        const DnMat target = column_major(dense, 2, 2);
        size_t bytes = 0;
        const auto call = [&](void *buffer) {
            return rocsparse_sparse_to_dense(handle, a.mat, target, rocsparse_sparse_to_dense_alg_default, &bytes,
                                             buffer);
        };
        ASSERT_OK(call(nullptr));
        ASSERT_OK(call(Buffer(bytes)));
        EXPECT_TRUE(same(dense.get(), {2, 0, 0, 6}));
    }
    const DeviceCsr a(twice, f64);
    const Ints ptr = Ints::poisoned(2), col = Ints::poisoned(1);
    const Values block = Values::poisoned(f64, 4);
    rocsparse_int count = 0;
    ASSERT_OK(rocsparse_csr2bsr_nnz(handle, by_row, 2, 2, a.descr, a.ptr, a.col, 2, a.descr, ptr, &count));
    ASSERT_OK(rocsparse_dcsr2bsr(handle, by_row, 2, 2, a.descr, a.val, a.ptr, a.col, 2, a.descr, block, ptr, col));
    EXPECT_TRUE(same(block.get(), {2, 0, 0, 6}));
}

TEST_F(RealOperands, CompressingKeepsTinyValuesAndThoseThatAreNoNumber) {
    const DeviceCsr a({1, 3, {0, 3}, {0, 1, 2}, {1e-40, not_a_number, 0}}, f64);
    const Ints lengths = Ints::poisoned(1), ptr = Ints::poisoned(2), col = Ints::poisoned(2);
    const Values val = Values::poisoned(f64, 2);
    rocsparse_int count = 0;
    ASSERT_OK(rocsparse_dnnz_compress(handle, 1, a.descr, a.val, a.ptr, lengths, &count, 0));
    ASSERT_EQ(count, 2);
    ASSERT_OK(rocsparse_dcsr2csr_compress(handle, 1, 3, a.descr, a.val, a.ptr, a.col, 3, lengths, val, ptr, col, 0));
    EXPECT_TRUE(same_indices(col.get(), {0, 1}));
    EXPECT_TRUE(same(val.get(), {1e-40, not_a_number}));
}

} // namespace
