// Both conversions on a CPU, where a row that ends at a branch which cannot be guessed costs more than its memory.
#pragma once

#include "primitives/merge_path/tiles.hpp"

namespace lc {

// A row writes whole groups of indices, and the later rows of its thread overwrite what goes past its end.
template <class I> static __global__ void expand_rows_on_cpu(offsets a, I *row) {
    constexpr int group = 32 / sizeof(I);
    const row_range mine = rows_of_thread(merge_path(a));
    const int64_t last_end = a.begin(mine.end);
    for (int64_t i = mine.first, k = a.begin(i); i < mine.end; ++i) {
        const int64_t end = a.end(i);
        const auto stored = I(i + a.base);
        if (end + group <= last_end) {
            do {
                for (int n = 0; n < group; ++n) row[k + n] = stored;
            } while ((k += group) < end);
        } else {
            for (; k < end; ++k) row[k] = stored;
        }
        k = end;
    }
}

// The first entry from `k` on whose row is after this one. It looks at a group of entries at a time.
template <class I> LC_FN int64_t end_of_row(const coo<void, const I> &a, I stored, int64_t k) {
    constexpr int group = 32 / sizeof(I);
    while (a.stride == 1 && k + group <= a.nnz && a.row_ind[k + group - 1] <= stored) k += group;
    while (k < a.nnz && a.row_ind[k * a.stride] <= stored) ++k;
    return k;
}

// A thread writes an equal share of the offsets, and finds the entries of its first row by a search. Wild or unsorted
// indices then give wrong offsets, but each is written once, and none lies outside the entries.
template <class I, class O> static __global__ void compress_rows_on_cpu(coo<void, const I> a, O *ptr) {
    const range<int64_t> mine = grid_items(a.rows + 1);
    int64_t k = first_where(0, a.nnz, [&](int64_t at) { return a.row(at) >= mine.first; });
    for (int64_t i : mine) {
        ptr[i] = O(k + a.base);
        if (i < a.rows) k = end_of_row(a, I(i + a.base), k);
    }
}

} // namespace lc
