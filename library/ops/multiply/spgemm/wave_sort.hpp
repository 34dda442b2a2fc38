// Bitonic sorts of a few keys, into rising order.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// Lane l holds places l * Each to l * Each + Each - 1. `Each` is a power of two.
template <int Each> LC_FN void sort_in_wave(int32_t (&keys)[Each]) {
    LC_UNROLL
    for (int run = 2; run <= Each * wave::size; run *= 2) {
        LC_UNROLL
        for (int gap = run / 2; gap > 0; gap /= 2) {
            // The first step of a merge mirrors the upper half, so every step puts the smaller key first.
            const int flip = gap == run / 2 ? run - 1 : gap;
            int32_t other[Each];
            LC_UNROLL
            for (int k = 0; k < Each; ++k) {
                other[k] = keys[(k ^ flip) % Each];
                if (flip >= Each) other[k] = wave::shuffle_xor(other[k], flip / Each);
            }
            LC_UNROLL
            for (int k = 0; k < Each; ++k) {
                const bool is_upper = gap >= Each ? wave::lane() & gap / Each : k & gap;
                keys[k] = is_upper ? max(keys[k], other[k]) : min(keys[k], other[k]);
            }
        }
    }
}

// For at most `Most` keys in shared memory, with room for that many. The whole wave must call this, after a sync; it
// ends with one.
template <int Most, int Each = 1, class Key> LC_FN void sort_short_list(Key *list, int count) {
    if constexpr (LC_SERIAL_BLOCKS) {
        std::sort(list, list + count);
    } else {
        if constexpr (Each * wave::size < Most)
            if (count > Each * wave::size) return sort_short_list<Most, 2 * Each>(list, count);
        pack<Key, Each> &own = reinterpret_cast<pack<Key, Each> *>(list)[wave::lane()], keys = own;
        LC_UNROLL
        for (int k = 0; k < Each; ++k)
            if (wave::lane() * Each + k >= count) keys[k] = largest<Key>;
        sort_in_wave(keys.item);
        own = keys;
        wave::sync();
    }
}

} // namespace lc
