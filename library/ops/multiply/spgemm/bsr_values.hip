// The values of a BSR product. A wave takes one row of elements through a row of blocks, and finds each product's place
// by a search among C's columns.
#include "ops/multiply/spgemm/pass.hpp"

namespace lc {
namespace {

template <class T>
__global__ void multiply_blocks(spgemm_pass<T> p, int64_t dim, int64_t row_stride, int64_t col_stride) {
    const T alpha = p.alpha.get(), beta = p.beta.get(), keep = p.keep();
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
        // The same, but in order the blocks take turns unless their columns rise, since two might have the same.
        const auto for_terms = [&](const operand<const T> &x, row_span blocks, auto visit) {
            bool rise = true;
            for (int64_t k : lane_items<wave>(blocks.begin + 1, blocks.begin + (p.in_order ? blocks.length : 0)))
                rise &= x.col[k - 1] < x.col[k];
            const int64_t at_once = wave::all(rise) ? blocks.length : 1;
            for (int64_t k = 0; k < blocks.length; k += at_once) for_elements({blocks.begin + k, at_once}, visit);
        };
        const auto add = [&](int64_t column, int64_t j, T value) {
            const int64_t end = of_c.begin + of_c.length;
            const int64_t k = first_where(of_c.begin, end, [&](int64_t q) { return p.c.column(q) >= column; });
            if (k < end && p.c.column(k) == column) atomic_add<scope::block>(p.c.val + at(k, i, j), value);
        };

        for_elements(of_c, [&](int64_t k, int64_t j) { p.c.val[at(k, i, j)] = p.kept(keep, at(k, i, j)); });
        for (int64_t left = of_a.begin; left < of_a.begin + of_a.length && alpha != T{}; ++left)
            for_terms(p.b, p.b.span(p.a.column(left)), [&](int64_t right, int64_t j) {
                T sum{};
                for (int64_t r = 0; r < dim; ++r) sum += p.a.val[at(left, i, r)] * p.b.val[at(right, r, j)];
                add(p.b.column(right), j, alpha * sum);
            });
        if (beta != T{})
            for_terms(p.d, of_d, [&](int64_t k, int64_t j) { add(p.d.column(k), j, beta * p.d.val[at(k, i, j)]); });
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_block_values(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    const int64_t dim = product.block_dim, row_stride = product.blocks_by_column ? 1 : dim;
    const grid shape = group_grid(queue, product.c.rows * dim, 64, (8 * product.a.nnz + product.d.nnz) * dim * dim);
    return with_value_type(product.c.type, [&](auto value) {
        return launch(multiply_blocks<decltype(value)>, shape, queue, pass, dim, row_stride, dim / row_stride);
    });
}
