// The product by whole rows, straight from memory: the CPU's way, and a GPU's last resort.
#pragma once

#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/types.hpp"

namespace lc {

// The sum of term(k) from k up to `end`, where k is left. A CPU overlaps several sums, and pays for each loop whose end
// it cannot guess. So it may add the last few terms in fours that run on up to `readable`, and drop the surplus.
template <bool Guesses, class Term> LC_FN auto row_sum(int64_t &k, int64_t end, int64_t readable, Term term) {
    using T = decltype(term(k));
    T sum{};
    if (LC_SERIAL_BLOCKS && end - k >= 8) {
        T part[4] = {};
        LC_NO_UNROLL
        for (; end - k >= 8; k += 8)
            for (int u = 0; u < 8; ++u) part[u % 4] += term(k + u);
        sum = (part[0] + part[2]) + (part[1] + part[3]);
    }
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

// Gives each thread the whole rows of an equal piece of the merge path.
template <class A, class X, class T, class I>
LC_FN void gather_rows(const csr<const A, const I> &a, const spmv_operands<X, T> &v) {
    constexpr int batch = 128;
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const auto row_at = [&](int64_t steps) { return path.cut<group<1>>(steps, 0).row; };
    const int64_t last = row_at(start + piece), readable = a.begin(last);
    int64_t row = row_at(start), k = a.begin(row);
    const auto term = [val = a.val, col = a.col, x = v.x - a.base, v](int64_t at) {
        return v.times(val[at], convert<T>(x[col[at]]));
    };
    const auto take_rows = [&](auto guesses) {
        for (const int64_t end = min(row + batch, last); row < end; ++row)
            scale_and_add(alpha, row_sum<decltype(guesses)::value>(k, a.end(row), readable, term), beta, v.y + row);
    };
    while (row < last) { // NOLINT(bugprone-infinite-loop): take_rows moves on.
        int changes = 0; // Of length, among the batch's first rows.
        for (int64_t r = row; LC_SERIAL_BLOCKS && r + 1 < min(row + 8, last); ++r)
            changes += a.end(r + 1) - a.end(r) != a.end(r) - a.begin(r);
        changes > 2 ? take_rows(std::false_type{}) : take_rows(std::true_type{});
    }
}

} // namespace lc
