// Threads that take whole rows, straight from memory. The CPU works so, and a GPU falls back on it where the offsets
// hold more entries than the caller said, so that the tiles of its launch do not cover them.
#pragma once

#include "ops/multiply/spmv/types.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

struct row_range {
    int64_t first, end;
};

// The rows that end in this thread's piece of the merge path, of which each thread of the grid has an equal one.
LC_FN row_range rows_of_thread(const merge_path &path) {
    const int64_t piece = ceil_div(path.length, grid_blocks() * block_threads());
    const int64_t start = piece * (block_id() * block_threads() + thread_id());
    const int64_t end = path.cut<group<1>>(start + piece, 0).row;
    return {path.cut<group<1>>(start, 0).row, end};
}

// y += alpha * A^T * x, by the whole grid. `Scope` is that of the atomic additions.
template <scope Scope, class A, class X, class T, class I>
LC_FN void add_rows_transposed(const csr<const A, const I> &a, bool skip_diagonal, const spmv_operands<X, T> &v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t row : grid_items(a.rows)) {
        const T scaled = alpha * v.x_at(row);
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k)
            if (!skip_diagonal || a.column(k) != row) atomic_add<Scope>(v.y + a.column(k), v.times(a.val[k], scaled));
    }
}

} // namespace lc
