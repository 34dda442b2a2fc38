// The general SpMM: a thread sums a few columns of one row. It serves the formats of blocks, and with blocks of one
// element, whatever is too large for the tiles.
#include "ops/spmm/operands.hpp"

namespace lc {

struct block_shape {
    int64_t rows, cols, row_stride, col_stride;
};

template <class X, class T>
static __global__ void multiply_blocks(sparse_batch a, indices order, block_shape block, spmm_operands<X, T> p,
                                       int64_t panels, int64_t count) {
    using columns = thread_columns<X, T, false>;
    const int64_t rows = p.c.rows, row_bytes = p.b.row_stride * int64_t(sizeof(X));
    for (int64_t item : grid_items(count * panels * rows << p.log_lanes)) {
        const int64_t job = (item >> p.log_lanes) / rows, row = (item >> p.log_lanes) - job * rows;
        const int64_t member = job / panels, block_row = row / block.rows;
        const columns own(p, member, job - member * panels, int(item & ((1 << p.log_lanes) - 1)));
        const offsets ptr = a.offsets_of(member);
        const bool has_slots = a.layout == LC_SLOTS;
        const int64_t end = has_slots ? a.nnz : ptr.end(block_row);
        typename columns::sums sum{};
        for (int64_t k = has_slots ? block_row : ptr.begin(block_row); k < end; k += has_slots ? ptr.rows : 1) {
            const int64_t at = member * a.entries_stride + (order.data ? order[k] : k);
            const int64_t left = (a.col[at] - ptr.base) * block.cols,
                          width = left < 0 ? 0 : min(p.b.rows - left, block.cols);
            const X *values = static_cast<const X *>(a.val) + at * block.rows * block.cols +
                              (row - block_row * block.rows) * block.row_stride;
            for (int64_t j = 0; j < width; ++j)
                columns::add(sum, p.factor(values[j * block.col_stride]), own.load(uint64_t((left + j) * row_bytes)));
        }
        own.store(row, sum);
    }
}

static lc_status multiply(const lc_queue *queue, const lc_sparse_batch &a, lc_indices order, block_shape block,
                          const lc_spmm *product) {
    const lc_dnmat &c = product->c.first;
    return with_spmm_types(a.type, c.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const int most_lanes = product->b.first.col_stride == 1 ? LC_SPMM_MOST_LANES : 1;
        const spmm_operands<X, T> p(product, log_lanes_for(c.cols, columns_per_thread<T>, most_lanes));
        const int64_t panels = ceil_div(c.cols, p.panel_stride), jobs = panels * product->count;
        const grid shape =
            group_grid(queue, jobs * c.rows << p.log_lanes, 1, jobs * (c.rows + a.nnz * block.rows * block.cols));
        return launch(multiply_blocks<X, T>, shape, queue, a, order, block, p, panels, product->count);
    });
}

} // namespace lc

lc_status lc_spmm_gather_plainly(const lc_queue *queue, lc_sparse_batch a, lc_indices order, const lc_spmm *product) {
    return lc::multiply(queue, a, order, {1, 1, 0, 0}, product);
}

lc_status lc_spmm_gather_blocks(const lc_queue *queue, lc_bsr a, const lc_spmm *product) {
    lc_sparse_batch blocks = lc_batch_of_csr(a.blocks);
    if (!a.blocks.ptr.data) blocks.layout = LC_SLOTS;
    return lc::multiply(queue, blocks, {}, {a.block_rows, a.block_cols, a.row_stride, a.col_stride}, product);
}
