// The product by whole rows, straight from memory: the CPU's way, and a GPU's last resort.
#pragma once

#include "ops/multiply/spmv/tuning.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// The terms of A * x from some entry on.
template <class A, class X, class T, class I> struct row_terms {
    const A *val;
    const I *col;
    const X *x; // Less the base.
    spmv_operands<X, T> v;

    LC_FN row_terms from(int64_t k) const { return {val + k, col + k, x, v}; }
    LC_FN T one(int64_t k) const { return v.times(val[k], convert<T>(x[col[k]])); }
    LC_FN side_by_side<T> two(int k) const { return v.times(val[k], x[col[k]], val[k + 1], x[col[k + 1]]); }

    // A CPU gets more from memory if it asks well ahead.
    LC_FN void look_ahead() const { prefetch(val + LC_SPMV_ROW_AHEAD), prefetch(col + LC_SPMV_ROW_AHEAD); }

    // Moves on until at most eight of `count` terms are left, and returns the sum of those passed. Four sums overlap.
    LC_FN T take_eights(int64_t &count) {
        side_by_side<T> even{}, odd{};
        LC_NO_UNROLL
        for (; count > 8; count -= 8, val += 8, col += 8) {
            from(8).look_ahead();
            even = even + (two(0) + two(4));
            odd = odd + (two(2) + two(6));
        }
        even = even + odd;
        return even[0] + even[1];
    }
};

// A CPU's time goes with the instructions for each row, so the choices of scale_and_add are made once. This calls
// take(finish), which is to call finish(sum, y + row) for the given rows, unless alpha is zero.
template <class X, class T, class Take>
LC_FN void with_finish(const spmv_operands<X, T> &v, int64_t row, int64_t last, Take take) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    if (alpha == T{})
        for (; row < last; ++row) scale_and_add(alpha, T{}, beta, v.y + row);
    else if (beta == T{})
        take([=](T sum, T *y) { *y = alpha * sum; });
    else
        take([=](T sum, T *y) { *y = alpha * sum + beta * *y; });
}

// A CPU pays for each loop whose end it cannot guess. So a row ends with a whole four, whose surplus is dropped.
template <class Terms, class P, class T, class Finish>
LC_FLAT void sum_rows(Terms all, const P *ptr, T *y, const T *end, Finish finish) {
    for (; y < end; ++y, ++ptr) {
        Terms t = all.from(ptr[0]);
        int64_t count = int64_t(ptr[1]) - ptr[0];
        t.look_ahead();
        T sum{};
        if (count > 4) {
            if (count > 8) sum = t.take_eights(count);
            if (count > 4) sum = sum + t.one(0) + t.one(1) + t.one(2) + t.one(3), t = t.from(4), count -= 4;
        }
        finish(add_first<T>(sum, t.two(0), t.two(2), count), y);
    }
}

// One piece for each CPU thread if its cache could keep that. Otherwise several, as threads and rows differ in speed.
inline grid row_pieces(const lc_queue *queue, const lc_csr &a) {
    const int64_t steps = a.rows + a.nnz, threads = queue->compute_units;
    return tile_grid(queue, threads * max(steps / threads / LC_SPMV_ROW_PIECE, 1), LC_THREADS, steps);
}

// Gives each thread the whole rows of an equal piece of the merge path.
template <class A, class X, class T, class I>
LC_FN void gather_rows(const csr<const A, const I> &a, const spmv_operands<X, T> &v) {
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const int64_t last = path.cut<group<1>>(start + piece, 0).row;
    int64_t row = path.cut<group<1>>(start, 0).row;
    const row_terms<A, X, T, I> terms{a.val - a.base, a.col - a.base, v.x - a.base, v};
    if constexpr (LC_SERIAL_BLOCKS) {
        int64_t stop = last; // Four more entries follow the rows before it.
        while (stop > row && a.ptr[stop] + 4 > a.ptr[a.rows]) --stop;
        with_finish(v, row, stop, [&](auto finish) {
            const auto take = [&](auto *ptr) { sum_rows(terms, ptr + row, v.y + row, v.y + stop, finish); };
            a.ptr.wide ? take(static_cast<int64_t *>(a.ptr.data)) : take(static_cast<int32_t *>(a.ptr.data));
        });
        row = stop;
    }
    for (; row < last; ++row) {
        auto t = terms.from(a.ptr[row]);
        int64_t count = a.ptr[row + 1] - a.ptr[row];
        T sum = LC_SERIAL_BLOCKS ? t.take_eights(count) : T{};
        LC_NO_UNROLL
        for (int64_t k = 0; k < count; ++k) sum += t.one(k);
        scale_and_add(alpha, sum, beta, v.y + row);
    }
}

} // namespace lc
