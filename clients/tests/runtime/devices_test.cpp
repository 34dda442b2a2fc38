// The library's objects across devices and resets. operations/devices_test.cpp takes every routine through the same.
#include "support/devices.hpp"
#include "support/support.hpp"

namespace {

// A lower triangle of ones with two entries in each row but the first, and its analysis for a solve.
struct Solve {
    static constexpr int rows = 300;

    Solve() {
        Indices starts{0}, columns;
        for (int i = 0; i < rows; ++i) {
            if (i > 0) columns.push_back(i - 1);
            columns.push_back(i);
            starts.push_back(int64_t(columns.size()));
        }
        row = Ints(starts), col = Ints(columns), val = Values(f64, Numbers(columns.size(), 1));
    }
    rocsparse_int nnz() const { return rocsparse_int(col.size()); }
    Buffer buffer(rocsparse_handle handle, rocsparse_mat_info info) const {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_dcsrsv_buffer_size(handle, op_n, rows, nnz(), descr, val, row, col, info, &bytes));
        return Buffer(bytes);
    }
    void analyse(rocsparse_handle handle, rocsparse_mat_info info) const {
        EXPECT_OK(rocsparse_dcsrsv_analysis(handle, op_n, rows, nnz(), descr, val, row, col, info,
                                            rocsparse_analysis_policy_force, rocsparse_solve_policy_auto,
                                            buffer(handle, info)));
    }
    // With ones on the right, the solution is 1, 0, 1, 0, ...
    void check(rocsparse_handle handle, rocsparse_mat_info info) const {
        const double one = 1;
        const Values b(f64, Numbers(rows, 1)), x = Values::poisoned(f64, rows);
        EXPECT_OK(rocsparse_dcsrsv_solve(handle, op_n, rows, nnz(), &one, descr, val, row, col, info, b, x,
                                         rocsparse_solve_policy_auto, buffer(handle, info)));
        const Numbers got = x.get();
        for (int i = 0; i < rows; ++i) ASSERT_EQ(got[i], Number(1 - i % 2));
    }

    Ints row, col;
    Values val;
    MatDescr descr = mat_descr();
};

// The count comes back through the handle's word of host memory.
void count_entries(rocsparse_handle handle) {
    const Values dense(f64, {1, 0, 2, 3});
    const Ints counts = Ints::poisoned(2);
    rocsparse_int total = -1;
    EXPECT_OK(rocsparse_dnnz(handle, rocsparse_direction_row, 2, 2, mat_descr(), dense, 2, counts, &total));
    EXPECT_EQ(total, 3);
}

// Allocations of every size, which are likely to get the addresses that a reset has freed.
class Bystanders {
  public:
    Bystanders() {
        for (size_t bytes = 8; bytes <= 2 << 20; bytes *= 2)
            for (int k = 0; k < 4; ++k) {
                EXPECT_EQ(hipMalloc(&on_device.emplace_back(), bytes), hipSuccess);
                EXPECT_EQ(hipHostMalloc(&on_host.emplace_back(), 8), hipSuccess);
            }
    }
    // A free fails if the library has made it already.
    ~Bystanders() {
        for (void *memory : on_device) EXPECT_EQ(hipFree(memory), hipSuccess);
        for (void *memory : on_host) EXPECT_EQ(hipHostFree(memory), hipSuccess);
    }

  private:
    std::vector<void *> on_device, on_host;
};

TEST(Reset, ObjectsFromBeforeItFreeNothingOfThePrograms) {
    const size_t held = lacuna_device_bytes_held();
    Handle handle = handle_on(nullptr);
    MatInfo info = mat_info();
    Solve().analyse(handle, info);
    count_entries(handle);
    ASSERT_EQ(hipDeviceReset(), hipSuccess);
    const Bystanders bystanders;
    info = {};
    handle = {};
    EXPECT_EQ(lacuna_device_bytes_held(), held);
    EXPECT_EQ(hipGetLastError(), hipSuccess);
}

TEST(Reset, ObjectsFromBeforeItFreeNothingOfLaterOnes) {
    const size_t held = lacuna_device_bytes_held();
    Handle old_handle;
    MatInfo old_info;
    for (int round = 0; round < 3; ++round) {
        Handle handle = handle_on(nullptr);
        MatInfo info = mat_info();
        {
            const Solve solve;
            solve.analyse(handle, info);
            count_entries(handle);
            old_info = {};
            old_handle = {};
            const Bystanders bystanders;
            solve.check(handle, info);
            count_entries(handle);
        }
        ASSERT_EQ(hipDeviceReset(), hipSuccess);
        old_handle = std::move(handle), old_info = std::move(info);
    }
    old_info = {};
    EXPECT_EQ(lacuna_device_bytes_held(), held);
}

struct TwoDevices : testing::Test {
    void SetUp() override {
        if (!second) GTEST_SKIP() << "there is one device";
    }
    void TearDown() override { (void)hipGetLastError(); }
    const SecondDevice second;
};

TEST_F(TwoDevices, AnAnalysisIsCopiedAndFreedOnItsOwnDevice) {
    const size_t held_on_first = lacuna_device_bytes_held();
    const OnDevice own(1);
    Handle handle = handle_on(nullptr);
    const Solve solve;
    MatInfo info = mat_info(), copy = mat_info();
    solve.analyse(handle, info);
    {
        const OnDevice other(0);
        EXPECT_OK(rocsparse_copy_mat_info(copy, info));
        EXPECT_EQ(lacuna_device_bytes_held(), held_on_first);
        info = {};
        EXPECT_EQ(current_device(), 0);
    }
    solve.check(handle, copy);
    {
        const OnDevice other(0);
        copy = {};
        handle = {};
        EXPECT_EQ(current_device(), 0);
    }
    EXPECT_EQ(lacuna_device_bytes_held(), 0U);
}

TEST_F(TwoDevices, AResetLeavesTheOtherDeviceAlone) {
    const Handle handle = handle_on(nullptr);
    const Solve solve;
    const MatInfo info = mat_info();
    solve.analyse(handle, info);
    {
        const OnDevice other(1);
        ASSERT_EQ(hipDeviceReset(), hipSuccess);
    }
    solve.check(handle, info);
}

TEST_F(TwoDevices, TheCpuCatchesWhatBelongsToTheWrongDevice) {
    if (is_on_gpu()) GTEST_SKIP() << "a GPU would fault";
    const Handle handle = handle_on(nullptr);
    const Ints at({1, 0});
    const Values y(f64, {1, 2}), x = Values::poisoned(f64, 2);
    const OnDevice other(1);
    const Values foreign(f64, {1, 2});
    const Stream foreign_stream;
    EXPECT_REFUSED(internal_error, "memory belongs to another", rocsparse_dgthr(handle, 2, foreign, x, at, base0));
    ASSERT_OK(rocsparse_set_stream(handle, foreign_stream));
    EXPECT_REFUSED(internal_error, "a stream or event", rocsparse_dgthr(handle, 2, y, x, at, base0));
    EXPECT_EQ(hipMemsetAsync(x, 0, 8, nullptr), hipErrorIllegalAddress);
    EXPECT_EQ(hipMemcpyAsync(x, y, 8, hipMemcpyDeviceToDevice, foreign_stream), hipErrorIllegalAddress);
    EXPECT_EQ(x.raw(), std::string(16, '\xFF'));
    ASSERT_OK(rocsparse_set_stream(handle, nullptr));
    EXPECT_OK(rocsparse_dgthr(handle, 2, y, x, at, base0));
    EXPECT_EQ(x.get(), (Numbers{2, 1}));
}

} // namespace
