// A team's work on a row: it gathers the columns in a set, and then adds each term straight into its sorted place.
#pragma once

#include "ops/spgemm/column_sets.hpp"

namespace lc {

// A window numbers its keys from the first, a multiple of 32, and gives no_column for the others. This one has all.
struct all_columns {
    static constexpr uint32_t first = 0;
    LC_FN uint32_t column_of(uint32_t key) const { return key; }
    LC_FN void note(uint32_t) const {}
};

constexpr int does_not_fit = -1;

template <class Set, class Window, class Batch>
LC_FN void insert_batch(const Set &set, Window &window, const Batch &batch) {
    uint32_t column[Batch::size];
    LC_UNROLL
    for (int u = 0; u < Batch::size; ++u) {
        column[u] = window.column_of(batch.key[u]);
        if (column[u] == no_column)
            window.note(batch.key[u]);
        else if (!Batch::apart)
            set.insert(column[u], batch.item[u]);
    }
    if constexpr (Batch::apart) set.insert_together(column, batch.item);
}

template <class Team, class T, class Set>
LC_FN void write_columns(const spgemm_pass<T> &p, const Set &set, int64_t first_key, row_span to, void *memory_end) {
    auto *staged = static_cast<uint32_t *>(set.end_of_words());
    const bool stages = to.length <= static_cast<uint32_t *>(memory_end) - staged;
    const int64_t origin = first_key - p.b.base + p.c.base;
    set.for_each_word([&](uint32_t first, uint32_t bits, int place) {
        if (stages)
            for (; bits; bits &= bits - 1) staged[place++] = first + lowest_bit(bits);
        for (; bits; bits &= bits - 1) p.c.col.set(to.begin + place++, origin + first + lowest_bit(bits));
    });
    Team::sync();
    if (!stages) return;
    LC_NO_UNROLL
    for (int k : team_items<Team>(int(to.length))) p.c.col.set(to.begin + k, origin + staged[k]);
    Team::sync();
}

// The sums are formed on chip if they fit, as a wave's must, and otherwise in C.
template <class Team, class T, class Set, class Window>
LC_FN bool write_values(const spgemm_pass<T> &p, row_terms<Team, T> &terms, const Set &set, const Window &window,
                        row_span to, void *memory_end) {
    T *on_chip = static_cast<T *>(set.end_of_places()), *in_c = p.c.val + to.begin;
    const int length = int(to.length);
    const bool fits = Team::is_wave || length <= static_cast<T *>(memory_end) - on_chip;
    const T keep = p.keep();
    LC_NO_UNROLL
    for (int k : team_items<Team>(length)) (fits ? on_chip : in_c)[k] = keep == T{} ? T{} : keep * in_c[k];
    Team::sync();
    const auto add = [&](const auto &batch) {
        using Batch = std::decay_t<decltype(batch)>;
        uint32_t column[Batch::size];
        int place[Batch::size];
        LC_UNROLL
        for (int u = 0; u < Batch::size; ++u) column[u] = window.column_of(batch.key[u]);
        set.find_places(column, place);
        LC_UNROLL
        for (int u = 0; u < Batch::size; ++u) {
            if constexpr (Batch::apart) {
                if (place[u] >= 0) on_chip[place[u]] += batch.item[u];
                wave::sync();
            } else if (place[u] >= 0 && fits) {
                atomic_add<scope::block>(on_chip + place[u], batch.item[u]);
            } else if (place[u] >= 0) {
                atomic_add<scope::block>(in_c + place[u], batch.item[u]);
            }
        }
    };
    if (!terms.for_each_value(add)) return false;
    Team::sync();
    LC_NO_UNROLL
    for (int k : team_items<Team>(fits ? length : 0)) in_c[k] = on_chip[k];
    return true;
}

// Does the pass's work on the columns of a row that lie in a window, `done` entries into the row of C. Returns their
// number, or does_not_fit. The set's shared memory reaches to `memory_end`.
template <class Team, class T, class Set, class Window>
LC_FN int accumulate(const spgemm_pass<T> &p, row_terms<Team, T> &terms, const Set &set, Window &window, row_span of_c,
                     int64_t done, void *memory_end) {
    Team::sync();
    set.clear();
    Team::sync();
    const auto insert = [&](const auto &batch) { insert_batch(set, window, batch); };
    if (p.follows_c())
        terms.for_each_word_of(p.c, of_c, insert);
    else if (!terms.for_each_word(insert, [&] { return set.overflowed(); }))
        return does_not_fit;
    Team::sync();
    if (set.overflowed()) return does_not_fit;
    if (p.counts()) return set.size();

    const int count = set.rank();
    Team::sync();
    if (count == 0 || done + count > of_c.length) return count; // Offsets of another product must not lead out of C.
    const row_span to{of_c.begin + done, count};
    if (p.columns) write_columns<Team>(p, set, window.first, to, memory_end);
    if constexpr (has_values<T>)
        if (!write_values(p, terms, set, window, to, memory_end)) return does_not_fit;
    return count;
}

} // namespace lc
