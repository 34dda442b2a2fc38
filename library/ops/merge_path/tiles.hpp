// Gives each block tiles of the merge path, and walks the rows of a tile. This is how kernels balance their load.
#pragma once

#include "core/views.hpp"
#include "device/tuning/merge_path.h"
#include "ops/merge_path/merge_path.h"

namespace lc {

// The offsets alone decide which entries there are, since callers pass a window of rows with the whole matrix's count.
struct merge_path {
    offsets a;
    int64_t first_entry, length;

    LC_FN explicit merge_path(const offsets &matrix)
        : a(matrix), first_entry(a.begin(0)), length(a.begin(a.rows) - first_entry + a.rows) {}

    // The steps before a row's first entry, and before its mark.
    LC_FN int64_t start_of(int64_t row) const { return a.begin(row) - first_entry + row; }
    LC_FN int64_t mark_of(int64_t row) const { return a.end(row) - first_entry + row; }

    template <class Group> LC_FN lc_cut cut(int64_t steps, int64_t slack) const {
        if (steps >= length) return {a.rows, first_entry + length - a.rows};
        const int64_t row =
            first_where_together<Group>(0, min(steps, a.rows), [&](int64_t r) { return mark_of(r) >= steps; });
        const int64_t begin = a.begin(row);
        return {row, a.end(row) - begin <= slack ? begin : first_entry + steps - row};
    }
};

// Rows `row` to `row + rows - 1` end in the tile. The next one, which may be past the matrix, stays open.
struct tile {
    int64_t number, row, entry;
    int rows, entries;
    bool first, last; // Of its block.

    LC_FN tile(int64_t at, lc_cut from, lc_cut to, bool is_first, bool is_last)
        : number(at), row(from.row), entry(from.entry), rows(int(to.row - from.row)),
          entries(int(to.entry - from.entry)), first(is_first), last(is_last) {}
};

// How a kernel finds its tiles: `cuts` has `count` + 1 of them from an analysis, or is null and the kernel searches.
// Block b takes the tiles from b * per_block on.
struct tile_source {
    lc_tiling tiling;
    const lc_cut *cuts;
    int64_t count, per_block;
    int blocks;

