// The shared memory of a block of the radix transpose (radix.hip), and the steps that sort a tile in it by one digit.
// The whole block must call each step.
#pragma once

#include "ops/convert/transpose/radix_pass.hpp"

namespace lc {

// The size of a radix_tile, for host code, to which the family is a variable.
template <class O> LC_HOST_FN constexpr size_t radix_tile_bytes(lc_family family, int lanes, int threads) {
    constexpr int digits = radix_pass::digits;
    const int waves = threads / lanes, peer_words = LC_RADIX_VOTES(family) ? 2 : waves * digits * ((lanes + 31) / 32);
    const size_t bytes = 16 * threads * LC_RADIX_ITEMS(family) + 4 * peer_words + 2 * waves * digits +
                         (2 * digits + digits / lanes) * sizeof(O);
    return (bytes + 15) / 16 * 16;
}

// O is the type of the result's offsets. The block has `Threads` threads, each with `items` entries of a tile.
template <class O, int Threads> struct radix_tile {
    static constexpr int items = LC_RADIX_ITEMS(this_family), size = Threads * items;
    static constexpr int digits = radix_pass::digits, waves = Threads / wave::size;
    static constexpr bool votes = LC_RADIX_VOTES(this_family);
    struct alignas(16) entry {
        uint32_t key, low_row;
        uint64_t payload;
    };

    entry sorted[size];
    // Unless lanes vote, a mask for each wave and digit, zero between uses.
    lane_mask peers[votes ? 8 / sizeof(lane_mask) : waves * digits];
    // How many of a wave's entries have a digit. After place_digits, where the first of them goes in `sorted`.
    uint16_t counts[waves][digits];
    O next[digits];                   // Where the chunk's next entry with a digit goes in the output.
    O shift[digits];                  // sorted[k] goes to shift[its digit] + k. Also scan_digits' scratch.
    O wave_sums[digits / wave::size]; // For scan_digits.

    // An exclusive scan: calls use(d, the sum of count(e) over the digits e before d), in the thread that called
    // count(d). It ends with a barrier.
    template <class Count, class Use> LC_FN void scan_digits(const radix_pass &p, Count count, Use use) {
        const int end = int(p.digit_mask | (wave::size - 1)) + 1; // Rounded up to whole waves.
        LC_NO_UNROLL
        for (int d = thread_id(); d < end; d += Threads) {
            const O own = d <= int(p.digit_mask) ? count(d) : 0, through = wave::inclusive_scan(own);
            shift[d] = through - own;
            if (wave::lane() == wave::size - 1) wave_sums[d / wave::size] = through;
        }
        barrier();
        LC_NO_UNROLL
        for (int d = thread_id(); d <= int(p.digit_mask); d += Threads) {
            O before = shift[d];
            LC_UNROLL
            for (int w = 0; w < digits / wave::size - 1; ++w) before += w < d / wave::size ? wave_sums[w] : 0;
            use(d, before);
        }
        barrier();
    }

    // Records that at least `offset` entries lie before a column. complete_offsets makes the offsets from these bounds.
    static LC_FN void raise_offset(const radix_pass &p, uint32_t column, O offset) {
        if (column <= uint32_t(p.t.rows)) atomic_max(static_cast<O *>(p.t.ptr.data) + column, offset);
    }

    // Sets `next`: the chunk's entries with a digit follow all with smaller digits, and those of earlier chunks with
    // the same. In the last pass, block 0 also gives the first column of each digit its offset.
    LC_FN void start_chunk(const radix_pass &p) {
        constexpr int in_group = radix_pass::chunks_in_group;
        const int own_group = block_id() / in_group;
        const bool starts_offsets = p.is_last && block_id() == 0;
        if constexpr (!votes)
            for (int k : block_items(0, waves * digits)) peers[k] = 0;
        const auto total = [&](int d) {
            O before = 0, all = 0;
            for (int g = 0; g < ceil_div(grid_blocks(), in_group); ++g) {
                if (g == own_group) before = all;
                all += p.group_counts[g * digits + d];
            }
            for (int c = own_group * in_group; c < block_id(); ++c) before += p.chunk_counts[c * digits + d];
            next[d] = before;
            return all;
        };
        scan_digits(p, total, [&](int d, O start) {
            next[d] += start;
            if (starts_offsets) raise_offset(p, d << (p.digit_shift - p.column_shift), start);
        });
        if (starts_offsets && thread_id() == 0) raise_offset(p, uint32_t(p.t.rows), O(p.entries()));
    }

    // How many of the wave's entries before this one have its digit: those of earlier calls, and of lower lanes.
    // Lanes with the same digit are peers. They find each other by a vote on each bit, or by setting their bits in one
    // mask; both are portable forms of CUDA's match_any.
    LC_FN int rank_in_wave(int digit) {
        lane_mask &mask = peers[votes ? 0 : wave::id() * digits + digit];
        uint16_t &count = counts[wave::id()][digit];
        lane_mask alike = ~lane_mask(0);
        if constexpr (votes) {
            LC_UNROLL
            for (int bit = 1; bit < digits; bit *= 2) {
                const lane_mask with_bit = wave::ballot(digit & bit);
                alike &= digit & bit ? with_bit : ~with_bit;
            }
            wave::sync();
        } else {
            atomic_or<scope::block>(&mask, lane_mask(1) << wave::lane());
            wave::sync();
            alike = mask;
        }
        const int rank = count + wave::rank(alike);
        wave::sync();
        const bool is_highest_peer = alike >> wave::lane() == 1;
        if (is_highest_peer) {
            count = uint16_t(rank + 1);
            if (!votes) mask = 0;
        }
        wave::sync();
        return rank;
    }

    // Turns `counts` into places in `sorted`, by digit and then by wave. Sets `shift`, and moves `next` past the tile.
    LC_FN void place_digits(const radix_pass &p) {
        const auto total = [&](int d) {
            int sum = 0;
            LC_UNROLL
            for (int w = 0; w < waves; ++w) sum += counts[w][d];
            return sum;
        };
        scan_digits(p, total, [&](int d, O first) {
            int place = int(first), count = counts[0][d];
            LC_UNROLL
            for (int w = 0; w < waves; ++w) {
                const int after = place + count;
                if (w + 1 < waves) count = counts[w + 1][d];
                counts[w][d] = uint16_t(place);
                place = after;
            }
            LC_ASSERT(d < int(p.digit_mask) || place == size);
            shift[d] = next[d] - first;
            next[d] += place - first;
        });
    }

    // Writes the first `count` entries of `sorted`. IsLast is p.is_last. What happens to the payloads is decided here,
    // outside the loop.
    template <bool IsLast> LC_FN void write(const radix_pass &p, int count) const {
        const bool fetches_values = IsLast && p.carries_positions;
        if (fetches_values || p.to.payload.bytes == 0)
            return write_with<IsLast>(p, count, [&](int64_t to, uint64_t position) {
                if (fetches_values) p.t.take(to, int64_t(position));
            });
        p.to.payload.as_typed([&](auto *payloads) {
            write_with<IsLast>(p, count, [&](auto to, uint64_t payload) {
                payloads[to] = std::decay_t<decltype(*payloads)>(payload);
            });
        });
    }

  private:
    template <bool IsLast, class PutPayload>
    LC_FN void write_with(const radix_pass &p, int count, PutPayload put_payload) const {
        LC_UNROLL_BY(LC_RADIX_WRITES)
        for (int k = thread_id(); k < count; k += Threads) {
            const entry e = sorted[k];
            const auto to = std::make_unsigned_t<O>(shift[p.digit_of(e.key)] + k);
            LC_ASSERT(k == 0 || p.digit_of(sorted[k - 1].key) <= p.digit_of(e.key));
            LC_ASSERT(int64_t(to) < p.entries());
            put_payload(to, e.payload);
            if constexpr (IsLast) {
                // A's row becomes the result's column.
                const uint32_t column = p.column_of(e.key), high_row = e.key - (column << p.column_shift);
                p.t.col.set(int64_t(to), (uint32_t(uint64_t(high_row) << p.low_row_bits) | e.low_row) + p.t.base);
                // The tile is now sorted by whole columns. The last entry of each bounds the next column's offset.
                const uint32_t next_key = k + 1 < count ? sorted[k + 1].key : ~e.key;
                LC_ASSERT(k + 1 == count || p.column_of(next_key) >= column);
                if (p.column_of(next_key) != column) raise_offset(p, column + 1, O(to + 1));
            } else {
                static_cast<uint32_t *>(p.to.key.data)[to] = e.key;
                if (p.low_row_bits == 16) static_cast<uint16_t *>(p.to.low_row.data)[to] = uint16_t(e.low_row);
                if (p.low_row_bits == 32) static_cast<uint32_t *>(p.to.low_row.data)[to] = e.low_row;
            }
        }
    }
};

} // namespace lc
