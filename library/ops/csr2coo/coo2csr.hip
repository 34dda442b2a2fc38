// ptr[r] is the first entry whose row is r or later. So entry k writes ptr[r] for the rows r after its predecessor's,
// up to its own; and a made-up entry nnz, in row `rows`, writes the rest.
//
// That alone would leave a long run of empty rows to one wave. So the rows are also divided into fixed ranges, and a
// range that lies wholly in such a run is written by a wave of its own.
#include "ops/csr2coo/csr2coo.h"

#include "core/views.hpp"
#include "device/tuning/convert.h"

namespace lc {

constexpr int tile_size = LC_THREADS * LC_COO2CSR_ITEMS, range_size = LC_COO2CSR_GAP;

LC_FN void fill(indices ptr, int64_t begin, int64_t end, int64_t value) {
    for (int64_t r : lane_items<wave>(begin, end)) ptr.set(r, value);
}

template <class I> LC_FN void fill_empty_range(const coo<void, const I> &a, indices ptr, int64_t range) {
    const int64_t begin = range * range_size, end = begin + range_size;
    const int64_t k = first_where_together<wave>(0, a.nnz, [&](int64_t at) { return a.row(at) >= begin; });
    if (k == a.nnz || a.row(k) >= end - 1) fill(ptr, begin, end, k + a.base);
}

// Writes ptr[r] = value for the rows after `before` up to `row`. The whole wave must call this.
template <class I> LC_FN void write_gap(indices ptr, I before, I row, int64_t value) {
    const bool is_long = row - 8 > before;
    if (!is_long)
        for (I r = row; r > before; --r) ptr.set(r, value);
    for (lane_mask left = wave::ballot(is_long); left; left &= left - 1) {
        const int owner = lowest_bit(left);
        const int64_t begin = int64_t(wave::shuffle(before, owner)) + 1, end = int64_t(wave::shuffle(row, owner)) + 1;
        const int64_t shared_value = wave::shuffle(value, owner),
                      first_range = min(end, ceil_div(begin, range_size) * range_size);
        fill(ptr, begin, first_range, shared_value);
        fill(ptr, max(first_range, end / range_size * range_size), end, shared_value);
    }
}

template <class I>
static __global__ void __launch_bounds__(LC_THREADS)
    compress_rows(coo<void, const I> a, indices ptr, int64_t range_tiles, int64_t tiles) {
    for (int64_t tile : grid_tiles(tiles)) {
        if (tile < range_tiles) {
            const int64_t ranges = (a.rows + 1) / range_size;
            for (int64_t range = tile * wave::count() + wave::id(); range < ranges;
                 range += range_tiles * wave::count())
                fill_empty_range(a, ptr, range);
            continue;
        }
        // A wave takes consecutive runs of entries, so that each lane gets its predecessor from a neighbour.
        const int64_t first = (tile - range_tiles) * tile_size + int64_t(wave::id()) * wave::size * LC_COO2CSR_ITEMS;
        if (first > a.nnz) continue;
        const int left = int(min(a.nnz - first, tile_size));
        I row[LC_COO2CSR_ITEMS], last = first > 0 ? a.row(first - 1) : -1;
        LC_UNROLL
        for (int k = 0; k < LC_COO2CSR_ITEMS; ++k) {
            const int at = k * wave::size + wave::lane();
            row[k] = at < left ? load_stream(a.row_ind + (first + at) * a.stride) - a.base : I(a.rows);
        }
        LC_UNROLL
        for (int k = 0; k < LC_COO2CSR_ITEMS; ++k) {
            const I rotated = wave::shuffle(row[k], (wave::lane() - 1) & (wave::size - 1));
            // Clamped, so that unsorted or wild indices cannot write outside the offsets.
            write_gap(ptr, max(wave::lane() == 0 ? last : rotated, -1), clamp(row[k], -1, I(a.rows)),
                      first + k * wave::size + wave::lane() + a.base);
            last = rotated;
        }
    }
}

} // namespace lc

lc_status lc_coo2csr(const lc_queue *queue, lc_coo a, lc_indices ptr) {
    using namespace lc;
    const int64_t range_tiles = ceil_div((a.rows + 1) / range_size, max(LC_THREADS / queue->wave_size, 1));
    const int64_t tiles = range_tiles + ceil_div(a.nnz + 1, tile_size);
    return with_index_type(a.row.type, [&](auto index) {
        return launch(compress_rows<decltype(index)>, tile_grid(queue, tiles, LC_THREADS, a.rows + a.nnz), queue, a,
                      ptr, range_tiles, tiles);
    });
}
