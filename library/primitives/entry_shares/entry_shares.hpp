// A thread's share of the entries. entry_shares.h has the idea.
#pragma once

#include "core/views.hpp"
#include "primitives/entry_shares/entry_shares.h"

namespace lc {

// Calls visit(row, first, end) for each row's part of the entries from `first` up to `end`, which start in `row`.
template <class Visit>
LC_FN void for_each_row_part(const offsets &a, int64_t row, int64_t first, int64_t end, Visit visit) {
    for (; first < end; ++row) {
        const int64_t row_end = min(a.end(row), end);
        visit(row, first, row_end);
        first = row_end;
    }
}

// Number `number` of `count` equal ones. It may be empty.
struct entry_share {
    int64_t first, end;
    int64_t row; // That of its first entry.

    LC_FN entry_share(const offsets &a, int64_t number, int64_t count)
        : first(a.begin(0) + (a.begin(a.rows) - a.begin(0)) * number / count),
          end(a.begin(0) + (a.begin(a.rows) - a.begin(0)) * (number + 1) / count),
          row(first_where(0, a.rows, [&](int64_t i) { return a.end(i) > first; })) {}

    template <class I> LC_FN lc_column_window window(const I *col, int base) const {
        if (first == end) return {0, 0};
        I least = col[first], most = least;
        for (int64_t k = first; k < end; ++k) {
            least = min(least, col[k]);
            most = max(most, col[k]);
        }
        return {least - base, int64_t(most) - base + 1};
    }

    template <class Visit> LC_FN void for_each_run(const offsets &a, Visit visit) const {
        for_each_row_part(a, row, first, end, visit);
    }
};

// The part of a window that lies in the block's share of all the columns.
LC_FN range<int64_t> own_part(lc_column_window window, int64_t cols) {
    const range<int64_t> mine = grid_items(cols);
    return {max(mine.first, window.first), min(mine.last, window.end), 1};
}

} // namespace lc
