// Cuts the path of a sum (kernels.h) into tiles. A wave finds each cut by two searches.
#include "core/views.hpp"
#include "ops/multiply/spgeam/kernels.h"

namespace lc {
namespace {

struct pattern : offsets {
    indices col;
    bool empty; // Its arrays may then be null.

    explicit pattern(const lc_csr &view) : offsets(view), col(view.col), empty(view.nnz == 0) {}

    LC_FN int64_t start(int64_t row) const { return empty ? 0 : begin(row); }
    LC_FN int64_t column(int64_t k) const { return col[k] - base; }
};

// The point of the path after so many steps, or its end. The whole wave must call this.
LC_FN lc_spgeam_tile cut_at(const pattern &a, const pattern &b, int64_t steps) {
    // Find the row. Its start on the path follows from the offsets, which need not begin at zero.
    const int64_t origin = a.start(0) + b.start(0);
    const auto start_of = [&](int64_t row) { return a.start(row) + b.start(row) - origin + row; };
    const int64_t row =
        first_where_together<wave>(0, min(steps, a.rows), [&](int64_t r) { return start_of(r + 1) > steps; });
    const int64_t a_begin = a.start(row), b_begin = b.start(row);
    if (row == a.rows) return {row, a_begin, b_begin, 0};

    // The first `taken` entries of the merged row are i of A's and j of B's, where i is the first entry of A that comes
    // after the last one taken from B. The bounds keep both within their rows, even if those are not sorted.
    const int64_t a_length = a.start(row + 1) - a_begin, b_length = b.start(row + 1) - b_begin;
    const int64_t taken = steps - start_of(row);
    const int64_t i = first_where_together<wave>(max(taken - b_length, 0), min(taken, a_length), [&](int64_t k) {
        return a.column(a_begin + k) > b.column(b_begin + taken - k - 1);
    });
    const int64_t j = taken - i;
    LC_ASSERT(i >= 0 && i <= a_length && j >= 0 && j <= b_length);

    // Two entries of one column make one entry of C, so B's stays with A's.
    const bool would_split = i > 0 && j < b_length && a.column(a_begin + i - 1) == b.column(b_begin + j);
    return {row, a_begin + i, b_begin + j + would_split, 0};
}

__global__ void cut_path(pattern a, pattern b, lc_spgeam_tiling tiling) {
    let_next_kernel_start();
    for (int64_t t : grid_groups<wave>(tiling.count + 1)) {
        const lc_spgeam_tile tile = cut_at(a, b, t * LC_SPGEAM_TILE);
        if (wave::lane() != 0) continue;
        tiling.tiles[t] = tile;
        if (t == 0) *tiling.ticket = 0;
    }
}

} // namespace
} // namespace lc

lc_status lc_spgeam_cut(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_tiling tiling) {
    using namespace lc;
    return launch(cut_path, group_grid(queue, tiling.count + 1, queue->wave_size, 64 * tiling.count), queue, sum->a,
                  sum->b, tiling);
}
