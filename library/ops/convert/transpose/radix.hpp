// A pass of a stable radix sort that moves whole entries by one digit of their columns. The sort of device/sort.h
// cannot serve: it moves pairs, which leaves the values to a scattered gather, and the device cannot call it off.
//
// Each block has one chunk of the entries. A first kernel counts the chunk's digits. The second adds up the counts of
// the earlier chunks, and then sorts a tile at a time on chip, so that the entries of a digit are written together.
#pragma once

#include "device/hints.hpp"
#include "ops/convert/transpose/tuning.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

// Where a transpose goes.
struct transposed : offsets {
    indices col, source;
    mover values;

    transposed(const lc_csr &a, const lc_csr &t, lc_indices positions)
        : offsets(t), col(t.col), source(positions), values(a.type, a.val, t.val) {}

    // Gives entry k whatever belongs to the source's entry `from`.
    LC_FN void take(int64_t k, int64_t from) const {
        if (source.data) source.set(k, from);
        values.move(k, from);
    }
};

// Unsigned numbers of 1, 2, 4 or 8 bytes. With 0 bytes there is no array.
struct sized_array {
    void *data;
    int bytes;

    template <class Use> LC_FN void as_typed(Use use) const {
        if (bytes == 8) use(static_cast<uint64_t *>(data));
        if (bytes == 4) use(static_cast<uint32_t *>(data));
        if (bytes == 2) use(static_cast<uint16_t *>(data));
        if (bytes == 1) use(static_cast<uint8_t *>(data));
    }
    // Reads every Step-th number from `first` on, as far as they are among the next `count`.
    template <int Step, class T, int N> LC_FN void read(int64_t first, int count, T (&to)[N]) const {
        as_typed([&](auto *array) {
            const auto *from = precomputed(array + first);
            LC_UNROLL
            for (int n = 0; n < N; ++n)
                if (n * Step < count) to[n] = T(load_constant(from + n * Step));
        });
    }
};

// Between passes, an entry's head has its column in the highest bits. The tail has the low bits of its row, and the
// head any others. Its word is its value or its position. In the source, head and tail are the column and the row.
struct entry_arrays {
    sized_array head, tail, word;
};

struct radix_pass {
    static constexpr int digits = 1 << LC_RADIX_BITS, chunks_in_group = 16;
    static constexpr int most_chunks = 1024;

    offsets a;
    transposed t;
    entry_arrays from, to;
    const uint32_t *is_needed;             // Null for always.
    uint32_t *chunk_counts, *group_counts; // Of each digit. Those of the groups start as zeros.
    int64_t chunk;
    int column_shift, tail_bits, shift; // In a head, the column starts at the first, and the digit at the last.
    uint32_t mask;
    bool is_first, is_last, by_position;

    LC_FN bool is_called_off() const { return is_needed && !*is_needed; }
    LC_FN int64_t entries() const { return a.begin(a.rows) - a.begin(0); }
    LC_FN int digit_of(uint32_t head) const { return int(head >> shift & mask); }
    LC_FN uint32_t column_of(uint32_t head) const { return head >> column_shift; }
    LC_FN uint32_t head_of(uint32_t stored) const { return is_first ? (stored - a.base) << column_shift : stored; }

    // This block's places in `from`.
    LC_FN range<int64_t> tiles(int tile) const {
        const int64_t origin = is_first ? a.begin(0) : 0;
        return {origin + block_id() * chunk, origin + min((block_id() + 1) * chunk, entries()), tile};
    }
};

// The first pass also clears the offsets, and moves the rows if they lie where it is going to write.
template <int Threads, int Items>
static __global__ void __launch_bounds__(Threads) count_digits(radix_pass p, void *rows) {
    auto &counts = shared<pack<uint32_t, radix_pass::digits>>();
    wait_for_previous_kernel();
    let_next_kernel_start();
    if (p.is_called_off()) return;
    for (int d : block_items(0, radix_pass::digits)) counts[d] = 0;
    barrier();
    const range<int64_t> tiles = p.tiles(2 * Threads * Items);
    for (int64_t origin : tiles) {
        const int left = int(min(tiles.last - origin, tiles.step)) - thread_id();
        uint32_t head[2 * Items] = {};
        p.from.head.read<Threads>(origin + thread_id(), left, head);
        LC_UNROLL
        for (int n = 0; n < 2 * Items; ++n)
            if (n * Threads < left) atomic_add<scope::block>(&counts[p.digit_of(p.head_of(head[n]))], 1);
        if (!rows) continue;
        sized_array{rows, 4}.read<Threads>(origin + thread_id(), left, head);
        LC_UNROLL
        for (int n = 0; n < 2 * Items; ++n)
            if (n * Threads < left)
                static_cast<uint32_t *>(p.from.tail.data)[origin + thread_id() + n * Threads] = head[n];
    }
    barrier();
    for (int d : block_items(0, int(p.mask) + 1)) {
        p.chunk_counts[block_id() * radix_pass::digits + d] = counts[d];
        atomic_add(p.group_counts + block_id() / radix_pass::chunks_in_group * radix_pass::digits + d, counts[d]);
    }
    if (p.is_first)
        for (int64_t j : grid_items(p.t.rows + 1)) p.t.ptr.set(j, 0);
}

