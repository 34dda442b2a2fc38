// From one layout of Blocked ELL to the other, a thread for each value.
#include "ops/convert/bell/bell.h"
#include "ops/convert/bell/places.hpp"
#include "primitives/arrays/mover.hpp"

namespace lc {

// Padding is -1 or the base less 1. Any other index is copied as it is, for a check to judge.
static __global__ void copy_indices(bell_places from, bell_places to, int padding) {
    for (int64_t k : grid_items(to.block_rows * to.slots)) {
        const int64_t block_row = k / to.slots, slot = k % to.slots, column = from.col[from.of_index(block_row, slot)];
        to.col.set(to.of_index(block_row, slot), column >= -1 && column < from.base ? padding : column);
    }
}

static __global__ void copy_values(bell_places from, bell_places to, mover values) {
    for (int64_t k : grid_items(to.block_rows * to.side * to.width)) {
        const int64_t i = k / to.width, j = k % to.width;
        values.move(to.of_value(i, j), from.of_value(i, j));
    }
}

} // namespace lc

lc_status lc_copy_bell(const lc_queue *queue, lc_bell from, lc_bell to, int padding) {
    using namespace lc;
    const lc_csr &blocks = to.a.blocks;
    LC_TRY(launch(copy_indices, item_grid(queue, blocks.nnz), queue, from, to, padding));
    if (!blocks.val) return LC_OK;
    return launch(copy_values, item_grid(queue, blocks.nnz * to.a.block_rows * to.a.block_cols), queue, from, to,
                  mover(blocks.type, from.a.blocks.val, blocks.val));
}
