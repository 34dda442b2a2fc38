#include "ops/multiply/spgemm/count_products.h"

#include "core/arena.h"
#include "core/views.hpp"

namespace lc {

static __global__ void count_products(offsets a, indices a_col, int64_t a_nnz, offsets b, uint64_t *total) {
    const int64_t first = a.begin(0), end = a.begin(a.rows);
    uint64_t count = 0;
    for (int64_t item : grid_items(min(a_nnz, end - first))) {
        const int64_t row = a_col[first + item] - a.base;
        if (row >= 0 && row < b.rows) count += b.end(row) - b.begin(row);
    }
    count = wave::sum(count);
    if (wave::lane() == 0) atomic_add(total, count);
}

} // namespace lc

lc_status lc_spgemm_count_products(const lc_queue *queue, lc_csr a, lc_csr b, int64_t *count) {
    using namespace lc;
    if (a.rows == 0 || a.nnz == 0 || b.nnz == 0) {
        *count = 0;
        return LC_OK;
    }
    LC_WAITING_ARENA(arena, queue);
    auto *total = take<uint64_t>(arena, 1);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, total, 0, sizeof *count));
    LC_TRY(launch(count_products, filling(item_grid(queue, a.nnz)), queue, a, a.col, a.nnz, b, total));
    return lc_read(queue, count, total, sizeof *count);
}
