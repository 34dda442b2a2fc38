// Zeroing and then scattering moves an output that the cache cannot hold nearly twice. So a large one is built in
// tiles on chip and written once, on the guess that the entries are sorted and distinct. The tiles count the entries
// that they find. If any is missing, the elements of all are cleared again, and a plain scatter adds them.
#include "ops/convert/dense/coo2dense.h"

#include "core/arena.h"
#include "core/views.hpp"
#include "ops/convert/tuning.h"
#include "primitives/arrays/mover.hpp"
#include "primitives/scale/scale.h"

namespace lc {

using row_lanes = group<8>;
constexpr int tile_rows = 32, tiles_per_strip = 8;
template <class T> constexpr int tile_cols = sizeof(T) > 8 ? 32 : 64;

// Copies the entries from `k` on into `line`, while they lie in `row` and in rising columns from `col`. Returns how
// many.
template <class T, class I>
LC_FN int64_t take_entries(const coo<const T, const I> &a, int64_t k, int64_t row, int64_t col, T *line) {
    int before = -1;
    for (int64_t taken = 0;;) {
        const int64_t wanted = k + taken + row_lanes::lane(), at = min(wanted, a.nnz - 1);
        const int64_t i = a.row(at), j = a.column(at) - col;
        const T value = a.val[at];
        const int left = row_lanes::shuffle_up(int(j), 1);
        const bool fits = i == row && wanted == at && j > (row_lanes::lane() > 0 ? left : before) && j < tile_cols<T>;
        const lane_mask misfits = row_lanes::ballot(!fits);
        const int run = misfits ? lowest_bit(misfits) : row_lanes::size;
        if (row_lanes::lane() < run) line[j] = value;
        taken += run;
        if (misfits) return taken;
        before = row_lanes::shuffle(int(j), row_lanes::size - 1);
    }
}

// A block walks along a strip of tiles, and keeps its place in each of their rows.
template <class T, class I>
static __global__ void __launch_bounds__(LC_THREADS)
    build_tiles(coo<const T, const I> a, dnmat<T> dense, int64_t *found) {
    constexpr int width = tile_cols<T>, strip_cols = width * tiles_per_strip;
    struct storage {
        T tile[tile_rows][width + 1];
        int64_t next[tile_rows];
        block_storage<int64_t> sum;
    };
    auto &on_chip = shared<storage>();
    for (int k : block_items(0, tile_rows * width)) on_chip.tile[k / width][k % width] = T{};
    const int64_t bands = ceil_div(a.rows, tile_rows), strips = ceil_div(a.cols, strip_cols);
    const bool by_rows = dense.col_stride == 1;
    int64_t taken = 0;
    for (int64_t piece : grid_tiles(bands * strips)) { // Neighbouring blocks write neighbouring memory.
        const int64_t top = (by_rows ? piece / strips : piece % bands) * tile_rows;
        const int64_t left = (by_rows ? piece % strips : piece / bands) * strip_cols;
        for (int i = row_lanes::id(); i < tile_rows; i += row_lanes::count()) {
            const int64_t first = first_where_together<row_lanes>(0, a.nnz, [&](int64_t k) {
                const I row = a.row(k), col = a.column(k);
                return row > top + i || (row == top + i && col >= left);
            });
            if (row_lanes::lane() == 0) on_chip.next[i] = first;
        }
        for (int64_t col = left; col < min(left + strip_cols, a.cols); col += width) {
            barrier();
            for (int i = row_lanes::id(); i < tile_rows; i += row_lanes::count()) {
                const int64_t count = take_entries(a, on_chip.next[i], top + i, col, on_chip.tile[i]);
                row_lanes::sync();
                if (row_lanes::lane() == 0) on_chip.next[i] += count, taken += count;
            }
            barrier();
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
    if (thread_id() == 0) atomic_add(found, taken);
}

template <class T, class I>
static __global__ void clear_entries(coo<const T, const I> a, dnmat<T> dense, const int64_t *found) {
    if (*found == a.nnz) return;
    for (int64_t k : grid_items(a.nnz)) dense(a.row(k), a.column(k)) = T{};
}

// A CPU thread looks through all entries for those of its own rows, and so needs no atomic updates.
template <class I>
static __global__ void scatter_entries(coo<void, const I> a, lc_dnmat dense, mover values, const int64_t *found) {
    if (found && *found == a.nnz) return;
    const range<int64_t> rows = LC_SERIAL_BLOCKS ? grid_items(a.rows) : range<int64_t>{0, a.rows, 1};
    for (int64_t k : LC_SERIAL_BLOCKS ? range<int64_t>{0, a.nnz, 1} : grid_items(a.nnz))
        if (const int64_t row = a.row(k); row >= rows.first && row < rows.last)
            values.add<LC_SERIAL_BLOCKS>(row * dense.row_stride + a.column(k) * dense.col_stride, k);
}

} // namespace lc

lc_status lc_coo2dense(const lc_queue *queue, lc_coo a, lc_dnmat dense) {
    using namespace lc;
    if (a.rows == 0 || a.cols == 0) return LC_OK;
    return with_element(a.type, [&](auto value) {
        return with_index_type(a.row.type, [&](auto index) {
            using T = decltype(value);
            using I = decltype(index);
            const mover values(a.type, a.val, dense.val);
            grid entries = item_grid(queue, a.nnz);
            if (LC_SERIAL_BLOCKS) entries.blocks = min(entries.blocks, queue->compute_units);
            const bool is_large =
                LC_COO2DENSE_CACHED_BYTES >= 0 && a.rows * a.cols * int64_t(sizeof(T)) > LC_COO2DENSE_CACHED_BYTES;
            // With very few entries the scatter costs less than looking for them.
            if (!is_large || a.rows < tile_rows || a.cols < tile_cols<T> || a.nnz < a.rows * a.cols / 256) {
                LC_TRY(lc_set_zero(queue, dense));
                return launch(scatter_entries<I>, entries, queue, a, dense, values, nullptr);
            }
            LC_ARENA(arena, queue);
            auto *found = static_cast<int64_t *>(lc_arena_take(&arena, 1, sizeof(int64_t)));
            LC_TRY(arena.status);
            const int64_t pieces = ceil_div(a.rows, tile_rows) * ceil_div(a.cols, tile_cols<T> * tiles_per_strip);
            LC_TRY(lc_fill_bytes(queue, found, 0, sizeof *found));
            LC_TRY(launch(build_tiles<T, I>, tile_grid(queue, pieces, LC_THREADS, a.rows * a.cols), queue, a, dense,
                          found));
            entries.blocks = min(entries.blocks, 8 * queue->compute_units); // They usually have nothing to do.
            LC_TRY(launch(clear_entries<T, I>, entries, queue, a, dense, found));
            return launch(scatter_entries<I>, entries, queue, a, dense, values, found);
        });
    });
}
