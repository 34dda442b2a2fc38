// SpGEMM of f16 and bf16.
#include "product_operands.hpp"
#include "sparse_algebra.hpp"

namespace {

using matrix_products::rounded;

Matrix rounded_to(rocsparse_datatype type, Matrix a) {
    a.val = rounded(type, a.val);
    return a;
}

struct SpgemmHalf : Library {
    rocsparse_status run(rocsparse_spgemm_stage stage, Number alpha, const DeviceCsr &a, const DeviceCsr &b,
                         Number beta, const DeviceCsr &d, const DeviceCsr &c, rocsparse_datatype compute = f32) {
        const Scalar first(handle, compute, alpha), second(handle, compute, beta);
        size_t bytes = 0;
        const auto call = [&](rocsparse_spgemm_stage now, void *buffer) {
            return rocsparse_spgemm(handle, op_n, op_n, first, a.mat, b.mat, second, d.mat, c.mat, compute,
                                    rocsparse_spgemm_alg_default, now, &bytes, buffer);
        };
        if (const auto status = call(rocsparse_spgemm_stage_buffer_size, nullptr)) return status;
        return call(stage, Buffer(bytes));
    }
};

// Sums of small integers are exact in f32, so the result is the reference rounded once.
TEST_F(SpgemmHalf, MatchesTheRoundedReference) {
    for_seeds(is_slow() ? 15 : 80, [&](Random &random) {
        const auto in = random.pick({f16, bf16}), out = random.pick({in, in, f32});
        const Widths widths = random.pick(all_widths);
        const SquareBlocks blocks{random.pick({1, 1, 2}), random.pick(directions)};
        const bool is_square = random.below(4) == 0;
        const int64_t m = random_size(random, 50), k = is_square ? m : random_size(random, 50),
                      n = is_square ? m : random_size(random, 50);
        const auto any = [&](int64_t rows, int64_t cols) {
            return with_blocks(random, in, random_matrix(random, in, rows, cols), blocks);
        };
        const Matrix a = any(m, k), b = is_square ? a : any(k, n), d = any(m, n);
        const Number alpha = random.small(f32), beta = random.small(f32);
        const Matrix wanted = rounded_to(out, product_plus(alpha, a, b, beta, d, blocks));
        const DeviceCsr da(a, in, random.pick(bases), widths, blocks), db(b, in, random.pick(bases), widths, blocks),
            dd(d, out, random.pick(bases), widths, blocks);
        DeviceCsr c = result_for(wanted, out, random.pick(bases), widths, blocks);
        const auto stage = [&](rocsparse_spgemm_stage now) {
            return run(now, alpha, da, is_square ? da : db, beta, dd, c);
        };
        ASSERT_OK(stage(rocsparse_spgemm_stage_nnz));
        c.allocate(c.counted());
        const bool in_two_passes = random.coin();
        ASSERT_OK(stage(in_two_passes ? rocsparse_spgemm_stage_symbolic : rocsparse_spgemm_stage_compute));
        if (in_two_passes) {
            ASSERT_OK(stage(rocsparse_spgemm_stage_numeric));
        }
        EXPECT_TRUE(c.is(wanted));
    });
}

// A sum in 16 bits would stop at 2048, or for bf16 at 256.
const Matrix row_of_ones = sparse({Numbers(4096, 1)}), column_of_ones = apply(op_t, row_of_ones);

TEST_F(SpgemmHalf, AddsALongSumToItself) {
    for (const auto type : {f16, bf16}) {
        const DeviceCsr a(row_of_ones, type), b(column_of_ones, type), c(sparse({{512}}), type);
        ASSERT_OK(run(rocsparse_spgemm_stage_numeric, 1, a, b, 2, c, c));
        EXPECT_TRUE(same(c.val.get(), {5120}));
    }
}

TEST_F(SpgemmHalf, HipsparseScalesBeforeItRounds) {
    const DeviceCsr a(sparse({{512}}), f16), c(sparse({{8}}), f16); // The square is too large for f16.
    Owned<hipsparseSpGEMMDescr_t, hipsparseSpGEMM_destroyDescr> descr;
    ASSERT_OK(hipsparseSpGEMM_createDescr(descr.out()));
    const float alpha = 1.0F / 1024, beta = 2;
    const auto call = [&](auto function, auto... rest) {
        return function(handle, hip_operation(op_n), hip_operation(op_n), &alpha, hip_spmat(a.mat), hip_spmat(a.mat),
                        &beta, hip_spmat(c.mat), HIP_R_32F, HIPSPARSE_SPGEMM_DEFAULT, descr, rest...);
    };
    size_t bytes = 0;
    ASSERT_OK(call(hipsparseSpGEMM_compute, &bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(call(hipsparseSpGEMM_compute, &bytes, buffer.data()));
    ASSERT_OK(call(hipsparseSpGEMM_copy));
    EXPECT_TRUE(same(c.val.get(), {272}));
    ASSERT_OK(call(hipsparseSpGEMMreuse_compute));
    EXPECT_TRUE(same(c.val.get(), {800}));
}

TEST_F(SpgemmHalf, HipsparseTakesScalarsOfSixteenBitsAndStillSumsInSingle) {
    for (const auto type : {f16, bf16})
        for (const auto mode : {rocsparse_pointer_mode_host, rocsparse_pointer_mode_device}) {
            ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
            const DeviceCsr a(row_of_ones, type), b(column_of_ones, type), c(sparse({{512}}), type);
            const Scalar alpha(handle, type, -0.5), beta(handle, type, 2);
            Owned<hipsparseSpGEMMDescr_t, hipsparseSpGEMM_destroyDescr> descr;
            ASSERT_OK(hipsparseSpGEMM_createDescr(descr.out()));
            const auto call = [&](auto function, auto... rest) {
                return function(handle, hip_operation(op_n), hip_operation(op_n), alpha, hip_spmat(a.mat),
                                hip_spmat(b.mat), beta, hip_spmat(c.mat), type == f16 ? HIP_R_16F : HIP_R_16BF,
                                HIPSPARSE_SPGEMM_DEFAULT, descr, rest...);
            };
            size_t bytes = 0;
            ASSERT_OK(call(hipsparseSpGEMM_compute, &bytes, nullptr));
            const Buffer buffer(bytes);
            ASSERT_OK(call(hipsparseSpGEMM_compute, &bytes, buffer.data()));
            ASSERT_OK(call(hipsparseSpGEMM_copy));
            EXPECT_TRUE(same(c.val.get(), {-1024}));
            EXPECT_HIP_REFUSED(NOT_SUPPORTED, "f16", call(hipsparseSpGEMMreuse_compute));
        }
}

TEST_F(SpgemmHalf, RefusesTypesThatDoNotGoTogether) {
    const Matrix one = sparse({{1}});
    const DeviceCsr half(one, f16), brain(one, bf16), single(one, f32), wide(one, f64);
    const auto stage = rocsparse_spgemm_stage_numeric;
    EXPECT_REFUSED(not_implemented, "(B)", run(stage, 1, half, brain, 1, single, single));
    EXPECT_REFUSED(not_implemented, "(A)", run(stage, 1, half, half, 1, brain, brain));
    EXPECT_REFUSED(not_implemented, "(A)", run(stage, 1, single, single, 1, half, half));
    EXPECT_REFUSED(not_implemented, "(A)", run(stage, 1, half, half, 1, wide, wide, f64));
    EXPECT_REFUSED(not_implemented, "(D)", run(stage, 1, half, half, 1, single, half));
    EXPECT_REFUSED(not_implemented, "(compute_type)", run(stage, 1, half, half, 1, half, half, f16));
}

} // namespace
