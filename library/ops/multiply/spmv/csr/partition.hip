// Writes the descriptors of tiles: once into a plan, or without one into the scratch in each call.
#include "ops/multiply/spmv/csr/tile.hpp"

namespace lc {

static __global__ void __launch_bounds__(LC_THREADS)
    describe_tiles(offsets a, lc_tiling tiling, int mark, int64_t first, int64_t count, int64_t total,
                   lc_csrmv_tile *tiles) {
    let_next_kernel_start();
    const merge_path path(a, mark);
    const bool is_covered = path.length <= total * tiling.span;
    for (int64_t search : grid_tiles(ceil_div(count, tiles_per_search))) {
        const int64_t done = search * tiles_per_search;
        const int mine = int(min(count - done, tiles_per_search));
        const lc_cut *cuts = find_cuts(path, tiling, first + done, mine);
        for (int k : block_items(0, mine))
            tiles[done + k] =
                is_covered ? describe_tile(path, tiling, first + done + k, cuts + k) : empty_tile(first == 0);
    }
}

} // namespace lc

lc_status lc_csrmv_partition(const lc_queue *queue, lc_csr a, lc_tiling tiling, int mark, int64_t first, int64_t count,
                             int64_t total, lc_csrmv_tile *tiles) {
    using namespace lc;
    return launch(describe_tiles, tile_grid(queue, ceil_div(count, tiles_per_search), LC_THREADS, count), queue, a,
                  tiling, mark, first, count, total, tiles);
}