    // Without cuts, the count is an estimate, which for_each_tile corrects.
    tile_source(const lc_queue *queue, const lc_csr &a, lc_tiling how, const lc_cut *known = nullptr,
                int64_t known_count = 0)
        : tiling(how), cuts(known), count(known ? known_count : ceil_div(a.rows + a.nnz, how.span)) {
        // A search is a chain of waits for memory, so blocks that search take several tiles, and find all at once.
        const int64_t busy = int64_t(queue->compute_units) * LC_SEARCHING_BLOCKS_PER_UNIT;
        const int64_t wanted = known ? count : min(count, max(busy, ceil_div(count, LC_CUTS_AT_ONCE - 1)));
        per_block = ceil_div(count, clamp(tile_grid(queue, wanted, 1, a.rows + a.nnz).blocks, 1, LC_COUNTERS));
        blocks = count ? int(ceil_div(count, per_block)) : 0;
    }
};

// Calls body(tile) for the block's tiles in order, with a barrier between them. Returns the steps that a block spans.
template <class Body> LC_FN int64_t for_each_tile(const offsets &a, tile_source source, Body body) {
    struct found_cuts {
        lc_cut at[LC_CUTS_AT_ONCE];
    };
    using searchers = group<LC_SEARCH_LANES>;
    lc_cut *found = shared<found_cuts>().at;
    if (!source.cuts) {
        source.count = ceil_div(merge_path(a).length, source.tiling.span);
        if (source.count > source.per_block * grid_blocks()) source.per_block = ceil_div(source.count, grid_blocks());
    }
    const int64_t begin = block_id() * source.per_block, end = min(begin + source.per_block, source.count);
    int next = 0; // In `found`.
    for (int64_t t = begin; t < end; ++t) {
        if (t > begin) barrier();
        if (!source.cuts && next == 0) {
            const int wanted = int(min(end - t + 1, LC_CUTS_AT_ONCE));
            for (int k = searchers::id(); k < wanted; k += searchers::count()) {
                const lc_cut cut = merge_path(a).cut<searchers>((t + k) * source.tiling.span, source.tiling.slack);
                if (searchers::lane() == 0) found[k] = cut;
            }
            barrier();
        }
        const lc_cut *cuts = source.cuts ? source.cuts + t : found + next;
        body(tile(t, cuts[0], cuts[1], t == begin, t == end - 1));
        next = next + 2 == LC_CUTS_AT_ONCE ? 0 : next + 1;
    }
    return source.per_block * source.tiling.span;
}

// Where each row of a tile starts among the tile's entries. It lives in shared memory.
template <int TileSize> struct tile_rows {
    static_assert(TileSize < 65536);
    uint16_t start[TileSize + 2];

    // A barrier must follow.
    LC_FN void load(const offsets &a, const tile &t) {
        constexpr int at_once = LC_SERIAL_BLOCKS ? 1 : 4;
        const auto origin = uint32_t(t.entry + a.base);
        LC_NO_UNROLL
        for (int first = thread_id(); first < t.rows; first += at_once * block_threads()) {
            uint32_t end[at_once] = {};
            LC_UNROLL
            for (int k = 0; k < at_once; ++k)
                if (const int i = first + k * block_threads(); i < t.rows) end[k] = a.ptr.low_word(t.row + i + 1);
            LC_UNROLL
            for (int k = 0; k < at_once; ++k)
                if (const int i = first + k * block_threads(); i < t.rows) start[i + 1] = uint16_t(end[k] - origin);
        }
        if (thread_id() == 0) {
            start[0] = 0;
            start[t.rows + 1] = uint16_t(t.entries);
        }
    }

    // For each row i of the tile, the open one too, calls finish(i, the sum of item(i, k) over its entries k) in one
    // thread. The order of each sum depends on the tile alone. The whole block must call this.
    template <class Item, class Finish> LC_FN void reduce(const tile &t, Item item, Finish finish) const {
        using T = decltype(item(0, 0));
        const int rows = t.rows + 1;
        const int log_lanes = clamp(highest_bit(uint32_t(block_threads())) - highest_bit(uint32_t(t.rows)) - 1, 0,
                                    highest_bit(uint32_t(wave::size)));
        const int lanes = 1 << log_lanes, lane = thread_id() & (lanes - 1);
        for (int first = (wave::id() * wave::size) >> log_lanes; first < rows; first += block_threads() >> log_lanes) {
            const int i = first + (wave::lane() >> log_lanes);
            const int begin = start[min(i, rows)], length = start[min(i + 1, rows)] - begin;
            const bool is_long = lanes < wave::size && length > LC_LONG_ROW_STEPS * lanes;
            // Rows of even length start in the same banks, so each takes its entries in another order.
            const int twist = (wave::lane() - lane) & ((length & -length) - 1);
            T sum{};
            for (int j = lane; j < (is_long ? 0 : length); j += lanes) sum = sum + item(i, begin + (j ^ twist));
            sum = sum_of(sum, lanes);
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

    // Calls visit(i, k) for each entry k of each row i. The whole block must call this.
    template <class Visit> LC_FN void for_each(const tile &t, Visit visit) const {
        reduce(
            t, [&](int i, int k) { return visit(i, k), nothing{}; }, [](int, nothing) {});
    }

  private:
    struct nothing {
        LC_FN nothing operator+(nothing) const { return {}; }
    };
    template <class T> static LC_FN T sum_of(T value, [[maybe_unused]] int lanes) {
        if constexpr (std::is_same_v<T, nothing>)
            return value;
        else
            return wave::sum(value, lanes);
    }
};

} // namespace lc
