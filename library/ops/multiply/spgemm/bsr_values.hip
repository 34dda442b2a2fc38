// BSR values: the values of a product of block matrices, whose columns the other methods have found from the patterns
// of the blocks. In this file a block is one of the matrix.
//
// A wave takes one row of elements through a row of C's blocks, so no other wave touches its sums. For each block of
// A's row in turn, its lanes share the elements in the matching row of B's blocks. Each forms one dot product, finds
// its block of C by a binary search, and adds it there. The load is not balanced, so a very long row is slow.
#include "ops/multiply/spgemm/pass.hpp"

namespace lc {
namespace {

// Element (i, j) of a block of dim by dim is at i * row_stride + j * col_stride.
template <class T>
__global__ void multiply_blocks(spgemm_pass<T> p, int64_t dim, int64_t row_stride, int64_t col_stride) {
    const T alpha = p.alpha.get(), beta = p.beta.get(), old_factor = p.old_factor();
    for (int64_t task : grid_groups<wave>(p.c.rows * dim)) {
        const int64_t row = task / dim, i = task % dim;
        const row_span of_c = p.c.span(row), of_a = p.a.span_if_any(row), of_d = p.d.span_if_any(row);
        const auto at = [&](int64_t block, int64_t r, int64_t j) {
            return block * dim * dim + r * row_stride + j * col_stride;
        };
        // Calls visit(block, j) for each element j of the row in each of these blocks.
        const auto for_elements = [&](row_span blocks, auto visit) {
            for (int64_t e : lane_items<wave>(0, blocks.length * dim)) visit(blocks.begin + e / dim, e % dim);
            wave::sync();
        };
        // The same for a row of B or D. Two of its blocks may have one column unless the columns rise, so in
        // deterministic mode they then take turns.
        const auto for_terms = [&](const operand<const T> &x, row_span blocks, auto visit) {
            bool rise = true;
            for (int64_t k : lane_items<wave>(blocks.begin + 1, blocks.begin + (p.deterministic ? blocks.length : 0)))
                rise &= x.col[k - 1] < x.col[k];
            const int64_t at_once = wave::all(rise) ? blocks.length : 1;
            for (int64_t k = 0; k < blocks.length; k += at_once) for_elements({blocks.begin + k, at_once}, visit);
        };
        const auto add = [&](int64_t column, int64_t j, T value) {
            const int64_t end = of_c.begin + of_c.length;
            const int64_t k = first_where(of_c.begin, end, [&](int64_t q) { return p.c.column(q) >= column; });
            if (k < end && p.c.column(k) == column) atomic_add<scope::block>(p.c.val + at(k, i, j), value);
        };

        // Start the sums, add the products, and add D.
        for_elements(of_c,
                     [&](int64_t k, int64_t j) { p.c.val[at(k, i, j)] = p.start_value(old_factor, at(k, i, j)); });
        for (int64_t in_a = of_a.begin; in_a < of_a.begin + of_a.length && alpha != T{}; ++in_a)
            for_terms(p.b, p.b.span(p.a.column(in_a)), [&](int64_t in_b, int64_t j) {
                T sum{};
                for (int64_t r = 0; r < dim; ++r) sum += p.a.val[at(in_a, i, r)] * p.b.val[at(in_b, r, j)];
                add(p.b.column(in_b), j, alpha * sum);
            });
        if (beta != T{})
            for_terms(p.d, of_d, [&](int64_t k, int64_t j) { add(p.d.column(k), j, beta * p.d.val[at(k, i, j)]); });
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_bsr_values(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    const int64_t dim = product.block_dim, row_stride = product.blocks_by_column ? 1 : dim;
    const grid shape = group_grid(queue, product.c.rows * dim, 64, (8 * product.a.nnz + product.d.nnz) * dim * dim);
    return with_value_type(product.c.type, [&](auto value) {
        return launch(multiply_blocks<decltype(value)>, shape, queue, pass, dim, row_stride, dim / row_stride);
    });
}
