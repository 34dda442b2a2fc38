// Reaches both methods of gemvi, and asserts that they ran.
#include "support/support.hpp"

namespace {

struct GemviMethods : Library {
    // Checks y = 2 A x - y, for an x with an entry in every column but the first.
    void expect_product(rocsparse_int rows, rocsparse_int nnz) {
        Random random(1);
        const Numbers a = random.smalls(f64, int64_t(rows) * (nnz + 1)), x = random.smalls(f64, nnz);
        Numbers y = random.smalls(f64, rows);
        const Indices places = shifted(random.permutation(nnz), 1);
        const Values device_a(f64, a), device_x(f64, x), device_y(f64, y);
        const Ints device_places(places);
        const double alpha = 2, beta = -1;
        size_t bytes = 0;
        ASSERT_OK(rocsparse_dgemvi_buffer_size(handle, op_n, rows, nnz + 1, nnz, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(rocsparse_dgemvi(handle, op_n, rows, nnz + 1, &alpha, device_a, rows, nnz, device_x, device_places,
                                   &beta, device_y, base0, buffer));
        for (int64_t i = 0; i < rows; ++i) {
            y[i] = -y[i];
            for (int64_t k = 0; k < nnz; ++k) y[i] += 2.0 * a[places[k] * rows + i] * x[k];
        }
        EXPECT_TRUE(same(device_y.get(), y));
    }
};

TEST_F(GemviMethods, FewLongRowsAreSplitOnAGpu) {
    watch_methods();
    expect_product(8, 100);
    EXPECT_TRUE(ran({"gemvi: whole rows"}));
    expect_product(8, is_on_gpu() ? 1 << 19 : 1 << 14);
    EXPECT_TRUE(ran({is_on_gpu() || is_emulated() ? "gemvi: split rows" : "gemvi: whole rows"}));
}

} // namespace
