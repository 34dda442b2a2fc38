// The part of the row sort (sort_rows.hip) for rows that are split between tiles: a merge sort in global memory.
//
// The host does not know how long the rows are, so it cannot launch a kernel for each round. One kernel runs them all:
// its blocks draw tasks in order of round, and start one only when all tasks of earlier rounds are finished. A task
// thus waits only for lower tickets, which blocks that are running already hold, and so there is no deadlock.
#pragma once

#include "ops/convert/sort/plan.hpp"
#include "ops/convert/sort/tile_sort.hpp"

namespace lc {

// Lists a task for each of the row's pieces in each of its rounds. The whole wave must call this.
LC_FN void list_split_row(const sort_plan &plan, int64_t row, int64_t length) {
    const int64_t pieces = ceil_div(length, LC_SORT_TILE);
    for (int round = 0; round <= sort_plan::last_round(length); ++round) {
        const int64_t first = wave::shuffle(wave::lane() == 0 ? atomic_add(plan.state->tasks + round, pieces) : 0, 0);
        LC_ASSERT(round < plan.rounds && first + pieces <= plan.room);
        for (int64_t piece : lane_items<wave>(0, pieces)) plan.tasks[round * plan.room + first + piece] = {row, piece};
    }
}

constexpr int staged_keys = 2 * LC_SORT_TILE;

// One task: the piece from place `first` of the row that has `length` entries from `begin`. `keys` is shared memory
// for `staged_keys`. The whole block must call this.
template <class K>
LC_FN void sort_piece(const columns_and_perm<K> &rows, sort_item<K> *spare, K *keys, int64_t begin, int64_t length,
                      int64_t first, int round) {
    // Rounds alternate between the caller's arrays and the spare one, so that the row's last round writes the caller's.
    // Round 0 always reads the caller's, and may write them too, since it touches only its own piece.
    const int size = int(min(length - first, LC_SORT_TILE)), rounds_left = sort_plan::last_round(length) - round;
    LC_ASSERT(size > 0 && rounds_left >= 0);
    const bool reads_rows = round == 0 || rounds_left & 1;
    const auto from_rows = [&](int64_t at) { return rows.load(begin + at); };
    const auto from_spare = [&](int64_t at) { return spare[begin + at]; };
    const auto get = [&](int64_t at) { return reads_rows ? from_rows(at) : from_spare(at); };
    // Calls use(source) with the branch of `get` outside, so that a batch of loads has none.
    const auto with_source = [&](auto use) { reads_rows ? use(from_rows) : use(from_spare); };
    held_items<K> held;
    with_source([&](auto source) { held.load(size, [&](int k) { return source(first + k); }); });
    const auto put = [&](int n, int64_t at) {
        LC_ASSERT(at >= 0 && at < length);
        if (rounds_left & 1)
            spare[begin + at] = held.item[n];
        else
            rows.store(begin + at, held.item[n]);
    };

    // Round 0 sorts the piece as a tile of one row.
    if (round == 0) {
        held.each(size, [&](int n, int k) {
            keys[k] = held.item[n].key;
            held.start[n] = 0;
            held.length[n] = size;
            held.at[n] = k;
        });
        barrier();
        held.sort(keys, size);
        held.each(size, [&](int n, int) { put(n, first + held.at[n]); });
        return;
    }

    // Later rounds merge as merged_place does. Only the part [low, high) of the other run that lies between this
    // piece's least and greatest keys needs searching.
    const int64_t run = int64_t(LC_SORT_TILE) << (round - 1), other = (first & -run) ^ run;
    const bool is_second = first & run;
    int64_t low = other, high = clamp(length, other, other + run);
    if (high - low > staged_keys) {
        K least, most;
        with_source([&](auto source) {
            least = source(first).key + is_second;
            most = source(first + size - 1).key + is_second;
        });
        low = first_where_together<wave>(low, high, [&](int64_t at) { return get(at).key >= least; });
        high = first_where_together<wave>(low, high, [&](int64_t at) { return get(at).key >= most; });
    }

    // That part usually fits in shared memory. If not, the items search it where it is.
    const bool fits = high - low <= staged_keys;
    with_source([&](auto source) {
        block_transfer<LC_SORT_THREADS, LC_SERIAL_BLOCKS ? 1 : 4>(
            fits ? int(high - low) : 0, [&](int k) { return source(low + k).key; },
            [&](int k, K key) { keys[k] = key; });
    });
    barrier();
    held.each(size, [&](int n, int k) {
        const K limit = held.item[n].key + is_second;
        const int64_t passed = fits ? low + first_where(0, int(high - low), [&](int at) { return keys[at] >= limit; })
                                    : first_where(low, high, [&](int64_t at) { return get(at).key >= limit; });
        put(n, (first & ~run) + k + passed - other);
    });
}

template <class K>
static __global__ void __launch_bounds__(LC_SORT_THREADS)
    sort_split_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    struct storage {
        K keys[staged_keys];
        int64_t ticket;
    };
    auto &on_chip = shared<storage>();
    if (block_id() >= plan.state->tasks[0]) return; // No round has more tasks than the first.
    int round = 0;
    for (int64_t earlier = 0;;) { // The tasks of all rounds before `round`.
        // Draw a task.
        const int64_t ticket = block_ticket(&plan.state->started, on_chip.ticket);
        while (round < plan.rounds && ticket >= earlier + plan.state->tasks[round])
            earlier += plan.state->tasks[round++];
        if (round == plan.rounds) return;
        const sort_plan::task task = plan.tasks[round * plan.room + ticket - earlier];
        const int64_t begin = a.begin(task.row), length = a.end(task.row) - begin;

        // Wait for the earlier rounds. No later task can finish before them, so one count tells.
        if (round > 0 && wave::id() == 0) {
            poll([&] { return load_fresh(&plan.state->finished) >= earlier; });
            fence();
        }
        barrier();

        // Do it, and publish what the whole block wrote.
        sort_piece(rows, static_cast<sort_item<K> *>(plan.spare), on_chip.keys, begin, length,
                   task.piece * LC_SORT_TILE, round);
        barrier();
        if (thread_id() == 0) {
            fence();
            atomic_add(&plan.state->finished, 1);
        }
    }
}

} // namespace lc
