#include "ops/csr2dense/csr2dense.h"

#include "ops/arrays/mover.hpp"
#include "ops/entries/entries.hpp"
#include "ops/scale/scale.h"

namespace lc {

static __global__ void scatter_rows(offsets a, indices col, lc_dnmat dense, mover values) {
    for_each_entry(a, [&](int64_t row, int64_t k) {
        values.move(row * dense.row_stride + (col[k] - a.base) * dense.col_stride, k);
    });
}

} // namespace lc

lc_status lc_csr2dense(const lc_queue *queue, lc_csr a, lc_dnmat dense) {
    using namespace lc;
    if (a.rows == 0 || a.cols == 0) return LC_OK;
    LC_TRY(lc_set_zero(queue, dense));
    if (!a.col.data || !a.val) return LC_OK;
    const int64_t count = a.nnz > 0 ? a.nnz : min(a.rows * a.cols, unknown_count(queue));
    return launch(scatter_rows, run_grid(queue, count), queue, a, a.col, dense, mover(a.type, a.val, dense.val));
}
