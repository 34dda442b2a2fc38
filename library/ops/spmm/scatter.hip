// SpMM by entries: each adds its multiple of a row of B to a row of C.
#include "ops/spmm/operands.hpp"

namespace lc {

// The 2^log_lanes lanes of a group take their entries in turn, and share the columns.
template <class X, class T>
static __global__ void scatter_entries(sparse_batch a, entry_runs runs, bool transpose, spmm_operands<X, T> p) {
    const T alpha = p.alpha.get();
    if (alpha == T{}) return;
    const int lanes = 1 << p.log_lanes, lane = thread_id() & (lanes - 1);
    for_each_located_entry<uint64_t>(a, runs, [&](const located_entry<uint64_t> &e) {
        const T own_factor = e.exists ? p.factor(static_cast<const X *>(a.val)[e.at]) : T{};
        const int64_t own_source = int64_t(transpose ? e.row : e.col) * p.b.row_stride + e.member * p.b_stride;
        const int64_t own_target = int64_t(transpose ? e.col : e.row) * p.c.row_stride + e.member * p.c_stride;
        for (int turn = 0; turn < lanes; ++turn) {
            const int owner = wave::lane() - lane + turn;
            const T factor = wave::shuffle(own_factor, owner);
            const int64_t source = wave::shuffle(own_source, owner);
            const int64_t target = wave::shuffle(e.exists ? own_target : -1, owner);
            if (target < 0) continue;
            for (int64_t j = lane; j < p.c.cols; j += lanes) {
                const T term = factor * convert<T>(load_constant(p.b.val + source + j * p.b.col_stride));
                atomic_add(p.c.val + target + j * p.c.col_stride, alpha * conj_if(p.conjugate_sum, term));
            }
        }
    });
}

} // namespace lc

lc_status lc_spmm_scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    using namespace lc;
    const lc_dnmat &c = product->c.first;
    const entry_runs runs(queue, a, product->count, LC_SCATTER_RUN, LC_SCATTER_WAVES);
    const int log_lanes = log_lanes_for(c.cols, 1, c.col_stride == 1 ? LC_SPMM_MOST_LANES : 1);
    // One CPU thread that needs no atomic sums beats several that do.
    const grid shape = group_grid(queue, LC_SERIAL_BLOCKS ? 1 : runs.waves, queue->wave_size, a.nnz);
    return with_spmm_types(a.type, c.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        return launch(scatter_entries<X, T>, shape, queue, a, runs, product->op.transpose,
                      spmm_operands<X, T>(product, log_lanes));
    });
}
