// The row offsets of a whole batch of sorted coordinates, in one launch.
#include "ops/multiply/spmm/kernels.h"
#include "primitives/batch/batch.hpp"

namespace lc {

static __global__ void find_offsets(sparse_batch a, int64_t count, indices ptr) {
    const int64_t each = a.first.rows + 1;
    for (int64_t item : grid_items(count * each)) {
        const int64_t origin = item / each * a.entries_stride, row = item % each;
        ptr.set(item,
                a.first.base + first_where(0, a.nnz, [&](int64_t k) { return a.first.begin(origin + k) >= row; }));
    }
}

} // namespace lc

lc_status lc_spmm_find_offsets(const lc_queue *queue, lc_sparse_batch a, int64_t count, lc_indices ptr) {
    return lc::launch(lc::find_offsets, lc::item_grid(queue, count * (a.rows + 1)), queue, a, count, ptr);
}
