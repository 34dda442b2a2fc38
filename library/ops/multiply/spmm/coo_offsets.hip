// The row offsets of a whole batch of sorted coordinates, in one launch. A thread finds one offset by binary search.
//
// The offsets rise from the first entry to the last whatever the order of the coordinates: the searches for two rows
// take the same path until that of the later row turns right.
#include "ops/multiply/spmm/rows.h"
#include "primitives/batch/batch.hpp"

namespace lc {

static __global__ void search_offsets(sparse_batch a, int64_t count, indices ptr) {
    const int64_t per_matrix = a.first.rows + 1;
    for (int64_t item : grid_items(count * per_matrix)) {
        const int64_t origin = item / per_matrix * a.entries_stride, row = item % per_matrix;
        const auto is_in_or_past_row = [&](int64_t k) { return a.first.ptr[origin + k] - a.first.base >= row; };
        ptr.set(item, a.first.base + first_where(0, a.nnz, is_in_or_past_row));
    }
}

} // namespace lc

lc_status lc_spmm_search_offsets(const lc_queue *queue, lc_sparse_batch a, int64_t count, lc_indices ptr) {
    return lc::launch(lc::search_offsets, lc::item_grid(queue, count * (a.rows + 1)), queue, a, count, ptr);
}
