// SpMV on ELL and sliced ELL. Padding may be anywhere in a row, and its values are never used.
#include "ops/scale/scale.h"
#include "ops/spmv/exact.h"
#include "ops/spmv/formats.h"
#include "ops/spmv/shared_rows.hpp"
#include "ops/spmv/types.hpp"

namespace lc {
namespace {

template <class A> struct sell {
    int64_t rows, cols, slots, slice_rows;
    indices offsets, col;
    const A *val;
    int base;

    explicit sell(const lc_padded &view)
        : rows(view.ell.rows), cols(view.ell.cols), slots(rows * view.ell.width), slice_rows(view.slice_size),
          offsets(view.slices), col(view.ell.col), val(static_cast<const A *>(view.ell.val)), base(view.ell.base) {}

    // Calls visit(column, value) for every `shares`th entry of the row.
    template <class Visit> LC_FN void for_each(int64_t row, int share, int shares, Visit visit) const {
        int64_t at = row, end = slots;
        if (offsets.data) {
            const int64_t slice = row / slice_rows;
            at += offsets[slice] - base - slice * slice_rows;
            end = offsets[slice + 1] - base;
        }
        const int64_t step = shares * slice_rows;
        for (at += share * slice_rows; at < end;) {
            int64_t column[LC_ELLMV_ITEMS];
            A value[LC_ELLMV_ITEMS];
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k, at += step) {
                column[k] = at < end ? col[at] : -1;
                value[k] = at < end ? load_stream(val + at) : A{};
            }
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k) visit(uint64_t(column[k]) - base, value[k]);
        }
    }
    LC_FN bool has(uint64_t column) const { return column < uint64_t(cols); }
};

template <class A, class X, class T>
__global__ void __launch_bounds__(LC_THREADS) gather_slots(sell<A> a, spmv_operands<X, T> v, shared_rows rows) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    rows.reduce(
        [&](int64_t row, int share, int shares) {
            T sum{};
            a.for_each(row, share, shares, [&](uint64_t column, A value) {
                const bool is_entry = a.has(column); // Selected, not branched on, so that the loads of x overlap.
                const T term = v.times(value, v.x_at(is_entry ? int64_t(column) : 0));
                sum += is_entry ? term : T{};
            });
            return sum;
        },
        [&](int64_t row, T sum) { scale_and_add(alpha, sum, beta, v.y + row); });
}

template <class A, class X, class T> __global__ void scatter_slots(sell<A> a, spmv_operands<X, T> v, int shares) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t item : grid_items(a.rows * shares)) {
        const int64_t row = item % a.rows;
        const T scaled = alpha * v.x_at(row);
        a.for_each(row, int(item / a.rows), shares, [&](uint64_t column, A value) {
            if (a.has(column)) atomic_add(v.y + column, v.times(value, scaled));
        });
    }
}

} // namespace
} // namespace lc

lc_status lc_ellmv(const lc_queue *queue, lc_padded a, const lc_spmv *product) {
    using namespace lc;
    const int64_t slots = a.ell.rows * max(a.ell.width, a.slices.data ? 1 : 0); // Of slices, an estimate.
    const bool has_product = slots > 0 && a.ell.cols > 0 && !lc_known_to_be(product->alpha, 0);
    if (has_product && product->op.transpose && lc_must_add_exactly(queue, product))
        return lc_exact_ellmv(queue, a, product);
    if (!has_product || product->op.transpose) LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    if (!has_product) return LC_OK;
    const shared_rows rows(queue, a.ell.rows, a.ell.width);
    return with_spmv_types(a.ell.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        if (!product->op.transpose)
            return launch(gather_slots<A, X, T>, tile_grid(queue, rows.tiles, LC_THREADS, slots), queue, a, product,
                          rows);
        return launch(scatter_slots<A, X, T>, tile_grid(queue, LC_SERIAL_BLOCKS ? 1 : rows.tiles, LC_THREADS, slots),
                      queue, a, product, 1 << rows.log_shares);
    });
}
