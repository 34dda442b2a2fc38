// A block's stable merge sort of the rows in one tile, all at once.
//
// An item stays in its thread's registers and only learns its place in its row: first by counting the smaller keys in a
// short run, and then, as runs double, by a binary search in the neighbouring run. Only keys go to shared memory.
#pragma once

#include "core/views.hpp"
#include "ops/convert/sort/tuning.h"

namespace lc {

// A column, and its item of the permutation. K is uint32_t if both arrays have 32 bits, and otherwise uint64_t.
template <class K> struct alignas(2 * sizeof(K)) sort_item { K key, payload; };

// The caller's arrays. `perm` may be null.
template <class K> struct columns_and_perm {
    indices col, perm;

    LC_FN sort_item<K> load(int64_t k) const {
        if (!loads_have_predicates) return {read(col, k), read(perm.data ? perm : col, k)};
        return {read(col, k), perm.data ? read(perm, k) : 0};
    }
    LC_FN void store(int64_t k, sort_item<K> item) const {
        write(col, k, item.key);
        if (perm.data) write(perm, k, item.payload);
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

// Where the item at place `at` of a row goes when its sorted runs of `run` items, a power of two, merge in pairs. It is
// the item's place in its own run, plus the number of the other run's items that go before it.
template <class K> LC_FN int merged_place(const K *row, int at, int length, int run, K key) {
    const bool is_second = at & run;
    const int other = (at & -run) ^ run; // Where the other run starts.
    // Equal keys of the first run go first. Indices are not negative, so the unsigned sum cannot wrap.
    const K limit = key + is_second;
    return (at & ~run) + first_where(0, clamp(length - other, 0, run), [&](int k) { return row[other + k] >= limit; });
}

// A thread's share of a tile.
template <class K> struct held_items {
    static constexpr int count = LC_SORT_TILE / LC_SORT_THREADS;
    sort_item<K> item[count];
    int start[count], length[count]; // Of the item's row, in the tile.
    int at[count];                   // The item's place in its row.

    // Calls use(n, k) for each item n of this thread, which is item k of a tile of `size`.
    template <class Use> static LC_FN void each(int size, Use use) {
        LC_UNROLL
        for (int n = 0; n < (LC_SERIAL_BLOCKS ? size : count); ++n)
            if (const int k = n * LC_SORT_THREADS + thread_id(); k < size) use(n, k);
    }

    // Sets each item to source(k).
    template <class Source> LC_FN void load(int size, Source source) {
        if constexpr (LC_SERIAL_BLOCKS)
            each(size, [&](int n, int k) { item[n] = source(k); });
        else if (size > 0)
            load_batch(item, thread_id(), LC_SORT_THREADS, size, source);
    }

    // Sets each `at` to the sorted place, and returns whether any item was out of order. `keys` is in shared memory,
    // holds the tile's keys, and is overwritten. The whole block must call this.
    LC_FN bool sort(K *keys, int size) {
        // A tile that is sorted already needs no more work.
        bool descends = false;
        int longest = 0;
        each(size, [&](int n, int k) {
            LC_ASSERT(start[n] + at[n] == k && start[n] + length[n] <= size);
            descends |= at[n] > 0 && keys[k - 1] > item[n].key;
            longest = max(longest, length[n]);
        });
        if (!barrier_count(descends)) return false;

        // Rank each item in its run of LC_SORT_RUN: count the smaller keys, and the equal ones that come earlier.
        each(size, [&](int n, int) {
            const int first = at[n] & -LC_SORT_RUN, own = at[n] - first, run = min(length[n] - first, LC_SORT_RUN);
            const K *others = keys + start[n] + first;
            at[n] = first;
            for (int k = 0; k < run; ++k) at[n] += others[k] < item[n].key + (k < own);
        });

        // Invariant: by their places, the items of each row form sorted runs of `run`.
        for (int run = LC_SORT_RUN; barrier_count(longest > run); run *= 2) {
            each(size, [&](int n, int) { keys[start[n] + at[n]] = item[n].key; });
            barrier();
            each(size, [&](int n, int) {
                at[n] = merged_place(keys + start[n], at[n], length[n], run, item[n].key);
                LC_ASSERT(at[n] < length[n]);
            });
        }
        return true;
    }
};

} // namespace lc
