// What the tests of the iterative solvers share.
#pragma once

#include "support/support.hpp"

// The entries of `a` in one strict triangle, or in both, and the given diagonal.
inline Matrix with_diagonal(const Matrix &a, const Numbers &diagonal, bool below, bool above) {
    Matrix result{a.rows, a.rows, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        const auto add = [&](int64_t j, Number value) { result.col.push_back(j), result.val.push_back(value); };
        for (int64_t k = a.ptr[i]; below && k < a.ptr[i + 1]; ++k)
            if (a.col[k] < i) add(a.col[k], a.val[k]);
        add(i, diagonal[i]);
        for (int64_t k = a.ptr[i]; above && k < a.ptr[i + 1]; ++k)
            if (a.col[k] > i) add(a.col[k], a.val[k]);
        result.ptr.push_back(result.nnz());
    }
    return result;
}

// Host reals of a value type's precision.
struct Reals {
    Reals(rocsparse_datatype value_type, size_t count, double value)
        : is_single(value_type == f32 || value_type == c32), singles(count, float(value)), doubles(count, value) {}
    template <class T> operator T *() {
        return static_cast<T *>(is_single ? static_cast<void *>(singles.data()) : doubles.data());
    }
    double operator[](int k) const { return is_single ? singles[k] : doubles[k]; }

    bool is_single;
    std::vector<float> singles;
    std::vector<double> doubles;
};

// Spoils a matrix's columns and values, and queues their repair behind slow work.
class LateUpload {
  public:
    LateUpload(hipStream_t stream, const DeviceCsr &a) : col(a.col.get()), val(a.val.type, a.val.get()) {
        a.col.poison();
        a.val.poison();
        for (int k = 0; k < 20; ++k) EXPECT_EQ(hipMemsetAsync(slow, k, slow.bytes(), stream), hipSuccess);
        EXPECT_EQ(hipMemcpyAsync(a.col, col, col.bytes(), hipMemcpyDeviceToDevice, stream), hipSuccess);
        EXPECT_EQ(hipMemcpyAsync(a.val, val, val.bytes(), hipMemcpyDeviceToDevice, stream), hipSuccess);
    }

  private:
    Ints col;
    Values val;
    Buffer slow{size_t(is_on_gpu() ? 64 << 20 : 1)};
};
