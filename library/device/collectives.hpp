// Operations that a group of lanes, or a whole block, does together. Every member must reach them.
// They combine values in a fixed order, so their results repeat bit for bit.
#pragma once

#include "device/numbers.hpp"

namespace lc {

struct plus {
    template <class T> LC_FN T operator()(T a, T b) const { return a + b; }
};
struct minimum {
    template <class T> LC_FN T operator()(T a, T b) const { return min(a, b); }
};
struct maximum {
    template <class T> LC_FN T operator()(T a, T b) const { return max(a, b); }
};

// The same value, for a compiler that cannot see that all lanes of the wave have it. AMD's then keeps it, and what
// follows from it, in scalar registers, and branches on it without masking lanes.
LC_FN int same_in_wave(int value) { return target::same_in_wave(value); }

// `Lanes` neighbouring threads, a power of two, or the whole wave if that is smaller: use `size`, not `Lanes`.
template <int Lanes> struct group {
    static constexpr int size = Lanes < wave_size ? Lanes : wave_size;

    static LC_FN int lane() { return thread_id() & (size - 1); }
    // This group's number in its block, and how many the block has.
    static LC_FN int id() {
        const int number = int(unsigned(thread_id()) / size);
        return size == wave_size ? same_in_wave(number) : number;
    }
    static LC_FN int count() { return int(unsigned(block_threads()) / size); }

    // A barrier for the group, which also orders its accesses to memory.
    static LC_FN void sync() {
        if constexpr (size > 1) target::sync<size>();
    }

    // A lane that has no partner `by` lanes away keeps its own value.
    template <class T> static LC_FN T shuffle(T value, int from) {
        return by_word(value, [=](uint32_t word) { return target::shuffle<size>(word, from); });
    }
    template <class T> static LC_FN T shuffle_up(T value, int by) {
        return by_word(value, [=](uint32_t word) { return target::shuffle_up<size>(word, by); });
    }
    template <class T> static LC_FN T shuffle_down(T value, int by) {
        return by_word(value, [=](uint32_t word) { return target::shuffle_down<size>(word, by); });
    }
    template <class T> static LC_FN T shuffle_xor(T value, int bits) {
        return by_word(value, [=](uint32_t word) { return target::shuffle_xor<size>(word, bits); });
    }

    // Bit k is the vote of the group's lane k.
    static LC_FN lane_mask ballot(bool vote) {
        if constexpr (size == 1)
            return vote;
        else
            return target::ballot<size>(vote);
    }
    static LC_FN bool any(bool vote) { return ballot(vote) != 0; }
    static LC_FN bool all(bool vote) { return !any(!vote); }
    // How many of the lanes in `votes` come before this one.
    static LC_FN int rank(lane_mask votes) { return count_bits(lane_mask(votes & ((lane_mask(1) << lane()) - 1))); }

    // Every lane gets the result. With a smaller `width`, each run of that many lanes is reduced apart.
    template <class T, class Combine> static LC_FN T reduce(T value, Combine combine, int width = size) {
        LC_UNROLL
        for (int bits = size / 2; bits > 0; bits /= 2)
            if (bits < width) value = combine(value, shuffle_xor(value, bits));
        return value;
    }
    template <class T> static LC_FN T sum(T value, int width = size) { return reduce(value, plus{}, width); }

    template <class T, class Combine = plus> static LC_FN T inclusive_scan(T value, Combine combine = {}) {
        return scan(value, combine, lane());
    }

    // The segmented reduction: sums from the nearest lane, at or before this one, that starts a segment.
    template <class T> static LC_FN T segmented_sum(T value, bool starts_segment) {
        const lane_mask starts = ballot(starts_segment) & ((lane_mask(2) << lane()) - 1);
        return scan(value, plus{}, lane() - max(highest_bit(starts), 0));
    }

  private:
    template <int> friend struct group;

    // Combines the `reach` lanes before this one, and its own. Within a row, as far as shuffles are cheap, the distance
    // doubles at each step. A wider group scans its halves, and the upper one takes in the lower one's last value.
    template <class T, class Combine> static LC_FN T scan(T value, Combine combine, int reach) {
        if constexpr (size <= target::row_lanes) {
            LC_UNROLL
            for (int by = 1; by < size; by *= 2) {
                const T before = shuffle_up(value, by);
                if (reach >= by) value = combine(before, value);
            }
        } else {
            using half = group<size / 2>;
            value = half::scan(value, combine, min(reach, half::lane()));
            const T before = by_word(value, [](uint32_t word) { return target::last_of_lower_half<half::size>(word); });
            if (reach > half::lane()) value = combine(before, value);
        }
        return value;
    }

    template <class T, class Move> static LC_FN T by_word(T value, [[maybe_unused]] Move move) {
        if constexpr (size > 1) {
            uint32_t word[(sizeof(T) + 3) / 4] = {};
            __builtin_memcpy(word, &value, sizeof value);
            LC_UNROLL
            for (uint32_t &part : word) part = move(part);
            __builtin_memcpy(static_cast<void *>(&value), word, sizeof value);
        }
        return value;
    }
};

using wave = group<64>;

// Shared storage for the block's collectives. Each ends with a barrier, so it can be used again at once.
template <class T> struct block_storage { T of_wave[LC_SERIAL_BLOCKS ? 1 : 1024 / min_wave_size]; };

// Every thread gets the result.
template <class T, class Combine = plus>
LC_FN T block_reduce(block_storage<T> &storage, T value, Combine combine = {}) {
    value = wave::reduce(value, combine);
    if (wave::lane() == 0) storage.of_wave[wave::id()] = value;
    barrier();
    value = storage.of_wave[0];
    for (int w = 1; w < wave::count(); ++w) value = combine(value, storage.of_wave[w]);
    barrier();
    return value;
}

template <class T> struct scanned {
    T before, total; // Over the earlier threads, and over all.
};

template <class T, class Combine = plus>
LC_FN scanned<T> block_scan(block_storage<T> &storage, T value, Combine combine = {}, same<T> identity = {}) {
    const T through = wave::inclusive_scan(value, combine), in_wave = wave::shuffle_up(through, 1);
    if (wave::lane() == wave::size - 1) storage.of_wave[wave::id()] = through;
    barrier();
    scanned<T> result{identity, identity};
    for (int w = 0; w < wave::count(); ++w) {
        if (w == wave::id()) result.before = result.total;
        result.total = combine(result.total, storage.of_wave[w]);
    }
    if (wave::lane() > 0) result.before = combine(result.before, in_wave);
    barrier();
    return result;
}

} // namespace lc
