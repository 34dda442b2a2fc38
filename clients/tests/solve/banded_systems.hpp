// Banded systems on the host, and every public solver for them behind one call.
#pragma once

#include "support/support.hpp"

#include <algorithm>
#include <array>

// band[2 + k][i] is the element in row i and column i + k. Those outside the matrix are ignored.
struct BandedSystem {
    explicit BandedSystem(int64_t size) : m(size), b(size) { band.fill(Numbers(size)); }

    Numbers &at_offset(int k) { return band[2 + k]; }

    // LAPACK's measure, |b - A x| / (|A| |x| epsilon) in the 1-norm, where epsilon is half a last place.
    double scaled_residual(const Numbers &x, rocsparse_datatype type) const {
        using Wide = long double;
        Wide a_norm = 0, x_norm = 0, residual = 0;
        for (int64_t i = 0; i < m; ++i) {
            Wide real = b[i].real(), imag = b[i].imag(), column = 0;
            for (int64_t j = std::max<int64_t>(i - 2, 0); j <= i + 2 && j < m; ++j) {
                const Number a = band[2 + j - i][i];
                real -= Wide(a.real()) * x[j].real() - Wide(a.imag()) * x[j].imag();
                imag -= Wide(a.real()) * x[j].imag() + Wide(a.imag()) * x[j].real();
                column += std::abs(band[2 + i - j][j]);
            }
            a_norm = std::max(a_norm, column);
            x_norm += std::abs(x[i]);
            residual += std::sqrt(real * real + imag * imag);
        }
        return double(residual / a_norm / x_norm / (epsilon_of(type) / 2));
    }

    int64_t m;
    std::array<Numbers, 5> band;
    Numbers b;
};

inline BandedSystem random_system(Random &random, rocsparse_datatype type, int64_t m, int half_width, double diagonal) {
    BandedSystem system(m);
    for (int k = -half_width; k <= half_width; ++k) system.at_offset(k) = random.fractions(type, m);
    for (Number &d : system.at_offset(0)) d += random.coin() ? diagonal : -diagonal;
    system.b = random.fractions(type, m);
    return system;
}

inline BandedSystem constant_system(Number lower, Number diagonal, Number upper, const Numbers &b) {
    BandedSystem system(int64_t(b.size()));
    system.at_offset(-1).assign(b.size(), lower);
    system.at_offset(0).assign(b.size(), diagonal);
    system.at_offset(1).assign(b.size(), upper);
    system.b = b;
    return system;
}

enum class Solver { pivoting, no_pivot, strided, thomas, lu, qr, by_default, pentadiagonal };
constexpr Solver all_solvers[] = {Solver::pivoting, Solver::no_pivot, Solver::strided,    Solver::thomas,
                                  Solver::lu,       Solver::qr,       Solver::by_default, Solver::pentadiagonal};
constexpr Solver stable_solvers[] = {Solver::pivoting, Solver::lu, Solver::qr, Solver::pentadiagonal};

inline bool has_one_matrix(Solver solver) { return solver <= Solver::no_pivot; }
inline int half_width_of(Solver solver) { return solver == Solver::pentadiagonal ? 2 : 1; }

// Systems in the solver's layout, with NaN in every gap and in every slot outside the matrix. A solver for one matrix
// takes that of the first system.
class DeviceSystems {
  public:
    DeviceSystems(Solver chosen, rocsparse_datatype type, const std::vector<BandedSystem> &systems, int gap = 0)
        : solver(chosen), m(rocsparse_int(systems[0].m)), count(rocsparse_int(systems.size())),
          stride((is_interleaved() ? count : m) + gap) {
        const int half = half_width_of(solver), matrices = has_one_matrix(solver) ? 1 : count;
        for (int k = -half; k <= half; ++k) {
            Numbers all(place(m - 1, matrices - 1) + 1, not_a_number);
            for (int s = 0; s < matrices; ++s)
                for (int i = std::max(-k, 0); i < m && i + k < m; ++i) all[place(i, s)] = systems[s].band[2 + k][i];
            band[2 + k] = Values(type, all);
        }
        Numbers all(place(m - 1, count - 1) + 1, not_a_number);
        for (int s = 0; s < count; ++s)
            for (int i = 0; i < m; ++i) all[place(i, s)] = systems[s].b[i];
        x = Values(type, all);
    }

