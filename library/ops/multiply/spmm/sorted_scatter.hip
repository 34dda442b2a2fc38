// SpMM by entries in a fixed order, for a deterministic queue whose buffer has no room for a copy of op(A).
//
// It takes as many entries at a time as a stream's scratch can sort. A stable sort by their rows of C brings together
// the terms of each row, a segment. One wave sums a segment and adds it to C, so no addition is atomic.
#include "core/arena.h"
#include "device/sort.h"
#include "ops/multiply/spmm/operands.hpp"
#include "primitives/arrays/arrays.h"

namespace lc {

// `order` has the places in A of `count` entries, sorted by `keys`, their rows of C with the base. A wave takes one
// panel and the segments that start in one chunk of a place a lane. It follows the last of them to its end.
template <class X, class T>
static __global__ void add_segments(sparse_batch a, bool transpose, indices keys, indices order, int64_t count,
                                    spmm_operands<X, T> p) {
    const T alpha = p.alpha.get();
    if (alpha == T{}) return;
    const int64_t chunks = ceil_div(count, wave::size);
    for (int64_t work : grid_groups<wave>(chunks * ceil_div(p.c.cols, p.panel_stride))) {
        const int64_t start = work % chunks * wave::size, left = work / chunks * p.panel_stride;
        // The wave owns the keys in (earlier, latest].
        const int64_t earlier = start > 0 ? keys[start - 1] : -1, latest = keys[min(start + wave::size, count) - 1];
        for (int64_t at = start + wave::lane();; at += wave::size) {
            const int64_t key = at < count ? keys[at] : -1, k = at < count ? order[at] : 0;
            const bool is_mine = key > earlier && key <= latest, compressed = a.layout == LC_COMPRESSED;
            if (!wave::any(is_mine)) break;

            // Find the entry's row of B. An entry that the offsets leave out adds nothing.
            const int64_t row = compressed ? first_where(0, a.first.rows, [&](int64_t r) { return a.first.end(r) > k; })
                                           : (transpose ? a.first.ptr : a.col)[k] - a.first.base;
            const bool counts = is_mine && (!compressed || (k >= a.first.begin(0) && row < a.first.rows));
            const T factor = p.factor(static_cast<const X *>(a.val)[k]);

            // The last lane of each segment gets its sum, and adds that to C.
            const int64_t before = wave::shuffle_up(key, 1), after = wave::shuffle_down(key, 1);
            for (int64_t j = left; j < min(left + p.panel_stride, p.c.cols); ++j) {
                const T sum = wave::segmented_sum(counts ? factor * convert<T>(p.b(row, j)) : T{}, before != key);
                if (is_mine && (after != key || wave::lane() == wave::size - 1))
                    p.c(key - a.first.base, j) += alpha * conj_if(p.conjugate_sum, sum);
            }
            wave::sync(); // Another lane may add to the same row next.
        }
    }
}

// Two copies of the keys and places get three quarters of the scratch, and the sort's workspace a fifth.
static int64_t entries_per_sort(lc_type key_type, lc_type order_type) {
    auto most = int64_t(LC_SCRATCH_BYTES / 4 * 3 / (2 * (lc_size_of(key_type) + lc_size_of(order_type))));
    while (most > 1 && lc_sort_bytes(most, key_type, order_type) > LC_SCRATCH_BYTES / 5) most /= 2;
    return most;
}

} // namespace lc

lc_status lc_spmm_sorted_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    using namespace lc;
    LC_ASSERT(product->count == 1 && (product->op.transpose || a.layout == LC_COORDINATES));
    const lc_indices targets = product->op.transpose ? a.col : a.row;
    const lc_type order_type = lc_index_type_for(a.nnz);
    const size_t key_size = lc_size_of(targets.type), order_size = lc_size_of(order_type);
    const int64_t most = entries_per_sort(targets.type, order_type);
    for (int64_t first = 0; first < a.nnz; first += most) {
        const int64_t count = min(a.nnz - first, most);
        LC_ARENA(arena, queue);
        lc_sort_buffers keys{lc_arena_take(&arena, count, key_size), lc_arena_take(&arena, count, key_size),
                             targets.type};
        lc_sort_buffers order{lc_arena_take(&arena, count, order_size), lc_arena_take(&arena, count, order_size),
                              order_type};
        void *workspace = lc_arena_take(&arena, 1, lc_sort_bytes(count, targets.type, order_type));
        LC_TRY(arena.status);

        LC_TRY(lc_copy(queue, keys.current, lc_indices_from(targets, first).data, size_t(count) * key_size));
        LC_TRY(lc_count_up(queue, count, first, 1, {order.current, order_type}));
        LC_TRY(lc_sort(queue, count, &keys, &order, 0, lc_bits_for(product->c.first.rows), workspace));
        LC_TRY(with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
            // There are no groups here. A panel has the columns that two lanes would have.
            const spmm_operands<decltype(input), decltype(sum)> p(product, 1);
            return launch(add_segments<decltype(input), decltype(sum)>,
                          item_grid(queue, count * ceil_div(p.c.cols, p.panel_stride)), queue, a, product->op.transpose,
                          lc_indices{keys.current, keys.type}, lc_indices{order.current, order_type}, count, p);
        }));
    }
    return LC_OK;
}
