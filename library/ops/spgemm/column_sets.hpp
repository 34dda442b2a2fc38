// Sets of columns in a block's shared memory, as words of 32 bits. The block clears one, inserts columns and ranks
// them, with a barrier after each step. The set then tells each column's place in the sorted row.
#pragma once

#include "ops/spgemm/small_sorts.hpp"
#include "ops/spgemm/terms.hpp"

namespace lc {

// The place of a column whose word has these bits and starts at `before`, or -1.
LC_FN int place_in_word(uint32_t column, uint32_t bits, uint32_t before) {
    return bits & bit_of(column) ? int(before) + count_bits(bits & (bit_of(column) - 1)) : -1;
}

// Calls set_before(k, the bits of the words before word k), and returns those of all.
template <class Bits, class Set> LC_FN int rank_words(int count, Bits bits_of, Set set_before) {
    const int piece = ceil_div(count, int(LC_SPGEMM_BLOCK_THREADS)) | 1; // Odd, to spread over the banks.
    const int begin = thread_id() * piece, end = min(begin + piece, count);
    int mine = 0;
    for (int k = begin; k < end; ++k) mine += count_bits(bits_of(k));
    const scanned<int> sum = block_scan(shared<block_storage<int>>(), mine);
    for (int k = begin, before = sum.before; k < end; ++k) {
        set_before(k, before);
        before += count_bits(bits_of(k));
    }
    return sum.total;
}

// Every word of a range of columns.
class bitmap_set {
  public:
    struct alignas(8) word {
        uint32_t bits, before;
    };

    LC_FN bitmap_set(void *memory, int word_count) : words(static_cast<word *>(memory)), count(word_count) {}

    LC_FN void clear() const {
        for (int w : block_items(0, count)) words[w] = {};
    }
    LC_FN void insert(uint32_t column) const { atomic_or<scope::block>(&words[column / 32].bits, bit_of(column)); }
    static LC_FN bool overflowed() { return false; }

    LC_FN int size() const {
        return rank_words(
            count, [&](int w) { return words[w].bits; }, [](int, int) {});
    }
    // Returns the size.
    LC_FN int rank() const {
        return rank_words(
            count, [&](int w) { return words[w].bits; }, [&](int w, int before) { words[w].before = before; });
    }

    // Calls visit(first column, bits, place) for each word.
    template <class Visit> LC_FN void for_each_word(Visit visit) const {
        for (int w : block_items(0, count)) visit(uint32_t(w) * 32, words[w].bits, int(words[w].before));
    }

    // A column that is not in the set gets -1.
    LC_FN int place_of(uint32_t column) const {
        const word found = words[column / 32];
        return place_in_word(column, found.bits, found.before);
    }

    // What the set leaves of the memory, while its words are read and afterwards.
    LC_FN void *end_of_words() const { return words + count + count % 2; }
    LC_FN void *end_of_places() const { return end_of_words(); }

  private:
    word *words;
    int count;
};

// The same with only the words that are in use, in a hash table.
class hashed_set {
  public:
    LC_FN explicit hashed_set(void *memory) : s(*static_cast<storage *>(memory)) {}

    LC_FN void clear() const {
        for (int slot : block_items(0, slots)) s.words[slot] = {unused, 0};
        if (thread_id() == 0) s.count = 0;
    }

    LC_FN void insert(uint32_t column) const {
        const uint32_t number = column / 32;
        for (uint32_t slot = first_slot(number), step = 1; !overflowed(); slot = (slot + step++) % slots) {
            const uint32_t seen = atomic_compare_exchange<scope::block>(&s.words[slot].number, unused, number);
            if (seen == unused) s.listed[atomic_add<scope::block>(&s.count, 1)] = number;
            if (seen != unused && seen != number) continue;
            atomic_or<scope::block>(&s.words[slot].bits, bit_of(column));
            return;
        }
    }

    LC_FN bool overflowed() const { return load_fresh<scope::block>(&s.count) > LC_SPGEMM_BLOCK_WORDS; }

    LC_FN int size() const {
        return rank_words(
            slots, [&](int slot) { return s.words[slot].bits; }, [](int, int) {});
    }

    LC_FN int rank() const {
        sort_in_block(s.listed, int(s.count));
        for (int k : block_items(0, int(s.count))) s.listed[k] = slot_of(s.listed[k]);
        barrier();
        return rank_words(
            int(s.count), [&](int k) { return s.words[s.listed[k]].bits; },
            [&](int k, int before) { s.before[s.listed[k]] = uint16_t(before); });
    }

    template <class Visit> LC_FN void for_each_word(Visit visit) const {
        LC_NO_UNROLL
        for (int k : block_items(0, int(s.count))) {
            const uint32_t slot = s.listed[k];
            visit(s.words[slot].number * 32, s.words[slot].bits, int(s.before[slot]));
        }
    }

    LC_FN int place_of(uint32_t column) const {
        const uint32_t slot = slot_of(column / 32);
        return place_in_word(column, s.words[slot].bits, s.before[slot]);
    }

    LC_FN void *end_of_words() const { return &s + 1; }
    LC_FN void *end_of_places() const { return s.listed; }

  private:
    static constexpr int slots = LC_SPGEMM_BLOCK_SLOTS;
    static constexpr uint32_t unused = ~0U;
    static_assert(LC_SPGEMM_BLOCK_WORDS + LC_SPGEMM_BLOCK_THREADS < slots && LC_SPGEMM_BLOCK_WORDS * 32 < 65536);

    struct alignas(8) word {
        uint32_t number, bits;
    };
    struct alignas(16) storage {
        word words[slots];
        uint16_t before[slots];
        alignas(16) uint32_t count;
        alignas(
            16) uint32_t listed[LC_SPGEMM_BLOCK_WORDS + LC_SPGEMM_BLOCK_THREADS]; // The words, and then their slots.
    } & s;

    static LC_FN uint32_t first_slot(uint32_t number) { return number * 0x9E3779B1U / uint32_t((1ULL << 32) / slots); }

    // That of the word, or a free one.
    LC_FN uint32_t slot_of(uint32_t number) const {
        uint32_t slot = first_slot(number);
        for (uint32_t step = 1; s.words[slot].number != number && s.words[slot].number != unused;)
            slot = (slot + step++) % slots;
        return slot;
    }
};

} // namespace lc
