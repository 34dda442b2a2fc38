// The stand-in's tests call only what cusparse.h declares, so they can be run on NVIDIA's library too, to see that they
// ask for the right thing. Those of the suite Sentences are the exception.
#pragma once

#include "support/blocks.hpp"

#include <cusparse.h>
#include <lacuna/lacuna.h>

inline testing::AssertionResult succeeds(cusparseStatus_t status) {
    if (status == CUSPARSE_STATUS_SUCCESS) return testing::AssertionSuccess();
    return testing::AssertionFailure() << cusparseGetErrorName(status) << "; " << lacuna_last_error();
}
#define EXPECT_SUCCESS(...) EXPECT_TRUE(succeeds(__VA_ARGS__))
#define ASSERT_SUCCESS(...) ASSERT_TRUE(succeeds(__VA_ARGS__))

using CuSpMat = Owned<cusparseSpMatDescr_t, cusparseDestroySpMat>;
using CuDnVec = Owned<cusparseDnVecDescr_t, cusparseDestroyDnVec>;
using CuDnMat = Owned<cusparseDnMatDescr_t, cusparseDestroyDnMat>;
using CuMatDescr = Owned<cusparseMatDescr_t, cusparseDestroyMatDescr>;

constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
constexpr auto from_zero = CUSPARSE_INDEX_BASE_ZERO;
constexpr auto int32 = CUSPARSE_INDEX_32I;
constexpr double one = 1, zero = 0;

// A device array that starts at a multiple of 16 bytes, as NVIDIA's library wants for its buffers.
inline Buffer buffer_of(size_t bytes) { return Buffer(std::max(bytes, size_t(1))); }

// A matrix of doubles in CSR or COO.
struct CuMatrix {
    explicit CuMatrix(const Matrix &a, cusparseFormat_t format = CUSPARSE_FORMAT_CSR,
                      cusparseIndexBase_t base = from_zero, cusparseIndexType_t width = int32)
        : rows(shifted(format == CUSPARSE_FORMAT_COO ? a.entry_rows() : a.ptr, base),
               width == int32 ? index32 : index64),
          cols(shifted(a.col, base), rows.type), val(f64, a.val) {
        EXPECT_SUCCESS(format == CUSPARSE_FORMAT_COO ? cusparseCreateCoo(mat.out(), a.rows, a.cols, a.nnz(), rows, cols,
                                                                         val, width, base, CUDA_R_64F)
                                                     : cusparseCreateCsr(mat.out(), a.rows, a.cols, a.nnz(), rows, cols,
                                                                         val, width, width, base, CUDA_R_64F));
    }

    Ints rows, cols;
    Values val;
    CuSpMat mat;
};

struct CuVector {
    explicit CuVector(const Numbers &numbers) : val(f64, numbers) {
        EXPECT_SUCCESS(cusparseCreateDnVec(vec.out(), val.size(), val, CUDA_R_64F));
    }

    Values val;
    CuDnVec vec;
};

// `count` row-major matrices, one after another.
struct CuDense {
    CuDense(int64_t rows, int64_t cols, const Numbers &numbers, int count = 1) : val(f64, numbers) {
        EXPECT_SUCCESS(cusparseCreateDnMat(mat.out(), rows, cols, cols, val, CUDA_R_64F, CUSPARSE_ORDER_ROW));
        EXPECT_SUCCESS(cusparseDnMatSetStridedBatch(mat, count, rows * cols));
    }

    Values val;
    CuDnMat mat;
};

// Each test gets a handle, and fails if the library still holds device memory at the end.
class Cusparse : public testing::Test {
  protected:
    void SetUp() override {
        ASSERT_SUCCESS(cusparseCreate(&handle));
        ASSERT_SUCCESS(cusparseCreateMatDescr(general.out()));
    }
    void TearDown() override {
        EXPECT_SUCCESS(cusparseDestroy(handle));
        EXPECT_EQ(lacuna_device_bytes_held(), 0u);
    }

    cusparseHandle_t handle = nullptr;
    CuMatDescr general;
};
