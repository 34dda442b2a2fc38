// The row sort on a CPU. A thread takes whole rows, and sorts each by merging, between the caller's arrays and the
// spare one. Neither the first runs nor the merges branch on a comparison, which the CPU could not guess.
#pragma once

#include "ops/convert/sort/items.hpp"
#include "ops/convert/sort/tuning.h"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// An item's place in its run is the number of smaller keys, and of equal ones that come earlier.
template <class K, class Get, class Put> LC_FN void sort_by_counting(int64_t begin, int length, Get get, Put put) {
    K keys[LC_SORT_RUN], payloads[LC_SORT_RUN];
    for (int k = 0; k < length; ++k) {
        const sort_item<K> item = get(begin + k);
        keys[k] = item.key;
        payloads[k] = item.payload;
    }
    for (int k = 0; k < length; ++k) {
        int place = 0;
        for (int other = 0; other < length; ++other) place += keys[other] < keys[k] + (other < k);
        put(begin + place, {keys[k], payloads[k]});
    }
}

// Merges the sorted runs of `run` items from `begin` up to `end` in pairs.
template <class Get, class Put> LC_FN void merge_runs(int64_t begin, int64_t end, int64_t run, Get get, Put put) {
    for (int64_t to = begin; to < end;) {
        const int64_t middle = min(to + run, end), stop = min(middle + run, end);
        int64_t left = to, right = middle;
        while (left < middle && right < stop) {
            const bool takes_right = get(right).key < get(left).key;
            put(to++, get(left + (right - left) * takes_right));
            right += takes_right;
            left += !takes_right;
        }
        for (int64_t rest = left < middle ? left : right; to < stop;) put(to++, get(rest++));
    }
}

template <class K> static __global__ void sort_rows_on_cpu(offsets a, columns_and_perm<K> rows, sort_item<K> *spare) {
    const auto from_rows = [&](int64_t k) { return rows.load(k); };
    const auto to_rows = [&](int64_t k, sort_item<K> item) { rows.store(k, item); };
    const auto from_spare = [&](int64_t k) { return spare[k]; };
    const auto to_spare = [&](int64_t k, sort_item<K> item) { spare[k] = item; };
    const row_range mine = rows_of_thread(merge_path(a));
    for (int64_t row = mine.first; row < mine.end; ++row) {
        const int64_t begin = a.begin(row), end = a.end(row);
        int64_t rising = begin + 1;
        while (rising < end && from_rows(rising - 1).key <= from_rows(rising).key) ++rising;
        if (rising >= end) continue;

        // The first runs go where the last merge will then end in the caller's arrays.
        bool is_in_spare = (highest_bit(uint64_t((end - begin - 1) / LC_SORT_RUN)) + 1) % 2;
        for (int64_t first = begin; first < end; first += LC_SORT_RUN) {
            const int length = int(min(end - first, LC_SORT_RUN));
            is_in_spare ? sort_by_counting<K>(first, length, from_rows, to_spare)
                        : sort_by_counting<K>(first, length, from_rows, to_rows);
        }
        for (int64_t run = LC_SORT_RUN; run < end - begin; run *= 2, is_in_spare = !is_in_spare)
            is_in_spare ? merge_runs(begin, end, run, from_spare, to_rows)
                        : merge_runs(begin, end, run, from_rows, to_spare);
    }
}

} // namespace lc
