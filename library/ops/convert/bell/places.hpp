// Blocked ELL as the conversions' kernels see it: where each index and value lies, whatever the layout.
#pragma once

#include "core/views.hpp"

namespace lc {

// The values count as a matrix of `width` columns, in which slot s has the columns from s * side on.
struct bell_places {
    lc_bell view;
    indices col;
    int64_t side, block_rows, slots, width;
    int base;

    explicit bell_places(const lc_bell &b)
        : view(b), col(b.a.blocks.col), side(b.a.block_rows), block_rows(b.a.blocks.rows),
          slots(b.a.blocks.nnz / max(block_rows, 1)), width(slots * side), base(b.a.blocks.base) {}

    LC_FN int64_t of_index(int64_t block_row, int64_t slot) const {
        return block_row * view.index_strides.row + slot * view.index_strides.slot;
    }
    LC_FN int64_t of_value(int64_t i, int64_t j) const {
        return i / side * view.value_strides.row + j / side * view.value_strides.slot + i % side * view.a.row_stride +
               j % side * view.a.col_stride;
    }
};

} // namespace lc
