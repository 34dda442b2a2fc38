// Sets of columns, known by their keys, in shared memory, as words of 32 bits. A team clears one, inserts columns and
// ranks them, with a sync after each step. The set then tells each column's place in the sorted row.
#pragma once

#include "ops/spgemm/small_sorts.hpp"
#include "ops/spgemm/terms.hpp"

namespace lc {

// The sets take several columns at a time, and pass over this one.
constexpr uint32_t no_column = no_key<uint32_t>;

// The place of a column whose word has these bits and starts at `before`, or -1.
LC_FN int place_in_word(uint32_t column, uint32_t bits, uint32_t before) {
    return bits & bit_of(column) ? int(before) + count_bits(bits & (bit_of(column) - 1)) : -1;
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
    // Sets these bits in the column's word.
    LC_FN void insert(uint32_t column, uint32_t bits) const { atomic_or<scope::block>(&words[column / 32].bits, bits); }
    LC_FN bool overflowed() const { return false; }

    LC_FN int size() const {
        int mine = 0;
        for (int w : block_items(0, count)) mine += count_bits(words[w].bits);
        return block_scan(shared<block_storage<int>>(), mine).total;
    }

    // Returns the size.
    LC_FN int rank() const {
        const int piece = ceil_div(count, block_threads()) | 1; // Odd, to spread over the banks.
        const int begin = thread_id() * piece, end = min(begin + piece, count);
        int mine = 0;
        for (int w = begin; w < end; ++w) mine += count_bits(words[w].bits);
        const scanned<int> sum = block_scan(shared<block_storage<int>>(), mine);
        for (int w = begin, before = sum.before; w < end; ++w) {
            words[w].before = before;
            before += count_bits(words[w].bits);
        }
        return sum.total;
    }

    // Calls visit(first column, bits, place) for each word.
    template <class Visit> LC_FN void for_each_word(Visit visit) const {
        for (int w : block_items(0, count)) visit(uint32_t(w) * 32, words[w].bits, int(words[w].before));
    }

    // A column that is not in the set gets -1.
    template <int N> LC_FN void find_places(const uint32_t (&column)[N], int (&place)[N]) const {
        LC_UNROLL
        for (int u = 0; u < N; ++u) {
            const word found = column[u] != no_column ? words[column[u] / 32] : word{};
            place[u] = place_in_word(column[u], found.bits, found.before);
        }
    }

    // What the set leaves of the memory, while its words are read and afterwards.
    LC_FN void *end_of_words() const { return words + count; }
    LC_FN void *end_of_places() const { return words + count; }

  private:
    word *words;
    int count;
};

// The words that are in use, in a hash table. Neighbouring columns share a word, so there is little to sort.
template <class Team, int Slots, uint32_t Capacity> class hashed_set {
  public:
    struct alignas(8) word {
        uint32_t number, bits;
    };
    struct alignas(16) storage {
        word words[Slots];
        uint16_t before[Slots];
        alignas(16) uint32_t count;
        alignas(16) uint32_t listed[Slots]; // The slots in use.
    };
    static_assert(Capacity < Slots && Capacity * 32 < 65536);

    LC_FN explicit hashed_set(void *memory) : s(*static_cast<storage *>(memory)) {}

    LC_FN void clear() const {
        if constexpr (Team::is_wave) {
            LC_UNROLL
            for (int first = 0; first < Slots; first += wave::size) s.words[first + wave::lane()] = {unused, 0};
        } else {
            for (int slot : block_items(0, Slots)) s.words[slot] = {unused, 0};
        }
        if (Team::member() == 0) s.count = 0;
    }

    LC_FN void insert(uint32_t column, uint32_t bits) const {
        const uint32_t number = column / 32;
        uint32_t slot = first_slot(number);
        word seen = load_fresh<scope::block>(&s.words[slot]);
        while (seen.number != number) {
            if (seen.number == unused) {
                seen.number = atomic_compare_exchange<scope::block>(&s.words[slot].number, unused, number);
                if (seen.number == unused) {
                    s.listed[atomic_add<scope::block>(&s.count, 1)] = slot;
                    seen.number = number;
                }
            } else {
                slot = (slot + 1) % Slots;
                seen = load_fresh<scope::block>(&s.words[slot]);
                if (overflowed()) seen = {number, bits};
            }
        }
        if (bits & ~seen.bits) atomic_or<scope::block>(&s.words[slot].bits, bits);
    }

    // The same for several columns, with their waits overlapped. That pays only where few new words compete for slots.
    template <int N> LC_FN void insert_together(uint32_t (&column)[N], const uint32_t (&bits)[N]) const {
        for (bool again = true; again;) { // For a column whose free slot went to another word.
            uint32_t slot[N], claims = 0;
            word seen[N];
            probe<true>(column, slot, seen);
            bool lacks = false;
            LC_UNROLL
            for (int u = 0; u < N; ++u) lacks |= (bits[u] & ~seen[u].bits) != 0;
            if (!lacks) return;
            LC_UNROLL
            for (int u = 0; u < N; ++u)
                if (seen[u].number == unused)
                    seen[u].number =
                        atomic_compare_exchange<scope::block>(&s.words[slot[u]].number, unused, column[u] / 32);
            again = false;
            LC_UNROLL
            for (int u = 0; u < N; ++u) {
                claims += seen[u].number == unused;
                const bool is_mine = seen[u].number == unused || seen[u].number == column[u] / 32;
                if (is_mine && (bits[u] & ~seen[u].bits)) atomic_or<scope::block>(&s.words[slot[u]].bits, bits[u]);
                if (is_mine) column[u] = no_column;
                again |= !is_mine;
            }
            if (claims > 0) {
                uint32_t at = atomic_add<scope::block>(&s.count, claims);
                LC_UNROLL
                for (int u = 0; u < N; ++u)
                    if (seen[u].number == unused) s.listed[at++] = slot[u];
            }
            again = again && !overflowed();
        }
    }

    LC_FN bool overflowed() const { return load_fresh<scope::block>(&s.count) > Capacity; }

    LC_FN int size() const {
        int mine = 0;
        LC_NO_UNROLL
        for (int k : team_items<Team>(int(s.count))) mine += count_bits(s.words[s.listed[k]].bits);
        return Team::scan(mine).total;
    }

    // Returns the size.
    LC_FN int rank() const {
        const int count = int(s.count);
        if constexpr (Team::is_wave && !LC_SERIAL_BLOCKS) {
            constexpr int most = Slots / wave::size;
            if (count <= wave::size) return rank_in_registers<1>(count);
            if (count <= 2 * wave::size) return rank_in_registers<2>(count);
            return count <= 4 * wave::size ? rank_in_registers<4>(count) : rank_in_registers<most>(count);
        } else {
            return rank_in_memory(count);
        }
    }

    template <class Visit> LC_FN void for_each_word(Visit visit) const {
        LC_NO_UNROLL
        for (int k : team_items<Team>(int(s.count))) {
            const uint32_t slot = s.listed[k];
            visit(s.words[slot].number * 32, s.words[slot].bits, int(s.before[slot]));
        }
    }

    template <int N> LC_FN void find_places(const uint32_t (&column)[N], int (&place)[N]) const {
        uint32_t slot[N];
        word seen[N];
        probe<false>(column, slot, seen);
        LC_UNROLL
        for (int u = 0; u < N; ++u) place[u] = place_in_word(column[u], seen[u].bits, s.before[slot[u]]);
    }

    LC_FN void *end_of_words() const { return &s + 1; }
    LC_FN void *end_of_places() const { return s.listed; }

  private:
    static constexpr uint32_t unused = ~0U;
    storage &s;

    static LC_FN uint32_t first_slot(uint32_t number) { return number * 0x9E3779B1U / uint32_t((1ULL << 32) / Slots); }

    // Finds each column's word, or the free slot where it would go. no_column finds a word that needs nothing done.
    template <bool Inserting, int N>
    LC_FN void probe(const uint32_t (&column)[N], uint32_t (&slot)[N], word (&seen)[N]) const {
        const auto look = [&](int u) {
            seen[u] = Inserting ? load_fresh<scope::block>(&s.words[slot[u]]) : s.words[slot[u]];
        };
        const auto is_other = [&](int u) { return seen[u].number != column[u] / 32 && seen[u].number != unused; };
        bool collides = false;
        LC_UNROLL
        for (int u = 0; u < N; ++u) {
            slot[u] = first_slot(column[u] / 32);
            look(u);
            if (column[u] == no_column) seen[u] = {no_column / 32, Inserting ? ~0U : 0};
            collides |= is_other(u);
        }
        if (N > 1 && !collides) return;
        LC_UNROLL
        for (int u = 0; u < N; ++u)
            while (is_other(u)) {
                slot[u] = (slot[u] + 1) % Slots;
                look(u);
                if (Inserting && overflowed()) seen[u] = {column[u] / 32, ~0U};
            }
    }

    LC_FN uint32_t slot_of(uint32_t number) const {
        uint32_t slot = first_slot(number);
        while (s.words[slot].number != number) slot = (slot + 1) % Slots;
        return slot;
    }

    template <int Each> LC_FN int rank_in_registers(int count) const {
        const int first = wave::lane() * Each;
        uint32_t numbers[Each];
        LC_UNROLL
        for (int k = 0; k < Each; ++k) numbers[k] = first + k < count ? s.words[s.listed[first + k]].number : unused;
        sort_in_wave(numbers);
        uint32_t slots[Each] = {};
        int before[Each] = {}, mine = 0;
        LC_UNROLL
        for (int k = 0; k < Each; ++k) {
            before[k] = mine;
            if (first + k >= count) continue;
            slots[k] = slot_of(numbers[k]);
            mine += count_bits(s.words[slots[k]].bits);
        }
        const scanned<int> sum = Team::scan(mine);
        LC_UNROLL
        for (int k = 0; k < Each; ++k)
            if (first + k < count) s.before[slots[k]] = uint16_t(sum.before + before[k]);
        return sum.total;
    }

    LC_FN int rank_in_memory(int count) const {
        for (int k : team_items<Team>(count)) s.listed[k] = s.words[s.listed[k]].number;
        Team::sync();
        sort_in_block(s.listed, count);
        const int piece = ceil_div(count, Team::size()), begin = Team::member() * piece,
                  end = min(begin + piece, count);
        int mine = 0;
        for (int k = begin; k < end; ++k) {
            s.listed[k] = slot_of(s.listed[k]);
            mine += count_bits(s.words[s.listed[k]].bits);
        }
        const scanned<int> sum = Team::scan(mine);
        for (int k = begin, before = sum.before; k < end; ++k) {
            const uint32_t slot = s.listed[k];
            s.before[slot] = uint16_t(before);
            before += count_bits(s.words[slot].bits);
        }
        return sum.total;
    }
};

} // namespace lc
