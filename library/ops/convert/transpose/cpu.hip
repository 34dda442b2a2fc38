// The transpose as a counting sort by column, on one thread and with no workspace (Gustavson, "Two Fast Algorithms for
// Sparse Matrices: Multiplication and Permuted Transposition", 1978).
#include "ops/convert/transpose/methods.h"

#include "ops/convert/transpose/result.hpp"

namespace lc {

static __global__ void counting_sort(offsets a, indices col, transpose_result t) {
    // Count the entries of column j in t.ptr[j + 1].
    for (int64_t j = 0; j <= t.rows; ++j) t.ptr.set(j, 0);
    for (int64_t k = a.begin(0), end = a.begin(a.rows); k < end; ++k)
        t.ptr.set(col[k] - a.base + 1, t.ptr[col[k] - a.base + 1] + 1);

    // An exclusive scan makes t.ptr[j + 1] the start of column j.
    for (int64_t j = 0, start = t.base; j <= t.rows; ++j) {
        const int64_t count = t.ptr[j];
        t.ptr.set(j, start);
        start += count;
    }

    // Place the entries in order. t.ptr[j + 1] is the next free place of column j, and so finishes as its end.
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.begin(i), end = a.end(i); k < end; ++k) {
            const int64_t after = col[k] - a.base + 1, to = t.begin(after);
            t.ptr.set(after, to + t.base + 1);
            t.col.set(to, i + t.base);
            t.take(to, k);
        }
}

} // namespace lc

lc_status lc_transpose_by_counting_sort(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source) {
    return lc::launch(lc::counting_sort, {1, 1}, queue, a, a.col, lc::transpose_result(a, t, source));
}
