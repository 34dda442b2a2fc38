// A stable merge sort within each row, which neither allocates nor waits for the host.
//
// Tiles of the merge path sort their whole rows on chip. An item stays in its thread's registers and only learns its
// place: first by counting the smaller keys in a short run, then by a search in the neighbouring run, as runs double.
// Rows that a cut splits go on a list, and one more launch sorts their pieces and merges them in the same way.
#include "ops/convert/sort/sort.h"

#include "core/workspace.h"
#include "device/sort.h"
#include "ops/convert/sort/tuning.h"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

template <class K> struct alignas(2 * sizeof(K)) sort_item { K key, extra; };

template <class K> struct columns_and_perm {
    indices col, perm;

    LC_FN sort_item<K> load(int64_t k) const { return {read(col, k), perm.data ? read(perm, k) : 0}; }
    LC_FN void store(int64_t k, sort_item<K> item) const {
        write(col, k, item.key);
        if (perm.data) write(perm, k, item.extra);
    }

  private:
    static LC_FN K read(indices array, int64_t k) {
        return sizeof(K) == 4 ? static_cast<K *>(array.data)[k] : K(array[k]);
    }
    static LC_FN void write(indices array, int64_t k, K value) {
        if constexpr (sizeof(K) == 4)
            static_cast<K *>(array.data)[k] = value;
        else
            array.set(k, int64_t(value));
    }
};

// Round 0 sorts each piece of a long row. Round r merges runs of 2^(r - 1) pieces.
struct sort_plan {
    static constexpr int span = LC_SORT_TILE - LC_SORT_SLACK, most_rounds = 48;
    struct task {
        int64_t row, piece;
    };
    struct progress {
        int64_t tasks[most_rounds], started, finished;
    };

    int64_t tiles, room; // For the tasks of one round.
    int rounds;
    lc_cut *cuts;
    task *tasks;
    progress *state;
    void *spare;

    sort_plan(lc_workspace &workspace, int64_t rows, int64_t nnz, size_t item_bytes)
        : tiles(ceil_div(rows + nnz, span)), room(nnz / LC_SORT_SLACK),
          rounds(lc_bits_for((nnz - 1) / LC_SORT_TILE) + 1),
          cuts(static_cast<lc_cut *>(lc_take(&workspace, tiles + 1, sizeof(lc_cut)))),
          tasks(static_cast<task *>(lc_take(&workspace, room * rounds, sizeof(task)))),
          state(static_cast<progress *>(lc_take(&workspace, 1, sizeof(progress)))),
          spare(lc_take(&workspace, nnz, item_bytes)) {}

    static LC_FN int last_round(int64_t length) { return highest_bit(uint64_t((length - 1) / LC_SORT_TILE)) + 1; }
};

// Where the item at place `at` of a row goes when runs of `run` items, a power of two, merge in pairs.
template <class K> LC_FN int merged_place(const K *row, int at, int length, int run, K key) {
    const bool is_second = at & run;
    const int other = (at & -run) ^ run;
    const K limit = key + is_second; // Equal keys of the first run come first.
    return (at & ~run) + first_where(0, clamp(length - other, 0, run), [&](int k) { return row[other + k] >= limit; });
}

// A thread's share of a tile.
template <class K> struct held_items {
    static constexpr int count = LC_SORT_TILE / LC_SORT_THREADS;
    sort_item<K> item[count];
    int start[count], length[count], at[count]; // The item's row in the tile, and its place in that row.

    // Calls use(n, k) for each item n of this thread, which is item k of a tile of `size`.
    template <class Use> static LC_FN void each(int size, Use use) {
        LC_UNROLL
        for (int n = 0; n < (LC_SERIAL_BLOCKS ? size : count); ++n)
            if (const int k = n * LC_SORT_THREADS + thread_id(); k < size) use(n, k);
    }

    // Sets each `at` to the sorted place. `keys` holds the tile's keys. Returns whether any was out of order.
    LC_FN bool sort(K *keys, int size) {
        bool descends = false;
        int longest = 0;
        each(size, [&](int n, int k) {
            descends |= at[n] > 0 && keys[k - 1] > item[n].key;
            longest = max(longest, length[n]);
        });
        if (!barrier_count(descends)) return false;
        each(size, [&](int n, int) {
            const int first = at[n] & -LC_SORT_RUN, own = at[n] - first, run = min(length[n] - first, LC_SORT_RUN);
            const K *others = keys + start[n] + first;
            at[n] = first;
            for (int k = 0; k < run; ++k) at[n] += others[k] < item[n].key + (k < own);
        });
        for (int run = LC_SORT_RUN; barrier_count(longest > run); run *= 2) {
            each(size, [&](int n, int) { keys[start[n] + at[n]] = item[n].key; });
            barrier();
            each(size, [&](int n, int) { at[n] = merged_place(keys + start[n], at[n], length[n], run, item[n].key); });
        }
        return true;
    }
};

