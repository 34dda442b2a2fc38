// An owner's columns and entries. column_owners.h has the idea.
#pragma once

#include "core/views.hpp"
#include "primitives/column_owners/column_owners.h"
#include "primitives/column_owners/tuning.h"
#include "primitives/entry_shares/entry_shares.hpp"

namespace lc {

// The block's columns, as stored, are those from `low` up to `high`.
struct owned_columns {
    const lc_stretch *stretches;
    int64_t low, high;

    LC_FN owned_columns(lc_column_owners owners, int64_t cols, int base)
        : stretches(owners.stretches), low(base), high(cols + base) {
        if (!stretches) return;
        // The least column that has the samples of all earlier owners below it.
        const auto border = [&](int owner) {
            return first_where(base, cols + base, [&](int64_t column) {
                int below = 0;
                for (int k = 0; k < LC_STRETCHES; ++k) below += stretches[k].sample < column;
                return below >= owner * LC_STRETCHES / owners.count;
            });
        };
        if (block_id() > 0) low = border(block_id());
        if (block_id() + 1 < owners.count) high = border(block_id() + 1);
    }

    // Calls visit(row, first, end) for runs of the owner's entries within one row, in their stored order.
    template <class I, class Visit> LC_FN void for_each_run(const offsets &a, const I *col, Visit visit) const {
        if (!stretches) return for_each_row_part(a, 0, a.begin(0), a.begin(a.rows), visit);
        for (int k = 0; k < LC_STRETCHES; ++k) {
            const lc_stretch &s = stretches[k];
            const int64_t end = k + 1 < LC_STRETCHES ? stretches[k + 1].entry : a.begin(a.rows);
            if (s.most < low || s.least >= high) continue;
            if (s.least >= low && s.most < high)
                for_each_row_part(a, s.row, s.entry, end, visit);
            else if (s.most - s.least < LC_NARROW_STRETCH * (high - low))
                for_each_row_part(a, s.row, s.entry, end, [&](int64_t row, int64_t from, int64_t to) {
                    split_into_runs(col, row, from, to, visit);
                });
            else
                pick_out(a, col, s.row, s.entry, end, visit);
        }
    }

  private:
    // In a banded matrix each row has a few long runs, in a pattern that the CPU soon learns.
    template <class I, class Visit>
    LC_FN void split_into_runs(const I *col, int64_t row, int64_t k, int64_t end, Visit visit) const {
        const auto is_own = [&](I column) { return uint64_t(column - low) < uint64_t(high - low); };
        while (k < end) {
            while (k < end && !is_own(col[k])) ++k;
            const int64_t first = k;
            while (k < end && is_own(col[k])) ++k;
            if (first < k) visit(row, first, k);
        }
    }

    // Listing the entries first takes no branch, where one that tested each could not be guessed.
    template <class I, class Visit>
    LC_FN void pick_out(const offsets &a, const I *col, int64_t row, int64_t first, int64_t end, Visit visit) const {
        using unsigned_index = std::make_unsigned_t<I>;
        const auto least = unsigned_index(low), width = unsigned_index(high - low);
        for (; first < end; first += LC_PICKED_AT_ONCE) {
            uint16_t picked[LC_PICKED_AT_ONCE];
            size_t count = 0;
            for (int k = 0, length = int(min(end - first, LC_PICKED_AT_ONCE)); k < length; ++k) {
                picked[count] = uint16_t(k);
                count += unsigned_index(unsigned_index(col[first + k]) - least) < width;
            }
            for (size_t n = 0; n < count; ++n) {
                const int64_t k = first + picked[n];
                while (a.end(row) <= k) ++row;
                visit(row, k, k + 1);
            }
        }
    }
};

} // namespace lc
