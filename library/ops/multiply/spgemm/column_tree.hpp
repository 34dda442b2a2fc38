// A set of columns in a block's shared memory, which tells each one's place in the sorted row without a sort.
//
// In a bitmap, a column's place is its rank: the number of set bits before its own. With that number stored for each
// word, a rank takes one load and one population count. But a bitmap of a wide matrix is large and mostly zeros. So
// this is a tree of bitmaps with 32 branches. The top level is stored whole. Each set bit above the leaves stands for
// a word of the level below, and only those words are stored, in order, so that a bit's rank leads to its word. With
// one level it is a plain bitmap.
#pragma once

#include "ops/multiply/spgemm/pass.hpp"

namespace lc {

constexpr int log_word_bits = 5;

// A column's bit in its word.
template <class Index> LC_FN uint32_t bit_of(Index column) { return 1U << (column & 31); }

// The rank of a column whose word has these `bits` and follows `before` set bits, or -1 if its bit is not set.
LC_FN int rank_in_word(uint32_t column, uint32_t bits, uint32_t before) {
    return bits & bit_of(column) ? int(before) + count_bits(bits & (bit_of(column) - 1)) : -1;
}

// A block of `Threads` builds it from the top, a level at a time: clear, insert every column, rank, and grow unless it
// is at the leaves. A barrier must come before each of the first three. Columns come in batches, and those from `width`
// on are passed over.
//
// Its memory has the words of each level in turn. A tree of several levels that is to list its columns has next the
// first column of each leaf, since a leaf's position does not tell that. The caller checks the room before each level.
//
// What runs for each term is forced inline, since gcc would otherwise make a call of it.
template <int Threads> class column_tree {
  public:
    using batch = uint32_t[batch_size];
    struct alignas(8) word {
        uint32_t bits;
        uint32_t before; // For its first set bit: the index of the word below, or in a leaf the column's place.
    };

    // Has as few levels as keep the top one within `most_words`, or half that if there are more below.
    LC_FN column_tree(void *memory, uint32_t columns, int most_words, bool will_list)
        : words(static_cast<word *>(memory)), width(columns) {
        LC_ASSERT(width > 0);
        while ((width - 1) >> log_top_span >= uint32_t(log_top_span > log_word_bits ? most_words / 2 : most_words))
            log_top_span += log_word_bits;
        log_span = log_top_span;
        end = int((width - 1) >> log_top_span) + 1;
        has_starts = will_list && log_top_span > log_word_bits;
    }

    LC_FN bool is_at_leaves() const { return log_span == log_word_bits; }

    LC_FN void clear() const {
        for (int w : block_items(begin, end)) words[w] = {};
    }

    // Each level must be given the same columns.
    __attribute__((always_inline)) LC_FN void insert(const batch &columns) const {
        int at[batch_size];
        descend(columns, log_span, at);
        each_term([&](int u) {
            LC_ASSERT(columns[u] >= width || (at[u] >= begin && at[u] < end));
            if (at[u] < 0) return;
            uint32_t *bits = &words[at[u]].bits;
            const uint32_t bit = bit_of(columns[u] >> (log_span - log_word_bits));
            if (log_top_span == log_word_bits) {
                atomic_or<scope::block>(bits, bit);
                return;
            }
            // Near the top, whole waves would meet at one word, so look before the atomic.
            if (load_fresh<scope::block>(bits) & bit) return;
            const bool is_first_in_word = atomic_or<scope::block>(bits, bit) == 0;
            if (is_first_in_word && has_starts && is_at_leaves()) starts()[at[u] - begin] = columns[u] / 32 * 32;
        });
    }

    // Returns the number of the level's set bits. They can be looked up later only if it `stores` the ranks.
    LC_FN int rank(bool stores) const {
        const int piece = ceil_div(end - begin, Threads) | 1; // Odd, to spread over the banks.
        const int from = begin + thread_id() * piece, to = min(from + piece, end);
        int mine = 0;
        for (int w = from; w < to; ++w) mine += count_bits(words[w].bits);
        const scanned<int> sum = block_scan(shared<block_storage<int>>(), mine);
        for (int w = from, before = sum.before + (is_at_leaves() ? 0 : end); w < to && stores; ++w) {
            words[w].before = before;
            before += count_bits(words[w].bits);
        }
        return sum.total;
    }

    // Goes on to the level below, which has a word for each of this one's set `bits`.
    LC_FN void grow(int bits) {
        begin = end;
        end += bits;
        log_span -= log_word_bits;
    }

    // Where its memory ends: until the columns have been listed, and afterwards.
    LC_FN uint32_t *end_of_starts() const { return starts() + (has_starts && is_at_leaves() ? end - begin : 0); }
    LC_FN void *end_of_words() const { return starts(); }

    // Calls visit(first column, bits, first place) for each leaf, in one thread.
    template <class Visit> LC_FN void for_each_leaf(Visit visit) const {
        LC_NO_UNROLL
        for (int w : block_items(begin, end))
            visit(has_starts ? starts()[w - begin] : uint32_t(w) * 32, words[w].bits, int(words[w].before));
    }

    // A column that is not in the set gets -1.
    __attribute__((always_inline)) LC_FN void find(const batch &columns, int (&places)[batch_size]) const {
        descend(columns, 0, places);
    }

  private:
    word *words;
    uint32_t width;
    // Of the columns that one word covers: at the top, and in the level being built.
    int log_top_span = log_word_bits, log_span = log_word_bits;
    int begin = 0, end = 0; // The words of the level being built, which at last are the leaves.
    bool has_starts = false;

    // After an even number of words, so that what follows is aligned for any value type.
    LC_FN uint32_t *starts() const { return reinterpret_cast<uint32_t *>(words + end + end % 2); }

    // Follows each column down to its word in the level whose words cover 2^stop columns, or with 0 to its place.
    __attribute__((always_inline)) LC_FN void descend(const batch &columns, int stop, int (&at)[batch_size]) const {
        each_term([&](int u) { at[u] = columns[u] < width ? int(columns[u] >> log_top_span) : -1; });
        LC_NO_UNROLL
        for (int s = log_top_span; s > stop; s -= log_word_bits)
            each_term([&](int u) {
                const word found = at[u] >= 0 ? words[at[u]] : word{};
                at[u] = rank_in_word(columns[u] >> (s - log_word_bits), found.bits, found.before);
            });
    }
};

} // namespace lc
