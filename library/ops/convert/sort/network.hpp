// Sorts runs of up to LC_SORT_RUN keys in registers, by Batcher's bitonic network ("Sorting networks and their
// applications", 1968).
//
// A lane holds eight keys, and a run gets a team of as few lanes as hold it, a power of two. The network moves each key
// together with its place in the run, which breaks ties, so the sort is stable. The two nearly always fit in one word
// of 32 bits, and a comparator is then a minimum and a maximum.
#pragma once

#include "device/kernel.hpp"
#include "ops/convert/sort/tuning.h"

namespace lc {

constexpr int log_keys_in_lane = 3, keys_in_lane = 1 << log_keys_in_lane;
static_assert(LC_SERIAL_BLOCKS || LC_SORT_RUN <= keys_in_lane * min_wave_size, "a team must lie within a wave");

// A run of a tile. Its team's first lane is at a multiple of the team's size in the wave.
struct run_of_keys {
    uint16_t start, length;

    LC_FN int log_lanes() const { return highest_bit(uint32_t(max(length - 1, 0) >> log_keys_in_lane)) + 1; }
};

struct narrow_key {
    uint32_t word;

    template <class K> static LC_FN narrow_key of(K key, int place, int bits) {
        return {uint32_t(key) << bits | place};
    }
    static LC_FN narrow_key past_all() { return {~0U}; }
    LC_FN int place(int bits) const { return int(word & ((1U << bits) - 1)); }
    LC_FN narrow_key lesser_or_greater(narrow_key other, bool lesser) const {
        return {lesser ? min(word, other.word) : max(word, other.word)};
    }
};

template <class K> struct wide_key {
    K key;
    int from;

    static LC_FN wide_key of(K key, int place, int) { return {key, place}; }
    static LC_FN wide_key past_all() { return {~K(0), LC_SORT_RUN}; }
    LC_FN int place(int) const { return from; }
    LC_FN wide_key lesser_or_greater(wide_key other, bool lesser) const {
        const bool keeps = (key < other.key || (key == other.key && from < other.from)) == lesser;
        return {keeps ? key : other.key, keeps ? from : other.from};
    }
};

// Key k of a team's lane l is number 8 * l + k of the run.
template <class Key> struct key_network {
    Key key[keys_in_lane];

    // Compares each key of the lane with the one whose number differs in these bits.
    template <int Bits> LC_FN void order_in_lane() {
        LC_UNROLL
        for (int k = 0; k < keys_in_lane; ++k) {
            if ((k ^ Bits) < k) continue;
            const Key first = key[k], second = key[k ^ Bits];
            key[k] = first.lesser_or_greater(second, true);
            key[k ^ Bits] = first.lesser_or_greater(second, false);
        }
    }

    // The whole wave must call this. Its teams may differ in size.
    LC_FN void sort(int lanes) {
        // Two sorted halves merge by comparing the first with the second backwards, and then at halving distances.
        order_in_lane<1>();
        order_in_lane<3>();
        order_in_lane<1>();
        order_in_lane<7>();
        order_in_lane<2>();
        order_in_lane<1>();
        // The same across lanes. A team that is done compares its keys with themselves, or finds them in order.
        LC_NO_UNROLL
        for (int half = 1; wave::any(half < lanes); half *= 2) {
            const bool merges = half < lanes;
            Key other[keys_in_lane];
            LC_UNROLL
            for (int k = 0; k < keys_in_lane; ++k)
                other[k] = wave::shuffle_xor(key[keys_in_lane - 1 - k], 2 * half - 1);
            LC_UNROLL
            for (int k = 0; k < keys_in_lane; ++k)
                if (merges) key[k] = key[k].lesser_or_greater(other[k], !(wave::lane() & half));
            LC_NO_UNROLL
            for (int apart = half / 2; apart > 0; apart /= 2) {
                const int partner = wave::lane() ^ (merges ? apart : 0);
                LC_UNROLL
                for (Key &own : key) own = own.lesser_or_greater(wave::shuffle(own, partner), !(wave::lane() & apart));
            }
            order_in_lane<4>();
            order_in_lane<2>();
            order_in_lane<1>();
        }
    }
};

// Sets source[k], for each place k of the run, to the place of the key that belongs there. Both arrays are the tile's,
// in shared memory. The whole wave must call this; a lane without a run passes an empty one.
template <class K> LC_FN void sort_run(run_of_keys run, const K *keys, uint16_t *source) {
    const int log_lanes = run.log_lanes(), bits = log_lanes + log_keys_in_lane;
    const int lane = wave::lane() & ((1 << log_lanes) - 1);
    // Keys may enter the network in any order, so neighbouring lanes read neighbours.
    const auto place_of = [&](int k) { return (k << log_lanes) + lane; };
    K loaded[keys_in_lane], all_bits = 0;
    LC_UNROLL
    for (int k = 0; k < keys_in_lane; ++k) {
        loaded[k] = place_of(k) < run.length ? keys[run.start + place_of(k)] : 0;
        all_bits |= loaded[k];
    }
    const auto sort_as = [&](auto past_all) {
        key_network<decltype(past_all)> network;
        LC_UNROLL
        for (int k = 0; k < keys_in_lane; ++k)
            network.key[k] = place_of(k) < run.length ? past_all.of(loaded[k], place_of(k), bits) : past_all;
        network.sort(1 << log_lanes);
        const int first = lane * keys_in_lane;
        LC_UNROLL
        for (int k = 0; k < keys_in_lane; ++k)
            if (first + k < run.length)
                source[run.start + first + k] = uint16_t(run.start + network.key[k].place(bits));
    };
    if (wave::any(all_bits >> (32 - bits) != 0))
        sort_as(wide_key<K>::past_all());
    else
        sort_as(narrow_key::past_all());
}

} // namespace lc
