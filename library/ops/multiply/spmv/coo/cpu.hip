// y += alpha * A * x on the CPU, entry after entry. A thread takes an equal piece of the entries, with both ends moved
// on to the start of a row. So no two threads add to one element of y, if the entries are sorted by row or the thread
// is alone.
#include "ops/multiply/spmv/coo/methods.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

template <class A, class X, class T>
static __global__ void add_whole_rows(lc_coo a, indices row, indices col, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    const auto row_start_from = [&](int64_t k) {
        if (k == 0) return k;
        return first_where(k, a.nnz, [&](int64_t at) { return row[at * a.stride] != row[(k - 1) * a.stride]; });
    };
    const range<int64_t> mine = grid_items(a.nnz);
    for (int64_t k = row_start_from(mine.first), end = row_start_from(mine.last); k < end; ++k)
        v.y[row[k * a.stride] - a.base] +=
            v.times(static_cast<const A *>(a.val)[k], alpha * v.x_at(col[k * a.stride] - a.base));
}

} // namespace lc

lc_status lc_coomv_cpu(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::cpu>(a.type, product, [&](auto entry, auto x, auto y) {
        return launch(add_whole_rows<decltype(entry), decltype(x), decltype(y)>, item_grid(queue, sorted ? a.nnz : 1),
                      queue, a, a.row, a.col, product);
    });
}
