// The last step of a product with a 16-bit y, whose sums were formed in f32.
#include "core/views.hpp"
#include "ops/multiply/spmv/formats.h"

namespace lc {

template <class Y> static __global__ void round_sums(int64_t count, const float *sums, scalar<float> beta, Y *y) {
    const float factor = beta.get();
    for (int64_t i : grid_items(count)) scale_and_add(1.0F, sums[i], factor, y + i);
}

} // namespace lc

lc_status lc_round_sums(const lc_queue *queue, const float *sums, lc_scalar beta, lc_dnvec y) {
    using namespace lc;
    return with_type<f16, bf16>(y.type, [&](auto value) {
        using Y = decltype(value);
        return launch(round_sums<Y>, group_grid(queue, ceil_div(y.size, 4), 1, y.size), queue, y.size, sums, beta,
                      static_cast<Y *>(y.val));
    });
}
