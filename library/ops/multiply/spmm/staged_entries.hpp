// The entries of a compressed A on their way through shared memory, counted in 32 bits. A block loads them with
// neighbouring lanes on neighbouring entries, and then each is read by all the lanes of a group.
#pragma once

#include "ops/multiply/spmm/operands.hpp"

namespace lc {

// The value is converted and conjugated, and the column counts from zero. Up to 16 bytes, one load reads both.
template <class T> struct alignas(sizeof(T) == 8 ? 16 : 8) staged_entry {
    T factor;
    uint32_t col;
};
static_assert(sizeof(staged_entry<float>) == LC_SPMM_SMALLEST_STAGED &&
              sizeof(staged_entry<c64>) == LC_SPMM_LARGEST_STAGED);

// The entries of one matrix in global memory, counted from `origin`, its first.
template <class X> struct entry_source {
    const X *val;
    const uint32_t *col;
    bool wide; // The columns have 64 bits, of which only the low word is read.

    LC_FN entry_source(const sparse_batch &a, int64_t origin)
        : val(static_cast<const X *>(a.val) + origin),
          col(static_cast<const uint32_t *>(a.col.data) + (origin << int(a.col.wide))), wide(a.col.wide) {}

    struct stored {
        X value;
        uint32_t col; // With the base.
    };
    LC_FN stored at(uint32_t k) const { return {load_stream(val + k), load_stream(col + (k << int(wide)))}; }
};

// The inner loop of the GPU's row methods. Adds to `sum` the terms of entries[k], entries[k + step] and so on below
// `end`, for the thread's `own` columns, with `Loads` rows of B in flight. Past the end the last entry is read again
// and left out, which costs less than to guard the loads. `row_bytes` is B's row stride.
template <int Loads, class Columns, class T>
LC_FN typename Columns::sums add_entries(typename Columns::sums sum, const Columns &own, const staged_entry<T> *entries,
                                         uint32_t row_bytes, uint32_t k, uint32_t end, uint32_t step) {
    LC_NO_UNROLL
    for (; k < end; k += Loads * step) {
        staged_entry<T> e[Loads];
        typename Columns::inputs row[Loads];
        LC_UNROLL
        for (int u = 0; u < Loads; ++u) e[u] = entries[u == 0 ? k : min(k + u * step, end - 1)];
        LC_UNROLL
        for (int u = 0; u < Loads; ++u) row[u] = own.load(uint64_t(e[u].col) * row_bytes);
        LC_UNROLL
        for (int u = 0; u < Loads; ++u) Columns::add(sum, e[u].factor, row[u], u == 0 || k + u * step < end);
    }
    return sum;
}

} // namespace lc
