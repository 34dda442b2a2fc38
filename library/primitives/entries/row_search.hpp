// Finds the rows of a run of neighbouring entries of a compressed matrix, with no analysis and no memory.
//
// A wave searches once for the row of the run's first entry. From then on its lanes hold a window: the ends of the next
// rows, one each. An entry finds its row in the window by shuffles, and goes to memory only if it lies beyond it.
#pragma once

#include "core/views.hpp"

namespace lc {

// Offsets that count from the matrix's first entry. I is unsigned, and holds the numbers of entries and rows. With 32
// bits only the low word of an offset is read, since the differences are right even where the offsets have more.
template <class I> struct near_offsets {
    indices ptr;
    I rows;
    I origin;            // The first offset as it is stored.
    int64_t first_entry; // The same without the base.

    // Unless the offsets `exist`, nothing is read, and only `rows` and `first_entry` may be used.
    LC_FN explicit near_offsets(const offsets &a, bool exist = true)
        : ptr(a.ptr), rows(I(a.rows)), first_entry(exist ? a.begin(0) : 0) {
        origin = I(first_entry + a.base);
    }

    LC_FN I stored(I row) const { return sizeof(I) == 4 ? I(ptr.low_word(row)) : I(ptr[int64_t(row)]); }
    LC_FN I begin(I row) const { return stored(row) - origin; }
    // For a row past the matrix, that of the last row.
    LC_FN I end(I row) const { return begin(min(row + 1, rows)); }

    // The first row for which holds(row), or `rows`. Once true, `holds` must stay true. A whole group searches, and
    // each round settles as many bits of the answer as number its lanes. So the rows that it tries first are the same
    // in every search, and stay in the cache. It may stop less than 2^log_short rows short, if that saves a round.
    template <class Group, class Predicate> LC_FN I first_row_where(Predicate holds, int log_short = 0) const {
        if constexpr (Group::size == 1) {
            return first_where(0, rows, holds);
        } else {
            const int log_lanes = highest_bit(uint32_t(Group::size));
            I low = 0;
            LC_NO_UNROLL
            for (int shift = max(highest_bit(rows) + 1 - log_lanes, 0);; shift = max(shift - log_lanes, 0)) {
                const I at = low + (I(Group::lane() + 1) << shift) - 1;
                low += I(count_bits(Group::ballot(at < rows && !holds(at)))) << shift;
                if (shift <= log_short) return low;
            }
        }
    }
};

// How many lanes but the last have an `end` of at most k: a binary search through the wave, whose ends must rise. Each
// lane has its own k. The whole wave must call this.
template <class I> LC_FN int lanes_ending_by(I end, I k) {
    int passed = 0;
    LC_UNROLL
    for (int step = wave::size / 2; step > 0; step /= 2)
        if (wave::shuffle(end, passed + step - 1) <= k) passed += step;
    return passed;
}

// The row of entry k, which is `low` or later, by an exponential search. Its cost follows the distance, and a lane may
// call it alone. `ptr` has an end() like that of near_offsets, and k is below the last row's.
template <class Offsets, class I, class Row> LC_FN Row row_from(const Offsets &ptr, I k, Row low) {
    Row step = 1;
    for (; ptr.end(low + step - 1) <= k; step *= 2) low += step;
    return first_where(low, low + step - 1, [&](Row row) { return ptr.end(row) > k; });
}

// The same through the window at `top`, for which lane i brings the `end` of row top + i. The whole wave must call
// this.
template <class Offsets, class I, class Row> LC_FN Row row_of_entry(const Offsets &ptr, I k, Row top, I end) {
    const int passed = lanes_ending_by(end, k);
    if (wave::shuffle(end, wave::size - 1) > k) return top + passed;
    return row_from(ptr, k, Row(top + wave::size));
}

} // namespace lc
