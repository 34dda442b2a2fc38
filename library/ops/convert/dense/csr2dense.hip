#include "ops/convert/dense/csr2dense.h"

#include "primitives/arrays/mover.hpp"
#include "primitives/entries/entries.hpp"
#include "primitives/merge_path/tiles.hpp"
#include "primitives/scale/scale.h"

namespace lc {

// A CPU thread takes whole rows, and so needs no atomic updates.
static __global__ void scatter_rows(offsets a, indices col, lc_dnmat dense, mover values) {
    const auto add = [&](int64_t row, int64_t k) {
        values.add<LC_SERIAL_BLOCKS>(row * dense.row_stride + (col[k] - a.base) * dense.col_stride, k);
    };
    if (!LC_SERIAL_BLOCKS) return for_each_entry(a, add);
    const merge_path path(a);
    const range<int64_t> steps = grid_items(path.length);
    const int64_t last = path.cut<group<1>>(steps.last, 0).row;
    for (int64_t row = path.cut<group<1>>(steps.first, 0).row; row < last; ++row)
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k) add(row, k);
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
