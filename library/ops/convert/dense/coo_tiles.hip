// COO to a large dense matrix, which is built tile by tile in shared memory and so written only once.
//
// It guesses that the entries are sorted and distinct, finds each row's by a search, and counts those that it places.
// An entry can only be placed in its own element, by the one tile that has it. A row of a tile takes only rising
// columns, so no entry is counted twice or overwrites another. Hence, whatever the order, the output is right if the
// count is nnz. If it is less, only elements with entries can be wrong, and a scatter does those again.
#include "ops/convert/dense/methods.h"

#include "core/arena.h"
#include "core/views.hpp"
#include "ops/convert/dense/tuning.h"

namespace lc {

using row_lanes = group<8>; // They look after one row of a tile.
constexpr int tile_rows = LC_COO2DENSE_TILE_ROWS, tiles_per_strip = LC_COO2DENSE_STRIP_TILES;
template <class T> constexpr int tile_cols = sizeof(T) > 8 ? LC_COO2DENSE_WIDE_COLS : LC_COO2DENSE_TILE_COLS;

// Copies the entries from `k` on into `line`, a row of the tile that starts at column `col`, for as long as they lie in
// it and their columns rise. Returns how many. The whole group must call this.
template <class T, class I>
LC_FN int64_t take_entries(const coo<const T, const I> &a, int64_t k, int64_t row, int64_t col, T *line) {
    int before = -1; // The last place of `line` that is taken.
    for (int64_t taken = 0;;) {
        // Each lane tests one entry, and those before the first misfit are taken.
        const int64_t wanted = k + taken + row_lanes::lane(), at = min(wanted, a.nnz - 1);
        const int64_t i = a.row(at), j = a.column(at) - col;
        const T value = a.val[at];
        const int left = row_lanes::shuffle_up(int(j), 1);
        const bool fits = i == row && wanted == at && j > (row_lanes::lane() > 0 ? left : before) && j < tile_cols<T>;
        const lane_mask misfits = row_lanes::ballot(!fits);
        const int run = misfits ? lowest_bit(misfits) : row_lanes::size;
        LC_ASSERT(row_lanes::lane() >= run || (j >= 0 && j < tile_cols<T>));
        if (row_lanes::lane() < run) line[j] = value;
        taken += run;
        if (misfits) return taken;
        before = row_lanes::shuffle(int(j), row_lanes::size - 1);
    }
}

// A block walks along a strip of tiles that lie side by side, and adds the number of entries that it takes to *placed.
// T is any type of the values' size, and I the type of the indices.
template <class T, class I>
static __global__ void __launch_bounds__(LC_THREADS)
    build_tiles(coo<const T, const I> a, dnmat<T> dense, int64_t *placed) {
    constexpr int width = tile_cols<T>, strip_cols = width * tiles_per_strip;
    struct storage {
        T tile[tile_rows][width + 1]; // Zeros between tiles. The padding spreads a column over the banks.
        int64_t next[tile_rows];      // Each row's first entry that is not yet taken.
        block_storage<int64_t> sum;
    };
    auto &on_chip = shared<storage>();
    for (int k : block_items(0, tile_rows * width)) on_chip.tile[k / width][k % width] = T{};
    const int64_t strips_down = ceil_div(a.rows, tile_rows), strips_across = ceil_div(a.cols, strip_cols);
    const bool by_rows = dense.col_stride == 1;
    int64_t taken = 0;
    for (int64_t strip : grid_tiles(strips_down * strips_across)) { // Neighbouring blocks write neighbouring memory.
        const int64_t top = (by_rows ? strip / strips_across : strip % strips_down) * tile_rows;
        const int64_t left = (by_rows ? strip % strips_across : strip / strips_down) * strip_cols;

        // Find where each row enters the strip.
        for (int i = row_lanes::id(); i < tile_rows; i += row_lanes::count()) {
            const int64_t first = first_where_together<row_lanes>(0, a.nnz, [&](int64_t k) {
                const I row = a.row(k), col = a.column(k);
                return row > top + i || (row == top + i && col >= left);
            });
            if (row_lanes::lane() == 0) on_chip.next[i] = first;
        }
        for (int64_t col = left; col < min(left + strip_cols, a.cols); col += width) {
            // Fill the tile.
            barrier();
            for (int i = row_lanes::id(); i < tile_rows; i += row_lanes::count()) {
                const int64_t count = take_entries(a, on_chip.next[i], top + i, col, on_chip.tile[i]);
                row_lanes::sync();
                if (row_lanes::lane() == 0) {
                    on_chip.next[i] += count;
                    taken += count;
                }
            }
            barrier();

            // Write it in the order of the output's memory, and zero it for the next.
            const int rows = int(min(a.rows - top, tile_rows)), cols = int(min(a.cols - col, width));
            T *corner = &dense(top, col);
            for (unsigned k = thread_id(); k < tile_rows * width; k += LC_THREADS) {
                const int i = int(by_rows ? k / width : k % tile_rows), j = int(by_rows ? k % width : k / tile_rows);
                if (i < rows && j < cols)
                    store_stream(corner + i * dense.row_stride + j * dense.col_stride, on_chip.tile[i][j]);
                on_chip.tile[i][j] = T{};
            }
        }
    }
    taken = block_reduce(on_chip.sum, taken);
    if (thread_id() == 0) atomic_add(placed, taken);
}

} // namespace lc

lc_status lc_coo2dense_by_tiles(const lc_queue *queue, lc_coo a, lc_dnmat dense) {
    using namespace lc;
    LC_ARENA(arena, queue);
    auto *placed = take<int64_t>(arena, 1);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, placed, 0, sizeof *placed));
    const lc_status built = with_element(a.type, [&](auto value) {
        return with_index_type(a.row.type, [&](auto index) {
            using T = decltype(value);
            const int64_t strips = ceil_div(a.rows, tile_rows) * ceil_div(a.cols, tile_cols<T> * tiles_per_strip);
            return launch(build_tiles<T, decltype(index)>, tile_grid(queue, strips, LC_THREADS, a.rows * a.cols), queue,
                          a, dense, placed);
        });
    });
    LC_TRY(built);
    return lc_redo_coo_scatter(queue, a, dense, placed);
}
