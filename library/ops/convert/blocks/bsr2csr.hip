// Blocks to CSR. Every element of a block becomes an entry, so its place follows from the blocks' offsets.
#include "ops/convert/blocks/blocks.h"

#include "core/arena.h"
#include "primitives/arrays/arrays.h"
#include "primitives/arrays/mover.hpp"
#include "primitives/entries/entries.hpp"

namespace lc {

// A line is one row of one block. Before a row come all lines of the earlier block rows, and those above it in its own.
static __global__ void expand_offsets(offsets b, lc_bsr shape, offsets a) {
    const int64_t most_blocks = (largest<int32_t> - a.base) / (shape.block_rows * shape.block_cols);
    const bool fits = a.ptr.wide || b.begin(b.rows) - b.begin(0) <= most_blocks;
    for (int64_t row : grid_items(a.rows + 1)) {
        const int64_t i = row / shape.block_rows, above = row % shape.block_rows;
        const int64_t lines =
            (b.begin(i) - b.begin(0)) * shape.block_rows + (above ? above * (b.end(i) - b.begin(i)) : 0);
        a.ptr.set(row, fits ? lines * shape.block_cols + a.base : -1);
    }
}

// Each entry of the result fetches its element. If the offsets are all -1, there are no entries.
static __global__ void expand_blocks(offsets b, indices block_col, lc_bsr shape, offsets a, indices col, mover values) {
    for_each_entry(a, [&](int64_t row, int64_t k) {
        const int64_t at = k - a.begin(row), block = b.begin(row / shape.block_rows) + at / shape.block_cols;
        const int64_t i = row % shape.block_rows, j = at % shape.block_cols;
        col.set(k, (block_col[block] - b.base) * shape.block_cols + j + a.base);
        values.move(k, block * shape.block_rows * shape.block_cols + i * shape.row_stride + j * shape.col_stride);
    });
}

// Looks through the last block row for its diagonal block, of `size` rows, and pads it from its row `first` on.
template <class T>
static __global__ void pad_diagonal(offsets b, indices col, int64_t size, int64_t first, scalar<T> value, T *val) {
    for (int64_t k : grid_items(b.end(b.rows - 1) - b.begin(b.rows - 1))) {
        const int64_t block = b.begin(b.rows - 1) + k;
        if (col[block] - b.base != b.rows - 1) continue;
        for (int64_t i = first; i < size; ++i) val[(block * size + i) * size + i] = value.get();
    }
}

} // namespace lc

lc_status lc_bsr2csr(const lc_queue *queue, lc_bsr b, lc_csr a) {
    using namespace lc;
    a.rows = b.blocks.rows * b.block_rows;
    if (a.rows == 0 || b.blocks.cols == 0) return lc_set_empty(queue, a);
    LC_TRY(launch(expand_offsets, item_grid(queue, a.rows + 1), queue, b.blocks, b, a));
    if (!a.col.data) return LC_OK;
    const int64_t size = b.block_rows * b.block_cols;
    const int64_t count = b.blocks.nnz > 0 ? b.blocks.nnz * size : unknown_count(queue);
    return launch(expand_blocks, run_grid(queue, count), queue, b.blocks, b.blocks.col, b, a, a.col,
                  mover(b.blocks.type, b.blocks.val, a.val));
}

lc_status lc_bsr2bsr(const lc_queue *queue, lc_bsr from, lc_bsr to, int64_t *count) {
    const lc_csr &b = from.blocks;
    *count = 0;
    if (b.rows == 0 || b.cols == 0 || b.nnz == 0) return lc_set_empty(queue, to.blocks);
    LC_WAITING_ARENA(arena, queue);
    lc_csr a{};
    a.rows = b.rows * from.block_rows;
    a.cols = b.cols * from.block_cols;
    a.nnz = b.nnz * from.block_rows * from.block_cols;
    a.type = b.type;
    a.ptr = lc_arena_indices(&arena, a.rows + 1, lc_index_type_for(a.nnz));
    a.col = lc_arena_indices(&arena, a.nnz, lc_index_type_for(lc_max(a.rows, a.cols)));
    if (to.blocks.val) a.val = lc_arena_take(&arena, a.nnz, lc_size_of(a.type));
    LC_TRY(arena.status);
    LC_TRY(lc_bsr2csr(queue, from, a));
    return lc_csr2bsr(queue, a, to, count);
}

lc_status lc_pad_diagonal(const lc_queue *queue, lc_bsr b, int64_t first_row, lc_scalar value) {
    using namespace lc;
    const lc_csr &c = b.blocks;
    if (c.nnz == 0 || first_row >= c.rows * b.block_rows) return LC_OK;
    return with_value_type(c.type, [&](auto number) {
        using T = decltype(number);
        return launch(pad_diagonal<T>, item_grid(queue, min(c.nnz, c.rows)), queue, c, c.col, b.block_rows,
                      max(first_row - (c.rows - 1) * b.block_rows, 0), value, static_cast<T *>(c.val));
    });
}
