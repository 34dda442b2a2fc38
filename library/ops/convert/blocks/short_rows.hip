// CSR to blocks where every block row is short: a wave converts one in shared memory, without sorting or merging.
//
// Take the number of a block row's entries that lie left of a block. It is the same for all entries of that block, it
// grows strictly from one block to the next, and it is less than the number of entries. So each entry sets the bit of
// that number in a bitmap, and the set bits stand for the blocks, in order. An entry's block is the rank of its bit.
#include "ops/convert/blocks/methods.h"

#include "core/arena.h"
#include "ops/convert/blocks/tuning.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

// Calls use(N, k) for the entries k, k + wave::size... of this lane, N of them, of which some may lie past `size`.
// A longer block row has several in flight, as few waves may be there to hide the waits.
template <class Use> LC_FN void in_batches(int size, Use use) {
    constexpr int several = LC_BLOCK_ROW_ITEMS;
    int first = 0;
    for (; size - first > 2 * wave::size; first += several * wave::size)
        use(std::integral_constant<int, several>{}, first + wave::lane());
    for (int k : lane_items<wave>(first, size)) use(std::integral_constant<int, 1>{}, k);
}

// A wave's shared memory. Entries are numbered from the block row's first.
struct short_block_row {
    static constexpr int capacity = LC_BLOCK_ROW_ENTRIES;
    uint32_t column[capacity]; // Of each entry's block.
    uint32_t bitmap[capacity / 32];
    int start[LC_BLOCK_ROW_HEIGHT + 1]; // Each row's first entry.
    uint16_t bit[capacity];             // The one that each entry has set.

    static LC_FN short_block_row &of_wave() {
        struct storage {
            short_block_row of[LC_THREADS / wave::size];
        };
        return shared<storage>().of[wave::id()];
    }

    // For the N entries first, first + wave::size... of a block row of `size` entries and `height` rows.
    template <int N> LC_FN void set_bits(int first, int size, int height) {
        uint32_t own[N];
        int left[N] = {};
        LC_UNROLL
        for (int n = 0; n < N; ++n) own[n] = column[min(first + n * wave::size, size - 1)];
        // Count each row's entries to the left by a binary search. Its steps depend on the row alone, so the lanes stay
        // together and the N searches overlap.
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
            const int k = first + n * wave::size;
            const int place = min(left[n], size - 1); // Only unsorted rows could pass the end.
            if (k >= size) break;
            bit[k] = uint16_t(place);
            atomic_or<scope::block>(bitmap + (place >> 5), 1u << (place & 31));
        }
    }

    // Sets every field, for the block row from row `top`. Returns the number of blocks, or -1 if the entries do not
    // fit. The whole wave must call this.
    LC_FN int find_blocks(const csr<void, const int32_t> &a, int64_t top, int height, uint32_t width) {
        const int64_t first = a.begin(top), length = a.begin(min(top + height, a.rows)) - first;
        if (length > capacity) return -1;
        const int size = int(length), words = (size + 31) / 32;
        LC_ASSERT(height <= LC_BLOCK_ROW_HEIGHT);
        wave::sync(); // Every lane is done with the previous block row.
        for (int i : lane_items<wave>(0, height + 1)) start[i] = int(a.begin(min(top + i, a.rows)) - first);
        for (int k : lane_items<wave>(0, size)) column[k] = uint32_t(a.column(first + k)) / width;
        for (int w : lane_items<wave>(0, words)) bitmap[w] = 0;
        wave::sync();
        in_batches(size, [&](auto at_once, int k) { set_bits<decltype(at_once)::value>(k, size, height); });
        wave::sync();
        int blocks = 0;
        for (int w = 0; w < words; ++w) blocks += count_bits(bitmap[w]);
        return blocks;
    }

    // Which of the block row's blocks holds entry k.
    LC_FN int block_of(int k) const {
        const int word = bit[k] >> 5;
        int before = count_bits(uint32_t(bitmap[word] & ((1u << (bit[k] & 31)) - 1)));
        for (int w = 0; w < word; ++w) before += count_bits(bitmap[w]);
        return before;
    }
};

// A block row that is too long counts as INT32_MAX blocks, which the total then shows. Unless `total` is null, the last
// thread block to finish also turns the counts into offsets. `arrived` is a zeroed counter.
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

    // An exclusive scan, in which each thread has consecutive block rows.
    const int each = ceil_div(int(b.rows), block_threads());
    const int first = thread_id() * each, end = min(first + each, int(b.rows));
    int64_t sum = 0;
    for (int i = first; i < end; ++i) sum += b.ptr[i];
    auto [before, all] = block_scan(shared<block_storage<int64_t>>(), sum);
    for (int i = first; i < end; ++i) {
        const int64_t count = b.ptr[i];
        b.ptr.set(i, before + b.base);
        before += count;
    }
    if (thread_id() == 0) {
        b.ptr.set(b.rows, all + b.base);
        *total = all;
    }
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

        // Find the blocks again, and zero them.
        const int blocks = row.find_blocks(a, i * height, height, width);
        if (blocks < 0 || blocks != wanted) return store_fresh(gave_up, 1);
        values.clear_together<wave>(first_block * size, blocks * size);
        wave::sync();

        // Each entry writes its value, and its block's column. A batch loads all that it needs before it stores.
        const int length = row.start[height];
        int line = 0; // The row, within the block, of this lane's current entry.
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
                LC_ASSERT(block < first_block + blocks);
                col.set(block, row.column[k] + b.base);
                values.put(block * size + line * shape.row_stride + (j[n] - row.column[k] * width) * shape.col_stride,
                           value[n]);
            }
        });
    }
}

// Most block rows are too short to earn the start of a wave, so the grid is bounded and each wave takes several.
static grid block_row_grid(const lc_queue *queue, const lc_csr &a, const lc_bsr &b) {
    constexpr int usual_row_length = 16; // The call is not told the number of entries.
    grid shape = group_grid(queue, b.blocks.rows, 64, usual_row_length * a.rows);
    shape.blocks = min(shape.blocks, queue->compute_units * LC_BLOCK_ROW_GRID);
    return shape;
}

} // namespace lc

lc_status lc_count_short_block_rows(const lc_queue *queue, lc_csr a, lc_bsr b, bool scans_in_kernel, int64_t *count) {
    using namespace lc;
    const lc_csr &c = b.blocks;
    LC_WAITING_ARENA(arena, queue);
    int64_t *total = scans_in_kernel ? lc_arena_mailbox(&arena) : nullptr;
    unsigned *counter = lc_arena_counters(&arena, 1);
    LC_TRY(arena.status);
    LC_TRY(
        launch(count_short_rows, block_row_grid(queue, a, b), queue, a, b.block_rows, b.block_cols, c, counter, total));
    if (!total) return lc_sum_to_offsets(queue, c.rows, c.ptr, c.base, c.ptr, count);
    LC_TRY(lc_wait(queue));
    *count = *total;
    return LC_OK;
}

lc_status lc_fill_short_block_rows(const lc_queue *queue, lc_csr a, lc_bsr b, bool *gave_up) {
    using namespace lc;
    const lc_csr &c = b.blocks;
    LC_WAITING_ARENA(arena, queue);
    int64_t *flag = lc_arena_mailbox(&arena);
    LC_TRY(arena.status);
    *flag = 0;
    LC_TRY(
        launch(fill_short_rows, block_row_grid(queue, a, b), queue, a, c, c.col, b, mover(a.type, a.val, c.val), flag));
    LC_TRY(lc_wait(queue));
    *gave_up = *flag != 0;
    return LC_OK;
}
