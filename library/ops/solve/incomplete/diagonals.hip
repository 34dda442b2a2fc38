// Copies the diagonals out of finished factors.
#include "ops/solve/incomplete/incomplete.h"
#include "primitives/schedule/pattern.hpp"

namespace lc {

template <class T>
static __global__ void copy_real_diagonals(pattern<false> a, const T *val, lc_factor_batch batch, real_of<T> *reals) {
    for (int64_t k : grid_items(int64_t(a.size) * batch.members)) {
        const int row = int(k % a.size);
        const int64_t at = a.diagonal(row, a.find_row(row));
        reals[k] = at < 0 ? 0 : real(val[k / a.size * batch.stride + at]);
    }
}

} // namespace lc

lc_status lc_real_diagonals(const lc_queue *queue, lc_bsr a, lc_factor_batch batch, const lc_schedule *schedule,
                            void *reals) {
    using namespace lc;
    lc_triangle lower{};
    lower.a = a;
    return with_value_type(a.blocks.type, [&](auto value) {
        using T = decltype(value);
        return launch(copy_real_diagonals<T>, item_grid(queue, schedule->rows * batch.members), queue,
                      lc_pattern_of(lower, schedule), static_cast<const T *>(a.blocks.val), batch,
                      static_cast<real_of<T> *>(reals));
    });
}
