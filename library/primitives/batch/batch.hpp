// Gives each wave an equal run of a batch's entries with their rows and columns, whatever the format and the lengths
// of the rows. docs/internals/load-balancing.md compares this with the other ways to share a matrix.
#pragma once

#include "core/views.hpp"
#include "primitives/batch/batch.h"
#include "primitives/entries/row_search.hpp"

namespace lc {

// lc_sparse_batch as kernels see it.
struct sparse_batch {
    lc_layout layout;
    offsets first; // Of the first member. For coordinates its `ptr` holds the row indices.
    indices col;
    int64_t cols, nnz, offsets_stride, entries_stride;
    int stride;
    void *val;

    explicit sparse_batch(const lc_sparse_batch &view)
        : layout(view.layout), first(lc_first_csr(view)), col(view.col), cols(view.cols), nnz(view.nnz),
          offsets_stride(view.offsets_stride), entries_stride(view.entries_stride), stride(view.stride), val(view.val) {
    }

    LC_FN offsets offsets_of(int64_t member) const {
        offsets own = first;
        own.ptr.data = static_cast<char *>(own.ptr.data) + member * offsets_stride * (own.ptr.wide ? 8 : 4);
        return own;
    }
};

// Equal runs of the entries of each matrix of a batch. In a run, 2^log_ways waves take turns of one entry a lane.
struct entry_runs {
    int length; // Of a run.
    int log_ways;
    int64_t per_matrix; // Runs.
    int64_t waves;      // For the whole batch.

    // A wave gets at most `most` entries, or four times that among many ways; and as few as lets the device hold all
    // waves at once. It holds `resident_blocks` of LC_THREADS.
    entry_runs(const lc_queue *queue, const lc_sparse_batch &a, int64_t batch_count, int most,
               int64_t resident_blocks) {
        // Waves that take turns find each other's operands in the cache. But from one turn to its next a wave should
        // not pass more rows than its window holds, so short rows get few ways.
        const int most_ways = int(min(a.nnz / a.rows / 3, LC_THREADS / queue->wave_size));
        log_ways = most_ways > 1 ? 31 - __builtin_clz(unsigned(most_ways)) : 0;
        const int64_t even = ceil_div(a.nnz * batch_count, resident_blocks * (LC_THREADS / queue->wave_size));
        const int64_t turns = ceil_div(min(even, log_ways > 1 ? 4 * most : most), queue->wave_size);
        length = int(turns * queue->wave_size) << log_ways;
        per_matrix = ceil_div(a.nnz, length);
        waves = per_matrix * batch_count << log_ways;
    }
};

// A lane that has no entry, or a slot of padding, still gets a row and a column inside the matrix.
template <class I> struct located_entry {
    uint32_t member;
    int64_t at; // Its place in the values of the whole batch.
    I row, col;
    bool exists;
};

// Calls visit(entry) in all lanes of a wave together, with neighbouring entries in neighbouring lanes. I is unsigned,
// and holds twice the rows, the columns and the entries. `Copies` neighbouring waves visit the same entries.
template <class I, int Copies = 1, class Visit>
LC_FN void for_each_located_entry(const sparse_batch &a, const entry_runs &runs, Visit visit) {
    const bool compressed = a.layout == LC_COMPRESSED;
    const int turn = wave::size << runs.log_ways;
    for (int64_t copy : grid_groups<wave>(runs.waves * Copies)) {
        // Find the wave's first entry, and the end of its run. Offsets overrule the count of entries.
        const int64_t number = copy / Copies, run = number >> runs.log_ways;
        const auto member = uint32_t(run < runs.per_matrix ? 0 : run / runs.per_matrix);
        near_offsets<I> ptr(a.offsets_of(compressed ? member : 0), compressed);
        const int64_t origin = member * a.entries_stride + ptr.first_entry;
        const I start = I(run - member * runs.per_matrix) * runs.length;
        const I first = start + I(number - (run << runs.log_ways)) * wave::size;
        const I last = min(start + runs.length, compressed ? ptr.begin(ptr.rows) : I(a.nnz));
        if (first >= last) continue;

        // What a turn needs is loaded in the turn before: its columns, and in `next_row` either its row indices or the
        // window of offsets at the row `top`. The first window may start a few rows early.
        const auto index_at = [&](const indices &array, I k) {
            const int64_t at = (origin + int64_t(min(k, last - 1))) * a.stride;
            return sizeof(I) == 4 ? I(array.low_word(at)) : I(array[at]);
        };
        I k = first + wave::lane(), next_col = index_at(a.col, k), top = 0, next_row = 0;
        if (compressed) top = ptr.template first_row_where<wave>([&](I row) { return ptr.begin(row + 1) > first; }, 3);
        const auto load_rows = [&](I entry) {
            if (compressed)
                next_row = ptr.stored(min(top + wave::lane() + 1, ptr.rows));
            else if (a.layout == LC_COORDINATES)
                next_row = index_at(a.first.ptr, entry);
        };
        load_rows(k);
        LC_NO_UNROLL
        for (; k - wave::lane() < last; k += turn) {
            const I col = next_col - a.first.base;
            I row = next_row - a.first.base;
            if (compressed) {
                row = row_of_entry(ptr, min(k, last - 1), top, next_row - ptr.origin);
                top = wave::shuffle(row, wave::size - 1);
            } else if (a.layout == LC_SLOTS) {
                row = k % ptr.rows;
            }
            next_col = index_at(a.col, k + turn);
            load_rows(k + turn);
            const bool exists = k < last && col < I(a.cols);
            visit(located_entry<I>{member, origin + int64_t(k), row, exists ? col : 0, exists});
        }
    }
}

} // namespace lc
