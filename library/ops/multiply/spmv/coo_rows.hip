// SpMV on sorted COO in one launch, for a matrix so small that launches take the time. A block searches for the ends of
// its row, and sums it.
#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/formats_tuning.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

constexpr int most_threads = 1024;

template <class A, class X, class T>
static __global__ void __launch_bounds__(most_threads)
    sum_rows(lc_coo a, indices row, indices col, spmv_operands<X, T> v) {
    constexpr int items = LC_COOMV_ROW_ITEMS;
    struct storage {
        int ends[2];
        block_storage<T> sums;
    };
    auto &on_chip = shared<storage>();
    overlap_launches();
    for (int64_t i : grid_tiles(a.rows)) {
        for (int side = wave::id(); side < 2; side += wave::count()) {
            const auto end = int(first_where_together<wave>(
                0, a.nnz, [&](int64_t k) { return row[k * a.stride] - a.base >= i + side; }));
            if (wave::lane() == 0) on_chip.ends[side] = end;
        }
        barrier();
        T sum{};
        LC_NO_UNROLL
        for (int first = on_chip.ends[0] + thread_id(), end = on_chip.ends[1]; first < end;
             first += items * block_threads()) {
            A value[items];
            uint32_t column[items];
            LC_UNROLL
            for (int u = 0; u < items; ++u) {
                const int k = min(first + u * block_threads(), end - 1);
                value[u] = static_cast<const A *>(a.val)[k], column[u] = col.low_word(k * a.stride) - a.base;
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

static int threads_for(const lc_coo &a) {
    int threads = 128;
    while (threads < most_threads && threads * LC_COOMV_ROW_SHARE < a.cols) threads *= 2;
    return threads;
}

} // namespace lc

bool lc_coomv_suits_rows(const lc_queue *queue, lc_coo a) {
    const int threads = lc::threads_for(a), most_in_a_row = threads * LC_COOMV_ROW_SHARE;
    return a.rows <= queue->compute_units * LC_COOMV_ROW_THREADS / threads && a.cols <= most_in_a_row &&
           a.nnz >= a.rows * LC_COOMV_LEAST_MEAN && a.nnz <= a.rows * most_in_a_row;
}

lc_status lc_coomv_by_rows(const lc_queue *queue, lc_coo a, const lc_spmv *product) {
    using namespace lc;
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        return launch(sum_rows<decltype(entry), decltype(x), decltype(y)>, early({a.rows, threads_for(a)}), queue, a,
                      a.row, a.col, product);
    });
}
