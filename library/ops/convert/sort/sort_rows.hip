// A stable merge sort within each row, which neither allocates nor waits for the host. It is three kernels:
//
//  1. cut_for_sort cuts the merge path into tiles of equal work. It never splits a row of up to LC_SORT_SLACK entries.
//  2. sort_whole_rows sorts the rows that lie wholly in a tile, in shared memory (tile_sort.hpp), and lists the others.
//  3. sort_split_rows sorts those (split_rows.hpp).
//
// Each row is sorted once: by the tile in which it ends, or by the tasks that this tile lists.
#include "ops/convert/sort/sort.h"

#include "ops/convert/sort/split_rows.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

constexpr int lanes_for_a_cut = 8;

// It also clears the lists of tasks.
static __global__ void cut_for_sort(offsets a, sort_plan plan) {
    using searchers = group<lanes_for_a_cut>;
    if (block_id() == 0 && thread_id() == 0) *plan.state = {};
    for (int64_t t : grid_groups<searchers>(plan.tiles + 1)) {
        const lc_cut cut = merge_path(a).cut<searchers>(t * sort_plan::span, LC_SORT_SLACK);
        if (searchers::lane() == 0) plan.cuts[t] = cut;
    }
}

template <class K>
static __global__ void __launch_bounds__(LC_SORT_THREADS)
    sort_whole_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    struct storage {
        K keys[LC_SORT_TILE];
        uint32_t starts[LC_SORT_TILE / 32 + 1]; // A bit for each entry that starts a row, and one after the last.
    };
    auto &on_chip = shared<storage>();
    for (int64_t t : grid_tiles(plan.tiles)) {
        // The rows from.row to to.row - 1 end in this tile. Only the first can have begun in an earlier one.
        const lc_cut from = plan.cuts[t], to = plan.cuts[t + 1];
        if (from.row == to.row) continue;
        const bool is_split = a.begin(from.row) < from.entry;
        if (is_split && wave::id() == 0) list_split_row(plan, from.row, a.end(from.row) - a.begin(from.row));
        const int64_t top = from.row + is_split, origin = is_split ? a.begin(top) : from.entry;
        const int size = int(a.begin(to.row) - origin);
        LC_ASSERT(size <= LC_SORT_TILE);

        // Load the others' entries, and mark where each row starts.
        held_items<K> held;
        held.load(size, [&](int k) { return rows.load(origin + k); });
        for (int k : block_items(0, size / 32 + 1)) on_chip.starts[k] = 0;
        barrier();
        for (int i : block_items(0, int(to.row - top) + 1)) {
            const uint32_t k = a.ptr.low_word(top + i) - uint32_t(origin + a.base);
            atomic_or<scope::block>(on_chip.starts + k / 32, 1u << k % 32);
        }
        held.each(size, [&](int n, int k) { on_chip.keys[k] = held.item[n].key; });
        barrier();

        // An entry's row runs from the nearest mark at or before it to the nearest after it. Both searches end, since
        // the bits 0 and `size` are set.
        held.each(size, [&](int n, int k) {
            int left = k >> 5, right = left;
            const uint32_t through = (2u << (k & 31)) - 1; // The entry's bit, and those below it.
            uint32_t before = on_chip.starts[left] & through, after = on_chip.starts[left] & ~through;
            while (!before) before = on_chip.starts[--left];
            while (!after) after = on_chip.starts[++right];
            held.start[n] = 32 * left + highest_bit(before);
            held.length[n] = 32 * right + lowest_bit(after) - held.start[n];
            held.at[n] = k - held.start[n];
        });

        if (held.sort(on_chip.keys, size))
            held.each(size, [&](int n, int) { rows.store(origin + held.start[n] + held.at[n], held.item[n]); });
    }
}

template <class K>
static lc_status sort_rows(const lc_queue *queue, const lc_csr &a, lc_indices perm, const sort_plan &plan) {
    const columns_and_perm<K> rows{indices(a.col), indices(perm)};
    LC_TRY(launch(cut_for_sort, group_grid(queue, plan.tiles + 1, lanes_for_a_cut, plan.tiles), queue, a, plan));

    const int64_t tiles_at_once = min(plan.tiles, queue->compute_units * LC_SORT_BLOCKS);
    LC_TRY(launch(sort_whole_rows<K>, tile_grid(queue, tiles_at_once, LC_SORT_THREADS, a.rows + a.nnz), queue, a, plan,
                  rows));

    // Its blocks spin while they wait, so a CPU runs only one.
    const int64_t blocks = LC_SERIAL_BLOCKS ? min(plan.room, 1) : plan.room;
    return launch(sort_split_rows<K>, filling({blocks, LC_SORT_THREADS}), queue, a, plan, rows);
}

static size_t item_bytes(const lc_csr &a, lc_type perm_type) {
    return a.col.type == LC_I64 || perm_type == LC_I64 ? sizeof(sort_item<uint64_t>) : sizeof(sort_item<uint32_t>);
}

} // namespace lc

size_t lc_sort_rows_bytes(lc_csr a, lc_type perm_type) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::sort_plan(sizes, a.rows, a.nnz, lc::item_bytes(a, perm_type));
    return lc_arena_bytes(&sizes);
}

lc_status lc_sort_rows(const lc_queue *queue, lc_csr a, lc_indices perm, void *workspace) {
    using namespace lc;
    if (a.rows == 0 || a.nnz < 2) return LC_OK;
    const lc_type perm_type = perm.data ? perm.type : LC_I32;
    const size_t bytes = item_bytes(a, perm_type);
    lc_arena arena = lc_fixed_arena(workspace, lc_sort_rows_bytes(a, perm_type));
    const sort_plan plan(arena, a.rows, a.nnz, bytes);
    LC_TRY(arena.status);
    if (bytes == sizeof(sort_item<uint64_t>)) return sort_rows<uint64_t>(queue, a, perm, plan);
    return sort_rows<uint32_t>(queue, a, perm, plan);
}
