// y += alpha * A^T * x on a CPU, with no atomics. Neither method's order of additions depends on the number of threads.
#include "device/hints.hpp"
#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/column_owners/column_owners.hpp"

namespace lc {

// Calls sum_of(column) += its term, for each entry in the runs that for_each_run(visit) gives. Columns keep the base.
// The loop is short enough to feel a test for the diagonal, so it has a copy without.
template <class A, class X, class T, class I, class Runs, class SumOf>
LC_FN void add_terms(csr<const A, const I> a, bool skip_diagonal, spmv_operands<X, T> v, Runs for_each_run,
                     SumOf sum_of) {
    const T alpha = v.alpha.get();
    const auto add_if = [&](auto includes) {
        for_each_run([&](int64_t row, int64_t first, int64_t end) {
            const T scaled = alpha * v.x_at(row);
            for (int64_t k = first; k < end; ++k)
                if (includes(row, a.col[k])) sum_of(a.col[k]) += v.times(a.val[k], scaled);
        });
    };
    if (alpha == T{}) return;
    if (skip_diagonal)
        add_if([&](int64_t row, I column) { return column != row + a.base; });
    else
        add_if([](int64_t, I) { return true; });
}

// Each thread adds to its own elements of y, in the order of the entries.
template <class A, class X, class T, class I>
static __global__ void add_owned_columns(csr<const A, const I> a, lc_column_owners owners, bool skip_diagonal,
                                         spmv_operands<X, T> v) {
    const owned_columns mine(owners, a.cols, a.base);
    add_terms(
        a, skip_diagonal, v, [&](auto visit) { mine.for_each_run(a, a.col, visit); },
        [y = v.y - a.base](I column) -> T & { return y[column]; });
}

// A window that takes in column j and some beyond, whose new sums are cleared. This spares a pass to find the window.
template <class T> LC_FLAT lc_column_window widened(lc_column_window old, int64_t j, int64_t cols, T *sums) {
    constexpr int margin = 512;
    if (old.first == old.end) old = {j, j};
    const lc_column_window wide{j < old.first ? max(j - margin, 0) : old.first,
                                j < old.end ? old.end : min(j + margin, cols)};
    for (int64_t k = wide.first; k < old.first; ++k) sums[k] = T{};
    for (int64_t k = old.end; k < wide.end; ++k) sums[k] = T{};
    return wide;
}

// Each thread sums one share of the entries, from number `first` on, in its own copy.
template <class A, class X, class T, class I>
static __global__ void sum_shares(csr<const A, const I> a, int first, lc_csrmv_copies copies, bool skip_diagonal,
                                  spmv_operands<X, T> v) {
    const entry_share share(a, first + block_id(), LC_CSRMV_SHARES);
    T *const sums = static_cast<T *>(copies.sums) + block_id() * a.cols;
    int64_t least = a.base, width = 0; // Of the window, as columns are stored.
    T *from_least = sums;
    const auto window = [&] { return lc_column_window{least - a.base, least - a.base + width}; };
    add_terms(
        a, skip_diagonal, v, [&](auto visit) { share.for_each_run(a, visit); },
        [&](I column) -> T & {
            if (__builtin_expect(uint64_t(column - least) >= uint64_t(width), false)) {
                const lc_column_window wide = widened(window(), column - a.base, a.cols, sums);
                least = wide.first + a.base;
                width = wide.end - wide.first;
                from_least = sums + wide.first;
            }
            return from_least[column - least];
        });
    copies.windows[block_id()] = window();
}

template <class T> static __global__ void add_copies(lc_csrmv_copies copies, int count, T *y, int64_t cols) {
    for (int copy = 0; copy < count; ++copy) {
        const T *sums = static_cast<const T *>(copies.sums) + copy * cols;
        for (int64_t j : own_part(copies.windows[copy], cols)) y[j] += sums[j];
    }
}

} // namespace lc

lc_status lc_csrmv_cpu_transposed(const lc_queue *queue, lc_csr a, lc_column_owners owners, bool skip_diagonal,
                                  const lc_spmv *product) {
    using namespace lc;
    LC_TRY(lc_survey_columns(queue, a, owners));
    return with_product_types<built_for::cpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        return launch(add_owned_columns<decltype(entry), decltype(x), decltype(y), decltype(index)>, {owners.count, 1},
                      queue, a, owners, skip_diagonal, product);
    });
}

lc_status lc_csrmv_cpu_shares(const lc_queue *queue, lc_csr a, lc_csrmv_copies copies, bool skip_diagonal,
                              const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::cpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using T = decltype(y);
        for (int first = 0; first < LC_CSRMV_SHARES; first += copies.count) {
            const int count = min(LC_CSRMV_SHARES - first, copies.count);
            LC_TRY(launch(sum_shares<decltype(entry), decltype(x), T, decltype(index)>, {count, 1}, queue, a, first,
                          copies, skip_diagonal, product));
            LC_TRY(launch(add_copies<T>, {copies.count, 1}, queue, copies, count, static_cast<T *>(product->y.val),
                          a.cols));
        }
        return LC_OK;
    });
}
