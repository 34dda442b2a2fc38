// What only Lacuna does: each failure leaves a sentence, under the name of the function that the program called.
#include "fixture.hpp"

namespace {

using Sentences = Cusparse;

testing::AssertionResult says(cusparseStatus_t status, cusparseStatus_t wanted, const std::string &start) {
    if (status == wanted && std::string(lacuna_last_error()).rfind(start, 0) == 0) return testing::AssertionSuccess();
    return testing::AssertionFailure() << cusparseGetErrorName(status) << "; " << lacuna_last_error();
}
#define EXPECT_INVALID(start, ...) EXPECT_TRUE(says((__VA_ARGS__), CUSPARSE_STATUS_INVALID_VALUE, start))

TEST_F(Sentences, NameTheFunctionAndTheArgument) {
    CuDnVec x;
    const CuMatrix a(sparse({{1}}));
    int number = 0;
    EXPECT_INVALID("cusparseCreateDnVec: argument 1 (size) is -3", cusparseCreateDnVec(x.out(), -3, a.val, CUDA_R_64F));
    EXPECT_INVALID("cusparseSpMatGetFormat: argument 1 (format) is null", cusparseSpMatGetFormat(a.mat, nullptr));
    EXPECT_INVALID("cusparseGetProperty: argument 1 (value) is null", cusparseGetProperty(MAJOR_VERSION, nullptr));
    EXPECT_INVALID("cusparseBsrSetStridedBatch: argument 0 (spMatDescr) is not BSR",
                   cusparseBsrSetStridedBatch(a.mat, 2, 0, 0, 1));
    EXPECT_INVALID("cusparseBsrSetStridedBatch: argument 0 (spMatDescr) is null",
                   cusparseBsrSetStridedBatch(nullptr, 2, 0, 0, 1));
    EXPECT_INVALID("cusparseXcsric02_zeroPivot: argument 1 (info) is null",
                   cusparseXcsric02_zeroPivot(handle, nullptr, &number));
    EXPECT_INVALID("cusparseDcsr2gebsr_bufferSize: argument 10",
                   cusparseDcsr2gebsr_bufferSize(handle, CUSPARSE_DIRECTION_ROW, 1, 1, general, a.val, a.rows, a.cols,
                                                 1, 1, nullptr));
    EXPECT_STREQ(cusparseGetErrorString(CUSPARSE_STATUS_INVALID_VALUE), "CUSPARSE_STATUS_INVALID_VALUE");
}

TEST_F(Sentences, TellOfAFunctionThatLacunaLacks) {
    constexpr auto lacking = CUSPARSE_STATUS_NOT_SUPPORTED;
    EXPECT_TRUE(says(cusparseSpMMOp(nullptr, nullptr), lacking, "cusparseSpMMOp: Lacuna's stand-in"));
    EXPECT_TRUE(says(cusparseLoggerSetLevel(3), lacking, "cusparseLoggerSetLevel: Lacuna's stand-in"));
    EXPECT_SUCCESS(cusparseLoggerForceDisable());
}

TEST_F(Sentences, TellOfAStepThatWasLeftOut) {
    const CuMatrix a(sparse({{1}}));
    const CuVector x({1}), y({5});
    Owned<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr> solve;
    Owned<cusparseSpGEMMDescr_t, cusparseSpGEMM_destroyDescr> product;
    ASSERT_SUCCESS(cusparseSpSV_createDescr(solve.out()));
    ASSERT_SUCCESS(cusparseSpGEMM_createDescr(product.out()));
    int64_t count = 0;
    EXPECT_INVALID(
        "cusparseSpSV_solve: argument 8 (spsvDescr) has not been through",
        cusparseSpSV_solve(handle, plain, &one, a.mat, x.vec, y.vec, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT, solve));
    EXPECT_INVALID("cusparseSpSV_updateMatrix: argument 1 (spsvDescr) has not been through",
                   cusparseSpSV_updateMatrix(handle, solve, a.val, CUSPARSE_SPSV_UPDATE_GENERAL));
    EXPECT_INVALID("cusparseSpGEMM_getNumProducts: argument 0 (spgemmDescr) has not been through",
                   cusparseSpGEMM_getNumProducts(product, &count));
    EXPECT_TRUE(same(y.val.get(), {5}));
}

TEST_F(Sentences, TellOfAnArrayThatIsStillNull) {
    const Matrix p = sparse({{1, 0}, {2, 3}});
    const CuMatrix whole(p), a(p), c(p);
    const CuVector x({1, 1}), y({5, 5});
    const CuDense b(2, 2, Numbers(4, 1)), dense(2, 2, Numbers(4, 5));
    const Buffer buffer(1 << 16);
    Owned<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr> solve;
    Owned<cusparseSpSMDescr_t, cusparseSpSM_destroyDescr> solves;
    Owned<cusparseSpGEMMDescr_t, cusparseSpGEMM_destroyDescr> product;
    ASSERT_SUCCESS(cusparseSpSV_createDescr(solve.out()));
    ASSERT_SUCCESS(cusparseSpSM_createDescr(solves.out()));
    ASSERT_SUCCESS(cusparseSpGEMM_createDescr(product.out()));
    const auto type = CUDA_R_64F;
    const auto spmv = [&](cusparseSpMatDescr_t matrix) {
        return cusparseSpMV(handle, plain, &one, matrix, x.vec, &zero, y.vec, type, CUSPARSE_SPMV_ALG_DEFAULT, buffer);
    };
    const auto spmm = [&](cusparseSpMatDescr_t matrix) {
        return cusparseSpMM(handle, plain, plain, &one, matrix, b.mat, &zero, dense.mat, type,
                            CUSPARSE_SPMM_ALG_DEFAULT, buffer);
    };
    const auto spgemm = [&](cusparseSpMatDescr_t left, cusparseSpMatDescr_t right) {
        size_t bytes = buffer.bytes();
        return cusparseSpGEMM_compute(handle, plain, plain, &one, left, right, &zero, c.mat, type,
                                      CUSPARSE_SPGEMM_DEFAULT, product, &bytes, buffer);
    };
    for (int lacking = 0; lacking < 3; ++lacking) {
        void *arrays[] = {a.rows, a.cols, a.val};
        arrays[lacking] = nullptr;
        ASSERT_SUCCESS(cusparseCsrSetPointers(a.mat, arrays[0], arrays[1], arrays[2]));
        EXPECT_INVALID("cusparseSpMV: argument 3", spmv(a.mat));
        EXPECT_INVALID("cusparseSpMM: argument 4", spmm(a.mat));
        EXPECT_INVALID("cusparseSpGEMM_compute: argument 4", spgemm(a.mat, whole.mat));
        EXPECT_INVALID("cusparseSpGEMM_compute: argument 5", spgemm(whole.mat, a.mat));
        EXPECT_INVALID("cusparseSDDMM: argument 7", cusparseSDDMM(handle, plain, plain, &one, b.mat, b.mat, &zero,
                                                                  a.mat, type, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
        EXPECT_INVALID("cusparseSpSV_analysis: argument 3",
                       cusparseSpSV_analysis(handle, plain, &one, a.mat, x.vec, y.vec, type, CUSPARSE_SPSV_ALG_DEFAULT,
                                             solve, buffer));
        EXPECT_INVALID("cusparseSpSM_analysis: argument 4",
                       cusparseSpSM_analysis(handle, plain, plain, &one, a.mat, b.mat, dense.mat, type,
                                             CUSPARSE_SPSM_ALG_DEFAULT, solves, buffer));
        EXPECT_INVALID("cusparseSparseToDense: argument 1",
                       cusparseSparseToDense(handle, a.mat, dense.mat, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, buffer));
        EXPECT_INVALID("cusparseDenseToSparse_convert: argument 2",
                       cusparseDenseToSparse_convert(handle, b.mat, a.mat, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
    }
    ASSERT_SUCCESS(cusparseDnVecSetValues(x.vec, nullptr));
    ASSERT_SUCCESS(cusparseDnMatSetValues(b.mat, nullptr));
    EXPECT_INVALID("cusparseSpMV: argument 4", spmv(whole.mat));
    EXPECT_INVALID("cusparseSpMM: argument 5", spmm(whole.mat));
    EXPECT_TRUE(same(y.val.get(), {5, 5}));
    EXPECT_TRUE(same(dense.val.get(), Numbers(4, 5)));
}

// The buffer's guards show that nothing is written past it.
TEST_F(Sentences, TellOfABufferThatWasSizedForASmallerMatrix) {
    Random random(1);
    const CuMatrix small(sparse({{1}})), large(with_row_lengths(random, f64, Indices(40, 40), 40));
    const CuVector x(Numbers(40, 1)), y(Numbers(40, 1));
    Owned<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr> descr;
    ASSERT_SUCCESS(cusparseSpSV_createDescr(descr.out()));
    const auto alg = CUSPARSE_SPSV_ALG_DEFAULT;
    size_t bytes = 0;
    ASSERT_SUCCESS(
        cusparseSpSV_bufferSize(handle, plain, &one, small.mat, x.vec, y.vec, CUDA_R_64F, alg, descr, &bytes));
    const Buffer buffer(bytes, 1);
    EXPECT_INVALID("cusparseSpSV_analysis: the buffer was sized",
                   cusparseSpSV_analysis(handle, plain, &one, large.mat, x.vec, y.vec, CUDA_R_64F, alg, descr, buffer));
    ASSERT_SUCCESS(cusparseSpSV_analysis(handle, plain, &one, small.mat, x.vec, y.vec, CUDA_R_64F, alg, descr, buffer));
    EXPECT_INVALID("cusparseSpSV_updateMatrix: argument 2 (newValues) is null",
                   cusparseSpSV_updateMatrix(handle, descr, nullptr, CUSPARSE_SPSV_UPDATE_DIAGONAL));
}

TEST_F(Sentences, TellOfBlockBatchesThatWouldOverlap) {
    const Ints ptr({0, 1}), col(Indices{0});
    const Values blocks(f64, Numbers(8, 1));
    const CuDense dense(2, 2, Numbers(4, 1));
    CuSpMat c;
    ASSERT_SUCCESS(cusparseCreateBsr(c.out(), 1, 1, 1, 2, 2, ptr, col, blocks, int32, int32, from_zero, CUDA_R_64F,
                                     CUSPARSE_ORDER_ROW));
    ASSERT_SUCCESS(cusparseBsrSetStridedBatch(c, 2, 0, 0, 3));
    EXPECT_INVALID("cusparseSDDMM: argument 7 (C) has a batch stride of 3",
                   cusparseSDDMM(handle, plain, plain, &one, dense.mat, dense.mat, &zero, c, CUDA_R_64F,
                                 CUSPARSE_SDDMM_ALG_DEFAULT, nullptr));
}

} // namespace
