// Reads a tile's entries into registers, for the product and its transpose alike.
#pragma once

#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/csr_kernels.h"
#include "ops/spmv/types.hpp"

namespace lc {

// Thread t has the tile's entries t, t + threads, ... All loads are issued before any is used.
template <class A, class I> struct tile_entries {
    static constexpr int count = LC_SPMV_TILE / LC_SPMV_THREADS;
    A val[count];
    I col[count]; // Less `origin`.
    int64_t origin;

    static LC_FN int place(int k) { return thread_id() + k * LC_SPMV_THREADS; }

    LC_FN tile_entries(const csr<const A, const I> &a, const lc_csrmv_plan &plan, const tile &t) {
        origin = plan.short_col ? plan.least_col[t.number] : -1;
        if (origin >= 0) {
            load(col, plan.short_col + (t.entry - plan.first_entry), t.entries);
        } else {
            load(col, a.col + t.entry, t.entries);
            origin = -a.base;
        }
        load(val, a.val + t.entry, t.entries);
    }

  private:
    template <class T, class Stored> static LC_FN void load(T (&to)[count], const Stored *from, int entries) {
        from += thread_id();
        LC_UNROLL
        for (int k = 0; k < count; ++k) to[k] = place(k) < entries ? T(load_stream(from + k * LC_SPMV_THREADS)) : T{};
    }
};

// Fewer blocks fit where the entries take more registers.
template <class T, class I>
constexpr int spmv_blocks = sizeof(T) + sizeof(I) <= 12 ? LC_SPMV_BLOCKS : (LC_SPMV_BLOCKS + 1) / 2;

// Calls use(A{}, X{}, Y{}, index).
template <class Use> lc_status with_csrmv_types(const lc_csr &a, const lc_spmv *product, Use use) {
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto... values) {
        return with_index_type(a.col.type, [&](auto index) { return use(values..., index); });
    });
}

} // namespace lc
