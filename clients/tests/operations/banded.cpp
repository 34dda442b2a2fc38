// Rows for the banded systems.
#include "solve/banded_systems.hpp"
#include "solve/triangles.hpp"
#include "table.hpp"

namespace table {
namespace {

void banded(Trial &t, Solver solver, bool is_long) {
    const auto m = rocsparse_int(is_long ? 6 * t.size : 20), count = rocsparse_int(is_long ? 2 : t.size / 4);
    const int half = half_width_of(solver), matrices = has_one_matrix(solver) ? 1 : int(count);
    const auto order = solver >= Solver::thomas ? rocsparse_order_row : rocsparse_order_column;
    const auto diagonal = [&](Random &random) {
        Numbers numbers = random.fractions(t.type, m * matrices);
        for (Number &number : numbers) number = Number(6 + double(random.below(8)) / 8, number.imag());
        return numbers;
    };
    const Dense *bands[5] = {};
    for (int k = -half; k <= half; ++k) bands[2 + k] = &t.input(m, matrices, order, k ? Trial::Draw() : diagonal);
    const Dense &dl = *bands[1], &d = *bands[2], &du = *bands[3], &x = t.updated(m, count, order);
    const auto alg = solver == Solver::thomas ? rocsparse_gtsv_interleaved_alg_thomas
                     : solver == Solver::lu   ? rocsparse_gtsv_interleaved_alg_lu
                                              : rocsparse_gtsv_interleaved_alg_qr;
    const auto call = [&](size_t *bytes, void *buffer) {
#define EITHER(name, ...)                                                                                              \
    (bytes ? ROC(t.type, name##_buffer_size, t.handle, __VA_ARGS__, bytes)                                             \
           : ROC(t.type, name, t.handle, __VA_ARGS__, buffer))
        switch (solver) {
        case Solver::pivoting: return EITHER(gtsv, m, count, dl, d, du, x, x.ld);
        case Solver::no_pivot: return EITHER(gtsv_no_pivot, m, count, dl, d, du, x, x.ld);
        case Solver::strided: return EITHER(gtsv_no_pivot_strided_batch, m, dl, d, du, x, count, x.ld);
        case Solver::pentadiagonal:
            return EITHER(gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_qr, m, *bands[0], dl, d, du, *bands[4],
                          x, count, x.ld);
        default: return EITHER(gtsv_interleaved_batch, alg, m, dl, d, du, x, count, x.ld);
        }
    };
    const Buffer &buffer = SCRATCH(call(&t.bytes, nullptr));
    t.compute(capturable, CALL(call(nullptr, buffer)), [&] {
        const Numbers got = x.get();
        for (int s = 0; s < count; ++s) {
            BandedSystem system(m);
            for (int k = -half; k <= half; ++k) system.at_offset(k) = d.column(bands[2 + k]->host, s % matrices);
            system.b = x.column(x.host, s);
            const double residual = system.scaled_residual(x.column(got, s), t.type);
            if (!(residual < residual_bound)) return testing::AssertionFailure() << "system " << s << ": " << residual;
        }
        return testing::AssertionSuccess();
    });
}

} // namespace

void add_banded_systems(Table &table) {
    for (const bool is_long : {false, true}) {
        const std::string length = is_long ? " long" : " short";
        table.add("gtsv" + length, banded, Solver::pivoting, is_long);
        table.add("gtsv_no_pivot" + length, banded, Solver::no_pivot, is_long);
        table.add("gtsv_no_pivot_strided_batch" + length, banded, Solver::strided, is_long);
        table.add("gtsv_interleaved_batch qr" + length, banded, Solver::qr, is_long);
    }
    table.add("gtsv_interleaved_batch thomas", banded, Solver::thomas, false);
    table.add("gtsv_interleaved_batch lu", banded, Solver::lu, false);
    table.add("gpsv_interleaved_batch", banded, Solver::pentadiagonal, false);
}

} // namespace table
