// A round of the colouring (color.hip), in which rows whose earlier neighbours all have a colour take theirs.
//
// A colouring takes hundreds of rounds, and in each few rows can go on. So a row that must wait watches one neighbour:
// the last in the order of those that hold it up, which is likely to be the last to get a colour. Until that has one, a
// round costs the row two loads. A row is read again only a few times, about the logarithm of its length.
#pragma once

#include "core/views.hpp"
#include "ops/inspect/color/tuning.h"

namespace lc {

// A row's state is its colour, or else a negative number that gives its place in the order: lower ones come first. So
// one load tells all about a neighbour. The number has 15 bits of the degree above 16 of a hash, and ties go by row.
using color_state = int32_t;

LC_FN color_state first_state(int64_t row, int64_t degree) {
    uint64_t x = row; // The finaliser of SplitMix64.
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return ~color_state(min(degree, 0x7FFF) << 16 | x >> 48);
}

struct color_progress {
    int64_t colored; // Rows.
    int64_t colors;  // One more than the greatest in use.
};

// I is the type of the columns. `from` and `to` may be one array: a row's colour depends only on those of its earlier
// neighbours, so seeing them sooner changes nothing but the number of rounds.
template <class I> struct color_round {
    csr<void, const I> a;
    const color_state *from;
    color_state *to;
    I *watched; // A row that has not been read yet watches itself.
};

// A row without a colour, as a place in the order.
template <class I> struct turn {
    color_state state;
    I row;

    static LC_FN turn none() { return {std::numeric_limits<color_state>::min(), -1}; }
    LC_FN bool exists() const { return row >= 0; }
    LC_FN bool operator<(turn other) const { return state != other.state ? state < other.state : row < other.row; }
};

// Looks at neighbours first, first + step and so on of the row, and calls note(colour) for those that have one. Returns
// the last in the order of those that hold the row up.
template <class I, class Note>
LC_FN turn<I> look_at_neighbours(const color_round<I> &round, turn<I> own, int first, int step, Note note) {
    constexpr int loads = LC_COLOR_LOADS;
    turn<I> last = turn<I>::none();
    const int64_t end = round.a.end(own.row);
    LC_NO_UNROLL
    for (int64_t k = round.a.begin(own.row) + first; k < end; k += loads * step) {
        turn<I> other[loads]; // Past the end, the last entry again.
        LC_UNROLL
        for (int n = 0; n < loads; ++n) other[n].row = round.a.column(min(k + n * step, end - 1));
        LC_UNROLL
        for (int n = 0; n < loads; ++n) other[n].state = load_fresh(round.from + other[n].row);
        LC_UNROLL
        for (int n = 0; n < loads; ++n) {
            if (other[n].state >= 0)
                note(other[n].state);
            else if (other[n] < own && last < other[n])
                last = other[n];
        }
    }
    return last;
}

// What a thread has done in the round.
template <class I> struct coloring_thread {
    const color_round<I> &round;
    int colored = 0, colors = 0;

    LC_FN void give(I row, color_state color) {
        store_fresh(round.to + row, color);
        ++colored;
        colors = max(colors, color + 1);
    }

    // Gives the row the least colour that no neighbour has, or a neighbour to watch. Colours are tried 64 at a time.
    // The whole group must call this.
    template <class Group> LC_FN void try_in_group(turn<I> own) {
        for (color_state first = 0;; first += 64) {
            uint64_t taken = 0;
            const turn<I> mine = look_at_neighbours(round, own, Group::lane(), Group::size, [&](color_state color) {
                if (uint32_t(color - first) < 64) taken |= uint64_t(1) << (color - first);
            });
            if (Group::any(mine.exists())) {
                const turn<I> last = Group::reduce(mine, [](turn<I> x, turn<I> y) { return x < y ? y : x; });
                if (Group::lane() == 0) round.watched[own.row] = last.row;
                return;
            }
            taken = Group::reduce(taken, [](uint64_t x, uint64_t y) { return x | y; });
            if (!~taken) continue;
            if (Group::lane() == 0) give(own.row, first + lowest_bit(~taken));
            return;
        }
    }

    // The same by the whole block, with a word of colours for each thread.
    LC_FN void try_in_block(turn<I> own) {
        struct storage {
            uint32_t taken[LC_THREADS];
            block_storage<turn<I>> last;
            block_storage<color_state> least;
        };
        auto &on_chip = shared<storage>();
        for (color_state first = 0;; first += 32 * LC_THREADS) {
            on_chip.taken[thread_id()] = 0;
            barrier();
            const turn<I> mine = look_at_neighbours(round, own, thread_id(), LC_THREADS, [&](color_state color) {
                const auto bit = uint32_t(color - first);
                if (bit < 32 * LC_THREADS) atomic_or<scope::block>(on_chip.taken + bit / 32, 1U << bit % 32);
            });
            const turn<I> last = block_reduce(on_chip.last, mine, [](turn<I> x, turn<I> y) { return x < y ? y : x; });
            if (last.exists()) {
                if (thread_id() == 0) round.watched[own.row] = last.row;
                return;
            }
            const uint32_t free = ~on_chip.taken[thread_id()];
            const color_state least = block_reduce(
                on_chip.least, free ? first + 32 * thread_id() + lowest_bit(free) : largest<color_state>, minimum{});
            if (least == largest<color_state>) continue;
            if (thread_id() == 0) give(own.row, least);
            return;
        }
    }
};

// A block lists the rows of its tile, of `span`, that may go on: short ones from the front of the list, and long ones
// from its back.
template <class I>
static __global__ void __launch_bounds__(LC_THREADS)
    color_rows(color_round<I> round, int span, color_progress *progress) {
    constexpr int tile_rows = LC_THREADS * LC_COLOR_ROWS;
    using lanes = group<LC_COLOR_LANES>;
    struct storage {
        turn<I> list[tile_rows];
        int short_rows, long_rows;
    };
    auto &on_chip = shared<storage>();
    coloring_thread<I> mine{round};
    overlap_launches();
    for (int64_t tile : grid_tiles(ceil_div(round.a.rows, span))) {
        barrier();
        if (thread_id() == 0) on_chip.short_rows = on_chip.long_rows = 0;
        barrier();
        const int64_t end = min((tile + 1) * span, round.a.rows);
        const auto row_of = [&](int n) { return tile * span + n * LC_THREADS + thread_id(); };
        color_state state[LC_COLOR_ROWS], of_watched[LC_COLOR_ROWS];
        I watched[LC_COLOR_ROWS];
        LC_UNROLL
        for (int n = 0; n < LC_COLOR_ROWS; ++n) state[n] = load_if(row_of(n) < end, round.from + row_of(n));
        LC_UNROLL
        for (int n = 0; n < LC_COLOR_ROWS; ++n) watched[n] = load_if(state[n] < 0, round.watched + row_of(n));
        LC_UNROLL
        for (int n = 0; n < LC_COLOR_ROWS; ++n) of_watched[n] = load_if(state[n] < 0, round.from + watched[n]);
        LC_UNROLL
        for (int n = 0; n < LC_COLOR_ROWS; ++n) {
            const auto row = I(row_of(n));
            if (round.to != round.from && row_of(n) < end) round.to[row] = state[n];
            if (state[n] >= 0 || (watched[n] != row && of_watched[n] < 0)) continue;
            const bool is_long = ~state[n] >> 16 > LC_COLOR_LONG_ROW;
            const int at = atomic_add<scope::block>(is_long ? &on_chip.long_rows : &on_chip.short_rows, 1);
            on_chip.list[is_long ? tile_rows - 1 - at : at] = {state[n], row};
        }
        barrier();
        if (on_chip.short_rows <= wave::count()) {
            if (wave::id() < on_chip.short_rows) mine.template try_in_group<wave>(on_chip.list[wave::id()]);
        } else {
            for (int k = lanes::id(); k < on_chip.short_rows; k += lanes::count())
                mine.template try_in_group<lanes>(on_chip.list[k]);
        }
        for (int k = 1; k <= on_chip.long_rows; ++k) mine.try_in_block(on_chip.list[tile_rows - k]);
    }
    const int colored = block_reduce(shared<block_storage<int>>(), mine.colored);
    if (colored == 0) return;
    const int colors = block_reduce(shared<block_storage<int>>(), mine.colors, maximum{});
    if (thread_id() != 0) return;
    atomic_add(&progress->colored, colored);
    atomic_max(&progress->colors, colors);
}

} // namespace lc
