// The counting sort of cpu.hip, where threads take shares of the entries (primitives/entry_shares):
//
//   1. Each thread counts its share's entries by column.
//   2. For each column, those counts become the entries that earlier shares have in it, and their sum its length.
//   3. The lengths become the result's offsets.
//   4. Each thread adds those to its counts, which makes them its next free places, and moves its entries.
//
// So a column has its entries in their stored order, as with one thread.
#include "ops/convert/transpose/methods.h"

#include "core/arena.h"
#include "ops/convert/transpose/result.hpp"
#include "ops/convert/transpose/tuning.h"
#include "primitives/entry_shares/entry_shares.hpp"

namespace lc {
namespace {

// Every kernel has a block for each share.
struct share_arrays {
    lc_column_window *windows;
    int64_t *totals;  // The entries in each block's columns.
    uint32_t *counts; // For each share and column.

    // There is room for any number of shares that lc_transpose may choose.
    share_arrays(lc_arena &arena, const lc_csr &a)
        : windows(take<lc_column_window>(arena, LC_TRANSPOSE_SHARES)),
          totals(take<int64_t>(arena, LC_TRANSPOSE_SHARES)),
          counts(take<uint32_t>(arena, a.cols > a.nnz / LC_TRANSPOSE_SHARES ? a.nnz : a.cols * LC_TRANSPOSE_SHARES)) {}
};

// I is the type of A's columns.
template <class I> __global__ void count_shares(offsets a, const I *col, int64_t cols, share_arrays s) {
    const entry_share share(a, block_id(), grid_blocks());
    const lc_column_window window = s.windows[block_id()] = share.window(col, a.base);
    uint32_t *const count = s.counts + block_id() * cols;
    for (int64_t j = window.first; j < window.end; ++j) count[j] = 0;
    for (int64_t k = share.first; k < share.end; ++k) ++count[col[k] - a.base];
}

// O is the type of the result's offsets. Column j has its length, and then its end, in ends[j].
template <class O> __global__ void add_up_counts(O *ends, int64_t cols, share_arrays s) {
    for (int64_t j : grid_items(cols)) ends[j] = 0;
    int64_t total = 0;
    for (int share = 0; share < grid_blocks(); ++share) {
        uint32_t *const count = s.counts + share * cols;
        for (int64_t j : own_part(s.windows[share], cols)) {
            const uint32_t own = count[j];
            count[j] = uint32_t(ends[j]);
            ends[j] += O(own);
            total += own;
        }
    }
    s.totals[block_id()] = total;
}

template <class O> __global__ void scan_lengths(O *ends, int64_t cols, int base, share_arrays s) {
    if (block_id() == 0) ends[-1] = base;
    int64_t end = base;
    for (int block = 0; block < block_id(); ++block) end += s.totals[block];
    for (int64_t j : grid_items(cols)) ends[j] = O(end += ends[j]);
}

template <class I> __global__ void place_shares(offsets a, const I *col, transpose_result t, share_arrays s) {
    const lc_column_window window = s.windows[block_id()];
    uint32_t *const next = s.counts + block_id() * t.rows;
    for (int64_t j = window.first; j < window.end; ++j) next[j] += uint32_t(t.begin(j));
    entry_share(a, block_id(), grid_blocks()).for_each_run(a, [=](int64_t row, int64_t first, int64_t end) {
        for (int64_t k = first; k < end; ++k) {
            const int64_t to = next[col[k] - a.base]++;
            t.col.set(to, row + t.base);
            t.take(to, k);
        }
    });
}

} // namespace
} // namespace lc

size_t lc_shared_counting_sort_bytes(lc_csr a) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::share_arrays(sizes, a);
    return lc_arena_bytes(&sizes);
}

lc_status lc_transpose_in_shares([[maybe_unused]] const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source,
                                 int shares, void *workspace) {
    using namespace lc;
    LC_ASSERT(shares <= LC_TRANSPOSE_SHARES && shares * a.cols <= a.nnz && a.nnz <= UINT32_MAX);
    lc_arena arena = lc_fixed_arena(workspace, lc_shared_counting_sort_bytes(a));
    const share_arrays taken(arena, a);
    LC_TRY(arena.status);
    const transpose_result result(a, t, source);
    const grid shape{shares, 1};
    return with_index_type(a.col.type, [&]([[maybe_unused]] auto index) {
        return with_index_type(t.ptr.type, [&]([[maybe_unused]] auto offset) {
            if constexpr (LC_SERIAL_BLOCKS) {
                using I = decltype(index);
                using O = decltype(offset);
                const I *col = static_cast<const I *>(a.col.data);
                O *ends = static_cast<O *>(t.ptr.data) + 1;
                LC_TRY(launch(count_shares<I>, shape, queue, a, col, a.cols, taken));
                LC_TRY(launch(add_up_counts<O>, shape, queue, ends, a.cols, taken));
                LC_TRY(launch(scan_lengths<O>, shape, queue, ends, a.cols, t.base, taken));
                return launch(place_shares<I>, shape, queue, a, col, result, taken);
            } else {
                return lc_fail(LC_UNSUPPORTED, "the counting sort is built only for a CPU");
            }
        });
    });
}
