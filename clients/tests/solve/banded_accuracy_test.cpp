// The solvers that pivot or rotate, on tridiagonal matrices that defeat weaker methods.
#include "banded_systems.hpp"

#ifdef LACUNA_HAS_LAPACK
extern "C" void zgtsv_(const int *n, const int *columns, Number *dl, Number *d, Number *du, Number *b, const int *ldb,
                       int *info);
#endif

namespace {

struct HardKind {
    const char *name;
    // Changes row i of a random system. `wide` is about the fourth root of the type's largest number.
    void (*change)(Random &random, int64_t i, double wide, Number &dl, Number &d, Number &du);
};

double scale_within(Random &random, double wide) { return std::pow(wide, double(random.between(-50, 50)) / 100); }

#define KIND(name, ...)                                                                                                \
    {                                                                                                                  \
        name,                                                                                                          \
            []([[maybe_unused]] Random &random, [[maybe_unused]] int64_t i, [[maybe_unused]] double wide,              \
               [[maybe_unused]] Number &dl, [[maybe_unused]] Number &d, [[maybe_unused]] Number &du) { __VA_ARGS__; }  \
    }
const HardKind hard_kinds[] = {
    KIND("random", ),
    KIND("zero diagonal", d = 0, dl = 1, du = -1),
    KIND("tiny diagonal", d *= 1e-8, dl += 8, du += 8),
    KIND("zeros in the diagonal", d = i % 3 == 1 ? 0 : d),
    KIND("singular blocks of order 2, 5, 8 and so on", dl = d = du = 1),
    KIND("Laplacian", dl = du = -1, d = 2),
    KIND("Helmholtz", dl = du = -1, d = 1.9),
    KIND("convection", dl = -1, d = 0.125, du = 1),
    KIND("dominant but for a few rows", d = i % 700 == 3 ? 0 : d + 4.0),
    KIND("Wilkinson", dl = du = 1, d = double(std::abs(i % 21 - 10))),
    KIND("pairs that swap", d = 0, (i % 2 ? du : dl) = 0),
    KIND("rows scaled widely", const double s = scale_within(random, wide); dl *= s, d *= s, du *= s),
    KIND("entries scaled widely", dl *= scale_within(random, 1e4), d *= scale_within(random, 1e4),
         du *= scale_within(random, 1e4)),
    KIND("huge", const double s = wide * wide * wide; dl *= s, d *= s, du *= s),
    KIND("tiny", const double s = wide * wide * wide; dl /= s, d /= s, du /= s),
};

// Every size is even and leaves no remainder of 2 by 3, so that no kind is singular.
constexpr int hard_sizes[] = {6, 34, 100, 510, 546, 2002};

BandedSystem hard_system(Random &random, const HardKind &kind, rocsparse_datatype type, int m) {
    BandedSystem a = random_system(random, type, m, 1, 0);
    for (int i = 0; i < m; ++i) {
        kind.change(random, i, epsilon_of(type) > 1e-10 ? 1e8 : 1e70, a.at_offset(-1)[i], a.at_offset(0)[i],
                    a.at_offset(1)[i]);
        for (Numbers &band : a.band) {
            Number stored;
            encode(type, band[i], &stored);
            band[i] = decode(type, &stored);
        }
    }
    return a;
}

using BandedAccuracy = BandedFixture;

TEST_F(BandedAccuracy, HardMatricesLeaveASmallScaledResidual) {
    Random random(1);
    for (const HardKind &kind : hard_kinds) {
        SCOPED_TRACE(kind.name);
        for (const int m : hard_sizes) {
            const auto type = random.pick(value_types);
            const BandedSystem a = hard_system(random, kind, type, m);
            for (const Solver solver : stable_solvers) expect_solved(solver, type, {a});
        }
    }
}

// With constant bands the same pivots recur, so any growth compounds.
TEST_F(BandedAccuracy, ConstantBandsCauseNoGrowth) {
    Random random(2);
    for (const int m : {34, 544, 1200}) {
        std::vector<BandedSystem> systems;
        for (int s = 0; s < (is_slow() ? 30 : 150); ++s) {
            const Numbers bands = random.fractions(s % 2 ? c64 : f64, 2);
            const Number upper = random.pick({-1.0, 1.0}) * (s % 2 ? bands[1] / std::abs(bands[1]) : 1.0);
            systems.push_back(
                constant_system(1 + bands[1].real() / m, 2.5 * bands[0], upper, random.fractions(c64, m)));
        }
        for (const Solver solver : {Solver::lu, Solver::qr}) expect_solved(solver, c64, systems);
    }
}

TEST_F(BandedAccuracy, IsAsGoodAsLapack) {
#ifdef LACUNA_HAS_LAPACK
    Random random(3);
    for (const HardKind &kind : hard_kinds)
        for (const int m : {100, 2002})
            for (const auto type : {f64, c64}) {
                SCOPED_TRACE(kind.name);
                const BandedSystem a = hard_system(random, kind, type, m);
                BandedSystem lapack = a;
                const int columns = 1;
                int info = 0;
                zgtsv_(&m, &columns, &lapack.at_offset(-1)[1], lapack.at_offset(0).data(), lapack.at_offset(1).data(),
                       lapack.b.data(), &m, &info);
                ASSERT_EQ(info, 0);
                const double theirs = a.scaled_residual(lapack.b, type);
                for (const Solver solver : {Solver::pivoting, Solver::lu, Solver::qr})
                    EXPECT_LT(a.scaled_residual(solve(solver, type, {a})[0], type), 8 * std::max(theirs, 0.5))
                        << int(solver);
            }
#else
    GTEST_SKIP() << "built without LAPACK";
#endif
}

} // namespace
