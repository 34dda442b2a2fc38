// The transposed product of neighbouring rows, a lane for each, with fewer atomic additions than the rows have entries.
//
// The lanes walk along their rows from right to left, in step. On adjacent diagonals, the column that a lane has just
// left is the one that the next lane comes to. So a lane hands its sum on where it can, and only the last lane to meet
// a column adds to y: a 27-point stencil makes 9 additions for each row. Columns are compared and never assumed, so any
// pattern is right, and each term reaches y exactly once.
#pragma once

#include "ops/multiply/spmv/types.hpp"

namespace lc {

// What column(place) gives for an entry that is to be left out.
template <class I> constexpr I no_column = -largest<I>;

// What to do with a column that all lanes meet at the same step, as they do where the matrix has a dense one.
enum class common_columns { add_apart, sum_in_wave };

// y[column(place)] += term(place), for the lane's places from `begin` up to `end`. The whole wave must call this.
//
// Between steps, every term that a lane has passed is either in y or in the `held` sum of one lane whose `held_column`
// is the term's.
template <common_columns Common, class T, class Column, class Term>
LC_FN void add_handing_on(int begin, int end, Column column, Term term, T *y) {
    using I = decltype(column(0));
    constexpr I none = no_column<I>;
    const bool is_last_lane = wave::lane() == wave::size - 1;
    I held_column = none;
    T held{}; // Zero while there is no column.
    for (int place = end - 1; wave::any(place >= begin || held_column != none); --place) {
        // Let go of the held sum: to the next lane if that now comes to its column, and otherwise to y.
        const I mine = place >= begin ? column(place) : none, next_lanes = wave::shuffle_down(mine, 1);
        const bool hands_on = next_lanes == held_column && !is_last_lane;
        if (held_column != none && !hands_on) atomic_add(y + held_column, held);
        const T handed = wave::shuffle_up(hands_on ? held : T{}, 1);

        // Hold this place's term, with what the lane before has handed on.
        held = mine == none ? T{} : term(place);
        if (wave::lane() > 0) held += handed;
        held_column = mine;
        if (Common == common_columns::sum_in_wave && wave::all(mine != none && (next_lanes == mine || is_last_lane))) {
            const T sum = wave::sum(held);
            held = is_last_lane ? sum : T{};
            held_column = is_last_lane ? mine : none;
        }
    }
}

} // namespace lc
