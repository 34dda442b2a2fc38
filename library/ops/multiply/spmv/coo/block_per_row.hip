// y = alpha * A * x + beta * y for sorted COO in one launch, for a matrix so small that launches take the time. A block
// searches for the ends of its row, and sums it.
#include "ops/multiply/spmv/coo/methods.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

template <class A, class X, class T>
static __global__ void __launch_bounds__(LC_COOMV_MOST_THREADS)
    multiply_row_per_block(lc_coo a, indices row, indices col, spmv_operands<X, T> v) {
    constexpr int items = LC_COOMV_ROW_ITEMS;
    struct storage {
        int ends[2]; // The first entries of this row and of the next.
        block_storage<T> sums;
    };
    auto &on_chip = shared<storage>();
    overlap_launches();
    for (int64_t i : grid_tiles(a.rows)) {
        // A wave searches for each end.
        for (int side = wave::id(); side < 2; side += wave::count()) {
            const auto end = int(first_where_together<wave>(
                0, a.nnz, [&](int64_t k) { return row[k * a.stride] - a.base >= i + side; }));
            if (wave::lane() == 0) on_chip.ends[side] = end;
        }
        barrier();

        // A thread loads all its items before it uses any. Past the end it reads the last entry, and drops the term.
        T sum{};
        LC_NO_UNROLL
        for (int first = on_chip.ends[0] + thread_id(), end = on_chip.ends[1]; first < end;
             first += items * block_threads()) {
            A value[items];
            uint32_t column[items];
            LC_UNROLL
            for (int u = 0; u < items; ++u) {
                const int k = min(first + u * block_threads(), end - 1);
                value[u] = static_cast<const A *>(a.val)[k];
                column[u] = col.low_word(k * a.stride) - a.base;
            }
            LC_UNROLL
            for (int u = 0; u < items; ++u) {
                const T term = v.times(value[u], v.x_at(column[u]));
                sum += first + u * block_threads() < end ? term : T{};
            }
        }
        sum = block_reduce(on_chip.sums, sum);
        if (thread_id() == 0) scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + i);
    }
}

} // namespace lc

lc_status lc_coomv_block_per_row(const lc_queue *queue, lc_coo a, int threads, const lc_spmv *product) {
    using namespace lc;
    LC_ASSERT(a.nnz * a.stride <= largest<int32_t> && a.cols <= largest<int32_t>);
    return with_product_types<built_for::gpu>(a.type, product, [&](auto entry, auto x, auto y) {
        return launch(multiply_row_per_block<decltype(entry), decltype(x), decltype(y)>, early({a.rows, threads}),
                      queue, a, a.row, a.col, product);
    });
}
