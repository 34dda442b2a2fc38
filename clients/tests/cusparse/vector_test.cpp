#include "fixture.hpp"

namespace {

TEST_F(Cusparse, FormsTheDotProductOfASparseVector) {
    const Ints indices({0, 2});
    const Values values(f64, {2, 3});
    const CuVector y({1, 10, 100});
    Owned<cusparseSpVecDescr_t, cusparseDestroySpVec> x;
    ASSERT_SUCCESS(cusparseCreateSpVec(x.out(), 3, 2, indices, values, int32, from_zero, CUDA_R_64F));
    double dot = 0;
    size_t bytes = 0;
    ASSERT_SUCCESS(cusparseSpVV_bufferSize(handle, plain, x, y.vec, &dot, CUDA_R_64F, &bytes));
    ASSERT_SUCCESS(cusparseSpVV(handle, plain, x, y.vec, &dot, CUDA_R_64F, buffer_of(bytes)));
    EXPECT_EQ(dot, 302);
}

} // namespace
