// y += alpha * A^T * x: each row scatters into y.
#include "ops/spmv/csr_tile.hpp"

namespace lc {

// Spreads x over a tile's entries in shared memory, so that neighbouring lanes add to neighbouring columns.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(LC_SPMV_THREADS, (spmv_blocks<T, I>))
    scatter_tiles(csr<const A, const I> a, bool skip_diagonal, lc_csrmv_plan plan, tile_source source,
                  spmv_operands<X, T> v) {
    struct storage {
        tile_rows<LC_SPMV_TILE> rows;
        uint16_t row_of[LC_SPMV_TILE];
    };
    auto &on_chip = shared<storage>();
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for_each_tile(a, source, [&](const tile &t) {
        const tile_entries<A, I> mine(a, plan, t);
        on_chip.rows.load(a, t);
        barrier();
        on_chip.rows.for_each(t, [&](int i, int k) { on_chip.row_of[k] = uint16_t(i); });
        barrier();
        LC_UNROLL
        for (int k = 0; k < mine.count; ++k) {
            if (mine.place(k) >= t.entries) break;
            const int64_t row = t.row + on_chip.row_of[mine.place(k)], col = mine.origin + mine.col[k];
            if (!skip_diagonal || row != col) atomic_add(v.y + col, v.times(mine.val[k], alpha * v.x_at(row)));
        }
    });
}

template <class A, class X, class T, class I>
static __global__ void scatter_rows(csr<const A, const I> a, bool skip_diagonal, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t row : grid_items(a.rows)) {
        const T scaled = alpha * v.x_at(row);
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k)
            if (!skip_diagonal || a.column(k) != row)
                atomic_add<scope::block>(v.y + a.column(k), v.times(a.val[k], scaled));
    }
}

} // namespace lc

lc_status lc_csrmv_scatter(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_csrmv_plan *plan,
                           const lc_spmv *product) {
    using namespace lc;
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        using I = decltype(index);
        if constexpr (LC_SPMV_TILED) {
            const tile_source source(queue, a, lc_spmv_tiling(), plan->cuts, plan->tiles);
            return launch(scatter_tiles<A, X, T, I>, {source.blocks, LC_SPMV_THREADS}, queue, a, skip_diagonal, *plan,
                          source, product);
        } else { // One block: on a CPU, atomic additions cost more than further threads gain.
            return launch(scatter_rows<A, X, T, I>, {1, LC_THREADS}, queue, a, skip_diagonal, product);
        }
    });
}
