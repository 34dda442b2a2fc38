// The part of the row sort (sort_rows.hip) for rows of more than LC_SORT_RUN entries: a merge sort in global memory.
//
// The host does not know how long the rows are, so it cannot launch a kernel for each round. One kernel runs them all:
// its blocks draw tasks in order of round, and start one only when all tasks of earlier rounds are finished. A task
// thus waits only for lower tickets, which blocks that are running already hold, and so there is no deadlock.
#pragma once

#include "ops/convert/sort/plan.hpp"
#include "ops/convert/sort/tile.hpp"

namespace lc {

// Lists a task for each of the row's pieces in each of its rounds. The whole wave must call this.
LC_FN void list_long_row(const sort_plan &plan, int64_t row, int64_t length) {
    const int64_t pieces = ceil_div(length, LC_SORT_TILE);
    for (int round = 0; round <= sort_plan::last_round(length); ++round) {
        const int64_t first = wave::shuffle(wave::lane() == 0 ? atomic_add(plan.state->tasks + round, pieces) : 0, 0);
        LC_ASSERT(round < plan.rounds && first + pieces <= plan.room);
        for (int64_t piece : lane_items<wave>(0, pieces)) plan.tasks[round * plan.room + first + piece] = {row, piece};
    }
}

constexpr int staged_keys = 2 * LC_SORT_TILE;

template <class K> union piece_storage {
    tile_items<K> items;
    K keys[staged_keys];
};

// A run of sorted keys in shared memory.
struct key_run {
    int first, length;
};

// For each of the thread's items n, counts the keys of run_of(n) that are below limit[n]. The searches go side by side.
// Every run is shorter than twice `step`, which is a power of two.
template <class K, class RunOf>
LC_FN void count_below(const K *keys, int step, RunOf run_of, const K (&limit)[items_in_thread],
                       int (&below)[items_in_thread]) {
    LC_UNROLL
    for (int &count : below) count = 0;
    LC_NO_UNROLL
    for (; step > 0; step /= 2) {
        LC_UNROLL
        for (int n = 0; n < items_in_thread; ++n) {
            const key_run run = run_of(n);
            const bool is_inside = below[n] + step <= run.length;
            const K key = keys[is_inside ? run.first + below[n] + step - 1 : 0];
            below[n] += is_inside && key < limit[n] ? step : 0;
        }
    }
}

// Sorts a piece that has been loaded: its runs by networks, and then those by merging. The whole block must call this.
template <class K, class Put> LC_FN void sort_loaded_piece(piece_storage<K> &on_chip, int size, Put put) {
    constexpr int lanes_of_run = LC_SORT_RUN / keys_in_lane;
    static_assert(LC_SERIAL_BLOCKS || LC_SORT_TILE / keys_in_lane <= LC_SORT_THREADS, "all runs are sorted at once");
    const int start = thread_id() / lanes_of_run * LC_SORT_RUN;
    run_of_keys run{uint16_t(start), uint16_t(clamp(size - start, 0, LC_SORT_RUN))};
    if (thread_id() % lanes_of_run >> run.log_lanes() != 0) run.length = 0;
    if (wave::any(run.length > 0)) sort_run(run, on_chip.items.keys, on_chip.items.source);
    barrier();

    // The thread's item n is the one that is now at place n * LC_SORT_THREADS + thread_id(). When runs merge in pairs,
    // it goes to its place in its own run, plus the number of the other run's items that go before it. Equal keys of
    // the first run go first. Indices are not negative, so adding one to a key cannot wrap.
    tile_items<K> &items = on_chip.items;
    uint16_t source[items_in_thread] = {};
    K key[items_in_thread] = {};
    int at[items_in_thread];
    const auto place = [](int n) { return n * LC_SORT_THREADS + thread_id(); };
    for (int merged = LC_SORT_RUN;; merged *= 2) {
        each_item(size, [&](int n, int k) {
            source[n] = items.source[k];
            key[n] = items.keys[merged == LC_SORT_RUN ? source[n] : k];
        });
        if (merged >= size) break;
        barrier();
        K limit[items_in_thread] = {};
        each_item(size, [&](int n, int k) {
            items.keys[k] = key[n];
            limit[n] = key[n] + ((k & merged) != 0);
        });
        barrier();
        const auto other_run = [&](int n) {
            const int first = (place(n) & -merged) ^ merged;
            return key_run{first, min(size - first, merged)};
        };
        count_below(items.keys, merged, other_run, limit, at);
        barrier();
        each_item(size, [&](int n, int k) {
            items.keys[(k & ~merged) + at[n]] = key[n];
            items.source[(k & ~merged) + at[n]] = source[n];
        });
        barrier();
    }
    each_item(size, [&](int n, int k) { put(k, {key[n], items.payloads[source[n]]}); });
}

// One task: the piece from place `first` of the row that has `length` entries from `begin`. The whole block must call
// this.
template <class K>
LC_FN void sort_piece(const columns_and_perm<K> &rows, sort_item<K> *spare, piece_storage<K> &on_chip, int64_t begin,
                      int64_t length, int64_t first, int round) {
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
    const auto put = [&](int64_t at, sort_item<K> item) {
        LC_ASSERT(at >= 0 && at < length);
        if (rounds_left & 1)
            spare[begin + at] = item;
        else
            rows.store(begin + at, item);
    };

    if (round == 0) {
        on_chip.items.load(size, [&](int k) { return from_rows(first + k); });
        barrier();
        return sort_loaded_piece(on_chip, size, [&](int at, sort_item<K> item) { put(first + at, item); });
    }

    sort_item<K> held[items_in_thread];
    with_source([&](auto source) {
        load_batch(held, thread_id(), LC_SORT_THREADS, size, [&](int k) { return source(first + k); });
    });
    K *keys = on_chip.keys;

    // Later rounds merge in the same way. Only the part [low, high) of the other run that lies between this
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
        block_transfer<LC_SORT_THREADS, 4>(
            fits ? int(high - low) : 0, [&](int k) { return source(low + k).key; },
            [&](int k, K key) { keys[k] = key; });
    });
    barrier();
    K limit[items_in_thread] = {};
    int below[items_in_thread];
    each_item(size, [&](int n, int) { limit[n] = held[n].key + is_second; });
    const key_run staged{0, fits ? int(high - low) : 0};
    count_below(
        keys, 1 << max(highest_bit(uint32_t(staged.length)), 0), [&](int) { return staged; }, limit, below);
    each_item(size, [&](int n, int k) {
        const int64_t passed =
            fits ? low + below[n] : first_where(low, high, [&](int64_t at) { return get(at).key >= limit[n]; });
        put((first & ~run) + k + passed - other, held[n]);
    });
}

template <class K>
static __global__ void LC_OCCUPANCY(LC_SORT_THREADS, sizeof(K) == 4 ? LC_SORT_LONG_RESIDENT : 1)
    sort_long_rows(offsets a, sort_plan plan, columns_and_perm<K> rows) {
    struct storage {
        piece_storage<K> piece;
        int64_t ticket;
    };
    auto &on_chip = shared<storage>();
    overlap_launches();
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
        sort_piece(rows, static_cast<sort_item<K> *>(plan.spare), on_chip.piece, begin, length,
                   task.piece * LC_SORT_TILE, round);
        barrier();
        if (thread_id() == 0) {
            fence();
            atomic_add(&plan.state->finished, 1);
        }
    }
}

} // namespace lc
