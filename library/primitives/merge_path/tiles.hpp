// Gives each block tiles of the merge path, and walks the rows of a tile. merge_path.h has the idea.
//
// A kernel on a searching_grid that wants the row of each entry goes so:
//
//     auto &rows = shared<tile_rows<tile_size>>();
//     for_each_tile(a, tiling, [&](const tile &t) {
//         rows.load(a, t);
//         barrier();
//         rows.for_each(t, [&](int i, int place) { /* entry t.entry + place is in row t.row + i */ });
//     });
//
// One that keeps its cuts, as in a plan, calls find_cuts or merge_path::cut by itself. The offsets must not fall.
#pragma once

#include "core/views.hpp"
#include "device/hints.hpp"
#include "primitives/merge_path/merge_path.h"
#include "primitives/merge_path/tuning.h"

namespace lc {

// The offsets alone decide which entries there are, since callers pass a window of rows with the whole matrix's count.
struct merge_path {
    offsets a;
    int mark; // The steps that a mark takes. If no row is empty it can be 0: each then shares its row's last step.
    int64_t first_entry; // The first offset, less the base.
    int64_t length;      // In steps.

    LC_FN explicit merge_path(const offsets &matrix, int mark_steps = 1)
        : a(matrix), mark(mark_steps), first_entry(a.begin(0)), length(start_of(a.rows)) {}

    // The steps before a row's first entry, and before its mark.
    LC_FN int64_t start_of(int64_t row) const { return a.begin(row) - first_entry + row * mark; }
    LC_FN int64_t mark_of(int64_t row) const { return start_of(row + 1) - 1; }