    Buffer buffer(rocsparse_handle handle) const {
        size_t bytes = 0;
        EXPECT_OK(call(handle, &bytes, nullptr));
        return Buffer(bytes, 1);
    }

    // The size query if `bytes` is given, and else the solve.
    rocsparse_status call(rocsparse_handle handle, size_t *bytes, void *buffer) const {
#define EITHER(name, ...)                                                                                              \
    (bytes ? ROC(x.type, name##_buffer_size, handle, __VA_ARGS__, bytes)                                               \
           : ROC(x.type, name, handle, __VA_ARGS__, buffer))
        const auto &[ds, dl, d, du, dw] = band;
        switch (solver) {
        case Solver::pivoting: return EITHER(gtsv, m, count, dl, d, du, x, stride);
        case Solver::no_pivot: return EITHER(gtsv_no_pivot, m, count, dl, d, du, x, stride);
        case Solver::strided: return EITHER(gtsv_no_pivot_strided_batch, m, dl, d, du, x, count, stride);
        case Solver::pentadiagonal:
            return EITHER(gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_qr, m, ds, dl, d, du, dw, x, count,
                          stride);
        default: return EITHER(gtsv_interleaved_batch, algorithm(), m, dl, d, du, x, count, stride);
        }
#undef EITHER
    }

    // Also expects that the gaps still hold NaN.
    std::vector<Numbers> solutions() const {
        Numbers all = x.get();
        std::vector<Numbers> result(count, Numbers(m));
        for (int s = 0; s < count; ++s)
            for (int i = 0; i < m; ++i) result[s][i] = std::exchange(all[place(i, s)], not_a_number);
        EXPECT_TRUE(same(all, Numbers(all.size(), not_a_number)));
        return result;
    }

    Solver solver;
    rocsparse_int m, count, stride;
    std::array<Values, 5> band;
    Values x;

  private:
    bool is_interleaved() const { return solver >= Solver::thomas; }
    int64_t place(int64_t i, int64_t s) const { return is_interleaved() ? i * stride + s : s * stride + i; }
    rocsparse_gtsv_interleaved_alg algorithm() const {
        return solver == Solver::thomas ? rocsparse_gtsv_interleaved_alg_thomas
               : solver == Solver::lu   ? rocsparse_gtsv_interleaved_alg_lu
               : solver == Solver::qr   ? rocsparse_gtsv_interleaved_alg_qr
                                        : rocsparse_gtsv_interleaved_alg_default;
    }
};

struct BandedFixture : Library {
    std::vector<Numbers> solve(Solver solver, rocsparse_datatype type, const std::vector<BandedSystem> &systems,
                               int gap = 0) {
        const DeviceSystems device(solver, type, systems, gap);
        const Buffer buffer = device.buffer(handle);
        const auto bands = [&] {
            std::string bytes;
            for (const Values &band : device.band) bytes += band.raw();
            return bytes;
        };
        const std::string before = bands();
        EXPECT_OK(device.call(handle, nullptr, buffer));
        EXPECT_TRUE(bands() == before) << "a band has changed";
        return device.solutions();
    }

    void expect_solved(Solver solver, rocsparse_datatype type, const std::vector<BandedSystem> &systems, int gap = 0) {
        const std::vector<Numbers> x = solve(solver, type, systems, gap);
        for (size_t s = 0; s < x.size(); ++s)
            ASSERT_LT(systems[s].scaled_residual(x[s], type), 30)
                << "solver " << int(solver) << ", type " << type << ", system " << s << " of " << x.size() << ", "
                << systems[s].m << " rows";
    }
};
