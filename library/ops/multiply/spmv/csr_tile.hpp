// What the product and its transpose share: finding a block's tile, and reading its entries into registers.
#pragma once

#include "ops/multiply/spmv/csr_kernels.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// How many blocks a unit should hold, given the registers that a thread's columns and values take.
template <class T, class I> constexpr int resident_blocks(int threads, int other_registers) {
    const int registers =
        other_registers + LC_SPMV_TILE / threads * int(std::max<size_t>(sizeof(T), 8) + sizeof(I)) / 4;
    return std::max(LC_SPMV_UNIT_REGISTERS / registers / threads, 1);
}

// Tile `number`, which lies between cuts[0] and cuts[1].
LC_FN lc_spmv_tile describe_tile(const merge_path &path, lc_tiling tiling, int64_t number, const lc_cut *cuts) {
    const tile t = tile_between(cuts[0], cuts[1]);
    const auto counted = [](int64_t tiles) { return uint16_t(min(tiles, largest<uint16_t>)); };
    lc_spmv_tile described = {t.row, t.entry, -1, {0}, false, uint16_t(t.rows), uint16_t(t.entries), 0, 0};
    if (path.a.begin(t.row) < t.entry) described.earlier = counted(number - path.start_of(t.row) / tiling.span);
    if (path.a.begin(cuts[1].row) < cuts[1].entry)
        described.pieces = counted(path.mark_of(cuts[1].row) / tiling.span - number);
    return described;
}

LC_FN lc_spmv_tile no_tile(bool is_untiled) { return {0, 0, -1, {0}, is_untiled, 0, 0, 0, 0}; }

// The block's tile in the round's table.
LC_FN lc_spmv_tile listed_tile(const lc_spmv_round &round) {
    if (round.is_fresh) wait_for_previous_kernel();
    return load_stream(round.tiles + block_id());
}

LC_FN tile tile_of(const lc_spmv_tile &t) { return {t.row, t.entry, t.rows, t.entries}; }

// A thread has every `threads`th of the tile's entries. If `Lined`, which costs registers, each wave's values start on
// a line of the cache, and the last ones wrap round. All loads are issued before any is used. Places past the end get a
// column that is safe to read.
template <class A, class I, int Threads, bool Lined> struct tile_entries {
    static constexpr int threads = Threads, count = LC_SPMV_TILE / Threads;
    A val[count];
    I col[count]; // Less `origin`.
    int64_t origin;

    int first; // The place of the thread's first entry, before it wraps.

    LC_FN int place(int k) const { return Lined && k == 0 ? first & (LC_SPMV_TILE - 1) : first + k * threads; }

    LC_FN tile_entries(const csr<const A, const I> &a, const lc_spmv_round &round, const lc_spmv_tile &t)
        : first(thread_id() - (Lined ? int(reinterpret_cast<uintptr_t>(a.val + t.entry) / sizeof(A) % line) : 0)) {
        if (round.short_col && t.least_col >= 0) {
            load(col, round.short_col + (t.entry - round.first_entry + t.twin), t.entries, I(0));
            origin = t.least_col;
        } else {
            load(col, a.col + t.entry, t.entries, I(a.base));
            origin = -a.base;
        }
        load(val, a.val + t.entry, t.entries, A{});
    }

    // Calls visit(k, place(k)) for those of the thread's entries that exist.
    template <class Visit> LC_FN void for_each(const tile &t, Visit visit) const {
        static_assert(!Lined);
        const int left = t.entries - first;
        LC_UNROLL
        for (int k = 0; k < count; ++k)
            if (k * threads < left) visit(k, place(k));
    }

  private:
    static constexpr int line = std::min<int>(128 / sizeof(A), 32);

    template <class To, class Stored>
    LC_FN void load(To (&to)[count], const Stored *from, int entries, To padding) const {
        if (Lined) to[0] = place(0) < entries ? To(load_stream(from + place(0))) : padding;
        from = precomputed(from + (first + Lined * threads));
        const int left = entries - first;
        LC_UNROLL
        for (int k = Lined; k < count; ++k)
            to[k] = k * threads < left ? To(load_stream(from + (k - Lined) * threads)) : padding;
    }
};

// Calls use(A{}, X{}, Y{}, index).
template <class Use> lc_status with_csrmv_types(const lc_csr &a, const lc_spmv *product, Use use) {
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto... values) {
        return with_index_type(a.col.type, [&](auto index) { return use(values..., index); });
    });
}

} // namespace lc
