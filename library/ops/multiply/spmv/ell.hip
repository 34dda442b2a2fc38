// SpMV on ELL and sliced ELL. Padding may be anywhere in a row, and its values are never used.
#include "device/hints.hpp"
#include "ops/multiply/spmv/exact.h"
#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/shared_rows.hpp"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/scale/scale.h"

namespace lc {
namespace {

template <class A, class I> struct sell {
    using index = std::make_unsigned_t<I>; // Which puts a negative column outside the matrix.
    int64_t rows, slots;
    index cols, slice_rows, base;
    indices offsets;
    const I *col;
    const A *val;

    explicit sell(const lc_padded &view)
        : rows(view.ell.rows), slots(rows * view.ell.width), cols(index(view.ell.cols)),
          slice_rows(index(view.slice_size)), base(index(view.ell.base)), offsets(view.slices),
          col(static_cast<const I *>(view.ell.col.data)), val(static_cast<const A *>(view.ell.val)) {}

    // Calls visit(column, value) for every `shares`th entry of the row.
    template <class Visit> LC_FN void for_each(int64_t row, int share, int shares, Visit visit) const {
        int64_t at = row, end = slots;
        if (offsets.data) {
            const index slice = index(row) / slice_rows;
            at = offsets[slice] - int64_t(base) + int64_t(index(row) - slice * slice_rows);
            end = offsets[slice + 1] - int64_t(base);
        }
        const int64_t step = shares * int64_t(slice_rows);
        LC_NO_UNROLL
        for (at += share * int64_t(slice_rows); at < end;) {
            index column[LC_ELLMV_ITEMS];
            A value[LC_ELLMV_ITEMS];
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k, at += step) {
                const I *own_column = precomputed(col + at);
                const A *own_value = precomputed(val + at);
                column[k] = index(at < end ? load_stream(own_column) : -1);
                value[k] = at < end ? load_stream(own_value) : A{};
            }
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k) visit(column[k] - base, value[k]);
        }
    }
};

template <class A, class X, class T, class I>
__global__ void __launch_bounds__(LC_THREADS, sizeof(T) + sizeof(I) <= 12 ? LC_ELLMV_BLOCKS : 1)
    gather_slots(sell<A, I> a, spmv_operands<X, T> v, shared_rows rows) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    rows.reduce(
        [&](int64_t row, int share, int shares) {
            T sum{};
            a.for_each(row, share, shares, [&](auto column, A value) {
                const bool is_entry = column < a.cols; // Selected, not branched on, so that the loads of x overlap.
                const T term = v.times(value, v.x_at(is_entry ? int64_t(column) : 0));
                sum += is_entry ? term : T{};
            });
            return sum;
        },
        [&](int64_t row, T sum) { scale_and_add(alpha, sum, beta, v.y + row); });
}

template <class A, class X, class T, class I>
__global__ void scatter_slots(sell<A, I> a, spmv_operands<X, T> v, int shares) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t item : grid_items(a.rows * shares)) {
        const int64_t row = item % a.rows;
        const T scaled = alpha * v.x_at(row);
        a.for_each(row, int(item / a.rows), shares, [&](auto column, A value) {
            if (column < a.cols) atomic_add(v.y + column, v.times(value, scaled));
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
    const int most = a.slices.data ? int(LC_SLICED_FILLING) : LC_FILLING_THREADS;
    const shared_rows rows(queue, a.ell.rows, a.ell.width,
                           int(clamp(8 * a.ell.rows / queue->compute_units, LC_FILLING_THREADS, most)));
    return with_spmv_types(a.ell.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        return with_index_type(a.ell.col.type, [&](auto index) {
            using I = decltype(index);
            if (!product->op.transpose)
                return launch(gather_slots<A, X, T, I>, tile_grid(queue, rows.tiles, LC_THREADS, slots), queue, a,
                              product, rows);
            return launch(scatter_slots<A, X, T, I>,
                          tile_grid(queue, LC_SERIAL_BLOCKS ? 1 : rows.tiles, LC_THREADS, slots), queue, a, product,
                          1 << rows.log_shares);
        });
    });
}
