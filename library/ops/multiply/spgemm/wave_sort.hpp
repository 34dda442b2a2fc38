// A wave sorts a few keys in its registers, into rising order, by Batcher's bitonic network ("Sorting networks and
// their applications", 1968).
#pragma once

#include "device/kernel.hpp"

namespace lc {

// Lane l holds positions l * PerLane to l * PerLane + PerLane - 1.
template <int PerLane> LC_FN void sort_in_registers(int32_t (&keys)[PerLane]) {
    static_assert((PerLane & (PerLane - 1)) == 0, "a position's bits must split into the lane's and the register's");
    LC_UNROLL
    for (int run = 2; run <= PerLane * wave::size; run *= 2) { // Merges pairs of sorted runs into runs of this length.
        LC_UNROLL
        for (int gap = run / 2; gap > 0; gap /= 2) {
            // Position n meets position n ^ flip. The first step of a merge mirrors the upper half, so that every step
            // puts the smaller key first.
            const int flip = gap == run / 2 ? run - 1 : gap;
            int32_t other[PerLane];
            LC_UNROLL
            for (int k = 0; k < PerLane; ++k) {
                other[k] = keys[(k ^ flip) % PerLane];
                if (flip >= PerLane) other[k] = wave::shuffle_xor(other[k], flip / PerLane);
            }
            LC_UNROLL
            for (int k = 0; k < PerLane; ++k) {
                const bool is_upper = gap >= PerLane ? wave::lane() & gap / PerLane : k & gap;
                keys[k] = is_upper ? max(keys[k], other[k]) : min(keys[k], other[k]);
            }
        }
    }
}

// Sorts at most `Most` keys in shared memory, which has room for that many and is aligned to 16 bytes. `PerLane`
// doubles until the network is wide enough. The whole wave must call this, after a sync; it ends with one.
template <int Most, int PerLane = 1> LC_FN void sort_in_wave(int32_t *list, int count) {
    if constexpr (PerLane * wave::size < Most)
        if (count > PerLane * wave::size) return sort_in_wave<Most, 2 * PerLane>(list, count);
    LC_ASSERT(count <= PerLane * wave::size);
    pack<int32_t, PerLane> &own = reinterpret_cast<pack<int32_t, PerLane> *>(list)[wave::lane()];
    pack<int32_t, PerLane> keys = own;
    LC_UNROLL
    for (int k = 0; k < PerLane; ++k)
        if (wave::lane() * PerLane + k >= count) keys[k] = largest<int32_t>;
    sort_in_registers(keys.item);
    own = keys;
    wave::sync();
}

} // namespace lc
