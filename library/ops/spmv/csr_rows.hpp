// The product by whole rows, straight from memory: the CPU's way, and a GPU's last resort.
#pragma once

#include "device/tuning/spmv.h"
#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/types.hpp"

namespace lc {

// The terms of A * x, by entry.
template <class A, class X, class T, class I> struct row_terms {
    using two = side_by_side<T>;
    const A *val;
    const I *col;
    const X *x; // Less the base.
    spmv_operands<X, T> v;

    LC_FN T term(int64_t k) const { return v.times(val[k], convert<T>(x[col[k]])); }
    LC_FN two pair(int64_t k) const { return v.times(val[k], x[col[k]], val[k + 1], x[col[k + 1]]); }

    // A CPU gets more from memory if it asks well ahead.
    LC_FN void look_ahead(int64_t k) const {
        prefetch(val + k + LC_SPMV_ROW_AHEAD), prefetch(col + k + LC_SPMV_ROW_AHEAD);
    }

    // Eights are summed side by side, and the rest in order. A CPU pays for each loop whose end it cannot guess, so it
    // may read up to four terms past the row, and drop them.
    template <bool Overruns> LC_FN T sum(int64_t k, int64_t end) const {
        T total{};
        look_ahead(k);
        if (end - k >= 8) {
            two even{}, odd{};
            LC_NO_UNROLL
            for (; end - k >= 8; k += 8) {
                look_ahead(k + 8);
                even = even + (pair(k) + pair(k + 4)), odd = odd + (pair(k + 2) + pair(k + 6));
            }
            total = (even + odd)[0] + (even + odd)[1];
        }
        if constexpr (Overruns && !std::is_class_v<two>) {
            do {
                const two low = two{0, 1} < T(end - k) ? pair(k) : two{},
                          high = two{2, 3} < T(end - k) ? pair(k + 2) : two{};
                total = total + low[0] + low[1] + high[0] + high[1];
            } while ((k += 4) < end);
        }
        LC_NO_UNROLL
        for (; k < end; ++k) total += term(k);
        return total;
    }
};

// Gives each thread the whole rows of an equal piece of the merge path.
template <class A, class X, class T, class I>
LC_FN void gather_rows(const csr<const A, const I> &a, const spmv_operands<X, T> &v) {
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const int64_t first = path.cut<group<1>>(start, 0).row, last = path.cut<group<1>>(start + piece, 0).row;
    const row_terms<A, X, T, I> terms{a.val, a.col, v.x - a.base, v};
    if constexpr (!LC_SERIAL_BLOCKS) {
        for (int64_t row = first, k = a.begin(row); row < last; ++row) {
            T sum{};
            LC_NO_UNROLL
            for (const int64_t end = a.end(row); k < end; ++k) sum += terms.term(k);
            scale_and_add(alpha, sum, beta, v.y + row);
        }
    } else { // Batches keep the tests of the offsets' width and of the scalars out of the loop over terms.
        constexpr int batch = 128; // They start at its multiples, so that the number of threads decides nothing.
        for (int64_t top = first - first % batch; top < last; top += batch) {
            const int count = int(min(batch, a.rows - top)), from = int(max(first - top, 0)),
                      to = int(min(batch, last - top));
            int64_t starts[batch + 1];
            T sums[batch];
            for (int r = 0; r <= count; ++r) starts[r] = a.begin(top + r);
            int changes = 0; // Of length, among the first rows.
            for (int r = 1; r < min(8, count); ++r) changes += starts[r + 1] - starts[r] != starts[r] - starts[r - 1];
            if (changes > 2 && starts[count] + 4 <= a.begin(a.rows))
                for (int r = from; r < to; ++r) sums[r] = terms.template sum<true>(starts[r], starts[r + 1]);
            else
                for (int r = from; r < to; ++r) sums[r] = terms.template sum<false>(starts[r], starts[r + 1]);
            for (int r = from; r < to; ++r) scale_and_add(alpha, sums[r], beta, v.y + top + r);
        }
    }
}

} // namespace lc
