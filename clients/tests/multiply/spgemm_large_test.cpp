// Products that are too large for a CPU to test quickly.
#include "common/generators.h"
#include "sparse_algebra.hpp"

#include <cstring>

namespace {

struct SpgemmLarge : Library {
    void SetUp() override {
        Library::SetUp();
        if (!is_on_gpu() || is_slow()) GTEST_SKIP() << "this needs a GPU at full speed";
    }

    rocsparse_status run(rocsparse_spmat_descr a, rocsparse_spmat_descr b, rocsparse_spmat_descr c,
                         rocsparse_spgemm_stage stage) {
        const double one = 1;
        const auto call = [&](rocsparse_spgemm_stage which, void *buffer) {
            return rocsparse_spgemm(handle, op_n, op_n, &one, a, b, nullptr, nullptr, c, f64,
                                    rocsparse_spgemm_alg_default, which, &bytes, buffer);
        };
        EXPECT_OK(call(rocsparse_spgemm_stage_buffer_size, nullptr));
        return call(stage, Buffer(bytes));
    }

    size_t bytes = 0;
};

Matrix full(int64_t rows, int64_t cols, double value) {
    Matrix a{rows, cols, {0}, Indices(rows * cols), Numbers(rows * cols, value)};
    for (int64_t k = 0; k < rows * cols; ++k) a.col[k] = k % cols;
    for (int64_t i = 1; i <= rows; ++i) a.ptr.push_back(i * cols);
    return a;
}

template <class T> std::vector<T> fetch(const Buffer &array, int64_t first, int64_t count) {
    std::vector<T> part(count);
    EXPECT_EQ(hipMemcpy(part.data(), static_cast<T *>(array.data()) + first, count * sizeof(T), hipMemcpyDeviceToHost),
              hipSuccess);
    return part;
}

TEST_F(SpgemmLarge, OverTwoBillionProductsNeedNoMemoryOfTheirOwn) {
    const Matrix ones = full(1300, 1300, 1);
    const DeviceCsr a(ones, f64);
    DeviceCsr c = result_for(ones, f64);
    lacuna_device_bytes_peak(1);
    ASSERT_OK(run(a.mat, a.mat, c.mat, rocsparse_spgemm_stage_nnz));
    c.allocate(c.counted());
    ASSERT_OK(run(a.mat, a.mat, c.mat, rocsparse_spgemm_stage_compute));
    EXPECT_TRUE(c.is(full(1300, 1300, 1300)));
    EXPECT_LT(bytes + lacuna_device_bytes_peak(0) - lacuna_device_bytes_held(), 100000U);
}

TEST_F(SpgemmLarge, ACountPastThirtyTwoBitsIsAnErrorOrNeedsWideOffsets) {
    if (native_index == index64) GTEST_SKIP() << "rocsparse_int holds the count";
    constexpr int size = 46341;
    const Matrix column = full(size, 1, 1), row = full(1, size, 1), shape = without_entries(size, size);
    const DeviceCsr a(column, f64), b(row, f64), c = result_for(shape, f64);
    const MatInfo info = mat_info();
    const double one = 1;
    rocsparse_int nnz = -7;
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(handle, op_n, op_n, size, size, 1, &one, PATTERN(a), PATTERN(b), nullptr,
                                             PATTERN(c), info, &bytes));
    EXPECT_REFUSED(invalid_size, "2147488281 entries",
                   rocsparse_csrgemm_nnz(handle, op_n, op_n, size, size, 1, PATTERN(a), PATTERN(b), PATTERN(c), c.descr,
                                         c.ptr, &nnz, info, Buffer(bytes)));
    EXPECT_EQ(nnz, -7);

    const Widths widths{index64, index32};
    const DeviceCsr wide_a(column, f64, base0, widths), wide_b(row, f64, base0, widths),
        wide_c = result_for(shape, f64, base0, widths);
    ASSERT_OK(run(wide_a.mat, wide_b.mat, wide_c.mat, rocsparse_spgemm_stage_nnz));
    EXPECT_EQ(wide_c.counted(), 2147488281);
    EXPECT_EQ(wide_c.ptr.get()[size - 1], 2147488281 - size);
}

