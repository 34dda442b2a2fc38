// The product by whole rows, straight from memory: the CPU's way, and a GPU's last resort.
#pragma once

#include "device/tuning/spmv.h"
#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/types.hpp"

namespace lc {

// The terms of A * x, by entry.
template <class A, class X, class T, class I> struct row_terms {
    const A *val;
    const I *col;
    const X *x; // Less the base.
    spmv_operands<X, T> v;

    LC_FN T term(int64_t k) const { return v.times(val[k], convert<T>(x[col[k]])); }

    // A CPU gets more from memory if it asks well ahead.
    LC_FN void look_ahead(int64_t k) const {
        if (LC_SERIAL_BLOCKS) prefetch(val + k + LC_SPMV_ROW_AHEAD), prefetch(col + k + LC_SPMV_ROW_AHEAD);
    }

    // The sum of whole eights from k on, which moves past them. Several sums overlap.
    LC_FN T sum_eights(int64_t &k, int64_t end) const {
        const auto terms = [&](int64_t at) { return v.times(val[at], x[col[at]], val[at + 1], x[col[at + 1]]); };
        side_by_side<T> even{}, odd{};
        LC_NO_UNROLL
        for (; end - k >= 8; k += 8) {
            look_ahead(k + 8);
            even = even + (terms(k) + terms(k + 4));
            odd = odd + (terms(k + 2) + terms(k + 6));
        }
        even = even + odd;
        return even[0] + even[1];
    }

    // The sum from k up to `end`, where k is left. A CPU pays for each loop whose end it cannot guess. So it may add
    // the last few terms in fours that run on up to `readable`, and drop the surplus.
    template <bool Guesses> LC_FN T sum_row(int64_t &k, int64_t end, int64_t readable) const {
        look_ahead(k);
        T sum = LC_SERIAL_BLOCKS && end - k >= 8 ? sum_eights(k, end) : T{};
        if (!Guesses && end + 4 <= readable) {
            do {
                T through[5] = {sum};
                for (int u = 0; u < 4; ++u) through[u + 1] = through[u] + term(k + u);
                const int64_t taken = min(end - k, 4);
                sum = through[taken], k += taken;
            } while (k < end);
        }
        LC_NO_UNROLL
        for (; k < end; ++k) sum += term(k);
        return sum;
    }
};

// Gives each thread the whole rows of an equal piece of the merge path.
template <class A, class X, class T, class I>
LC_FN void gather_rows(const csr<const A, const I> &a, const spmv_operands<X, T> &v) {
    constexpr int batch = 128;
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const int64_t last = path.cut<group<1>>(start + piece, 0).row, readable = a.begin(last);
    int64_t row = path.cut<group<1>>(start, 0).row, k = a.begin(row);
    const row_terms<A, X, T, I> terms{a.val, a.col, v.x - a.base, v};
    const auto take_rows = [&](auto guesses) {
        for (const int64_t end = min(row + batch, last); row < end; ++row)
            scale_and_add(alpha, terms.template sum_row<decltype(guesses)::value>(k, a.end(row), readable), beta,
                          v.y + row);
    };
    while (row < last) { // NOLINT(bugprone-infinite-loop): take_rows moves on.
        int changes = 0; // Of length, among the batch's first rows.
        for (int64_t r = row; LC_SERIAL_BLOCKS && r + 1 < min(row + 8, last); ++r)
            changes += a.end(r + 1) - a.end(r) != a.end(r) - a.begin(r);
        changes > 2 ? take_rows(std::false_type{}) : take_rows(std::true_type{});
    }
}

} // namespace lc
