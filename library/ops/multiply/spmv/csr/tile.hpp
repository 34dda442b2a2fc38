// What the kernels on tiles share: making and reading a descriptor, and loading a tile's entries into registers.
#pragma once

#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// The occupancy to ask for in LC_OCCUPANCY: how many blocks of `threads` a unit can hold, if each thread needs
// registers for the columns and values of its entries and `other_registers` more.
template <class T, class I> constexpr int blocks_by_registers(int threads, int other_registers) {
    const int entry_bytes = int(std::max<size_t>(sizeof(T), 8) + sizeof(I));
    const int registers = other_registers + LC_CSRMV_TILE / threads * entry_bytes / 4;
    return std::max(LC_CSRMV_UNIT_REGISTERS / registers / threads, 1);
}

// Tile `number`, which lies between cuts[0] and cuts[1]. No cut within a split row has moved, so the tiles in which
// that row starts and ends follow by division.
LC_FN lc_csrmv_tile describe_tile(const merge_path &path, lc_tiling tiling, int64_t number, const lc_cut *cuts) {
    const tile t = tile_between(cuts[0], cuts[1]);
    LC_ASSERT(t.rows * path.mark + t.entries <= LC_CSRMV_TILE);
    const auto saturated = [](int64_t tiles) { return uint16_t(min(tiles, largest<uint16_t>)); };
    lc_csrmv_tile described = {t.row, t.entry, -1, {0}, false, uint16_t(t.rows), uint16_t(t.entries), 0, 0};
    if (path.a.begin(t.row) < t.entry)
        described.carries_before = saturated(number - path.start_of(t.row) / tiling.span);
    if (path.a.begin(cuts[1].row) < cuts[1].entry)
        described.carries_ahead = saturated(path.mark_of(cuts[1].row) / tiling.span - number);
    return described;
}

LC_FN lc_csrmv_tile empty_tile(bool is_untiled) { return {0, 0, -1, {0}, is_untiled, 0, 0, 0, 0}; }

// The block's own. A plan's descriptors were complete before the call, so only those of a partition need the wait.
LC_FN lc_csrmv_tile load_descriptor(const lc_csrmv_round &round) {
    if (round.follows_partition) wait_for_previous_kernel();
    return load_stream(round.tiles + block_id());
}

LC_FN tile tile_of(const lc_csrmv_tile &t) { return {t.row, t.entry, t.rows, t.entries}; }

// How the places of a tile, which number its entries from zero, are dealt out to the threads.
enum class dealing {
    // Thread t has the places t, t + threads and so on.
    from_start,
    // The same, shifted back so that each wave's values start on a line of the cache. The threads that this moves
    // before the start take the tile's last places instead. It costs registers.
    by_cache_lines,
};

// A thread's share of a tile, in a block of `Threads`. All loads are issued before any is used. Places past the tile's
// end get the value zero and a column that is safe to read.
template <class A, class I, int Threads, dealing Dealing> struct tile_entries {
    static constexpr int count = LC_CSRMV_TILE / Threads;
    A val[count];
    I col[count];   // col[k] + origin is the column, counted from zero.
    int64_t origin; // The tile's least column if it has short ones, and otherwise minus the base.
    int first;      // The place of the thread's first entry. Below zero, it wraps round.

    LC_FN int place(int k) const { return wraps && k == 0 ? first & (LC_CSRMV_TILE - 1) : first + k * Threads; }

    LC_FN tile_entries(const csr<const A, const I> &a, const lc_csrmv_round &round, const lc_csrmv_tile &t)
        : first(thread_id() - (wraps ? int(reinterpret_cast<uintptr_t>(a.val + t.entry) / sizeof(A) % line) : 0)) {
        // The columns are needed first. But without predicates, the wave waits for them before it leaves the branch.
        if (!loads_have_predicates) load(val, a.val + t.entry, t.entries, A{});
        if (round.short_col && t.least_col >= 0) {
            load(col, round.short_col + (t.entry - round.first_entry + t.short_col_shift), t.entries, I(0));
            origin = t.least_col;
        } else {
            load(col, a.col + t.entry, t.entries, I(a.base));
            origin = -a.base;
        }
        if (loads_have_predicates) load(val, a.val + t.entry, t.entries, A{});
    }

    // Calls visit(k, place(k)) for those of the thread's entries that exist.
    template <class Visit> LC_FN void for_each(const tile &t, Visit visit) const {
        static_assert(!wraps);
        const int left = t.entries - first;
        LC_UNROLL
        for (int k = 0; k < count; ++k)
            if (k * Threads < left) visit(k, place(k));
    }

  private:
    static constexpr bool wraps = Dealing == dealing::by_cache_lines;
    static constexpr int line = std::min<int>(128 / sizeof(A), 32); // Values in a line, or in a wave's load if fewer.
    static_assert(line <= Threads, "only a thread's first place may lie before the start");

    template <class To, class Stored>
    LC_FN void load(To (&to)[count], const Stored *from, int entries, To padding) const {
        constexpr int unwrapped = wraps ? 1 : 0; // The first k whose place is first + k * Threads.
        // With predicates the padding is there before the load. Choosing it afterwards would wait for the load.
        const auto item = [&](bool exists, const Stored *at) {
            if constexpr (loads_have_predicates) return exists ? To(load_stream(at)) : padding;
            const Stored loaded = load_stream_if(exists, at);
            return exists ? To(loaded) : padding;
        };
        if (wraps) to[0] = item(place(0) < entries, from + place(0));
        from = precomputed(from + (first + unwrapped * Threads));
        const int left = entries - first;
        LC_UNROLL
        for (int k = unwrapped; k < count; ++k) to[k] = item(k * Threads < left, from + (k - unwrapped) * Threads);
    }
};

} // namespace lc
