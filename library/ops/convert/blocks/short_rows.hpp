// CSR to blocks where every block row is short: a wave converts one on chip.
//
// The number of a block row's entries that lie left of a block is the same for all entries of that block, and differs
// between blocks. So each entry sets the bit of that number, and the set bits stand for the blocks, in order.
#pragma once

#include "ops/convert/blocks/tuning.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

// Calls use(N, k) for the entries k, k + wave::size... of this lane, N of them, of which some may lie past `size`.
// A longer block row has several in flight, as few waves may be there to hide the waits.
template <class Use> LC_FN void in_batches(int size, Use use) {
    constexpr int several = LC_SERIAL_BLOCKS ? 1 : 4;
    int first = 0;
    for (; size - first > 2 * wave::size; first += several * wave::size)
        use(std::integral_constant<int, several>{}, first + wave::lane());
    for (int k : lane_items<wave>(first, size)) use(std::integral_constant<int, 1>{}, k);
}

struct short_block_row {
    static constexpr int capacity = LC_BLOCK_ROW_ENTRIES;
    uint32_t column[capacity]; // Of each entry's block.
    uint32_t bits[capacity / 32];
    int start[LC_BLOCK_ROW_HEIGHT + 1];
    uint16_t bit[capacity];

    static LC_FN short_block_row &of_wave() {
        struct storage {
            short_block_row of[LC_THREADS / min_wave_size];
        };
        return shared<storage>().of[wave::id()];
    }

    template <int N> LC_FN void set_bits(int first, int size, int height) {
        uint32_t own[N];
        int left[N] = {};
        LC_UNROLL
        for (int n = 0; n < N; ++n) own[n] = column[min(first + n * wave::size, size - 1)];
        for (int i = 0; i < height; ++i) {
            const uint32_t *row = column + start[i];
            const int entries = start[i + 1] - start[i];
            int below[N] = {};
            for (int step = entries ? 1 << highest_bit(uint32_t(entries)) : 0; step > 0; step >>= 1) {
                LC_UNROLL
                for (int n = 0; n < N; ++n)
                    if (const int next = min(below[n] + step, entries); row[next - 1] < own[n]) below[n] = next;
            }
            LC_UNROLL
            for (int n = 0; n < N; ++n) left[n] += below[n];
        }
        LC_UNROLL
        for (int n = 0; n < N; ++n) {
            const int k = first + n * wave::size,
                      place = min(left[n], size - 1); // Only unsorted rows could pass the end.
            if (k >= size) break;
            bit[k] = uint16_t(place);
            atomic_or<scope::block>(bits + (place >> 5), 1u << (place & 31));
        }
    }

    // Returns the number of blocks, or -1 if the entries do not fit. The whole wave must call this.
    LC_FN int find_blocks(const csr<void, const int32_t> &a, int64_t top, int height, uint32_t width) {
        const int64_t first = a.begin(top), length = a.begin(min(top + height, a.rows)) - first;
        if (length > capacity) return -1;
        const int size = int(length), words = (size + 31) / 32;
        wave::sync();
        for (int i : lane_items<wave>(0, height + 1)) start[i] = int(a.begin(min(top + i, a.rows)) - first);
        for (int k : lane_items<wave>(0, size)) column[k] = uint32_t(a.column(first + k)) / width;
        for (int w : lane_items<wave>(0, words)) bits[w] = 0;
        wave::sync();
        in_batches(size, [&](auto at_once, int k) { set_bits<decltype(at_once)::value>(k, size, height); });
        wave::sync();
        int blocks = 0;
        for (int w = 0; w < words; ++w) blocks += count_bits(bits[w]);
        return blocks;
    }

    LC_FN int block_of(int k) const {
        const int word = bit[k] >> 5;
        int before = count_bits(uint32_t(bits[word] & ((1u << (bit[k] & 31)) - 1)));
        for (int w = 0; w < word; ++w) before += count_bits(bits[w]);
        return before;
    }
};

// A block row that is too long counts as INT32_MAX blocks, which the total then shows. Unless `total` is null, the last
// block to finish also turns the counts into offsets, which for few rows is quicker than another launch.
static __global__ void __launch_bounds__(LC_THREADS)
    count_short_rows(csr<void, const int32_t> a, int height, uint32_t width, offsets b, unsigned *arrived,
                     int64_t *total) {
    short_block_row &row = short_block_row::of_wave();
    for (int64_t i : grid_groups<wave>(b.rows)) {
        const int blocks = row.find_blocks(a, i * height, height, width);
        if (wave::lane() == 0) b.ptr.set(i, blocks < 0 ? INT32_MAX : blocks);
    }
    if (!total) return;
    barrier();
    if (!barrier_count(thread_id() == 0 && arrive_last(arrived, grid_blocks()))) return;
    const int each = ceil_div(int(b.rows), block_threads()), first = thread_id() * each,
              end = min(first + each, int(b.rows));
    int64_t sum = 0;
    for (int i = first; i < end; ++i) sum += b.ptr[i];
    auto [before, all] = block_scan(shared<block_storage<int64_t>>(), sum);
    for (int i = first; i < end; ++i) {
        const int64_t count = b.ptr[i];
        b.ptr.set(i, before + b.base);
        before += count;
    }
    if (thread_id() == 0) b.ptr.set(b.rows, all + b.base), *total = all;
}

// Sets *gave_up if a block row is too long or has duplicates, or b's offsets do not suit it.
static __global__ void __launch_bounds__(LC_THREADS)
    fill_short_rows(csr<void, const int32_t> a, offsets b, indices col, lc_bsr shape, mover values, int64_t *gave_up) {
    short_block_row &row = short_block_row::of_wave();
    const int height = int(shape.block_rows);
    const auto width = uint32_t(shape.block_cols);
    const int64_t size = shape.block_rows * shape.block_cols;
    for (int64_t i : grid_groups<wave>(b.rows)) {
        const int64_t first_block = b.begin(i), wanted = b.end(i) - first_block, first = a.begin(i * height);

        const int blocks = row.find_blocks(a, i * height, height, width);
        if (blocks < 0 || blocks != wanted) return store_fresh(gave_up, 1);
        values.clear_together<wave>(first_block * size, blocks * size);
        wave::sync();
        const int length = row.start[height];
        int line = 0;
        in_batches(length, [&](auto at_once, int first_k) {
            constexpr int count = decltype(at_once)::value;
            uint64_t value[count];
            uint32_t j[count];
            bool repeats[count];
            LC_UNROLL
            for (int n = 0; n < count; ++n) {
                const int64_t k = first + min(first_k + n * wave::size, length - 1);
                j[n] = uint32_t(a.column(k));
                repeats[n] = uint32_t(a.column(max(k - 1, first))) == j[n];
                value[n] = values.fetch(k);
            }
            LC_UNROLL
            for (int n = 0; n < count; ++n) {
                const int k = first_k + n * wave::size;
                if (k >= length) break;
                while (row.start[line + 1] <= k) ++line;
                if (repeats[n] && k > row.start[line]) store_fresh(gave_up, 1);
                const int64_t block = first_block + row.block_of(k);
                col.set(block, row.column[k] + b.base);
                values.put(block * size + line * shape.row_stride + (j[n] - row.column[k] * width) * shape.col_stride,
                           value[n]);
            }
        });
    }
}

} // namespace lc
