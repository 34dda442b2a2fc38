// ELL and sliced ELL on a CPU. A thread sums a run of rows together, slot by slot, so that it reads each array as a
// stream. A row's terms are added in order.
#include "ops/multiply/spmv/ell/slots.hpp"

namespace lc {

template <class A, class X, class T, class I>
static __global__ void multiply_runs_of_rows(ell_slots<A, I> a, spmv_operands<X, T> v) {
    using index = typename ell_slots<A, I>::index;
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const range<int64_t> mine = grid_items(a.rows);
    for (int64_t top = mine.first, count = 0; top < mine.last; top += count) {
        const int64_t in_slice = a.offsets.data ? top % int64_t(a.slice_rows) : top;
        count = min(min(mine.last - top, int64_t(a.slice_rows) - in_slice), LC_ELLMV_RUN);
        T sum[LC_ELLMV_RUN];
        for (int64_t i = 0; i < count; ++i) sum[i] = T{};
        for (auto [at, end] = a.slots_of(top); at < end; at += int64_t(a.slice_rows)) {
            for (int64_t i = 0, present = min(count, end - at); i < present; ++i) {
                const index column = index(a.col[at + i]) - a.base;
                if (column < a.cols) sum[i] += v.times(a.val[at + i], v.x_at(int64_t(column)));
            }
        }
        for (int64_t i = 0; i < count; ++i) scale_and_add(alpha, sum[i], beta, v.y + top + i);
    }
}

lc_status ellmv_cpu_rows(const lc_queue *queue, const lc_padded &a, const lc_spmv *product) {
    const grid shape = tile_grid(queue, ceil_div(a.ell.rows, LC_ELLMV_RUN), LC_THREADS, slot_count(a));
    return with_product_types<built_for::cpu>(
        a.ell.type, a.ell.col.type, product, [&](auto entry, auto x, auto y, auto index) {
            return launch(multiply_runs_of_rows<decltype(entry), decltype(x), decltype(y), decltype(index)>, shape,
                          queue, a, product);
        });
}

} // namespace lc
