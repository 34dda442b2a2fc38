// Offsets to a row index for each entry. Blocks take equal tiles of the merge path, so neither a long row nor many
// empty ones upset the balance, and consecutive threads always store consecutive entries.
#include "ops/convert/offsets/csr2coo.h"

#include "ops/convert/offsets/cpu.hpp"
#include "ops/convert/offsets/tuning.h"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// I is the type of the row indices.
template <class I>
static __global__ void __launch_bounds__(LC_THREADS)
    expand_rows(offsets a, lc_tiling tiling, I *row, const uint32_t *is_needed) {
    constexpr int few_rows = LC_CSR2COO_FEW_ROWS;
    struct storage {
        tile_rows<LC_CSR2COO_TILE> rows;
        uint16_t row_of[LC_CSR2COO_TILE]; // Of each entry, counted from the tile's first row.
    };
    auto &on_chip = shared<storage>();
    wait_for_previous_kernel();
    if (is_needed && !*is_needed) return;
    for_each_tile<wave>(a, tiling, [&](const tile &t) {
        LC_ASSERT(t.rows + t.entries <= LC_CSR2COO_TILE);
        const auto first = I(t.row + a.base);
        I *out = row + t.entry;

        // If few rows end in the tile, each entry counts those that end before it.
        if (t.rows <= few_rows) {
            uint32_t offset[few_rows] = {};
            if (t.rows > 0) load_batch(offset, 0, 1, t.rows, [&](int i) { return a.ptr.low_word(t.row + i + 1); });
            int end[few_rows];
            LC_UNROLL
            for (int i = 0; i < few_rows; ++i)
                end[i] = i < t.rows ? int(offset[i] - uint32_t(t.entry + a.base)) : t.entries;
            for (int k = thread_id(); k < t.entries; k += LC_THREADS) {
                I own = first;
                LC_UNROLL
                for (int i = 0; i < few_rows; ++i) own += k >= end[i];
                out[k] = own;
            }
            return;
        }

        // Otherwise the rows label their entries in shared memory, and the block copies the labels out in order.
        on_chip.rows.load(a, t);
        barrier();
        on_chip.rows.for_each(t, [&](int i, int k) { on_chip.row_of[k] = uint16_t(i); });
        barrier();
        for (int k = thread_id(); k < t.entries; k += LC_THREADS) out[k] = first + on_chip.row_of[k];
    });
}

} // namespace lc

lc_status lc_csr2coo_if(const lc_queue *queue, lc_csr a, lc_indices row, const uint32_t *is_needed) {
    using namespace lc;
    if (a.rows == 0 || a.nnz == 0) return LC_OK;
    // The steps for each thread, if the path were shared evenly among just enough blocks to fill the device.
    const int64_t steps = ceil_div(a.rows + a.nnz, int64_t(queue->compute_units) * LC_CSR2COO_BLOCKS * LC_THREADS);
    const lc_tiling tiling = {int(min(steps * LC_THREADS, LC_CSR2COO_TILE)), 0};
    return with_index_type(row.type, [&](auto index) {
        using I = decltype(index);
        I *rows = static_cast<I *>(row.data);
        if constexpr (LC_SERIAL_BLOCKS)
            return launch(expand_rows_on_cpu<I>, one_for_each_thread(item_grid(queue, a.rows + a.nnz), queue), queue, a,
                          rows);
        else
            return launch(expand_rows<I>, early(searching_grid(queue, a, tiling)), queue, a, tiling, rows, is_needed);
    });
}