// O is the type of the result's offsets.
template <class O, int Threads, int Items> struct radix_tile {
    static constexpr int size = Threads * Items, digits = radix_pass::digits;
    struct alignas(16) entry {
        uint32_t head, tail;
        uint64_t word;
    };

    entry sorted[size];
    uint32_t votes[Threads / min_wave_size * digits]; // For each wave and digit, a lane_mask that is zero between uses.
    uint16_t counts[Threads / min_wave_size][digits];
    O next[digits], shift[digits]; // A digit's next place in the result; that, less its place in `sorted`.
    O sums[digits / min_wave_size];

    // Calls use(d, the sum of count(e) over the digits e before d).
    template <class Count, class Use> LC_FN void scan_digits(const radix_pass &p, Count count, Use use) {
        const int end = int(p.mask | (wave::size - 1)) + 1;
        LC_NO_UNROLL
        for (int d = thread_id(); d < end; d += Threads) {
            const O own = d <= int(p.mask) ? count(d) : 0, through = wave::inclusive_scan(own);
            shift[d] = through - own;
            if (wave::lane() == wave::size - 1) sums[d / wave::size] = through;
        }
        barrier();
        LC_NO_UNROLL
        for (int d = thread_id(); d <= int(p.mask); d += Threads) {
            O before = shift[d];
            LC_UNROLL
            for (int w = 0; w < digits / wave::size - 1; ++w) before += w < d / wave::size ? sums[w] : 0;
            use(d, before);
        }
        barrier();
    }

    static LC_FN void raise_offset(const radix_pass &p, uint32_t column, O offset) {
        if (column <= uint32_t(p.t.rows)) atomic_max(static_cast<O *>(p.t.ptr.data) + column, offset);
    }

    // In the last pass it also gives the first column of each digit its offset.
    LC_FN void start_chunk(const radix_pass &p) {
        constexpr int in_group = radix_pass::chunks_in_group;
        const int own_group = block_id() / in_group;
        const bool starts_offsets = p.is_last && block_id() == 0;
        for (int k : block_items(0, Threads / min_wave_size * digits)) votes[k] = 0;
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
            if (starts_offsets) raise_offset(p, d << (p.shift - p.column_shift), start);
        });
        if (starts_offsets && thread_id() == 0) raise_offset(p, uint32_t(p.t.rows), O(p.entries()));
    }

    // How many of the wave's entries so far have this digit.
    LC_FN int rank_in_wave(int digit) {
        lane_mask &vote = reinterpret_cast<lane_mask *>(votes)[wave::id() * digits + digit];
        uint16_t &count = counts[wave::id()][digit];
        atomic_or<scope::block>(&vote, lane_mask(1) << wave::lane());
        wave::sync();
        const lane_mask alike = vote;
        const int rank = count + wave::rank(alike);
        wave::sync();
        if (alike >> wave::lane() == 1) count = uint16_t(rank + 1), vote = 0;
        wave::sync();
        return rank;
    }

    // Turns each wave's counts into its places in `sorted`.
    LC_FN void place_digits(const radix_pass &p) {
        constexpr int waves = Threads / wave::size;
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
            shift[d] = next[d] - first;
            next[d] += place - first;
        });
    }

    // In the last pass a tile is sorted by whole columns, so it shows where each ends.
    template <bool Last, class PutWord> LC_FN void write(const radix_pass &p, int count, PutWord put_word) const {
        LC_NO_UNROLL
        for (int k = thread_id(); k < count; k += Threads) {
            const entry e = sorted[k];
            const auto to = std::make_unsigned_t<O>(shift[p.digit_of(e.head)] + k);
            put_word(to, e.word);
            if constexpr (Last) {
                const uint32_t column = p.column_of(e.head), high = e.head - (column << p.column_shift);
                p.t.col.set(int64_t(to), (uint32_t(uint64_t(high) << p.tail_bits) | e.tail) + p.t.base);
                const uint32_t next_head = k + 1 < count ? sorted[k + 1].head : ~e.head;
                if (p.column_of(next_head) != column) raise_offset(p, column + 1, O(to + 1));
            } else {
                static_cast<uint32_t *>(p.to.head.data)[to] = e.head;
                if (p.tail_bits == 16) static_cast<uint16_t *>(p.to.tail.data)[to] = uint16_t(e.tail);
                if (p.tail_bits == 32) static_cast<uint32_t *>(p.to.tail.data)[to] = e.tail;
            }
        }
    }

    template <bool Last> LC_FN void write(const radix_pass &p, int count) const {
        const bool takes = Last && p.by_position;
        if (takes || p.to.word.bytes == 0)
            return write<Last>(p, count, [&](int64_t to, uint64_t word) {
                if (takes) p.t.take(to, int64_t(word));
            });
        p.to.word.as_typed([&](auto *words) {
            write<Last>(p, count, [&](auto to, uint64_t word) { words[to] = std::decay_t<decltype(*words)>(word); });
        });
    }
};

