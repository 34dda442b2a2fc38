// A stable sort within each row, which neither allocates nor waits for the host. On a GPU it is three kernels:
//
//  1. cut_for_sort cuts the merge path into tiles of equal work. It never splits a row of up to LC_SORT_RUN entries.
//  2. sort_short_rows sorts those rows, by networks in registers (network.hpp), and lists the others.
//  3. sort_long_rows sorts the listed ones (long_rows.hpp).
//
// Each row is sorted once: by the tile in which it ends, or by the tasks that this tile lists. In a narrow matrix of
// long rows, dense_rows.hpp takes the place of the first two. cpu.hpp has the CPU's form.
#include "ops/convert/sort/sort.h"

#include "device/hints.hpp"
#include "ops/convert/sort/cpu.hpp"
#include "ops/convert/sort/dense_rows.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

constexpr int lanes_for_a_cut = 8;

// It also clears the lists of tasks.
static __global__ void cut_for_sort(offsets a, sort_plan plan) {
    using searchers = group<lanes_for_a_cut>;
    let_next_kernel_start();
    if (block_id() == 0 && thread_id() == 0) *plan.state = {};
    for (int64_t t : grid_groups<searchers>(plan.tiles + 1)) {
        const lc_cut cut = merge_path(a).cut<searchers>(t * sort_plan::span, LC_SORT_RUN);
        if (searchers::lane() == 0) plan.cuts[t] = cut;
    }
}

// A tile's short rows, listed by the size of their teams. The lanes of the block are dealt to them in that order, the
// largest teams first, so that each starts at a multiple of its size.
struct rows_by_team {
    static constexpr int sizes = 6;
    static_assert(LC_SERIAL_BLOCKS || LC_SORT_RUN <= keys_in_lane << (sizes - 1));

    int count[sizes];
    // A row that gets 2^s lanes has more than 4 * 2^s entries, unless it gets one. Then it takes at least three steps.
    run_of_keys runs[LC_SORT_TILE / 4 + LC_SORT_TILE / 3];
    static LC_FN int list_start(int log_lanes) { return LC_SORT_TILE >> (log_lanes + 2); }

    LC_FN void add(run_of_keys run) {
        const int at = atomic_add<scope::block>(count + run.log_lanes(), 1);
        LC_ASSERT(at < (run.log_lanes() == 0 ? LC_SORT_TILE / 3 : list_start(run.log_lanes())));
        runs[list_start(run.log_lanes()) + at] = run;
    }

    // Empty if the lane is past the last team.
    LC_FN run_of_keys of_lane(int lane) const {
        int at = -1;
        LC_UNROLL
        for (int log_lanes = sizes - 1; log_lanes >= 0; --log_lanes) {
            if (lane >= 0 && lane >> log_lanes < count[log_lanes]) at = list_start(log_lanes) + (lane >> log_lanes);
            lane -= count[log_lanes] << log_lanes;
        }
        return at >= 0 ? runs[at] : run_of_keys{0, 0};
    }
};

template <class K>
static __global__ void LC_OCCUPANCY(LC_SORT_THREADS, sizeof(K) == 4 ? LC_SORT_RESIDENT : 1)
    sort_short_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    auto &items = shared<tile_items<K>>();
    auto &listed = shared<rows_by_team>();
    overlap_launches();
    for (int64_t number : grid_tiles(plan.tiles)) {
        const tile t = tile_between(plan.cuts[number], plan.cuts[number + 1]);
        LC_ASSERT(t.rows + t.entries <= LC_SORT_TILE);
        if (t.rows == 0) continue;
        if (thread_id() < listed.sizes) listed.count[thread_id()] = 0;
        barrier();

        // Load the tile, and list the rows that end in it.
        prefetch(static_cast<const uint32_t *>(a.ptr.data) + ((t.row + min(thread_id(), t.rows)) << int(a.ptr.wide)));
        items.load(t.entries, [&](int k) { return rows.load(t.entry + k); });
        for (int first = wave::id() * wave::size; first < t.rows; first += LC_SORT_THREADS) {
            const int64_t row = t.row + min(first + wave::lane(), t.rows - 1), begin = a.begin(row), end = a.end(row);
            const int64_t length = first + wave::lane() < t.rows ? end - begin : 0;
            if (length > 1 && length <= LC_SORT_RUN) listed.add({uint16_t(begin - t.entry), uint16_t(length)});
            for (lane_mask left = wave::ballot(length > LC_SORT_RUN); left; left &= left - 1)
                list_long_row(plan, t.row + first + lowest_bit(left), wave::shuffle(length, lowest_bit(left)));
        }
        barrier();

        for (int lane = thread_id();; lane += LC_SORT_THREADS) {
            const run_of_keys run = listed.of_lane(lane);
            if (!wave::any(run.length > 0)) break;
            sort_run(run, items.keys, items.source);
        }
        barrier();

        // What was in order already is not written. The parts of long rows have stayed as they were.
        LC_UNROLL
        for (int n = 0; n < items_in_thread; ++n) {
            const int k = n * LC_SORT_THREADS + thread_id();
            if (wave::any(k < t.entries && items.source[k] != k) && k < t.entries)
                rows.store(t.entry + k, items.sorted(k));
        }
    }
}

// So long a mean row also leaves the plan room for the tasks of all rows, short ones too.
static bool has_dense_rows(const lc_csr &a) {
    return a.nnz >= a.rows * 2 * LC_SORT_RUN && a.cols > 0 && a.cols <= LC_SORT_DENSE_COLS;
}

template <class K>
static lc_status sort_rows(const lc_queue *queue, const lc_csr &a, lc_indices perm, const sort_plan &plan) {
    const columns_and_perm<K> rows{indices(a.col), indices(perm)};
    if constexpr (LC_SERIAL_BLOCKS) {
        return launch(sort_rows_on_cpu<K>, item_grid(queue, a.rows + a.nnz), queue, a, rows,
                      static_cast<sort_item<K> *>(plan.spare));
    } else {
        lc_note_method(queue, "row sort", has_dense_rows(a) ? "bitmaps" : "networks");
        if (has_dense_rows(a)) {
            const int64_t words = ceil_div(a.cols + a.base, 32);
            grid shape = tile_grid(queue, a.rows, LC_SORT_DENSE_THREADS, a.nnz);
            shape.shared_bytes = words * sizeof(counted_word);
            LC_TRY(launch(clear_tasks, item_grid(queue, 1), queue, plan));
            LC_TRY(launch(sort_dense_rows<K>, early(shape), queue, a, plan, rows, words));
        } else {
            LC_TRY(
                launch(cut_for_sort, group_grid(queue, plan.tiles + 1, lanes_for_a_cut, plan.tiles), queue, a, plan));
            LC_TRY(launch(sort_short_rows<K>, early(tile_grid(queue, plan.tiles, LC_SORT_THREADS, a.rows + a.nnz)),
                          queue, a, plan, rows));
        }
        return launch(sort_long_rows<K>, early(filling({plan.room, LC_SORT_THREADS})), queue, a, plan, rows);
    }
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
