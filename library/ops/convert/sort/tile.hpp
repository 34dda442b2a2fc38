// A tile of entries in a block's shared memory, while its runs are sorted.
#pragma once

#include "ops/convert/sort/items.hpp"
#include "ops/convert/sort/network.hpp"

namespace lc {

// A thread's share of a tile.
constexpr int items_in_thread = LC_SORT_TILE / LC_SORT_THREADS;

// Calls use(n, k) for each item n of this thread, which is item k of a tile of `size`.
template <class Use> LC_FN void each_item(int size, Use use) {
    LC_UNROLL
    for (int n = 0; n < items_in_thread; ++n)
        if (const int k = n * LC_SORT_THREADS + thread_id(); k < size) use(n, k);
}

// The items stay where they were loaded. Sorting changes only `source`.
template <class K> struct tile_items {
    K keys[LC_SORT_TILE], payloads[LC_SORT_TILE];
    uint16_t source[LC_SORT_TILE];

    // Sets item k to from(k). The whole block must call this, and a barrier must follow.
    template <class From> LC_FN void load(int size, From from) {
        block_transfer<LC_SORT_THREADS, items_in_thread>(size, from, [&](int k, sort_item<K> item) {
            keys[k] = item.key;
            payloads[k] = item.payload;
            source[k] = uint16_t(k);
        });
    }
    LC_FN sort_item<K> sorted(int k) const { return {keys[source[k]], payloads[source[k]]}; }
};

} // namespace lc