    // The place after so many steps, or the path's end. If that is inside a row of at most `slack` entries, the row's
    // start. Every lane of the `Group` must call this with the same arguments, and gets the result.
    template <class Group> LC_FN lc_cut cut(int64_t steps, int64_t slack) const {
        if (steps >= length) return {a.rows, first_entry + length - a.rows * mark};
        // The first row whose mark is still ahead. Every row takes a step or more, so it is at most number `steps`.
        const int64_t row =
            first_where_together<Group>(0, min(steps, a.rows), [&](int64_t r) { return mark_of(r) >= steps; });
        const int64_t begin = a.begin(row);
        return {row, a.end(row) - begin <= slack ? begin : first_entry + steps - row * mark};
    }
};

struct row_range {
    int64_t first, end;
};

// The rows that end in this thread's piece of the path, of which each thread of the grid has an equal one.
LC_FN row_range rows_of_thread(const merge_path &path) {
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const int64_t end = path.cut<group<1>>(start + piece, 0).row;
    return {path.cut<group<1>>(start, 0).row, end};
}

// The tile has `entries` entries from number `entry` on. An entry's place is its number within the tile.
// Rows `row` to `row + rows - 1` end in it, of which only the first can have entries in earlier tiles. The next row
// stays open: it has the remaining entries, if any, and may be past the matrix.
struct tile {
    int64_t row, entry;
    int rows, entries;
};

LC_FN tile tile_between(lc_cut from, lc_cut to) {
    return {from.row, from.entry, int(to.row - from.row), int(to.entry - from.entry)};
}

// A search is a chain of waits for memory, so a block looks for the cuts of this many tiles at once.
constexpr int tiles_per_search = LC_CUTS_AT_ONCE - 1;

// The count + 1 cuts around `count` tiles from number `first`, in shared memory, where they last until the next call.
// A group of `Searchers` looks for each. The whole block must call this.
template <class Searchers = group<LC_SEARCH_LANES>>
LC_FN const lc_cut *find_cuts(const merge_path &path, lc_tiling tiling, int64_t first, int count) {
    struct storage {
        lc_cut cuts[LC_CUTS_AT_ONCE];
    };
    lc_cut *cuts = shared<storage>().cuts;
    LC_ASSERT(count <= tiles_per_search);
    barrier(); // The last call's cuts may still be in use.
    for (int k = Searchers::id(); k <= count; k += Searchers::count()) {
        const lc_cut cut = path.cut<Searchers>((first + k) * tiling.span, tiling.slack);
        if (Searchers::lane() == 0) cuts[k] = cut;
    }
    barrier();
    return cuts;
}

// For for_each_tile: enough blocks to fill the device a few times, and no more searches than that needs.
inline grid searching_grid(const lc_queue *queue, const lc_csr &a, lc_tiling tiling) {
    const int64_t tiles = ceil_div(a.rows + a.nnz, tiling.span),
                  busy = int64_t(queue->compute_units) * LC_SEARCHING_BLOCKS_PER_UNIT;
    return tile_grid(queue, ceil_div(tiles, clamp(ceil_div(tiles, busy), 1, tiles_per_search)), LC_THREADS,
                     a.rows + a.nnz);
}

// Calls body(tile) for each of the block's tiles, with a barrier between them. The blocks take equal runs of tiles,
// which they count from the offsets, so a grid of any size covers the matrix. The whole block must call this.
template <class Searchers = group<LC_SEARCH_LANES>, class Body>
LC_FN void for_each_tile(const offsets &a, lc_tiling tiling, Body body) {
    const merge_path path(a);
    const int tiles = int(ceil_div(path.length, tiling.span)), per_block = ceil_div(tiles, grid_blocks());
    const int end = min((block_id() + 1) * per_block, tiles);
    for (int first = block_id() * per_block; first < end; first += tiles_per_search) {
        const int count = min(end - first, tiles_per_search);
        const lc_cut *cuts = find_cuts<Searchers>(path, tiling, first, count);
        for (int k = 0; k < count; ++k) {
            if (k > 0) barrier();
            body(tile_between(cuts[k], cuts[k + 1]));
        }
    }
}

// Where each row of a tile starts among its places. It lives in the shared memory of a block of `Threads`, and serves
// tiles of at most `TileSize` steps.
template <int TileSize, int Threads = LC_THREADS> struct tile_rows {
    static_assert(TileSize <= largest<uint16_t>, "a place has 16 bits");
    static constexpr int threads = LC_SERIAL_BLOCKS ? 1 : Threads;
    static constexpr int at_once = LC_SERIAL_BLOCKS ? 1 : 4; // Loads that a thread has in flight.
    // Row i of the tile has the places from start[i] up to start[i + 1]. The open row is number t.rows.
    uint16_t start[TileSize + 2];

    // The whole block must call this, and a barrier must follow.
    LC_FN void load(const offsets &a, const tile &t) {
        LC_ASSERT(t.rows >= 0 && t.rows <= TileSize && t.entries >= 0 && t.entries <= largest<uint16_t>);
        const auto origin = uint32_t(t.entry + a.base);
        const int step = a.ptr.wide ? 2 : 1; // Only the low half of a wide offset is needed.
        const uint32_t *ends =
            precomputed(static_cast<const uint32_t *>(a.ptr.data) + (t.row + 1 + thread_id()) * step);
        const auto end_of = [&](int i) { return target::load_constant(ends + i * step); };
        const int left = t.rows - thread_id();
        uint16_t *mine = start + 1 + thread_id();
        if (t.rows <= threads) { // The usual case, which should not pay for the loop.
            if (left > 0) mine[0] = uint16_t(end_of(0) - origin);
        } else {
            LC_NO_UNROLL
            for (int first = 0; first < left; first += at_once * threads) {
                uint32_t end[at_once];
                LC_UNROLL
                for (int k = 0; k < at_once; ++k) end[k] = end_of(min(first + k * threads, left - 1));
                keep_together(end);
                LC_UNROLL
                for (int k = 0; k < at_once; ++k)
                    if (first + k * threads < left) mine[first + k * threads] = uint16_t(end[k] - origin);
            }
        }
        if (thread_id() == 0) {
            start[0] = 0;
            start[t.rows + 1] = uint16_t(t.entries);
        }
    }

    // For each row i of the tile, the open one too, calls finish(i, the sum of item(i, k) over its places k) in one
    // thread. The order of each sum depends on the tile alone. The whole block must call this.
    template <class Item, class Finish> LC_FN void reduce(const tile &t, Item item, Finish finish) const {
        using T = decltype(item(0, 0));
        // A row gets a team of lanes: the greatest power of two, up to a wave, for which all rows have one at once.
        const int rows = t.rows + 1;
        const int log_lanes = clamp(highest_bit(uint32_t(threads)) - highest_bit(uint32_t(t.rows)) - 1, 0,
                                    highest_bit(uint32_t(wave::size)));
        const int lanes = 1 << log_lanes, lane = thread_id() & (lanes - 1);
        // The teams of a wave loop together. Those past the last row have an empty one.
        for (int first = (wave::id() * wave::size) >> log_lanes; first < rows; first += threads >> log_lanes) {
            const int i = first + (wave::lane() >> log_lanes);
            const int begin = start[min(i, rows)], length = start[min(i + 1, rows)] - begin;

            // Each team sums its row, unless that would give its lanes far more than a thread's share of a full tile.
            const bool is_long = lanes < wave::size && length * threads > LC_LONG_ROW_FACTOR * TileSize * lanes;
            const int mine = is_long ? 0 : length;

            // In the plain order, teams whose rows have an even length would read the same banks of shared memory at
            // the same time. So each permutes its row, in one of two ways.
            // - A row about as wide as the banks, or wider, is taken in windows of that width, each rotated by `turn`.
            //   Every lane of the wave is then in the bank after its neighbour's, wherever its row starts.
            // - In a narrower one, places are swapped by an exclusive or with `twist`. That is below the greatest power
            //   of two that divides the length, so they stay within the row.
            constexpr int banks = 128 / sizeof(T); // So many T lie side by side in all the banks.
            static_assert((banks & (banks - 1)) == 0, "a window is a mask");
            const int window = !std::is_same_v<T, nothing> && 4 * mine >= 3 * banks ? banks - 1 : 0;
            const int twist = window ? 0 : (wave::lane() - lane) & ((length & -length) - 1);
            const int turn = wave::lane() - lane - begin;
            const int steps = (mine + window) & ~window; // The length, rounded up to whole windows.
            T sum{};
            LC_NO_UNROLL
            for (int j = lane; j < steps; j += at_once * lanes) {
                T part[at_once];
                LC_UNROLL
                for (int k = 0; k < at_once; ++k) {
                    const int step = j + k * lanes, at = (step & ~window) | ((step + turn) & window);
                    LC_ASSERT(at >= mine || (at ^ twist) < mine);
                    part[k] = at < mine ? item(i, begin + (at ^ twist)) : T{};
                }
                LC_UNROLL
                for (int k = 0; k < at_once; ++k) sum = sum + part[k];
            }
            sum = sum_of(sum, lanes);

            // The whole wave sums each of those long rows in turn.
            for (lane_mask left = wave::ballot(is_long && lane == 0); left; left &= left - 1) {
                const int owner = lowest_bit(left), row = first + (owner >> log_lanes);
                T part{};
                for (int k : lane_items<wave>(start[row], int(start[row + 1]))) part = part + item(row, k);
                part = sum_of(part, wave::size);
                if (wave::lane() == owner) sum = part;
            }
            if (lane == 0 && i < rows) finish(i, sum);
        }
    }

    // Calls visit(i, k) once for each place k of each row i, in some thread. The whole block must call this.
    template <class Visit> LC_FN void for_each(const tile &t, Visit visit) const {
        const auto item = [&](int i, int k) {
            visit(i, k);
            return nothing{};
        };
        reduce(t, item, [](int, nothing) {});
    }

  private:
    // The sum of a reduction that only visits.
    struct nothing {
        LC_FN nothing operator+(nothing) const { return {}; }
    };
    // Over each run of `lanes` lanes.
    template <class T> static LC_FN T sum_of(T value, [[maybe_unused]] int lanes) {
        if constexpr (std::is_same_v<T, nothing>)
            return value;
        else {
            if (target::row_lanes < wave::size) return wave::sum(value, lanes); // Fixed distances are cheaper there.
            for (int bits = lanes / 2; bits > 0; bits /= 2) value = value + wave::shuffle_xor(value, bits);
            return value;
        }
    }
};

} // namespace lc