template <class O, int Threads, int Items, int Resident>
static __global__ void __launch_bounds__(Threads, Resident) move_by_digit(radix_pass p) {
    using tile = radix_tile<O, Threads, Items>;
    tile &on_chip = *dynamic_shared<tile>();
    wait_for_previous_kernel();
    let_next_kernel_start();
    if (p.is_called_off()) return;
    const range<int64_t> tiles = p.tiles(tile::size);
    const int own = wave::id() * wave::size * Items + wave::lane(); // A wave has neighbouring entries.
    uint32_t head[Items] = {}, tail[Items] = {};
    uint64_t word[Items] = {};
    const auto size_at = [&](int64_t origin) { return int(min(tiles.last - origin, tile::size)); };
    const auto read = [&](int64_t origin) {
        if (origin >= tiles.last) return;
        p.from.head.read<wave::size>(origin + own, size_at(origin) - own, head);
        p.from.tail.read<wave::size>(origin + own, size_at(origin) - own, tail);
        p.from.word.read<wave::size>(origin + own, size_at(origin) - own, word);
    };
    read(tiles.first);
    on_chip.start_chunk(p);
    LC_NO_UNROLL
    for (int64_t origin : tiles) {
        const int size = size_at(origin);
        LC_UNROLL
        for (int d = 0; d < tile::digits; d += wave::size) on_chip.counts[wave::id()][d + wave::lane()] = 0;
        if (p.is_first) {
            LC_UNROLL
            for (int n = 0; n < Items; ++n) {
                tail[n] -= p.a.base;
                head[n] = p.head_of(head[n]) | uint32_t(uint64_t(tail[n]) >> p.tail_bits);
            }
        }
        if (p.is_first && p.by_position) {
            LC_UNROLL
            for (int n = 0; n < Items; ++n) word[n] = origin + own + n * wave::size;
        }
        int rank[Items];
        LC_UNROLL
        for (int n = 0; n < Items; ++n) {
            if (n * wave::size >= size - own) head[n] = ~0U; // It sorts last.
            rank[n] = on_chip.rank_in_wave(p.digit_of(head[n]));
        }
        barrier();
        on_chip.place_digits(p);
        LC_UNROLL
        for (int n = 0; n < Items; ++n) rank[n] += on_chip.counts[wave::id()][p.digit_of(head[n])];
        LC_UNROLL
        for (int n = 0; n < Items; ++n) on_chip.sorted[rank[n]] = {head[n], tail[n], word[n]};
        read(origin + tile::size);
        barrier();
        if (p.is_last)
            on_chip.template write<true>(p, size);
        else
            on_chip.template write<false>(p, size);
    }
}

// The last pass has left the offset after each column that has entries, and the first of each of its digits. A block
// fills in the others among 2^bits, which are whole digits.
template <class O> static __global__ void complete_offsets(radix_pass p, int bits) {
    constexpr int each = 8;
    wait_for_previous_kernel();
    if (p.is_called_off()) return;
    const int64_t end = min(int64_t(block_id() + 1) << bits, p.t.rows + 1);
    O *ptr = static_cast<O *>(p.t.ptr.data), earlier = 0;
    for (int64_t first = int64_t(block_id()) << bits; first < end; first += each * block_threads()) {
        const int64_t own = first + each * thread_id();
        O offset[each], most = 0;
        LC_UNROLL
        for (int n = 0; n < each; ++n) offset[n] = most = max(most, own + n < end ? ptr[own + n] : 0);
        const scanned<O> seen = block_scan(shared<block_storage<O>>(), most, maximum{});
        LC_UNROLL
        for (int n = 0; n < each; ++n)
            if (own + n < end) ptr[own + n] = max(max(earlier, seen.before), offset[n]) + p.t.base;
        earlier = max(earlier, seen.total);
    }
}

} // namespace lc
