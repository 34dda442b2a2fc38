#include "fixture.hpp"

namespace {

// The matrix is P = [1 2; 0 3].
void expect_product_of_p(cusparseHandle_t handle, cusparseSpMatDescr_t a) {
    const CuVector x({1, 10}), y({not_a_number, not_a_number});
    const auto alg = CUSPARSE_SPMV_ALG_DEFAULT;
    size_t bytes = 0;
    EXPECT_SUCCESS(cusparseSpMV_bufferSize(handle, plain, &one, a, x.vec, &zero, y.vec, CUDA_R_64F, alg, &bytes));
    EXPECT_SUCCESS(cusparseSpMV(handle, plain, &one, a, x.vec, &zero, y.vec, CUDA_R_64F, alg, buffer_of(bytes)));
    EXPECT_TRUE(same(y.val.get(), {21, 30}));
}

TEST_F(Cusparse, HasTheVersionOfItsHeader) {
    int version = 0, major = 0, minor = 0, patch = -1;
    EXPECT_SUCCESS(cusparseGetVersion(handle, &version));
    EXPECT_SUCCESS(cusparseGetProperty(MAJOR_VERSION, &major));
    EXPECT_SUCCESS(cusparseGetProperty(MINOR_VERSION, &minor));
    EXPECT_SUCCESS(cusparseGetProperty(PATCH_LEVEL, &patch));
    EXPECT_EQ(version, CUSPARSE_VERSION);
    EXPECT_EQ(major * 1000 + minor * 100 + patch, CUSPARSE_VERSION);
    EXPECT_EQ(cusparseGetProperty(libraryPropertyType(3), &major), CUSPARSE_STATUS_INVALID_VALUE);
}

TEST_F(Cusparse, NamesItsStatuses) {
    EXPECT_STREQ(cusparseGetErrorName(CUSPARSE_STATUS_SUCCESS), "CUSPARSE_STATUS_SUCCESS");
    EXPECT_STREQ(cusparseGetErrorName(CUSPARSE_STATUS_NOT_SUPPORTED), "CUSPARSE_STATUS_NOT_SUPPORTED");
    EXPECT_STREQ(cusparseGetErrorName(CUSPARSE_STATUS_INSUFFICIENT_RESOURCES),
                 "CUSPARSE_STATUS_INSUFFICIENT_RESOURCES");
}

TEST_F(Cusparse, KeepsTheSettingsOfHandlesAndMatrixDescriptors) {
    cusparsePointerMode_t mode = CUSPARSE_POINTER_MODE_HOST;
    EXPECT_SUCCESS(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE));
    EXPECT_SUCCESS(cusparseGetPointerMode(handle, &mode));
    EXPECT_EQ(mode, CUSPARSE_POINTER_MODE_DEVICE);

    EXPECT_SUCCESS(cusparseSetMatType(general, CUSPARSE_MATRIX_TYPE_HERMITIAN));
    EXPECT_SUCCESS(cusparseSetMatFillMode(general, CUSPARSE_FILL_MODE_UPPER));
    EXPECT_SUCCESS(cusparseSetMatIndexBase(general, CUSPARSE_INDEX_BASE_ONE));
    EXPECT_EQ(cusparseGetMatType(general), CUSPARSE_MATRIX_TYPE_HERMITIAN);
    EXPECT_EQ(cusparseGetMatFillMode(general), CUSPARSE_FILL_MODE_UPPER);
    EXPECT_EQ(cusparseGetMatDiagType(general), CUSPARSE_DIAG_TYPE_NON_UNIT);
    EXPECT_EQ(cusparseGetMatIndexBase(general), CUSPARSE_INDEX_BASE_ONE);
}

