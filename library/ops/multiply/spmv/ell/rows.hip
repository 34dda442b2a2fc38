// Both products on ELL and sliced ELL. A thread takes a row, or a share of one: see ../shared_rows.hpp.
#include "ops/multiply/spmv/ell/slots.hpp"

namespace lc {

template <class T, class I> constexpr int ell_blocks = sizeof(T) + sizeof(I) <= 12 ? LC_ELLMV_BLOCKS : 1;

template <class A, class X, class T, class I>
static __global__ void LC_OCCUPANCY(LC_THREADS, (ell_blocks<T, I>))
    multiply_slots(ell_slots<A, I> a, spmv_operands<X, T> v, shared_rows rows) {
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
static __global__ void add_slots_transposed(ell_slots<A, I> a, spmv_operands<X, T> v, int shares) {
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

lc_status ellmv_rows(const lc_queue *queue, const lc_padded &a, const shared_rows &rows, const lc_spmv *product) {
    const grid shape = tile_grid(queue, rows.tiles, LC_THREADS, slot_count(a));
    return with_product_types<built_for::gpu>(
        a.ell.type, a.ell.col.type, product, [&](auto entry, auto x, auto y, auto index) {
            return launch(multiply_slots<decltype(entry), decltype(x), decltype(y), decltype(index)>, shape, queue, a,
                          product, rows);
        });
}

lc_status ellmv_transposed(const lc_queue *queue, const lc_padded &a, const shared_rows &rows, int64_t blocks,
                           const lc_spmv *product) {
    const grid shape = tile_grid(queue, blocks, LC_THREADS, slot_count(a));
    return with_product_types<built_for::both>(
        a.ell.type, a.ell.col.type, product, [&](auto entry, auto x, auto y, auto index) {
            return launch(add_slots_transposed<decltype(entry), decltype(x), decltype(y), decltype(index)>, shape,
                          queue, a, product, 1 << rows.log_shares);
        });
}

} // namespace lc
