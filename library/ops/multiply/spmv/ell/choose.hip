// The policy of SpMV on ELL and sliced ELL.
#include "ops/multiply/spmv/ell/methods.hpp"
#include "ops/multiply/spmv/ell/tuning.h"
#include "ops/multiply/spmv/reproducible/fixed_point.h"
#include "primitives/scale/scale.h"

namespace lc {
namespace {

enum class ellmv_method { thread_per_row, shared_rows, cpu_rows, atomic, cpu_transposed, fixed_point };
constexpr const char *method_names[] = {"thread per row", "shared rows",    "cpu rows",
                                        "atomic",         "cpu transposed", "fixed point"};

// Threads share rows that are too few to fill the device. Sliced ELL shares them sooner, as one slice may be far wider
// than the mean.
shared_rows share_rows(const lc_queue *queue, const lc_padded &a) {
    const int most = a.slices.data ? LC_ELLMV_SLICED_FILLING(queue->family) : LC_ELLMV_FILLING(queue->family);
    const int64_t filling =
        clamp(LC_ELLMV_SLICED_SHARES * a.ell.rows / queue->compute_units, LC_ELLMV_FILLING(queue->family), most);
    return shared_rows(queue, a.ell.rows, a.ell.width, int(filling));
}

ellmv_method method_for(const lc_queue *queue, const shared_rows &rows, const lc_spmv *product) {
    if (LC_SERIAL_BLOCKS) return product->op.transpose ? ellmv_method::cpu_transposed : ellmv_method::cpu_rows;
    if (!product->op.transpose) return rows.log_shares == 0 ? ellmv_method::thread_per_row : ellmv_method::shared_rows;
    return lc_spmv_forbids_atomics(queue, product) ? ellmv_method::fixed_point : ellmv_method::atomic;
}

} // namespace
} // namespace lc

lc_status lc_ellmv(const lc_queue *queue, lc_padded a, const lc_spmv *product) {
    using namespace lc;
    if (slot_count(a) == 0 || a.ell.cols == 0 || lc_known_to_be(product->alpha, 0))
        return lc_scale_vector(queue, product->beta, product->y);
    const shared_rows rows = share_rows(queue, a);
    const ellmv_method method = method_for(queue, rows, product);
    lc_note_method(queue, "ellmv", method_names[int(method)]);
    switch (method) {
    case ellmv_method::thread_per_row:
    case ellmv_method::shared_rows: return ellmv_rows(queue, a, rows, product);
    case ellmv_method::cpu_rows: return ellmv_cpu_rows(queue, a, product);
    case ellmv_method::fixed_point: return lc_ellmv_fixed_point(queue, a, product);
    case ellmv_method::atomic:
    case ellmv_method::cpu_transposed: break;
    }
    // On the CPU one thread does it all, so that it adds in order.
    LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    return ellmv_transposed(queue, a, rows, method == ellmv_method::cpu_transposed ? 1 : rows.tiles, product);
}
