#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/csr_kernels.h"

namespace lc {

static __global__ void __launch_bounds__(LC_THREADS)
    cut_tiles(offsets a, lc_tiling tiling, int64_t first, int64_t count, int64_t total, lc_spmv_tile *tiles) {

    let_next_kernel_start();
    const merge_path path(a);
    const bool is_covered = path.length <= total * tiling.span;
    for (int64_t batch : grid_tiles(ceil_div(count, tiles_per_search))) {
        const int64_t done = batch * tiles_per_search;
        const int mine = int(min(count - done, tiles_per_search));
        const lc_cut *cuts =
            find_cuts(path, tiling, is_covered ? first + done : path.length, mine); // Or all are empty.
        for (int k : block_items(0, mine)) {
            const lc_cut from = cuts[k], to = cuts[k + 1];
            const int64_t pieces =
                a.begin(to.row) < to.entry ? path.mark_of(to.row) / tiling.span - (first + done + k) : 0;
            tiles[done + k] = {from.row,
                               from.entry,
                               -1,
                               uint16_t(to.row - from.row),
                               uint16_t(to.entry - from.entry),
                               uint16_t(min(pieces, 65535)),
                               uint16_t(is_covered || first > 0 ? LC_BY_ENTRY : LC_UNTILED)};
        }
    }
}

} // namespace lc

lc_status lc_csrmv_cut(const lc_queue *queue, lc_csr a, lc_tiling tiling, int64_t first, int64_t count, int64_t total,
                       lc_spmv_tile *tiles) {
    using namespace lc;
    return launch(cut_tiles, tile_grid(queue, ceil_div(count, tiles_per_search), LC_THREADS, count), queue, a, tiling,
                  first, count, total, tiles);
}