static __global__ void cut_for_sort(offsets a, sort_plan plan) {
    using searchers = group<8>;
    if (block_id() == 0 && thread_id() == 0) *plan.state = {};
    for (int64_t t : grid_groups<searchers>(plan.tiles + 1)) {
        const lc_cut cut = merge_path(a).cut<searchers>(t * sort_plan::span, LC_SORT_SLACK);
        if (searchers::lane() == 0) plan.cuts[t] = cut;
    }
}

// The whole wave must call this.
LC_FN void list_long_row(const sort_plan &plan, int64_t row, int64_t length) {
    const int64_t pieces = ceil_div(length, LC_SORT_TILE);
    for (int round = 0; round <= sort_plan::last_round(length); ++round) {
        const int64_t first = wave::shuffle(wave::lane() == 0 ? atomic_add(plan.state->tasks + round, pieces) : 0, 0);
        for (int64_t piece : lane_items<wave>(0, pieces)) plan.tasks[round * plan.room + first + piece] = {row, piece};
    }
}

template <class K>
static __global__ void __launch_bounds__(LC_SORT_THREADS)
    sort_short_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    struct storage {
        K keys[LC_SORT_TILE];
        uint32_t starts[LC_SORT_TILE / 32 + 1]; // A bit for each entry that starts a row, and one after the last.
    };
    auto &on_chip = shared<storage>();
    for (int64_t t : grid_tiles(plan.tiles)) {
        const lc_cut from = plan.cuts[t], to = plan.cuts[t + 1];
        if (from.row == to.row) continue;
        const bool is_split = a.begin(from.row) < from.entry;
        if (is_split && wave::id() == 0) list_long_row(plan, from.row, a.end(from.row) - a.begin(from.row));
        const int64_t top = from.row + is_split, origin = is_split ? a.begin(top) : from.entry;
        const int size = int(a.begin(to.row) - origin);

        held_items<K> held;
        held.each(size, [&](int n, int k) { held.item[n] = rows.load(origin + k); });
        for (int k : block_items(0, size / 32 + 1)) on_chip.starts[k] = 0;
        barrier();
        for (int i : block_items(0, int(to.row - top) + 1)) {
            const uint32_t k = a.ptr.low_word(top + i) - uint32_t(origin + a.base);
            atomic_or<scope::block>(on_chip.starts + k / 32, 1u << k % 32);
        }
        held.each(size, [&](int n, int k) { on_chip.keys[k] = held.item[n].key; });
        barrier();
        held.each(size, [&](int n, int k) {
            int left = k >> 5, right = left;
            const uint32_t through = (2u << (k & 31)) - 1;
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

constexpr int staged_keys = 2 * LC_SORT_TILE;

// Rounds alternate between the array and the spare one, so that a row's last round reads the spare.
template <class K>
LC_FN void sort_piece(const columns_and_perm<K> &rows, sort_item<K> *spare, K *keys, int64_t begin, int64_t length,
                      int64_t first, int round) {
    const int size = int(min(length - first, LC_SORT_TILE)), rounds_left = sort_plan::last_round(length) - round;
    const auto get = [&](int64_t at) {
        return round == 0 || rounds_left & 1 ? rows.load(begin + at) : spare[begin + at];
    };
    held_items<K> held;
    held.each(size, [&](int n, int k) { held.item[n] = get(first + k); });
    const auto put = [&](int n, int64_t at) {
        if (rounds_left & 1)
            spare[begin + at] = held.item[n];
        else
            rows.store(begin + at, held.item[n]);
    };
    if (round == 0) {
        held.each(size, [&](int n, int k) {
            keys[k] = held.item[n].key;
            held.start[n] = 0, held.length[n] = size, held.at[n] = k;
        });
        barrier();
        held.sort(keys, size);
        held.each(size, [&](int n, int) { put(n, first + held.at[n]); });
        return;
    }
    // Only the part of the other run that lies between this piece's ends matters. It usually fits on chip.
    const int64_t run = int64_t(LC_SORT_TILE) << (round - 1), other = (first & -run) ^ run;
    const bool is_second = first & run;
    int64_t low = other, high = clamp(length, other, other + run);
    if (high - low > staged_keys) {
        const K least = get(first).key + is_second, most = get(first + size - 1).key + is_second;
        low = first_where_together<wave>(low, high, [&](int64_t at) { return get(at).key >= least; });
        high = first_where_together<wave>(low, high, [&](int64_t at) { return get(at).key >= most; });
    }
    const bool fits = high - low <= staged_keys;
    for (int k : block_items(0, fits ? int(high - low) : 0)) keys[k] = get(low + k).key;
    barrier();
    held.each(size, [&](int n, int k) {
        const K limit = held.item[n].key + is_second;
        const int64_t passed = fits ? low + first_where(0, int(high - low), [&](int at) { return keys[at] >= limit; })
                                    : first_where(low, high, [&](int64_t at) { return get(at).key >= limit; });
        put(n, (first & ~run) + k + passed - other);
    });
}

// Tickets run through the rounds in order, and a task waits until all of the earlier rounds are finished.
template <class K>
static __global__ void __launch_bounds__(LC_SORT_THREADS)
    sort_long_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    struct storage {
        K keys[staged_keys];
        int64_t ticket;
    };
    auto &on_chip = shared<storage>();
    if (block_id() >= plan.state->tasks[0]) return;
    int round = 0;
    for (int64_t earlier = 0;;) {
        const int64_t ticket = block_ticket(&plan.state->started, on_chip.ticket);
        while (round < plan.rounds && ticket >= earlier + plan.state->tasks[round])
            earlier += plan.state->tasks[round++];
        if (round == plan.rounds) return;
        const sort_plan::task task = plan.tasks[round * plan.room + ticket - earlier];
        const int64_t begin = a.begin(task.row), length = a.end(task.row) - begin;
        if (round > 0 && wave::id() == 0) {
            poll([&] { return load_fresh(&plan.state->finished) >= earlier; });
            fence();
        }
        barrier();
        sort_piece(rows, static_cast<sort_item<K> *>(plan.spare), on_chip.keys, begin, length,
                   task.piece * LC_SORT_TILE, round);
        barrier();
        if (thread_id() == 0) {
            fence();
            atomic_add(&plan.state->finished, 1);
        }
    }
}

template <class K>
static lc_status sort_segments(const lc_queue *queue, const lc_csr &a, const sort_plan &plan,
                               const columns_and_perm<K> &rows) {
    LC_TRY(launch(cut_for_sort, group_grid(queue, plan.tiles + 1, 8, plan.tiles), queue, a, plan));
    LC_TRY(launch(
        sort_short_rows<K>,
        tile_grid(queue, min(plan.tiles, queue->compute_units * LC_SORT_BLOCKS), LC_SORT_THREADS, a.rows + a.nnz),
        queue, a, plan, rows));
    const int64_t blocks = min(plan.room, queue->compute_units * LC_SORT_MERGING_BLOCKS);
    return launch(sort_long_rows<K>, {LC_SERIAL_BLOCKS ? min(blocks, 1) : blocks, LC_SORT_THREADS}, queue, a, plan,
                  rows);
}

static size_t key_bytes(const lc_csr &a, lc_type perm_type) {
    return a.col.type == LC_I64 || perm_type == LC_I64 ? 8 : 4;
}

} // namespace lc

size_t lc_sort_rows_bytes(lc_csr a, lc_type perm_type) {
    lc_workspace workspace = lc_workspace_in(nullptr);
    (void)lc::sort_plan(workspace, a.rows, a.nnz, 2 * lc::key_bytes(a, perm_type));
    return lc_workspace_bytes(&workspace);
}

lc_status lc_sort_rows(const lc_queue *queue, lc_csr a, lc_indices perm, void *workspace) {
    using namespace lc;
    if (a.rows == 0 || a.nnz < 2) return LC_OK;
    lc_workspace arrays = lc_workspace_in(workspace);
    const size_t bytes = key_bytes(a, perm.data ? perm.type : LC_I32);
    const sort_plan plan(arrays, a.rows, a.nnz, 2 * bytes);
    if (bytes == 8) return sort_segments(queue, a, plan, columns_and_perm<uint64_t>{indices(a.col), indices(perm)});
    return sort_segments(queue, a, plan, columns_and_perm<uint32_t>{indices(a.col), indices(perm)});
}
