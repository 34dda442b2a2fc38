// The transpose of a matrix whose pattern is sorted and symmetric has that same pattern, so only the values move:
// entry (i, j) takes the value of its mirror image (j, i), which it finds by a search of row j. A block takes one
// tile of the merge path, so the entries in work at any time are near each other, and so are their images.
//
// The same pass verifies the pattern. If every row rises strictly, no two entries have the same image. If every entry
// also has one, the images are a permutation of the entries, and the pattern is symmetric. A block that finds otherwise
// raises a flag, which the other blocks read before each tile. Most unsymmetric matrices fail sooner, in a sample
// that is taken while the tiles are cut.
#include "ops/convert/transpose/methods.h"

#include "ops/convert/transpose/result.hpp"
#include "ops/convert/transpose/tuning.h"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

constexpr int tile_steps = LC_MIRROR_ITEMS * LC_THREADS;
using cut_searchers = group<LC_SEARCH_LANES>;

// Whether the row's last entry, if it has one, is not found mirrored.
LC_FN bool lacks_image(const offsets &a, const indices &col, int64_t row) {
    if (a.end(row) == a.begin(row)) return false;
    const int64_t j = col[a.end(row) - 1] - a.base, end = a.end(j);
    const int64_t at = first_where(a.begin(j), end, [&](int64_t k) { return col[k] - a.base >= row; });
    return at == end || col[at] - a.base != row;
}

// The last block looks at a sample of the rows, one for each thread. The grid is larger than the cuts need, so that
// this block has none to find.
static __global__ void cut_for_mirror(offsets a, indices col, lc_mirror_work work) {
    let_next_kernel_start();
    for (int64_t k : grid_items(work.zero_words)) work.zeros[k] = 0;
    if (block_id() == grid_blocks() - 1) {
        // Positions in A and in the result must agree.
        const bool fails = barrier_count(a.begin(0) != 0 ||
                                         lacks_image(a, col, (2 * thread_id() + 1) * a.rows / (2 * block_threads())));
        if (thread_id() == 0) *work.verdicts = {fails, fails};
    }
    for (int64_t number : grid_groups<cut_searchers>(work.tiles + 1)) {
        const lc_cut cut = merge_path(a).cut<cut_searchers>(number * tile_steps, 0);
        if (cut_searchers::lane() == 0) work.cuts[number] = cut;
    }
}

// O and I are the types of A's offsets and columns. Positions fit 31 bits, so the sum of two fits 32.
template <class O, class I>
static __global__ void LC_OCCUPANCY(LC_THREADS, LC_MIRROR_RESIDENT)
    mirror_entries(offsets a, const I *col, transpose_result t, lc_mirror_work work) {
    constexpr int N = LC_MIRROR_ITEMS;
    auto &rows = shared<tile_rows<tile_steps>>();
    wait_for_previous_kernel();
    if (work.verdicts->sample_has_failed) return;
    // Each step is done for all of a thread's N entries before the next, so that their loads overlap.
    const auto each = [](auto use) {
        LC_UNROLL
        for (int n = 0; n < N; ++n) use(n);
    };
    const O *ptr = static_cast<const O *>(a.ptr.data) - a.base; // Rows and columns keep the base.
    const auto column = [&](uint32_t k) { return uint32_t(load_constant(col + k)); };
    const auto offset = [&](uint32_t i) { return uint32_t(load_constant(ptr + i)) - a.base; };
    for (int64_t number : grid_tiles(work.tiles)) {
        // One thread reads the flag for all, since loads of one address queue up.
        const bool another_failed = thread_id() == 0 && load_fresh(&work.verdicts->has_failed);
        const tile own = tile_between(work.cuts[number], work.cuts[number + 1]);
        if (barrier_count(another_failed)) return;

        // Entry k is (i, j). A thread past the end repeats the last entry. The image, if there is one, lies in
        // [low, high); the search has last looked at the position `at`, and found the column `seen`.
        uint32_t k[N], i[N] = {}, j[N] = {}, low[N], high[N], at[N], seen[N];
        const auto place = [&](int n) { return min(thread_id() + n * LC_THREADS, own.entries - 1); };
        each([&](int n) { k[n] = uint32_t(own.entry) + place(n); });
        if (own.entries > 0) each([&](int n) { j[n] = column(k[n]); });
        const uint32_t first_begin = offset(uint32_t(own.row) + a.base);
        rows.load(a, own);
        barrier();
        for (int r : block_items(0, own.rows)) t.ptr.set(own.row + r + 1, own.entry + rows.start[r + 1] + t.base);
        if (number == 0 && thread_id() == 0) t.ptr.set(0, t.base);
        if (own.entries == 0) continue;
        each([&](int n) {
            low[n] = offset(j[n]);
            high[n] = offset(j[n] + 1);
        });

        // An entry's row is the last that starts at or before it, among the `left` from i on.
        LC_NO_UNROLL
        for (int left = own.rows + 1; left > 1; left -= left / 2)
            each([&](int n) { i[n] += rows.start[i[n] + left / 2] <= place(n) ? left / 2 : 0; });

        bool fails = false;
        // Row j must have entries, and row i must rise at k. The first guess is as far from the end of row j as the
        // entry is from the start of row i, as in a stencil.
        each([&](int n) {
            const uint32_t in_row = i[n] == 0 ? k[n] - first_begin : place(n) - rows.start[i[n]];
            i[n] += uint32_t(own.row) + a.base;
            fails |= (low[n] == high[n]) | ((in_row > 0) & (column(k[n] - (in_row > 0)) >= j[n]));
            at[n] = in_row < high[n] - low[n] ? high[n] - 1 - in_row : low[n];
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
        if (wave::any(fails)) {
            if (wave::lane() == 0) store_fresh(&work.verdicts->has_failed, 1);
            continue;
        }

        // Every entry of the wave has found its image.
        each([&](int n) { LC_ASSERT(column(at[n]) == i[n]); });
        t.values.move_all(k, at);
        each([&](int n) { t.col.set(k[n], j[n] - a.base + t.base); });
        if (t.source.data) each([&](int n) { t.source.set(k[n], at[n]); });
    }
}

} // namespace lc

int64_t lc_mirror_tiles(lc_csr a) { return lc_ceil_div(a.rows + a.nnz, lc::tile_steps); }

lc_status lc_try_mirror(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, lc_mirror_work work) {
    using namespace lc;
    LC_ASSERT(a.rows == a.cols && a.nnz < INT32_MAX && work.tiles == lc_mirror_tiles(a));
    grid cutting = group_grid(queue, work.tiles + 1, LC_SEARCH_LANES, work.tiles);
    ++cutting.blocks;
    LC_TRY(launch(cut_for_mirror, cutting, queue, a, a.col, work));
    grid shape = tile_grid(queue, work.tiles, LC_THREADS, a.nnz);
    shape.blocks = min(shape.blocks, queue->compute_units * LC_MIRROR_BLOCKS);
    return with_index_type(a.ptr.type, [&](auto offset) {
        return with_index_type(a.col.type, [&](auto index) {
            using I = decltype(index);
            return launch(mirror_entries<decltype(offset), I>, early(shape), queue, a,
                          static_cast<const I *>(a.col.data), transpose_result(a, t, source), work);
        });
    });
}
