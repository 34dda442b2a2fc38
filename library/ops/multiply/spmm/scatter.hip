// SpMM by entries: each adds its multiple of a row of B to a row of C.
#include "core/arena.h"
#include "device/sort.h"
#include "ops/multiply/spmm/operands.hpp"
#include "primitives/arrays/arrays.h"

namespace lc {

// The 2^log_lanes lanes of a group take their entries in turn, and share the columns.
template <class X, class T, bool Packs>
static __global__ void __launch_bounds__(LC_THREADS, LC_SCATTER_BLOCKS)
    scatter_entries(sparse_batch a, entry_runs runs, bool transpose, spmm_operands<X, T> p) {
    using columns = thread_columns<X, T, Packs>;
    const T alpha = p.alpha.get();
    if (alpha == T{}) return;
    const int lanes = 1 << p.log_lanes, lane = thread_id() & (lanes - 1);
    for_each_located_entry<uint64_t>(a, runs, [&](const located_entry<uint64_t> &e) {
        const T own_factor = e.exists ? p.factor(static_cast<const X *>(a.val)[e.at]) : T{};
        const int64_t own_source = int64_t(transpose ? e.row : e.col) * p.b.row_stride * int64_t(sizeof(X));
        const int64_t own_target = e.exists ? int64_t(transpose ? e.col : e.row) * p.c.row_stride : -1;
        for (int64_t panel = 0; panel * p.panel_stride < p.c.cols; ++panel) {
            const columns own(p, e.member, panel, lane);
            for (int owner = wave::lane() - lane; owner < wave::lane() - lane + lanes; ++owner) {
                const T factor = wave::shuffle(own_factor, owner);
                const auto row = own.load(wave::shuffle(own_source, owner));
                const int64_t target = wave::shuffle(own_target, owner);
                typename columns::sums terms;
                LC_UNROLL
                for (int v = 0; v < columns::items; ++v)
                    terms[v] = alpha * conj_if(p.conjugate_sum, factor * convert<T>(row[v]));
                if (target >= 0 && own.count > 0)
                    add_atomically<Packs>(reinterpret_cast<T *>(own.c) + target, p.c.col_stride << p.log_lanes,
                                          own.count, terms);
            }
        }
    });
}

// `order` has some entries sorted by `keys`, their rows of C. A wave adds the runs of one key that start among its
// first lanes, for a few columns.
template <class X, class T>
static __global__ void add_runs(sparse_batch a, bool transpose, indices keys, indices order, int64_t count,
                                spmm_operands<X, T> p) {
    const T alpha = p.alpha.get();
    if (alpha == T{}) return;
    const int64_t starts = ceil_div(count, wave::size);
    for (int64_t work : grid_groups<wave>(starts * ceil_div(p.c.cols, p.panel_stride))) {
        const int64_t start = work % starts * wave::size, left = work / starts * p.panel_stride;
        const int64_t earlier = start > 0 ? keys[start - 1] : -1, latest = keys[min(start + wave::size, count) - 1];
        for (int64_t at = start + wave::lane();; at += wave::size) {
            const int64_t key = at < count ? keys[at] : -1, k = at < count ? order[at] : 0;
            const bool is_mine = key > earlier && key <= latest, compressed = a.layout == LC_COMPRESSED;
            if (!wave::any(is_mine)) break;
            const int64_t row = compressed ? first_where(0, a.first.rows, [&](int64_t r) { return a.first.end(r) > k; })
                                           : (transpose ? a.first.ptr : a.col)[k] - a.first.base;
            const bool counts = is_mine && (!compressed || (k >= a.first.begin(0) && row < a.first.rows));
            const T factor = p.factor(static_cast<const X *>(a.val)[k]);
            const int64_t before = wave::shuffle_up(key, 1), after = wave::shuffle_down(key, 1);
            for (int64_t j = left; j < min(left + p.panel_stride, p.c.cols); ++j) {
                const T sum = wave::segmented_sum(counts ? factor * convert<T>(p.b(row, j)) : T{}, before != key);
                if (is_mine && (after != key || wave::lane() == wave::size - 1))
                    p.c(key - a.first.base, j) += alpha * conj_if(p.conjugate_sum, sum);
            }
            wave::sync();
        }
    }
}

} // namespace lc

lc_status lc_spmm_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    using namespace lc;
    const lc_dnmat &c = product->c.first;
    const entry_runs runs(queue, a, product->count, LC_SCATTER_RUN, LC_SCATTER_BLOCKS * LC_THREADS / queue->wave_size);
    // One CPU thread that needs no atomic sums beats several that do.
    const grid shape = group_grid(queue, LC_SERIAL_BLOCKS ? 1 : runs.waves, queue->wave_size, a.nnz);
    return with_spmm_types(a.type, c.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const spmm_operands<X, T> p(
            product, log_lanes_for(c.cols, columns_per_thread<T>, c.col_stride == 1 ? LC_SPMM_MOST_LANES : 1));
        constexpr bool may_pack = LC_SCATTER_PACKS && std::is_same_v<T, float>;
        const bool packs = p.c_has_packs && has_whole_packs(product->b, columns_per_thread<T>);
        return launch(packs ? scatter_entries<X, T, may_pack> : scatter_entries<X, T, false>, shape, queue, a, runs,
                      product->op.transpose, p);
    });
}

// Sorts as many entries at a time as the scratch holds.
lc_status lc_spmm_scatter_in_order(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    using namespace lc;
    const lc_indices targets = product->op.transpose ? a.col : a.row;
    const lc_type order_type = lc_index_type_for(a.nnz);
    const size_t key_size = lc_size_of(targets.type), order_size = lc_size_of(order_type);
    auto most = int64_t(LC_SCRATCH_BYTES / 8 * 3 / (key_size + order_size));
    while (most > 1 && lc_sort_bytes(most, targets.type, order_type) > LC_SCRATCH_BYTES / 5) most /= 2;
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
            const spmm_operands<decltype(input), decltype(sum)> p(product, 1);
            return launch(add_runs<decltype(input), decltype(sum)>,
                          item_grid(queue, count * ceil_div(p.c.cols, p.panel_stride)), queue, a, product->op.transpose,
                          lc_indices{keys.current, keys.type}, lc_indices{order.current, order_type}, count, p);
        }));
    }
    return LC_OK;
}
