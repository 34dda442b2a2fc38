// SDDMM for BSR. A thread takes one element of a block, finds the block's row by a binary search of the offsets, and
// forms the whole dot product in order. The threads of a block read the same few rows of X and Y, which the cache
// serves.
#include "ops/multiply/sddmm/methods.h"
#include "primitives/batch/batch.hpp"
#include "primitives/scale/half_scalar.hpp"

namespace lc {

// X is the type of the dense operands, and T that of the sums. C is of T, or of X if `c_is_half`.
template <class X, class T>
static __global__ void sample_block_elements(sparse_batch c, lc_sddmm_block block, int64_t count, dnmat<X> x,
                                             int64_t x_stride, dnmat<X> y, int64_t y_stride, scalar<T> alpha_view,
                                             scalar<T> beta_view, bool c_is_half) {
    const T alpha = value_or_half<X>(alpha_view), beta = value_or_half<X>(beta_view);
    const int64_t block_size = block.side * block.side, per_member = c.nnz * block_size;
    for (int64_t item : grid_items(count * per_member)) {
        // Find the block. Offsets overrule the count of blocks, and need not start at zero.
        const int64_t member = item / per_member, inside = item % block_size;
        const offsets ptr = c.offsets_of(member);
        const int64_t k = ptr.begin(0) + item % per_member / block_size;
        const int64_t block_row = first_where<int64_t>(0, ptr.rows, [&](int64_t row) { return ptr.end(row) > k; });
        if (block_row == ptr.rows) continue;
        const int64_t block_col = c.col[member * c.entries_stride + k] - ptr.base;
        if (block_col < 0 || block_col >= c.cols) continue;

        const int64_t major = inside / block.side, minor = inside % block.side;
        const int64_t i = block_row * block.side + (block.is_row_major ? major : minor);
        const int64_t j = block_col * block.side + (block.is_row_major ? minor : major);
        const X *x_row = x.val + member * x_stride + i * x.row_stride;
        const X *y_row = y.val + member * y_stride + j * y.row_stride;
        T dot{};
        for (int64_t term = 0; term < x.cols; ++term)
            dot += convert<T>(x_row[term * x.col_stride]) * convert<T>(y_row[term * y.col_stride]);

        const int64_t at = member * block.values_stride + k * block_size + inside;
        if (is_half<X> && c_is_half)
            scale_and_add(alpha, dot, beta, static_cast<X *>(c.val) + at);
        else
            scale_and_add(alpha, dot, beta, static_cast<T *>(c.val) + at);
    }
}

} // namespace lc

lc_status lc_sddmm_block_elements(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product) {
    using namespace lc;
    const lc_dense_batch x = product->x, y = product->y;
    const int64_t elements = product->count * c.nnz * product->block.side * product->block.side;
    const grid shape = group_grid(queue, elements, 1, elements * (1 + x.first.cols / 8));
    return with_type<float, double, c32, c64, f16, bf16>(x.first.type, [&](auto input) {
        using X = decltype(input);
        using T = std::conditional_t<is_half<X>, float, X>;
        return launch(sample_block_elements<X, T>, shape, queue, c, product->block, product->count, x.first, x.stride,
                      y.first, y.stride, product->alpha, product->beta, lc_size_of(c.type) == 2);
    });
}
