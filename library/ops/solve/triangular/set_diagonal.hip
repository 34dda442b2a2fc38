#include "ops/solve/triangular/set_diagonal.h"

#include "primitives/batch/batch.hpp"

namespace lc {

template <class T> static __global__ void set_diagonal(sparse_batch a, entry_runs runs, const T *diagonal) {
    for_each_located_entry<uint64_t>(a, runs, [&](const located_entry<uint64_t> &e) {
        if (e.exists && e.row == e.col) static_cast<T *>(a.val)[e.at] = diagonal[e.row];
    });
}

} // namespace lc

lc_status lc_set_diagonal(const lc_queue *queue, lc_sparse_batch a, const void *diagonal) {
    using namespace lc;
    if (a.rows == 0 || a.nnz == 0) return LC_OK;
    constexpr int longest_run = 256, blocks_per_unit = 4;
    const entry_runs runs(queue, a, 1, longest_run, int64_t(queue->compute_units) * blocks_per_unit);
    return with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return launch(set_diagonal<T>, group_grid(queue, runs.waves, queue->wave_size, a.nnz), queue, a, runs,
                      static_cast<const T *>(diagonal));
    });
}
