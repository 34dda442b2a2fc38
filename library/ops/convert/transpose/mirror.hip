// The transpose of a matrix whose pattern is sorted and symmetric has that same pattern, so only the values move:
// entry (i, j) takes the value of its mirror image (j, i), which it finds by a search of row j.
//
// The same pass verifies the pattern. If every row rises strictly, no two entries have the same image. If every entry
// also has one, the images are a permutation of the entries, and the pattern is symmetric. A block that finds otherwise
// raises a flag, which the other blocks read before each tile, so that an unsymmetric matrix costs little.
#include "ops/convert/transpose/methods.h"

#include "ops/convert/transpose/result.hpp"
#include "ops/convert/transpose/tuning.h"

namespace lc {

// O and I are the types of A's offsets and columns. Positions fit 31 bits, so the sum of two fits 32.
template <class O, class I>
static __global__ void __launch_bounds__(LC_THREADS)
    mirror_entries(offsets a, const I *col, const int32_t *row, transpose_result t, uint32_t *has_failed) {
    constexpr int N = LC_MIRROR_ITEMS;
    let_next_kernel_start();
    // Each step is done for all of a thread's N entries before the next, so that their loads overlap.
    const auto each = [](auto use) {
        LC_UNROLL
        for (int n = 0; n < N; ++n) use(n);
    };
    const O *ptr = static_cast<const O *>(a.ptr.data) - a.base; // Rows and columns keep the base.
    const auto column = [&](uint32_t k) { return uint32_t(load_constant(col + k)); };
    const auto offset = [&](uint32_t i) { return uint32_t(load_constant(ptr + i)) - a.base; };
    const auto count = uint32_t(a.begin(a.rows));
    bool fails = a.begin(0) != 0; // Positions in A and in the result must agree.
    for (int64_t tile : grid_tiles(ceil_div(count, N * LC_THREADS))) {
        // One thread reads the flag for all, since loads of one address queue up.
        const bool another_failed = thread_id() == 0 && load_fresh(has_failed);

        // Entry k is (i, j). A thread past the end repeats the last entry. The image, if there is one, lies in
        // [low, high); the search has last looked at the position `at`, and found the column `seen`.
        const uint32_t own = uint32_t(tile) * N * LC_THREADS + thread_id();
        uint32_t k[N], i[N], j[N], low[N], high[N], at[N], seen[N];
        each([&](int n) {
            k[n] = min(own + n * LC_THREADS, count - 1);
            i[n] = row[k[n]];
            j[n] = column(k[n]);
        });
        if (barrier_count(another_failed)) return;

        // Row j must have entries, and row i must rise at k. The first guess is as far from the end of row j as the
        // entry is from the start of row i, as in a stencil.
        each([&](int n) {
            const uint32_t place = k[n] - offset(i[n]);
            low[n] = offset(j[n]);
            high[n] = offset(j[n] + 1);
            fails |= (low[n] == high[n]) | ((place > 0) & (column(k[n] - (place > 0)) >= j[n]));
            at[n] = place < high[n] - low[n] ? high[n] - 1 - place : low[n];
        });
        if (!fails) each([&](int n) { seen[n] = column(at[n]); });

        // The second guess supposes consecutive columns, as in a dense block. After that it is a binary search.
        for (bool is_first = true, is_searching = true; is_searching && !fails; is_first = false) {
            is_searching = false;
            each([&](int n) {
                if (seen[n] == i[n]) return;
                is_searching = true;
                if (seen[n] < i[n])
                    low[n] = at[n] + 1;
                else
                    high[n] = at[n];
                fails |= low[n] >= high[n];
                const uint32_t guess = at[n] + i[n] - seen[n];
                at[n] = is_first && guess >= low[n] && guess < high[n] ? guess : (low[n] + high[n]) / 2;
                if (low[n] < high[n]) seen[n] = column(at[n]);
            });
        }
        if (barrier_count(fails)) break;

        // Every entry of the tile has found its image.
        each([&](int n) { LC_ASSERT(column(at[n]) == i[n]); });
        t.values.move_all(k, at);
        each([&](int n) { t.col.set(k[n], j[n] - a.base + t.base); });
        if (t.source.data) each([&](int n) { t.source.set(k[n], at[n]); });
    }
    if (!barrier_count(fails))
        for (int64_t i : grid_items(a.rows + 1)) t.ptr.set(i, a.begin(i) + t.base);
    else if (thread_id() == 0)
        store_fresh(has_failed, 1);
}

} // namespace lc

lc_status lc_try_mirror(const lc_queue *queue, lc_csr a, const int32_t *rows, lc_csr t, lc_indices source,
                        uint32_t *has_failed) {
    using namespace lc;
    LC_ASSERT(a.rows == a.cols && a.nnz < INT32_MAX);
    grid shape = item_grid(queue, ceil_div(a.nnz, LC_MIRROR_ITEMS));
    shape.blocks = min(shape.blocks, queue->compute_units * LC_MIRROR_BLOCKS);
    return with_index_type(a.ptr.type, [&](auto offset) {
        return with_index_type(a.col.type, [&](auto index) {
            using I = decltype(index);
            return launch(mirror_entries<decltype(offset), I>, shape, queue, a, static_cast<const I *>(a.col.data),
                          rows, transpose_result(a, t, source), has_failed);
        });
    });
}
