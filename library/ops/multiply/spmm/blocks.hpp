// How the methods for the formats of blocks find a block row, in BSR and in Blocked ELL alike.
#pragma once

#include "ops/multiply/spmm/operands.hpp"

namespace lc {

// Where the indices and values of the blocks lie.
struct block_shape {
    int64_t rows, cols, row_stride, col_stride; // Of one block.
    int64_t index_step, value_step;             // From one block of a block row to the next.
    int64_t row_index_step, row_value_step;     // From one block row to the next, where there are no offsets.
};

struct batch_of_blocks {
    lc_sparse_batch blocks;
    block_shape shape;

    explicit batch_of_blocks(const lc_bell &matrix) : blocks(lc_batch_of_csr(matrix.a.blocks)) {
        const lc_bsr &a = matrix.a;
        shape = {a.block_rows, a.block_cols, a.row_stride, a.col_stride, 1, a.block_rows * a.block_cols, 0, 0};
        if (a.blocks.ptr.data) return;
        blocks.layout = LC_SLOTS;
        shape.index_step = matrix.index_strides.slot;
        shape.value_step = matrix.value_strides.slot;
        shape.row_index_step = matrix.index_strides.row;
        shape.row_value_step = matrix.value_strides.row;
    }
};

// A block row's first index and first value among those of the whole batch, and its blocks with any padding.
struct block_row_span {
    int64_t first, first_value, count;
};

LC_FN block_row_span find_block_row(const sparse_batch &a, const block_shape &block, int64_t member,
                                    int64_t block_row) {
    const offsets ptr = a.offsets_of(member);
    const bool has_slots = a.layout == LC_SLOTS;
    const int64_t begin = has_slots ? block_row * block.row_index_step : ptr.begin(block_row);
    const int64_t first = member * a.entries_stride + begin;
    return {first, has_slots ? block_row * block.row_value_step : first * block.value_step,
            has_slots ? a.nnz / ptr.rows : ptr.end(block_row) - begin};
}

} // namespace lc
