// With lacuna_set_deterministic, every result repeats bit for bit: over runs, and on the CPU over numbers of threads.
#include "support/threads.hpp"
#include "table.hpp"

#include <cstdlib>

namespace {

using namespace table;
using Handle = Owned<rocsparse_handle, rocsparse_destroy_handle>;

struct Deterministic : Library {
    void SetUp() override {
        Library::SetUp();
        ASSERT_OK(lacuna_set_deterministic(handle, 1));
    }

    // A^T * x, by the call that has neither a buffer nor an analysis.
    void transposed(const DeviceCsr &a, const Values &x, const Values &y) {
        const Scalar one(handle, x.type, 1), zero(handle, x.type, 0);
        EXPECT_OK(
            ROC(x.type, csrmv, handle, op_t, a.m, a.n, a.nnz, one, a.descr, a.val, a.ptr, a.col, nullptr, x, zero, y));
    }
    Numbers column_sums(const Matrix &a) {
        const Values y = Values::poisoned(f64, a.cols);
        transposed(DeviceCsr(a, f64), Values(f64, Numbers(a.rows, 1)), y);
        return y.get();
    }
};

// Gives what run(handle) gives with each of several numbers of threads.
std::vector<std::string> by_threads(const std::function<std::string(rocsparse_handle)> &run) {
    std::vector<std::string> results;
    for (const int threads : {1, 5}) {
        const CpuThreads running(threads);
        Handle own;
        EXPECT_OK(rocsparse_create_handle(own.out()));
        EXPECT_OK(lacuna_set_deterministic(own, 1));
        results.push_back(run(own));
    }
    return results;
}

TEST_F(Deterministic, IsASettingOfTheHandleOnEveryStream) {
    int on = -1;
    for (const int wanted : {0, 1}) {
        ASSERT_OK(lacuna_set_deterministic(static_cast<hipsparseHandle_t>(handle), 5 * wanted));
        for (const hipStream_t next : {hipStream_t{}, stream}) {
            ASSERT_OK(rocsparse_set_stream(handle, next));
            ASSERT_OK(lacuna_get_deterministic(handle, &on));
            EXPECT_EQ(on, wanted);
        }
    }
    EXPECT_REFUSED(invalid_handle, "(handle)", lacuna_set_deterministic(nullptr, 1));
    EXPECT_REFUSED(invalid_handle, "(handle)", lacuna_get_deterministic(nullptr, &on));
    EXPECT_REFUSED(invalid_pointer, "(on)", lacuna_get_deterministic(handle, nullptr));
}

TEST_F(Deterministic, StartsAsTheEnvironmentSays) {
    const bool was_on = setting("LACUNA_DETERMINISTIC", 0);
    for (const bool wanted : {!was_on, was_on}) {
        setenv("LACUNA_DETERMINISTIC", wanted ? "1" : "0", 1);
        Owned<hipsparseHandle_t, hipsparseDestroy> own;
        int on = -1;
        ASSERT_OK(hipsparseCreate(own.out()));
        ASSERT_OK(lacuna_get_deterministic(own, &on));
        EXPECT_EQ(on, wanted);
    }
}

TEST_F(Deterministic, EveryRowRepeats) {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", is_on_gpu() ? usual_size : 2 * tiny_size);
    const int64_t runs = setting("LACUNA_TEST_RUNS", is_on_gpu() ? 100 : 2);
    for_rows([&](const Row &row) {
        std::string first;
        for (const int64_t repeats : {runs - 1, int64_t(1)}) { // The last run has an analysis of its own.
            conditions.on_compute = [&](Trial &t, const Computation &computation) {
                for (int64_t run = 0; run < repeats; ++run) {
                    t.reset();
                    computation.run();
                    if (first.empty()) {
                        EXPECT_TRUE(computation.is_right());
                        first = t.output_bytes();
                    }
                    ASSERT_TRUE(t.output_bytes() == first) << "run " << run;
                }
            };
            row.run(handle, conditions);
        }
    });
}

TEST_F(Deterministic, EveryRowIgnoresTheNumberOfThreads) {
    if (is_on_gpu() || is_emulated()) GTEST_SKIP() << "the work is not split by CPU threads";
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", 2 * usual_size); // Enough entries for several threads.
    for_rows([&](const Row &row) {
        const auto results = by_threads([&](rocsparse_handle own) {
            std::string bytes;
            conditions.on_compute = [&](Trial &t, const Computation &computation) {
                t.reset();
                computation.run();
                bytes = t.output_bytes();
            };
            row.run(own, conditions);
            return bytes;
        });
        EXPECT_TRUE(results[0] == results[1]);
    });
}

TEST_F(Deterministic, ALongDotProductIgnoresTheNumberOfThreads) {
    if (is_on_gpu() || is_emulated()) GTEST_SKIP() << "the work is not split by CPU threads";
    Random random(1);
    const Values x(f32, random.fractions(f32, 100000)), y(f32, random.fractions(f32, 100000));
    const Ints places(random.permutation(100000));
    const auto results = by_threads([&](rocsparse_handle own) {
        const Values sum = Values::poisoned(f32, 1);
        EXPECT_OK(rocsparse_sdoti(own, 100000, x, places, y, sum, base0));
        return sum.raw();
    });
    EXPECT_TRUE(results[0] == results[1]);
}

TEST_F(Deterministic, EachElementKeepsItsOwnScale) {
    const double least = 0x1p-1074, most = 0x1p1022;
    const Matrix a = sparse({{most, 0x1p-900, least, 1, 0, 5}, {most, 0x3p-901, 2 * least, 0x1p-52, 0, -5}});
    EXPECT_TRUE(same(column_sums(a), {2 * most, 0x5p-901, 3 * least, 1 + 0x1p-52, 0, 0}));
}

TEST_F(Deterministic, InfinitiesAndNansStayInTheirColumns) {
    const Matrix a = sparse(
        {{1, infinity, -infinity, infinity, not_a_number, 1e308}, {2, -1e308, -infinity, -infinity, infinity, 1e308}});
    EXPECT_TRUE(same(column_sums(a), {3, infinity, -infinity, not_a_number, not_a_number, infinity}));
}

TEST_F(Deterministic, ManyTermsOfOneSignAddUp) {
    EXPECT_TRUE(same(column_sums(sparse(std::vector<Numbers>(3000, {1.75, -1.5}))), {5250, -4500}));
}

// This y is too long for the handle's scratch.
TEST_F(Deterministic, AGraphGivesTheBitsOfAPlainCall) {
    Random random(2);
    const int64_t rows = is_on_gpu() ? 4000 : 40;
    Matrix a = with_row_lengths(random, c32, Indices(rows, 100), 400);
    for (int64_t &column : a.col) column *= 350;
    a.cols *= 350, a.val = random.fractions(c32, a.nnz());
    const DeviceCsr device(a, c32);
    const Values x(c32, random.fractions(c32, rows)), y = Values::poisoned(c32, a.cols);
    transposed(device, x, y);
    EXPECT_TRUE(near(y.get(), multiply(1, apply(op_t, a), x.get(), 0, y.get()), 100 * epsilon_of(c32)));
    const std::string plain = y.raw();
    const auto launch = capture([&] { transposed(device, x, y); });
    for (int run = 0; run < (is_on_gpu() ? 100 : 1); ++run) {
        y.poison();
        launch();
        ASSERT_TRUE(y.raw() == plain) << "run " << run;
    }
}

} // namespace
