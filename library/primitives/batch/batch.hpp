// Gives each wave an equal run of entries with their rows and columns, whatever the format and the row lengths.
#pragma once

#include "core/views.hpp"
#include "ops/multiply/spmm/tuning.h"
#include "primitives/batch/batch.h"

namespace lc {

struct sparse_batch {
    lc_layout layout;
    offsets first; // Its `ptr` holds the row indices of coordinates.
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

// Whether the rows of each matrix can be moved `items` elements at a time.
inline bool has_whole_packs(const lc_dense_batch &a, int items) {
    return a.first.col_stride == 1 && (a.first.cols | a.first.row_stride | a.stride) % items == 0 &&
           is_aligned(a.first.val, min(items * lc_size_of(a.first.type), 16u));
}

// Offsets that count from the matrix's first entry, in an unsigned I that holds the number of entries and rows.
template <class I> struct near_offsets {
    indices ptr;
    I rows, origin;
    int64_t first_entry;

    LC_FN explicit near_offsets(const offsets &a, bool exist = true)
        : ptr(a.ptr), rows(I(a.rows)), first_entry(exist ? a.begin(0) : 0) {
        origin = I(first_entry + a.base);
    }

    LC_FN I stored(I row) const { return sizeof(I) == 4 ? I(ptr.low_word(row)) : I(ptr[int64_t(row)]); }
    LC_FN I begin(I row) const { return stored(row) - origin; }
    // That of the last row, for any later one.
    LC_FN I end(I row) const { return begin(min(row + 1, rows)); }

    // The first row for which holds(row), or `rows`. The rows that a group tries first are the same in every search,
    // and so stay in the cache. It may stop less than 2^log_short rows short, if that saves a round.
    template <class Group, class Predicate> LC_FN I first_row_where(Predicate holds, int log_short = 0) const {
        if constexpr (Group::size == 1) {
            return first_where(0, rows, holds);
        } else {
            const int log_lanes = highest_bit(uint32_t(Group::size));
            I low = 0;
            LC_NO_UNROLL
            for (int shift = max(highest_bit(rows) + 1 - log_lanes, 0);; shift = max(shift - log_lanes, 0)) {
                const I at = low + (I(Group::lane() + 1) << shift) - 1;
                low += I(count_bits(Group::ballot(at < rows && !holds(at)))) << shift;
                if (shift <= log_short) return low;
            }
        }
    }
};

// Equal runs of the entries of each matrix of a batch. In a run, 2^log_ways waves take turns of one entry a lane. Waves
// that take turns find each other's operands in the cache, but a turn should not pass more rows than it has lanes.
struct entry_runs {
    int length, log_ways;
    int64_t per_matrix, waves;

    // A wave gets at most `most` entries, or four times that among many ways; and as few as lets the device hold all
    // waves at once, `resident` to a unit.
    entry_runs(const lc_queue *queue, const lc_sparse_batch &a, int64_t batch_count, int most, int resident) {
        const int most_ways = int(min(a.nnz / a.rows / 4, LC_THREADS / queue->wave_size));
        log_ways = most_ways > 1 ? 31 - __builtin_clz(unsigned(most_ways)) : 0;
        const int64_t even = ceil_div(a.nnz * batch_count, int64_t(queue->compute_units) * resident);
        length = int(ceil_div(min(even, log_ways > 1 ? 4 * most : most), queue->wave_size) * queue->wave_size)
                 << log_ways;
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

// How many lanes but the last have an `end` of at most k. The ends rise through the wave, and each lane has its own k.
template <class I> LC_FN int lanes_ending_by(I end, I k) {
    int passed = 0;
    LC_UNROLL
    for (int step = wave::size / 2; step > 0; step /= 2)
        if (wave::shuffle(end, passed + step - 1) <= k) passed += step;
    return passed;
}

// The row of entry k, which is `top` or later. Lane i of the wave brings the end of row top + i.
template <class I> LC_FN I row_of_entry(const near_offsets<I> &ptr, I k, I top, I end) {
    const int passed = lanes_ending_by(end, k);
    if (wave::shuffle(end, wave::size - 1) > k) return top + passed;
    I low = top + wave::size, step = 1;
    for (; ptr.end(low + step - 1) <= k; step *= 2) low += step;
    return first_where(low, low + step - 1, [&](I row) { return ptr.end(row) > k; });
}

// Calls visit(entry) in all lanes of a wave together, with neighbouring entries in neighbouring lanes. I is unsigned,
// and holds twice the rows, the columns and the entries. `Copies` neighbouring waves visit the same entries.
template <class I, int Copies = 1, class Visit>
LC_FN void for_each_located_entry(const sparse_batch &a, const entry_runs &runs, Visit visit) {
    const bool compressed = a.layout == LC_COMPRESSED;
    const int turn = wave::size << runs.log_ways;
    for (int64_t copy : grid_groups<wave>(runs.waves * Copies)) {
        const int64_t number = copy / Copies, run = number >> runs.log_ways;
        const auto member = uint32_t(run < runs.per_matrix ? 0 : run / runs.per_matrix);
        near_offsets<I> ptr(a.offsets_of(compressed ? member : 0), compressed);
        const int64_t origin = member * a.entries_stride + ptr.first_entry;
        const I start = I(run - member * runs.per_matrix) * runs.length;
        const I first = start + I(number - (run << runs.log_ways)) * wave::size;
        const I last = min(start + runs.length, compressed ? ptr.begin(ptr.rows) : I(a.nnz));
        if (first >= last) continue;
        // What a step needs is loaded in the step before.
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
