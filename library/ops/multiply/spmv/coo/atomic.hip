// y += alpha * A * x for entries in any order, a lane for each. Neighbouring lanes with the same row sum their terms
// first, and make one atomic addition.
#include "ops/multiply/spmv/coo/methods.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

template <class A, class X, class T>
static __global__ void add_entries(lc_coo a, indices row, indices col, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t step : grid_groups<wave>(ceil_div(a.nnz, wave::size))) {
        // A lane past the end reads the last entry, for the row -1.
        const int64_t wanted = step * wave::size + wave::lane(), k = min(wanted, a.nnz - 1);
        const int64_t i = wanted == k ? row[k * a.stride] - a.base : -1;
        T term = v.times(static_cast<const A *>(a.val)[k], alpha * v.x_at(col[k * a.stride] - a.base));

        const bool starts_run = wave::shuffle_up(i, 1) != i || wave::lane() == 0;
        const lane_mask continuing = wave::ballot(!starts_run);
        if (continuing) term = wave::segmented_sum(term, starts_run);
        const bool next_lane_continues = continuing >> wave::lane() & 2;
        if (i >= 0 && !next_lane_continues) atomic_add(v.y + i, term);
    }
}

} // namespace lc

lc_status lc_coomv_atomic(const lc_queue *queue, lc_coo a, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, product, [&](auto entry, auto x, auto y) {
        return launch(add_entries<decltype(entry), decltype(x), decltype(y)>, item_grid(queue, a.nnz), queue, a, a.row,
                      a.col, product);
    });
}
