#include "core/views.hpp"

#include "ops/multiply/spgeam/kernels.h"

namespace lc {
namespace {

struct pattern : offsets {
    indices col;
    bool empty;

    explicit pattern(const lc_csr &view) : offsets(view), col(view.col), empty(view.nnz == 0) {}

    LC_FN int64_t start(int64_t row) const { return empty ? 0 : begin(row); }
    LC_FN int64_t column(int64_t k) const { return col[k] - base; }
};

LC_FN lc_spgeam_tile cut_at(const pattern &a, const pattern &b, int64_t steps) {
    const int64_t origin = a.start(0) + b.start(0);
    const auto start_of = [&](int64_t row) { return a.start(row) + b.start(row) - origin + row; };
    const int64_t row =
        first_where_together<wave>(0, min(steps, a.rows), [&](int64_t r) { return start_of(r + 1) > steps; });
    const int64_t a_begin = a.start(row), b_begin = b.start(row);
    if (row == a.rows) return {row, a_begin, b_begin, 0};
    const int64_t a_length = a.start(row + 1) - a_begin, b_length = b.start(row + 1) - b_begin;
    const int64_t taken = steps - start_of(row);
    const int64_t i = first_where_together<wave>(max(taken - b_length, 0), min(taken, a_length), [&](int64_t k) {
        return a.column(a_begin + k) > b.column(b_begin + taken - k - 1);
    });
    const int64_t j = taken - i;
    const bool parts_pair = i > 0 && j < b_length && a.column(a_begin + i - 1) == b.column(b_begin + j);
    return {row, a_begin + i, b_begin + j + parts_pair, 0};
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
