// Visits the entries of a compressed matrix, each with its row. Waves take equal runs of entries, so neither a long row
// nor many empty ones upset the balance, and no workspace is needed. docs/internals/load-balancing.md compares this
// with the other ways to share a matrix.
#pragma once

#include "core/views.hpp"
#include "primitives/entries/row_search.hpp"
#include "primitives/entries/tuning.h"

namespace lc {

// The offsets as a run of entries sees them. They count from its first entry, and so need only 32 bits in a window.
struct run_offsets {
    const offsets &a;
    int64_t begin; // Of the run.
    uint32_t length;

    // The row of the run's first entry. The whole wave must call this.
    LC_FN int64_t first_row() const {
        return first_where_together<wave>(0, a.rows - 1, [&](int64_t row) { return a.end(row) > begin; });
    }

    // For the first row or a later one, past the matrix too. A row that goes on beyond the run ends with it.
    LC_FN uint32_t end(int64_t row) const {
        return uint32_t(min(a.end(min(row, a.rows - 1)) - begin, int64_t(length)));
    }
};

// Finds the rows of a run [begin, end) for lanes that ask on their own, and so cannot share a window. A whole wave
// makes it, and each lane must ask for its entries in rising order. It searches between its latest row and the run's
// last.
struct row_finder {
    const offsets &a;
    int64_t row, last; // Of the entry that the lane last asked for, and of the run's last entry.

    LC_FN row_finder(const offsets &matrix, int64_t begin, int64_t end) : a(matrix) {
        row = first_where_together<wave>(0, a.rows - 1, [&](int64_t r) { return a.end(r) > begin; });
        // Unless rows are empty, no more of them than entries lie in the run.
        last = min(row + end - begin, a.rows - 1);
        if (a.end(last) < end) last = a.rows - 1;
        last = first_where_together<wave>(row, last, [&](int64_t r) { return a.end(r) >= end; });
    }

    LC_FN int64_t row_of(int64_t k) {
        if (LC_SERIAL_BLOCKS && a.end(row) > k) return row;
        if (LC_SERIAL_BLOCKS && a.end(++row) > k) return row;
        if (last - row > largest<int>) return row = first_where(row, last, [&](int64_t r) { return a.end(r) > k; });
        // All these offsets lie within the run, so their low words are enough.
        const auto wanted = uint32_t(k + a.base);
        row += first_where(0, int(last - row), [&](int r) { return int(a.ptr.low_word(row + 1 + r) - wanted) > 0; });
        return row;
    }
};

// Calls body(begin, end) in a whole wave, for runs that cover [0, count). Each starts at a multiple of 64. Runs are
// shorter where the grid has waves to spare.
template <class Body> LC_FN void for_each_run(int64_t count, Body body) {
    const int64_t waves = int64_t(grid_blocks()) * wave::count();
    int run = LC_ENTRIES_PER_WAVE;
    while (run > LC_FEWEST_PER_WAVE && waves * (run / 2) >= count) run /= 2;
    for (int64_t number : grid_groups<wave>((count + run - 1) >> highest_bit(uint32_t(run))))
        body(number * run, min((number + 1) * run, count));
}

// For for_each_run and for_each_entry. The count may be an estimate.
inline grid run_grid(const lc_queue *queue, int64_t count) {
    const int64_t filling = min(ceil_div(count, LC_FEWEST_PER_WAVE), queue->compute_units * LC_WAVES_PER_UNIT);
    return group_grid(queue, max(ceil_div(count, LC_ENTRIES_PER_WAVE), filling), 64, count);
}

// An estimate for calls that are not told how many entries there are: enough to fill the device.
inline int64_t unknown_count(const lc_queue *queue) { return int64_t(queue->compute_units) << 16; }

// Calls body(row, k) for each entry k. The matrix has at least one row.
template <class Body> LC_FN void for_each_entry(const offsets &a, Body body) {
    const int64_t first = a.begin(0);
    for_each_run(a.begin(a.rows) - first, [&](int64_t begin, int64_t end) {
        const run_offsets run{a, first + begin, uint32_t(end - begin)};
        int64_t row = run.first_row();
        uint32_t window = run.end(row + wave::lane());
        LC_NO_UNROLL
        for (uint32_t place = wave::lane(); place - wave::lane() < run.length; place += wave::size) {
            // The window starts at the last lane's row. If the entries leave that, it moves on while the body runs.
            row = wave::shuffle(row, wave::size - 1);
            const uint32_t k = min(place, run.length - 1);
            if (wave::any(k >= wave::shuffle(window, 0))) {
                row = row_of_entry(run, k, row, window);
                window = run.end(wave::shuffle(row, wave::size - 1) + wave::lane());
            }
            if (place < run.length) body(row, run.begin + place);
        }
    });
}

} // namespace lc
