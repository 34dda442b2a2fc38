// The part of the row sort (sort_rows.hip) for a narrow matrix of long rows, such as pruned weights. A block sets a bit
// in shared memory for each column of a row. An entry's place is then the number of bits below its own, so nothing is
// compared or merged. The entries reach their places through a window in shared memory, so that all stores to the
// caller's arrays are coalesced. A row with a column that repeats, or lies outside the matrix, is listed for
// long_rows.hpp.
#pragma once

#include "ops/convert/sort/long_rows.hpp"

namespace lc {

struct alignas(8) counted_word {
    uint32_t bits, before; // The set bits of all earlier words.
};

// Sets the bits, and copies the row's `length` entries from `begin` to the spare array. Gives false, in all threads, if
// the row must be passed on. The whole block must call this.
template <class K>
LC_FN bool mark_columns(counted_word *bitmap, int words, const columns_and_perm<K> &rows, sort_item<K> *spare,
                        int64_t begin, int length) {
    for (int w : block_items(0, words)) bitmap[w].bits = 0;
    barrier();
    bool fails = false;
    block_transfer<LC_SORT_DENSE_THREADS, items_in_thread>(
        length, [&](int k) { return rows.load(begin + k); },
        [&](int k, sort_item<K> item) {
            const uint32_t bit = 1U << item.key % 32;
            spare[begin + k] = item;
            fails |= item.key / 32 >= K(words) || (atomic_or<scope::block>(&bitmap[item.key / 32].bits, bit) & bit);
        });
    return barrier_count(fails) == 0;
}

// Each thread counts a stretch of the words. Its length is odd, which spreads the threads over the banks.
LC_FN void count_bits_before(counted_word *bitmap, int words) {
    const int stretch = ceil_div(words, LC_SORT_DENSE_THREADS) | 1;
    const int first = thread_id() * stretch, end = min(first + stretch, words);
    int own = 0;
    for (int w = first; w < end; ++w) own += count_bits(bitmap[w].bits);
    int before = block_scan(shared<block_storage<int>>(), own).before;
    for (int w = first; w < end; ++w) {
        bitmap[w].before = before;
        before += count_bits(bitmap[w].bits);
    }
    barrier();
}

LC_FN int place_of_column(const counted_word *bitmap, uint32_t column) {
    const counted_word word = bitmap[column / 32];
    return int(word.before) + count_bits(uint32_t(word.bits & ((1U << column % 32) - 1)));
}

template <class K> struct place_window {
    static constexpr int size = LC_SORT_DENSE_WINDOW / int(sizeof(sort_item<K>));
    sort_item<K> item[size];
};

// Fills one window of places after another from the spare array. A window that was in order already is not written. The
// whole block must call this.
template <class K>
LC_FN void move_to_places(const counted_word *bitmap, const columns_and_perm<K> &rows, const sort_item<K> *spare,
                          int64_t begin, int length) {
    auto &window = shared<place_window<K>>();
    for (int first = 0; first < length; first += window.size) {
        bool moves = false;
        block_transfer<LC_SORT_DENSE_THREADS, items_in_thread>(
            length, [&](int k) { return spare[begin + k]; },
            [&](int k, sort_item<K> item) {
                const int place = place_of_column(bitmap, uint32_t(item.key));
                LC_ASSERT(place < length);
                if (place < first || place >= first + window.size) return;
                window.item[place - first] = item;
                moves |= place != k;
            });
        if (barrier_count(moves) == 0) continue;
        for (int k : block_items(0, min(length - first, window.size))) rows.store(begin + first + k, window.item[k]);
        barrier();
    }
}

// Unlike a fill by the runtime, this overlaps the launch of sort_dense_rows.
static __global__ void clear_tasks(sort_plan plan) {
    let_next_kernel_start();
    if (thread_id() == 0) *plan.state = {};
}

// The dynamic shared memory has `words`, with a bit for each column as it is stored.
template <class K>
static __global__ void __launch_bounds__(LC_SORT_DENSE_THREADS)
    sort_dense_rows(offsets a, sort_plan plan, columns_and_perm<K> rows, int words) {
    counted_word *bitmap = dynamic_shared<counted_word>();
    auto *spare = static_cast<sort_item<K> *>(plan.spare);
    overlap_launches();
    for (int64_t row : grid_tiles(a.rows)) {
        const int64_t begin = a.begin(row), length = a.end(row) - begin;
        if (length < 2) continue;
        if (length > LC_SORT_DENSE_LONGEST || !mark_columns(bitmap, words, rows, spare, begin, int(length))) {
            if (wave::id() == 0) list_long_row(plan, row, length);
            continue;
        }
        count_bits_before(bitmap, words);
        move_to_places(bitmap, rows, spare, begin, int(length));
    }
}

} // namespace lc