TEST_F(Cusparse, DestroysNull) {
    EXPECT_SUCCESS(cusparseDestroy(nullptr));
    EXPECT_SUCCESS(cusparseDestroyMatDescr(nullptr));
    EXPECT_SUCCESS(cusparseDestroySpVec(nullptr));
    EXPECT_SUCCESS(cusparseDestroySpMat(nullptr));
    EXPECT_SUCCESS(cusparseDestroyDnVec(nullptr));
    EXPECT_SUCCESS(cusparseDestroyDnMat(nullptr));
    EXPECT_SUCCESS(cusparseSpSV_destroyDescr(nullptr));
    EXPECT_SUCCESS(cusparseSpSM_destroyDescr(nullptr));
    EXPECT_SUCCESS(cusparseSpGEMM_destroyDescr(nullptr));
}

TEST_F(Cusparse, GivesAMatrixItsArraysLater) {
    const Matrix p = sparse({{1, 2}, {0, 3}});
    const CuMatrix by_rows(p), by_columns(apply(op_t, p)), triplets(p, CUSPARSE_FORMAT_COO);
    CuSpMat csr, csc, coo;
    ASSERT_SUCCESS(
        cusparseCreateCsr(csr.out(), 2, 2, 3, nullptr, nullptr, nullptr, int32, int32, from_zero, CUDA_R_64F));
    ASSERT_SUCCESS(
        cusparseCreateCsc(csc.out(), 2, 2, 3, nullptr, nullptr, nullptr, int32, int32, from_zero, CUDA_R_64F));
    ASSERT_SUCCESS(cusparseCreateCoo(coo.out(), 2, 2, 3, nullptr, nullptr, nullptr, int32, from_zero, CUDA_R_64F));
    void *values = &values;
    EXPECT_SUCCESS(cusparseSpMatGetValues(csr, &values));
    EXPECT_EQ(values, nullptr);
    ASSERT_SUCCESS(cusparseCsrSetPointers(csr, by_rows.rows, by_rows.cols, nullptr));
    ASSERT_SUCCESS(cusparseSpMatSetValues(csr, by_rows.val));
    ASSERT_SUCCESS(cusparseCscSetPointers(csc, by_columns.rows, by_columns.cols, by_columns.val));
    ASSERT_SUCCESS(cusparseCooSetPointers(coo, triplets.rows, triplets.cols, triplets.val));
    expect_product_of_p(handle, csr);
    expect_product_of_p(handle, csc);
    expect_product_of_p(handle, coo);
}

TEST_F(Cusparse, NumbersAndMultipliesEachFormat) {
    const Matrix p = sparse({{1, 2}, {0, 3}});
    const CuMatrix csr(p), coo(p, CUSPARSE_FORMAT_COO);
    const Ints block_ptr({0, 1}), block_col(Indices{0}), slice_ptr({0, 4}), slice_col({0, 1, 1, -1});
    const Values block(f64, {1, 2, 0, 3}), slice(f64, {1, 3, 2, 0});
    CuSpMat bsr, sell;
    ASSERT_SUCCESS(cusparseCreateBsr(bsr.out(), 1, 1, 1, 2, 2, block_ptr, block_col, block, int32, int32, from_zero,
                                     CUDA_R_64F, CUSPARSE_ORDER_ROW));
    ASSERT_SUCCESS(cusparseCreateSlicedEll(sell.out(), 2, 2, 3, 4, 2, slice_ptr, slice_col, slice, int32, int32,
                                           from_zero, CUDA_R_64F));
    const std::pair<cusparseSpMatDescr_t, cusparseFormat_t> cases[] = {{csr.mat, CUSPARSE_FORMAT_CSR},
                                                                       {coo.mat, CUSPARSE_FORMAT_COO},
                                                                       {bsr, CUSPARSE_FORMAT_BSR},
                                                                       {sell, CUSPARSE_FORMAT_SLICED_ELLPACK}};
    for (const auto &[a, wanted] : cases) {
        cusparseFormat_t format = CUSPARSE_FORMAT_CSC;
        EXPECT_SUCCESS(cusparseSpMatGetFormat(a, &format));
        EXPECT_EQ(format, wanted);
        expect_product_of_p(handle, a);
    }
}

} // namespace
