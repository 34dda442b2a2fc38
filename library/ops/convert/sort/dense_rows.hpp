// The part of the row sort (sort_rows.hip) for a narrow matrix of long rows, such as pruned weights. A block sets a bit
// in shared memory for each column of a row. An entry's place is then the number of bits below its own, so nothing is
// compared or merged. A row with a column that repeats, or lies outside the matrix, is listed for long_rows.hpp.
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

// The dynamic shared memory has `words`, with a bit for each column as it is stored.
template <class K>
static __global__ void __launch_bounds__(LC_SORT_DENSE_THREADS)
    sort_dense_rows(offsets a, sort_plan plan, columns_and_perm<K> rows, int words) {
    counted_word *bitmap = dynamic_shared<counted_word>();
    auto *spare = static_cast<sort_item<K> *>(plan.spare);
    let_next_kernel_start();
    for (int64_t row : grid_tiles(a.rows)) {
        const int64_t begin = a.begin(row), length = a.end(row) - begin;
        if (length < 2) continue;
        if (length > LC_SORT_DENSE_LONGEST || !mark_columns(bitmap, words, rows, spare, begin, int(length))) {
            if (wave::id() == 0) list_long_row(plan, row, length);
            continue;
        }
        count_bits_before(bitmap, words);
        block_transfer<LC_SORT_DENSE_THREADS, items_in_thread>(
            int(length), [&](int k) { return spare[begin + k]; },
            [&](int k, sort_item<K> item) {
                const counted_word word = bitmap[item.key / 32];
                const int place = int(word.before) + count_bits(uint32_t(word.bits & ((1U << item.key % 32) - 1)));
                LC_ASSERT(place < length);
                if (place != k) rows.store(begin + place, item);
            });
        barrier();
    }
}

} // namespace lc
