// A choice among numbered items, as a bit vector with rank and select. A kernel sets a bit for each chosen item, and a
// scan counts the bits before each word. An item's place among the chosen is then two loads away.
#pragma once

#include "core/arena.h"
#include "device/scan.h"
#include "primitives/entries/entries.hpp"

namespace lc {

struct marks {
    int64_t words;
    uint64_t *bits;  // Item k is bit k % 64 of word k / 64.
    int64_t *before; // Each word's count of set bits. After `count`, those before each word, and then the total.
    void *scan_workspace;

    marks(lc_arena &arena, int64_t word_count)
        : words(word_count), bits(take<uint64_t>(arena, words)), before(take<int64_t>(arena, words + 1)),
          scan_workspace(lc_arena_take(&arena, 1, lc_scan_bytes(words))) {}

    // The same for an arena that takes scratch, where each large request costs an allocation.
    static marks in_one_request(lc_arena &arena, int64_t word_count) {
        lc_arena sizes = lc_measuring_arena();
        const marks without_memory(sizes, word_count);
        const size_t bytes = lc_arena_bytes(&sizes);
        lc_arena memory = lc_fixed_arena(lc_arena_take(&arena, 1, bytes), bytes);
        return arena.status == LC_OK ? marks(memory, word_count) : without_memory;
    }

    static int64_t words_for(int64_t items) { return ceil_div(items, 64); }

    LC_FN void set(int64_t word, uint64_t chosen) const {
        bits[word] = chosen;
        before[word] = count_bits(chosen);
    }

    // Once every word is set. If `total` is not null, this waits and gives the number of chosen items.
    lc_status count(const lc_queue *queue, int64_t *total) const {
        LC_TRY(lc_scan(queue, words, {before, LC_I64}, 0, {before, LC_I64}, nullptr, scan_workspace));
        return total ? lc_read(queue, total, before + words, sizeof *total) : LC_OK;
    }

    LC_FN bool has(int64_t item) const { return bits[item >> 6] >> (item & 63) & 1; }

    // How many chosen items come before this one, which may be one past the last.
    LC_FN int64_t rank(int64_t item) const {
        const int bit = int(item & 63);
        return before[item >> 6] + (bit ? count_bits(uint64_t(bits[item >> 6] << (64 - bit))) : 0);
    }
};

// The set bit that has `skip` others below it. It is a binary search, which steps over the lower half of what is left
// whenever that has no more than `skip` set bits.
LC_FN int nth_set_bit(uint64_t word, int skip) {
    LC_ASSERT(skip >= 0 && skip < count_bits(word));
    int bit = 0;
    auto half = uint32_t(word);
    if (count_bits(half) <= skip) {
        skip -= count_bits(half);
        bit = 32;
        half = uint32_t(word >> 32);
    }
    LC_UNROLL
    for (int width = 16; width > 0; width /= 2) {
        const int below = count_bits(uint32_t(half & ((1u << width) - 1)));
        if (below <= skip) {
            skip -= below;
            bit += width;
            half >>= width;
        }
    }
    return bit;
}

// The word whose bit b is vote(b). The whole wave must call this.
template <class Vote> LC_FN uint64_t vote_word(Vote vote) {
    uint64_t word = 0;
    for (int first = 0; first < 64; first += wave::size)
        word |= uint64_t(wave::ballot(vote(first + wave::lane()))) << first;
    return word;
}

// Sets every word, choosing entry k of a row if is_chosen(row, k). The matrix has at least one row.
template <class Test> LC_FN void mark_entries(const offsets &a, const marks &chosen, Test is_chosen) {
    const int64_t first = a.begin(0), last = a.begin(a.rows);
    for_each_run(chosen.words * 64, [&](int64_t begin, int64_t end) {
        row_finder rows(a, clamp(begin, first, last), clamp(end, first, last));
        for (int64_t at = begin; at < end; at += 64) {
            const uint64_t word = vote_word([&](int bit) {
                const int64_t k = at + bit;
                return k >= first && k < last && is_chosen(rows.row_of(k), k);
            });
            if (wave::lane() == 0) chosen.set(at >> 6, word);
        }
    });
}

} // namespace lc
