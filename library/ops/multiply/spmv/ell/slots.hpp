// ELL and sliced ELL as kernels see them. Plain ELL is one slice of all the rows.
//
// Within a slice, slot j of every row comes before slot j + 1 of any. So threads that have neighbouring rows read
// neighbouring memory, and need no shared memory to get at their entries.
#pragma once

#include "device/hints.hpp"
#include "ops/multiply/spmv/ell/methods.hpp"
#include "ops/multiply/spmv/ell/tuning.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

template <class A, class I> struct ell_slots {
    using index = std::make_unsigned_t<I>; // So that one comparison with `cols` finds all padding, negative too.
    int64_t rows, slots;                   // `slots` serves only plain ELL.
    index cols, slice_rows, base;
    indices offsets; // Of the slices. Null for plain ELL.
    const I *col;
    const A *val;

    explicit ell_slots(const lc_padded &view)
        : rows(view.ell.rows), slots(rows * view.ell.width), cols(index(view.ell.cols)),
          slice_rows(index(view.slice_size)), base(index(view.ell.base)), offsets(view.slices),
          col(static_cast<const I *>(view.ell.col.data)), val(static_cast<const A *>(view.ell.val)) {}

    // The row's first slot, and the end of its slice.
    struct slot_range {
        int64_t first, end;
    };
    LC_FN slot_range slots_of(int64_t row) const {
        if (!offsets.data) return {row, slots};
        const index slice = index(row) / slice_rows;
        return {offsets[slice] - int64_t(base) + int64_t(index(row) - slice * slice_rows),
                offsets[slice + 1] - int64_t(base)};
    }

    // Calls visit(column, value) for every `shares`th slot of the row, from number `share` on. For padding, and for a
    // few places past the row's end, the column is `cols` or more.
    template <class Visit> LC_FN void for_each(int64_t row, int share, int shares, Visit visit) const {
        auto [at, end] = slots_of(row);
        const int64_t step = shares * int64_t(slice_rows);
        at += share * int64_t(slice_rows);
        LC_NO_UNROLL
        while (at < end) {
            index column[LC_ELLMV_ITEMS];
            A value[LC_ELLMV_ITEMS];
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k) {
                const I *own_column = precomputed(col + at);
                const A *own_value = precomputed(val + at);
                column[k] = index(at < end ? load_stream(own_column) : -1);
                value[k] = at < end ? load_stream(own_value) : A{};
                at += step;
            }
            LC_UNROLL
            for (int k = 0; k < LC_ELLMV_ITEMS; ++k) visit(column[k] - base, value[k]);
        }
    }
};

} // namespace lc
