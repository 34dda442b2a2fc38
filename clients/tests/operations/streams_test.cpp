// Every operation in a graph, on a busy stream, and from many threads.
#include "table.hpp"

#include <condition_variable>
#include <thread>

namespace {

using namespace table;

// Where work is done as it is queued, size adds nothing to these checks.
Conditions quick_on_the_cpu() {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", is_on_gpu() ? usual_size : tiny_size);
    return conditions;
}

struct Streams : Library {
    // Work that outlasts the queueing of a call.
    void keep_busy(hipStream_t on) const {
        for (int k = 0; k < 4; ++k) EXPECT_EQ(hipMemsetAsync(slow, k, slow.bytes(), on), hipSuccess);
    }
    Buffer slow{size_t(is_on_gpu() ? 256 << 20 : 1)};
};

TEST_F(Streams, GraphsReplayWithNewValues) {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", is_slow() ? tiny_size : usual_size);
    int captured = 0;
    conditions.on_compute = [&](Trial &t, const Computation &computation) {
        if (computation.timing == blocking) throw Abandon{};
        t.reset();
        const std::string before = t.output_bytes();
        const auto launch = capture([&] { EXPECT_NO_THROW(computation.run()); });
        EXPECT_TRUE(t.output_bytes() == before) << "work has run on another stream";
        for (int replay = 0; replay < 2; ++replay) {
            t.renew();
            launch();
            EXPECT_TRUE(computation.is_right());
        }
        ++captured;
    };
    for_rows([&](const Row &row) { row.run(handle, conditions); });
    printf("Captured %d rows.\n", captured);
}

TEST_F(Streams, ACallThatMustBlockLeavesACaptureIntact) {
    Conditions conditions = quick_on_the_cpu();
    bool is_capturing = false;
    conditions.on_step = [&](Trial &t, const Step &step) {
        if (!is_capturing) return t.perform(step);
        const Status status = step.call();
        if (status.code == 0) return;
        const Status wanted = status.is_hip ? Status(HIPSPARSE_STATUS_NOT_SUPPORTED) : rocsparse_status_not_implemented;
        EXPECT_TRUE(is_refused(status.code, wanted.code, "captured")) << step.text;
        throw Abandon{};
    };
    conditions.on_compute = [&](Trial &t, const Computation &computation) {
        if (computation.timing == capturable) throw Abandon{};
        bool was_refused = false;
        const auto attempt = [&] {
            try {
                computation.run();
            } catch (const Abandon &) {
                was_refused = true;
            }
        };
        std::function<void()> launch;
        is_capturing = true;
        EXPECT_NO_THROW(launch = capture(attempt));
        is_capturing = false;
        if (was_refused || !launch) return t.verify(computation);
        launch();
        EXPECT_TRUE(computation.is_right());
    };
    for_rows([&](const Row &row) { row.run(handle, conditions); });
}

// Before each call the inputs are spoilt, and their repair is queued behind slow work. Work on any other stream would
// read them too early.
TEST_F(Streams, EveryCallWaitsItsTurn) {
    if (!is_on_gpu()) GTEST_SKIP() << "work is done as it is queued";
    const Buffer saved(32 << 20);
    Conditions conditions;
    conditions.on_step = [&](Trial &t, const Step &step) {
        const auto for_inputs = [&](auto action) {
            char *copy = saved;
            for (const Buffer *input : t.inputs) {
                if (input->bytes() == 0) continue;
                ASSERT_LE(copy + input->bytes(), static_cast<char *>(saved) + saved.bytes());
                EXPECT_EQ(action(input->data(), copy, input->bytes()), hipSuccess);
                copy += input->bytes();
            }
        };
        constexpr auto within = hipMemcpyDeviceToDevice;
        for_inputs(
            [&](void *array, void *copy, size_t bytes) { return hipMemcpyAsync(copy, array, bytes, within, stream); });
        for_inputs([&](void *array, void *, size_t bytes) { return hipMemsetAsync(array, 0xFF, bytes, stream); });
        EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
        keep_busy(stream);
        for_inputs(
            [&](void *array, void *copy, size_t bytes) { return hipMemcpyAsync(array, copy, bytes, within, stream); });
        t.perform(step);
    };
    for_rows([&](const Row &row) { row.run(handle, conditions); });
}

// On the null stream these calls overlap their launches with the one before. Each reads what that wrote last.
TEST_F(Streams, ACallSeesWhatTheCallBeforeWrote) {
    ASSERT_OK(rocsparse_set_stream(handle, nullptr));
    const rocsparse_int n = is_on_gpu() && !is_slow() ? 600000 : 600, length = 7, half = n / 2;
    Indices offsets{0}, columns, block_columns;
    for (int64_t i = 0; i < n; ++i) {
        for (int64_t k = 0; k < length; ++k) columns.push_back(std::max<int64_t>(n - length - i, 0) + k);
        offsets.push_back(int64_t(columns.size()));
    }
    for (int64_t i = 0; i < half; ++i) block_columns.push_back(half - 1 - i);
    const Ints ptr(offsets), col(columns), block_ptr(counting(half + 1)), block_col(block_columns);
    const Values ones(f64, Numbers(columns.size(), 1));
    const MatDescr descr = mat_descr();
    const double one = 1, zero = 0;
    for (int time = 0; time < (is_slow() ? 1 : 4); ++time) {
        const Ints row = Ints::poisoned(n * length), back = Ints::poisoned(n + 1);
        const Values x = Values::poisoned(f64, n), y = Values::poisoned(f64, n), z = Values::poisoned(f64, n),
                     last = Values::poisoned(f64, n);
        keep_busy(nullptr);
        ASSERT_OK(rocsparse_csr2coo(handle, ptr, n * length, n, row, base0));
        if (time % 2 == 0) {
            ASSERT_OK(rocsparse_coo2csr(handle, row, n * length, n, back, base0));
        }
        ASSERT_OK(rocsparse_dcoomv(handle, op_n, n, n, n * length, &one, descr, ones, row, col, ones, &zero, x));
        ASSERT_OK(rocsparse_dbsrmv(handle, rocsparse_direction_row, op_n, half, half, half, &one, descr, ones,
                                   block_ptr, block_col, 2, nullptr, x, &zero, y));
        ASSERT_OK(
            rocsparse_dcsrmm(handle, op_n, op_n, n, 1, n, n * length, &one, descr, ones, ptr, col, y, n, &zero, z, n));
        ASSERT_OK(
            rocsparse_dcsrmv(handle, op_n, n, n, n * length, &one, descr, ones, ptr, col, nullptr, z, &zero, last));
        EXPECT_TRUE(same(last.get(), Numbers(n, 2 * length * length * length)));
        if (time % 2 == 0) {
            EXPECT_TRUE(same_indices(back.get(), offsets));
        }
    }
}

class Barrier {
  public:
    explicit Barrier(int64_t count) : threads(count) {}
    void wait() {
        std::unique_lock<std::mutex> held(lock);
        const int64_t needed = (arrived++ / threads + 1) * threads;
        if (arrived == needed) opened.notify_all();
        opened.wait(held, [&] { return arrived >= needed; });
    }

  private:
    std::mutex lock;
    std::condition_variable opened;
    int64_t threads, arrived = 0;
};

struct Threads : Library {};

// The threads start on each row together, so they analyse a shared descriptor while others compute with it.
TEST_F(Threads, ShareMatricesAndGetRightAnswers) {
    const int64_t count = setting("LACUNA_TEST_THREADS", is_slow() ? 4 : 16);
    std::map<std::string, SharedMatrices> shared;
    for_rows([&](const Row &row) { shared[row.name]; });
    Barrier barrier(count);
    const auto work = [&](uint64_t number) {
        const Stream own_stream;
        const Handle own = handle_on(own_stream);
        for_rows([&](const Row &row) {
            Conditions conditions = quick_on_the_cpu();
            conditions.value_seed = number;
            conditions.shared = &shared.at(row.name);
            bool has_started = false;
            conditions.on_step = [&](Trial &t, const Step &step) {
                if (!std::exchange(has_started, true)) barrier.wait();
                t.perform(step);
            };
            row.run(own, conditions);
        });
    };
    std::vector<std::thread> threads;
    for (int64_t number = 0; number < count; ++number) threads.emplace_back(work, number);
    for (std::thread &thread : threads) thread.join();
}

} // namespace
