#include "banded_systems.hpp"
#include "support/refusals.hpp"

#include <sys/mman.h>

namespace {

const BandedSystem t = constant_system(1, 2, 1, {3, 4, 3});

std::vector<BandedSystem> dominant_systems(Random &random, Solver solver, rocsparse_datatype type, int64_t m,
                                           int64_t count) {
    std::vector<BandedSystem> systems;
    for (int64_t s = 0; s < count; ++s) {
        systems.push_back(random_system(random, type, m, half_width_of(solver), 4.0 * half_width_of(solver)));
        if (has_one_matrix(solver)) systems.back().band = systems.front().band;
    }
    return systems;
}

struct Banded : BandedFixture {
    // Solves t through hipSPARSE, where call(device, bytes, buffer) is the size query if `bytes` is given.
    template <class Call> void expect_hipsparse_solves(Solver layout, rocsparse_datatype type, Call call) {
        const DeviceSystems device(layout, type, {t, t});
        size_t bytes = 0;
        ASSERT_OK(call(device, &bytes, nullptr));
        const Buffer buffer(bytes);
        ASSERT_OK(call(device, nullptr, buffer.data()));
        for (const Numbers &x : device.solutions()) EXPECT_TRUE(near(x, {1, 1, 1}, 8 * epsilon_of(type)));
    }
};

TEST_F(Banded, NoSolverReadsASlotOutsideTheMatrix) {
    for (const Solver solver : all_solvers)
        for (const auto type : value_types)
            EXPECT_TRUE(near(solve(solver, type, {t})[0], {1, 1, 1}, 8 * epsilon_of(type))) << int(solver);
}

TEST_F(Banded, SolvesRandomBatches) {
    for_seeds(is_slow() ? 64 : 240, [&](Random &random) {
        const Solver solver = random.pick(all_solvers);
        const auto type = random.pick(value_types);
        const int64_t m = half_width_of(solver) + 1 + random_size(random, random.coin() ? 40 : 1300);
        const int64_t count = 1 + random_size(random, std::min<int64_t>(200, 4000 / m));
        expect_solved(solver, type, dominant_systems(random, solver, type, m, count), random.pick({0, 0, 1, 7}));
    });
}

// A thread takes up to 17 rows, or 15 of the widest type, and a piece has up to 32 threads.
TEST_F(Banded, SizesOnBothSidesOfEveryCutAreRight) {
    Random random(1);
    for (const int rows : {3, 15, 17, 2 * 17, 4 * 17, 8 * 17, 16 * 17, 32 * 15, 32 * 17, 64 * 17, 1024 * 17})
        for (const int m : {rows - 1, rows, rows + 1})
            for (const Solver solver : {Solver::pivoting, Solver::strided, Solver::qr}) {
                const auto type = rows % 15 == 0 ? c64 : f64;
                expect_solved(solver, type, dominant_systems(random, solver, type, m, m < 1000 ? 3 : 1));
            }
}

TEST_F(Banded, SolvesLongSystems) {
    Random random(2);
    for (const Solver solver : {Solver::pivoting, Solver::strided})
        expect_solved(solver, f64, dominant_systems(random, solver, f64, is_slow() ? 20011 : 600011, 2), 3);
}

TEST_F(Banded, BlocksTakeOneGroupOfSystemsAfterAnother) {
    Random random(3);
    for (const Solver solver : {Solver::strided, Solver::pentadiagonal})
        expect_solved(
            solver, f32,
            dominant_systems(random, solver, f32, 3, is_on_gpu() && solver == Solver::pentadiagonal ? 263000 : 17000));
}

// From 14336 interleaved systems on, a GPU gives each one thread, which takes eight rows at a time, or four.
TEST_F(Banded, SolvesManyInterleavedSystems) {
    Random random(7);
    for (const auto &[solver, type, m] :
         {std::tuple{Solver::thomas, c32, 8}, {Solver::lu, c64, 9}, {Solver::qr, f64, 17}}) {
        std::vector<BandedSystem> systems;
        while (systems.size() < 14341)
            systems.push_back(random_system(random, type, m, 1, solver == Solver::thomas ? 4 : 0));
        expect_solved(solver, type, systems, 3);
    }
}

TEST_F(Banded, StableSolversCopeWithAZeroDiagonal) {
    Random random(4);
    for (const Solver solver : stable_solvers) {
        EXPECT_TRUE(near(solve(solver, f64, {constant_system(1, 0, 1, {2, 4, 6, 3})})[0], {1, 2, 3, 4}, 1e-15));
        expect_solved(solver, f64, {constant_system(1, 0, 1, random.fractions(f64, 20000))});
    }
    EXPECT_TRUE(near(solve(Solver::by_default, f64, {constant_system(1, 0, 1, {2, 1})})[0], {1, 2}, 1e-15));
}

TEST_F(Banded, PentadiagonalSystemsNeedNoDominance) {
    for_seeds(12, [&](Random &random) {
        const auto type = random.pick(value_types);
        std::vector<BandedSystem> systems{random_system(random, type, 101, 2, 0),
                                          random_system(random, type, 101, 2, 0)};
        systems[1].at_offset(0).assign(101, 0);
        expect_solved(Solver::pentadiagonal, type, systems);
    });
}

TEST_F(Banded, ASingularSystemOrANanSpoilsNoOther) {
    Random random(5);
    for (const Solver solver : {Solver::strided, Solver::thomas, Solver::lu, Solver::qr, Solver::pentadiagonal})
        for (const int m : {5, 100, 700}) {
            std::vector<BandedSystem> systems = dominant_systems(random, solver, f64, m, 5);
            systems[1].band = BandedSystem(m).band;
            systems[3].at_offset(0)[m / 2] = not_a_number;
            const std::vector<Numbers> x = solve(solver, f64, systems);
            for (const int s : {0, 2, 4}) EXPECT_LT(systems[s].scaled_residual(x[s], f64), 30);
            for (const int s : {1, 3}) EXPECT_FALSE(std::isfinite(x[s][m / 2].real()));
        }
}

// The capture also shows that all work goes to the handle's stream, and that nothing is allocated.
TEST_F(Banded, ACapturedSolveRepeatsBitForBitWithAnyBuffer) {
    Random random(6);
    for (const Solver solver : all_solvers) {
        const std::vector<BandedSystem> systems = dominant_systems(random, solver, f32, 1500, 2);
        const std::vector<Numbers> wanted = solve(solver, f32, systems);
        const DeviceSystems device(solver, f32, systems);
        const Buffer buffer = device.buffer(handle);
        const std::string b = device.x.raw();
        const auto launch = capture([&] { EXPECT_OK(device.call(handle, nullptr, buffer)); });
        EXPECT_TRUE(device.x.raw() == b);
        for (int run = 0; run < 2; ++run) {
            device.x.set_raw(b);
            launch();
            EXPECT_TRUE(device.solutions() == wanted);
        }
    }
}

// The four arrays share one range, of which three pages are touched.
TEST_F(Banded, OffsetsPassThirtyTwoBits) {
    constexpr rocsparse_int stride = 1 << 30;
    constexpr size_t bytes = (2 * size_t(stride) + 8) * sizeof(float);
    void *range = nullptr;
    if (!is_on_gpu())
        range = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (is_on_gpu() ? hipMalloc(&range, bytes) != hipSuccess : range == MAP_FAILED) {
        (void)hipGetLastError();
        GTEST_SKIP() << "needs a range of 8 GiB";
    }
    auto *a = static_cast<float *>(range);
    const Buffer buffer(1 << 16);
    // Puts the three rows `stride` apart, and after the call wants a 1 at place `first` of each.
    const auto solved = [&](const std::array<std::array<float, 8>, 3> &rows, int first, const auto &call) {
        for (size_t i = 0; i < 3; ++i)
            EXPECT_EQ(hipMemcpy(a + i * stride, rows[i].data(), sizeof rows[i], hipMemcpyHostToDevice), hipSuccess);
        EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
        EXPECT_OK(call());
        EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
        std::array<float, 3> x{};
        for (size_t i = 0; i < 3; ++i)
            EXPECT_EQ(hipMemcpy(&x[i], a + i * stride + first, sizeof x[i], hipMemcpyDeviceToHost), hipSuccess);
        return near({x[0], x[1], x[2]}, {1, 1, 1}, 1e-6);
    };
    const std::array<std::array<float, 8>, 3> interleaved{{{0, 0, 2, 1, 0, 3}, {0, 1, 2, 1, 0, 4}, {0, 1, 2, 0, 0, 3}}};
    for (const int alg : {1, 2, 3})
        EXPECT_TRUE(solved(interleaved, 5, [&] {
            return rocsparse_sgtsv_interleaved_batch(handle, rocsparse_gtsv_interleaved_alg(alg), 3, a + 1, a + 2,
                                                     a + 3, a + 5, 1, stride, buffer);
        }));
    EXPECT_TRUE(solved(interleaved, 5, [&] {
        return rocsparse_sgpsv_interleaved_batch(handle, rocsparse_gpsv_interleaved_alg_qr, 3, a, a + 1, a + 2, a + 3,
                                                 a + 4, a + 5, 1, stride, buffer);
    }));
    const std::array<float, 8> pair{0, 1, 2, 2, 1, 0, 3, 3};
    EXPECT_TRUE(solved({pair, pair, pair}, 6, [&] {
        return rocsparse_sgtsv_no_pivot_strided_batch(handle, 2, a, a + 2, a + 4, a + 6, 3, stride, buffer);
    }));
    EXPECT_TRUE(solved({pair, pair, pair}, 6,
                       [&] { return rocsparse_sgtsv(handle, 2, 3, a, a + 2, a + 4, a + 6, stride, buffer); }));
    EXPECT_EQ(is_on_gpu() ? int(hipFree(range)) : munmap(range, bytes), 0);
}

TEST_F(Banded, ChecksEveryArgument) {
    const Values ones(f64, Numbers(3, 1)), d(f64, Numbers(3, 4)), x(f64, Numbers(3, 1));
    const Buffer buffer(1 << 16);
    const auto lu = rocsparse_gtsv_interleaved_alg_lu;
    const auto qr = rocsparse_gpsv_interleaved_alg_qr;
    size_t bytes = 0;
#define CHECK_BOTH(name, ...)                                                                                          \
    EXPECT_CHECKS_ARGUMENTS(name##_buffer_size, handle, __VA_ARGS__, &bytes);                                          \
    EXPECT_CHECKS_ARGUMENTS(name, handle, __VA_ARGS__, buffer)
    CHECK_BOTH(rocsparse_dgtsv, 3, 1, ones, d, ones, x, 3);
    CHECK_BOTH(rocsparse_dgtsv_no_pivot, 3, 1, ones, d, ones, x, 3);
    CHECK_BOTH(rocsparse_dgtsv_no_pivot_strided_batch, 3, ones, d, ones, x, 1, 3);
    CHECK_BOTH(rocsparse_dgtsv_interleaved_batch, lu, 3, ones, d, ones, x, 1, 1);
    CHECK_BOTH(rocsparse_dgpsv_interleaved_batch, qr, 3, ones, ones, d, ones, ones, x, 1, 1);

    const Untouchable u;
    EXPECT_REFUSED(invalid_size, "(m)", rocsparse_dgtsv(handle, 1, 1, u, u, u, u, 1, u));
    EXPECT_REFUSED(invalid_size, "(ldb)", rocsparse_dgtsv(handle, 3, 1, u, u, u, u, 2, u));
    EXPECT_REFUSED(invalid_size, "(batch_stride)",
                   rocsparse_dgtsv_no_pivot_strided_batch(handle, 3, u, u, u, u, 1, 2, u));
    EXPECT_REFUSED(invalid_size, "(batch_stride)",
                   rocsparse_dgtsv_interleaved_batch(handle, lu, 3, u, u, u, u, 2, 1, u));
    EXPECT_REFUSED(invalid_size, "(m)", rocsparse_dgpsv_interleaved_batch(handle, qr, 2, u, u, u, u, u, u, 1, 1, u));
    for (const int algo : {-1, 3})
        EXPECT_HIP_REFUSED(INVALID_VALUE, "(algo)", hipsparseDgtsvInterleavedBatch(handle, algo, 3, u, u, u, u, 1, u));
}

TEST_F(Banded, NoSystemsNeedNoArrays) {
    double *const none = nullptr;
    size_t bytes = 0;
    EXPECT_OK(rocsparse_dgtsv_buffer_size(handle, 3, 0, none, none, none, none, 3, &bytes));
    EXPECT_GT(bytes, 0U);
    EXPECT_OK(rocsparse_dgtsv(handle, 3, 0, none, none, none, none, 3, none));
    EXPECT_OK(hipsparseDgtsv2StridedBatch(handle, 3, none, none, none, none, 0, 3, none));
    EXPECT_OK(hipsparseDgtsvInterleavedBatch(handle, 0, 3, none, none, none, none, 0, none));
    EXPECT_OK(hipsparseDgpsvInterleavedBatch(handle, 0, 3, none, none, none, none, none, none, 0, none));
}

TEST_F(Banded, HipsparseReachesEverySolver) {
#define SOLVES(layout, name, ...)                                                                                      \
    expect_hipsparse_solves(layout, type, [&](const DeviceSystems &a, size_t *bytes, void *buffer) {                   \
        return bytes ? HIP(type, name##_bufferSizeExt, handle, __VA_ARGS__, bytes)                                     \
                     : HIP(type, name, handle, __VA_ARGS__, buffer);                                                   \
    })
    for (const auto type : value_types) {
        SOLVES(Solver::pivoting, gtsv2, 3, 2, a.band[1], a.band[2], a.band[3], a.x, 3);
        SOLVES(Solver::no_pivot, gtsv2_nopivot, 3, 2, a.band[1], a.band[2], a.band[3], a.x, 3);
        SOLVES(Solver::strided, gtsv2StridedBatch, 3, a.band[1], a.band[2], a.band[3], a.x, 2, 3);
        for (const int algo : {0, 1, 2})
            SOLVES(Solver::qr, gtsvInterleavedBatch, algo, 3, a.band[1], a.band[2], a.band[3], a.x, 2);
        SOLVES(Solver::pentadiagonal, gpsvInterleavedBatch, 0, 3, a.band[0], a.band[1], a.band[2], a.band[3], a.band[4],
               a.x, 2);
    }
}

TEST_F(Banded, HipsparseCountsThomasAsAlgorithmZero) {
    for (const int algo : {0, 1, 2}) {
        const DeviceSystems a(Solver::qr, f64, {constant_system(1, 0, 1, {2, 1})});
        const Buffer buffer = a.buffer(handle);
        ASSERT_OK(hipsparseDgtsvInterleavedBatch(handle, algo, 2, a.band[1], a.band[2], a.band[3], a.x, 1, buffer));
        EXPECT_EQ(std::isfinite(a.x.get()[0].real()), algo != 0);
    }
}

} // namespace
