// SpMM by entries: each adds its multiple of a row of B to a row of C, atomically. So it takes the entries in any order
// and either way round, and needs no memory. The order of the additions is not fixed, unless one CPU thread makes them
// all.
#include "ops/multiply/spmm/operands.hpp"

namespace lc {

// X, T and Packs are as in thread_columns. With Packs, C has whole packs too.
template <class X, class T, bool Packs>
static __global__ void LC_OCCUPANCY(LC_THREADS, LC_SPMM_SCATTER_BLOCKS(this_family))
    scatter_entries(sparse_batch a, entry_runs runs, bool transpose, spmm_operands<X, T> p) {
    using columns = thread_columns<X, T, Packs>;
    const T alpha = p.alpha.get();
    if (alpha == T{}) return;
    const int lanes = 1 << p.log_lanes, lane = thread_id() & (lanes - 1);
    for_each_located_entry<uint64_t>(a, runs, [&](const located_entry<uint64_t> &e) {
        // Each lane holds an entry: its value, the bytes before its row of B, and the elements before its row of C.
        const T own_factor = e.exists ? p.factor(static_cast<const X *>(a.val)[e.at]) : T{};
        const int64_t own_source = int64_t(transpose ? e.row : e.col) * p.b.row_stride * int64_t(sizeof(X));
        const int64_t own_target = e.exists ? int64_t(transpose ? e.col : e.row) * p.c.row_stride : -1;

        // A group takes the entries of its lanes in turn, and shares the columns.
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

} // namespace lc

lc_status lc_spmm_atomic_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, bool is_serial) {
    using namespace lc;
    const lc_dnmat &c = product->c.first;
    LC_ASSERT(lc_size_of(c.type) >= 4);
    // In a column-major C, neighbouring entries lie closer than neighbouring columns.
    const int log_lanes = lc_spmm_log_lanes_covering(a.type, c.cols, c.col_stride == 1 ? LC_SPMM_WIDE_LANES : 1);
    return with_spmm_types(a.type, c.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const spmm_operands<X, T> p(product, log_lanes);
        constexpr bool may_pack = LC_SPMM_SCATTER_PACKS && std::is_same_v<T, float>;
        const bool packs = p.c_has_packs && lc_has_whole_packs(product->b, columns_per_thread<T>);
        const auto kernel = packs ? scatter_entries<X, T, may_pack> : scatter_entries<X, T, false>;
        const entry_runs runs(queue, a, product->count, LC_SPMM_SCATTER_RUN,
                              resident_blocks(kernel, {1, LC_THREADS}, queue));
        const grid shape = group_grid(queue, is_serial ? 1 : runs.waves, queue->wave_size, a.nnz);
        return launch(kernel, shape, queue, a, runs, product->op.transpose, p);
    });
}
