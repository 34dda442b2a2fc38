// Reads a tile's entries into registers, for the product and its transpose alike.
#pragma once

#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/csr_kernels.h"
#include "ops/spmv/types.hpp"

namespace lc {

// A tile is the same for every type T of the products. Where they are small, fewer threads take more each.
template <class T> constexpr int spmv_items = LC_SPMV_THREAD_BYTES / sizeof(T);
template <class T> constexpr int spmv_threads = LC_SPMV_TILE / spmv_items<T>;

// How many blocks a unit should hold, given the registers that a thread's columns and values take.
template <class T, class I>
constexpr int spmv_registers = LC_SPMV_SPARE_REGISTERS + spmv_items<T> *int(sizeof(T) + sizeof(I)) / 4;
template <class T, class I>
constexpr int spmv_blocks = std::max(LC_SPMV_UNIT_REGISTERS / spmv_registers<T, I> / spmv_threads<T>, 1);

LC_FN tile tile_of(const lc_spmv_tile &t) { return {t.row, t.entry, t.rows, t.entries}; }

// Thread t has the tile's entries t, t + threads, ... All loads are issued before any is used.
// Places past the end get a column that is safe to read.
template <class A, class T, class I> struct tile_entries {
    static constexpr int count = spmv_items<T>, threads = spmv_threads<T>;
    A val[count];
    I col[count]; // Less `origin`.
    int64_t origin;

    static LC_FN int place(int k) { return thread_id() + k * threads; }

    LC_FN tile_entries(const csr<const A, const I> &a, const lc_spmv_round &round, const lc_spmv_tile &t) {
        if (round.short_col && t.least_col >= 0) {
            load(col, round.short_col + (t.entry - round.first_entry), t.entries, I(0));
            origin = t.least_col;
        } else {
            load(col, a.col + t.entry, t.entries, I(a.base));
            origin = -a.base;
        }
        load(val, a.val + t.entry, t.entries, A{});
    }

    // Calls visit(k, place(k)) for those of the thread's entries that exist.
    template <class Visit> static LC_FN void for_each(const tile &t, Visit visit) {
        const int left = t.entries - thread_id();
        LC_UNROLL
        for (int k = 0; k < count; ++k)
            if (k * threads < left) visit(k, place(k));
    }

  private:
    template <class To, class Stored>
    static LC_FN void load(To (&to)[count], const Stored *from, int entries, To padding) {
        from += thread_id();
        const int left = entries - thread_id();
        LC_UNROLL
        for (int k = 0; k < count; ++k) to[k] = k * threads < left ? To(load_stream(from + k * threads)) : padding;
    }
};

// Calls use(A{}, X{}, Y{}, index).
template <class Use> lc_status with_csrmv_types(const lc_csr &a, const lc_spmv *product, Use use) {
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto... values) {
        return with_index_type(a.col.type, [&](auto index) { return use(values..., index); });
    });
}

} // namespace lc