TEST_F(SpgemmLarge, ManyRowsForTheGridGoInGroups) {
    watch_methods();
    constexpr int64_t cols = 4000000, length = 250000, rows = 70;
    Matrix b = full(1, length, 3);
    b.cols = cols;
    for (int64_t &column : b.col) column *= cols / length;
    const DeviceCsr da(full(rows, 1, 2), f64), db(b, f64);
    DeviceCsr c = result_for(without_entries(rows, cols), f64);
    ASSERT_OK(run(da.mat, db.mat, c.mat, rocsparse_spgemm_stage_nnz));
    ASSERT_EQ(c.counted(), rows * length);
    c.allocate(rows * length);
    ASSERT_OK(run(da.mat, db.mat, c.mat, rocsparse_spgemm_stage_compute));
    EXPECT_TRUE(ran({"spgemm: grid bitmap"}));
    const auto columns = fetch<rocsparse_int>(db.col, 0, length);
    const std::vector<double> values(length, 6);
    for (int64_t i = 0; i < rows; ++i) {
        EXPECT_TRUE(fetch<rocsparse_int>(c.col, i * length, length) == columns) << i;
        EXPECT_EQ(std::memcmp(fetch<double>(c.val, i * length, length).data(), values.data(), length * sizeof(double)),
                  0)
            << i;
    }
}

// With ones for values, an entry of the square counts the nodes that neighbour both its row and its column.
TEST_F(SpgemmLarge, SquaresTheFullStencilOnAGridOf256Cubed) {
    constexpr int64_t side = 256, nodes = side * side * side, along = 5 * side - 6, entries = along * along * along;
    size_t available = 0, total = 0;
    ASSERT_EQ(hipMemGetInfo(&available, &total), hipSuccess);
    if (available < size_t(32) << 30) GTEST_SKIP() << "this needs 32 GiB of device memory";
    csr_matrix host;
    ASSERT_TRUE(generate_stencil(&host, {side, side, side, true, 1, 0, 0}));
    const int64_t nnz = host.nnz;
    const Buffer ptr((nodes + 1) * 8), col(nnz * 4), val(nnz * 8), c_ptr((nodes + 1) * 8);
    const double one = 1;
    EXPECT_EQ(hipMemcpy(ptr, host.offsets, ptr.bytes(), hipMemcpyHostToDevice), hipSuccess);
    EXPECT_EQ(hipMemcpy(col, host.columns, col.bytes(), hipMemcpyHostToDevice), hipSuccess);
    csr_free(&host);
    EXPECT_EQ(hipMemcpy(val, &one, sizeof one, hipMemcpyHostToDevice), hipSuccess);
    for (int64_t done = 1; done < nnz; done *= 2)
        EXPECT_EQ(hipMemcpy(static_cast<double *>(val.data()) + done, val, std::min(done, nnz - done) * 8,
                            hipMemcpyDeviceToDevice),
                  hipSuccess);
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);

    SpMat a, c;
    ASSERT_OK(rocsparse_create_csr_descr(a.out(), nodes, nodes, nnz, ptr, col, val, index64, index32, base0, f64));
    ASSERT_OK(
        rocsparse_create_csr_descr(c.out(), nodes, nodes, 0, c_ptr, nullptr, nullptr, index64, index32, base0, f64));
    ASSERT_OK(run(a, a, c, rocsparse_spgemm_stage_nnz));
    ASSERT_EQ(fetch<int64_t>(c_ptr, nodes, 1)[0], entries);
    const Buffer c_col(entries * 4), c_val(entries * 8);
    ASSERT_OK(rocsparse_csr_set_pointers(c, c_ptr, c_col, c_val));
    ASSERT_OK(run(a, a, c, rocsparse_spgemm_stage_compute));
    EXPECT_LT(bytes, c_val.bytes() / 100);

    const auto shared = [&](int64_t x, int64_t y) { // Neighbours along one axis.
        return y < 0 || y >= side ? 0 : std::min({x, y, side - 2}) + 2 - std::max({x - 1, y - 1, int64_t(0)});
    };
    for (int64_t row = nodes - 1; row >= 0; row -= 65521) {
        std::vector<int32_t> columns;
        std::vector<double> values;
        const int64_t x = row % side, y = row / side % side, z = row / side / side;
        for (int64_t k = 0; k < 125; ++k) {
            const int64_t u = x + k % 5 - 2, v = y + k / 5 % 5 - 2, w = z + k / 25 - 2;
            if (const int64_t paths = shared(x, u) * shared(y, v) * shared(z, w)) {
                columns.push_back(int32_t(u + side * (v + side * w)));
                values.push_back(double(paths));
            }
        }
        const auto ends = fetch<int64_t>(c_ptr, row, 2);
        ASSERT_EQ(fetch<int32_t>(c_col, ends[0], ends[1] - ends[0]), columns) << row;
        ASSERT_EQ(fetch<double>(c_val, ends[0], ends[1] - ends[0]), values) << row;
    }
}

} // namespace
