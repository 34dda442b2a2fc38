// The extra terms of a product whose kernels do not add them: a pass of their own, which applies beta too.
#include "core/arena.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

template <class T> static __global__ void fold_terms(int64_t count, scalar<T> beta, lc_extra_terms extra, T *y) {
    const T factor = beta.get();
    for (int64_t i : grid_items(count)) scale_and_add(T{}, T{}, factor, extra, y, i);
}

} // namespace lc

lc_status lc_fold_extra_terms(const lc_queue *queue, lc_spmv *product) {
    using namespace lc;
    if (product->extra.count == 0) return LC_OK;
    LC_TRY(lc_reserve_scratch(queue)); // The product takes its own after y has been written.
    const lc_dnvec y = product->y;
    const auto fold = [&](auto value) {
        using T = decltype(value);
        return launch(fold_terms<T>, item_grid(queue, y.size), queue, y.size, product->beta, product->extra,
                      static_cast<T *>(y.val));
    };
    LC_TRY((with_type<double, float, c64, c32, int32_t>(y.type, fold)));
    product->beta = lc_constant(1);
    product->extra = {};
    return LC_OK;
}
