// y = alpha * A * x + beta * y: each row gathers from x.
#include "ops/merge_path/row_sums.hpp"
#include "ops/spmv/csr_tile.hpp"

namespace lc {

// Streams a tile's products into shared memory, and sums them there by row.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(LC_SPMV_THREADS, (spmv_blocks<T, I>))
    gather_tiles(csr<const A, const I> a, lc_csrmv_plan plan, tile_source source, spmv_operands<X, T> v, void *scratch,
                 unsigned *counters) {
    struct storage {
        T products[LC_SPMV_TILE];
        tile_rows<LC_SPMV_TILE> rows;
        row_sums<T> sums;
    };
    auto &on_chip = shared<storage>();
    const auto finish = [&](int64_t row, T sum) { scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + row); };
    bool has_tiles = false;
    const int64_t span = for_each_tile(a, source, [&](const tile &t) {
        const tile_entries<A, I> mine(a, plan, t);
        on_chip.rows.load(a, t);
        T x[mine.count];
        LC_UNROLL
        for (int k = 0; k < mine.count; ++k) x[k] = mine.place(k) < t.entries ? v.x_at(mine.origin + mine.col[k]) : T{};
        on_chip.sums.start(a, t);
        LC_UNROLL
        for (int k = 0; k < mine.count; ++k) on_chip.products[mine.place(k)] = v.times(mine.val[k], x[k]);
        barrier();
        on_chip.rows.reduce(
            t, [&](int, int k) { return on_chip.products[k]; },
            [&](int i, T sum) { on_chip.sums.add(t, i, sum, finish); });
        has_tiles = true;
    });
    if (has_tiles) on_chip.sums.end(a, span, scratch, counters, finish);
}

// Gives each thread the whole rows of an equal piece of the merge path.
template <class A, class X, class T, class I>
static __global__ void gather_rows(csr<const A, const I> a, spmv_operands<X, T> v) {
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t threads = int64_t(grid_blocks()) * block_threads(), piece = ceil_div(path.length, threads);
    for (int64_t p : grid_items(threads)) {
        const int64_t first = path.cut<group<1>>(p * piece, 0).row, last = path.cut<group<1>>((p + 1) * piece, 0).row;
        int64_t k = a.begin(first);
        for (int64_t row = first; row < last; ++row) {
            T sum{};
            for (const int64_t end = a.end(row); k < end; ++k)
                sum += v.times(a.val[k], v.x_at(int64_t(a.col[k]) - a.base));
            scale_and_add(alpha, sum, beta, v.y + row);
        }
    }
}

} // namespace lc

lc_status lc_csrmv_gather(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, const lc_spmv *product) {
    using namespace lc;
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        using I = decltype(index);
        if constexpr (LC_SPMV_TILED) {
            const tile_source source(queue, a, lc_spmv_tiling(), plan->cuts, plan->tiles);
            return launch(gather_tiles<A, X, T, I>, {source.blocks, LC_SPMV_THREADS}, queue, a, *plan, source, product,
                          queue->scratch, queue->counters);
        } else {
            return launch(gather_rows<A, X, T, I>, tile_grid(queue, queue->compute_units, LC_THREADS, a.rows + a.nnz),
                          queue, a, product);
        }
    });
}
