// A set of columns in a block's shared memory, which tells each one's place in the sorted row without a sort. It is a
// tree of bitmaps: each set bit above the last level stands for a word of the level below, so that only words in use
// take room. With one level it is a plain bitmap.
#pragma once

#include "ops/multiply/spgemm/terms.hpp"

namespace lc {

// The place of a column whose word has these bits and starts at `before`, or -1.
LC_FN int place_in_word(uint32_t column, uint32_t bits, uint32_t before) {
    return bits & bit_of(column) ? int(before) + count_bits(bits & (bit_of(column) - 1)) : -1;
}

// The block builds it from the top, a level at a time: it clears, inserts every column and ranks, with a barrier before
// each step. Columns come in batches, and those from `width` on are passed over.
template <int Threads> class column_tree {
  public:
    using batch = uint32_t[batch_size];
    struct alignas(8) word {
        uint32_t bits, before; // The second is the first word under this one, or in the last level its first place.
    };

    // Has as few levels as keep the first within `most_words`. One that `lists` can name its columns afterwards.
    LC_FN column_tree(void *memory, uint32_t columns, int most_words, bool lists)
        : words(static_cast<word *>(memory)), width(columns) {
        while ((width - 1) >> top >= uint32_t(top > 5 ? most_words / 2 : most_words)) top += 5;
        shift = top, end = int((width - 1) >> top) + 1, has_starts = lists && top > 5;
    }

    LC_FN bool is_at_leaves() const { return shift == 5; }

    LC_FN void clear() const {
        for (int w : block_items(begin, end)) words[w] = {};
    }

    LC_FN void insert(const batch &columns) const {
        int at[batch_size];
        descend(columns, shift, at);
        each_term([&](int u) {
            if (at[u] < 0) return;
            uint32_t *bits = &words[at[u]].bits;
            const uint32_t bit = bit_of(columns[u] >> (shift - 5));
            if (top == 5) return void(atomic_or<scope::block>(bits, bit));
            if (load_fresh<scope::block>(bits) & bit) return; // Near the top, whole waves would meet at one word.
            if (atomic_or<scope::block>(bits, bit) == 0 && has_starts && is_at_leaves())
                starts()[at[u] - begin] = columns[u] / 32 * 32;
        });
    }

    // Returns the number of the level's bits. They can be looked up later only if it `keeps` the ranks.
    LC_FN int rank(bool keeps) const {
        const int piece = ceil_div(end - begin, Threads) | 1; // Odd, to spread over the banks.
        const int from = begin + thread_id() * piece, to = min(from + piece, end);
        int mine = 0;
        for (int w = from; w < to; ++w) mine += count_bits(words[w].bits);
        const scanned<int> sum = block_scan(shared<block_storage<int>>(), mine);
        for (int w = from, before = sum.before + (is_at_leaves() ? 0 : end); w < to && keeps; ++w) {
            words[w].before = before;
            before += count_bits(words[w].bits);
        }
        return sum.total;
    }

    // Goes on to the level below, which has a word for each bit of this one.
    LC_FN void grow(int bits) { begin = end, end += bits, shift -= 5; }

    // Where the memory is free again: while the columns are listed, and afterwards.
    LC_FN uint32_t *end_of_starts() const { return starts() + (has_starts && is_at_leaves() ? end - begin : 0); }
    LC_FN void *end_of_words() const { return starts(); }

    // Calls visit(first column, bits, place) for each word of the last level.
    template <class Visit> LC_FN void for_each_word(Visit visit) const {
        LC_NO_UNROLL
        for (int w : block_items(begin, end))
            visit(has_starts ? starts()[w - begin] : uint32_t(w) * 32, words[w].bits, int(words[w].before));
    }

    // A column that is not in the set gets -1.
    LC_FN void find(const batch &columns, int (&places)[batch_size]) const { descend(columns, 0, places); }

  private:
    word *words;
    uint32_t width;
    int top = 5, shift = 5; // A word of the first level spans 2^top columns, and one of the level in hand 2^shift.
    int begin = 0, end = 0; // The words of the level in hand.
    bool has_starts = false;

    LC_FN uint32_t *starts() const { return reinterpret_cast<uint32_t *>(words + end + end % 2); }

    LC_FN void descend(const batch &columns, int stop, int (&at)[batch_size]) const {
        each_term([&](int u) { at[u] = columns[u] < width ? int(columns[u] >> top) : -1; });
        LC_NO_UNROLL
        for (int s = top; s > stop; s -= 5)
            each_term([&](int u) {
                const word found = at[u] >= 0 ? words[at[u]] : word{};
                at[u] = place_in_word(columns[u] >> (s - 5), found.bits, found.before);
            });
    }
};

} // namespace lc
