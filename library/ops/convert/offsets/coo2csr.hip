// Sorted row indices to offsets, in one kernel with no workspace.
//
// ptr[r] is the first entry whose row is r or later. So entry k writes k for the rows after its predecessor's, up to
// its own. Those rows are its gap. A made-up entry nnz, in row `rows`, has the last gap, and so the gaps cover each
// offset once. A thread writes a short gap alone, and its wave helps with a long one.
//
// That would still leave millions of empty rows to one wave. So the offsets are also divided into fixed ranges, each
// with a wave that writes it if it lies wholly in one gap. Long gaps skip such ranges.
#include "ops/convert/offsets/csr2coo.h"

#include "core/views.hpp"
#include "device/sort.h"
#include "ops/convert/offsets/cpu.hpp"
#include "ops/convert/offsets/tuning.h"

namespace lc {

constexpr int tile_size = LC_THREADS * LC_COO2CSR_ITEMS;

// I is the type of the row indices, and O that of the offsets.
template <class I, class O> struct offset_writer {
    coo<void, const I> a;
    O *ptr;
    int range_bits; // A range has 2^range_bits rows.

    // The whole wave must call each of the functions that write.
    LC_FN void fill(int64_t begin, int64_t end, int64_t entry) const {
        for (int64_t r : lane_items<wave>(begin, end)) ptr[r] = O(entry + a.base);
    }

    // The range lies in the gap of entry k if that entry's row is the range's last, or a later one.
    LC_FN void fill_if_in_one_gap(int64_t range) const {
        const int64_t begin = range << range_bits, end = (range + 1) << range_bits;
        const int64_t k = first_where_together<wave>(0, a.nnz, [&](int64_t at) { return a.row(at) >= begin; });
        if (k == a.nnz || a.row(k) >= end - 1) fill(begin, end, k);
    }

    // Clamped, so that unsorted or wild indices cannot write outside the offsets.
    LC_FN I row_of(int64_t k) const { return k < 0 ? -1 : k < a.nnz ? clamp(a.row(k), -1, I(a.rows)) : I(a.rows); }

    // Writes the two ends of entry k's gap, which lie outside whole ranges. All lanes have the same k.
    LC_FN void write_long_gap(int64_t k) const {
        const int64_t begin = int64_t(row_of(k - 1)) + 1, end = int64_t(row_of(k)) + 1;
        const int64_t first_range = min(end, (begin + (int64_t(1) << range_bits) - 1) >> range_bits << range_bits);
        LC_ASSERT(begin >= 0 && end <= a.rows + 1);
        fill(begin, first_range, k);
        fill(max(first_range, end >> range_bits << range_bits), end, k);
    }

    LC_FN void write_tile(int64_t first) const {
        // Load the rows of this thread's entries and of their predecessors. An inner tile needs no tests of bounds.
        // Entries past the made-up one get an empty gap.
        const int64_t mine = first + thread_id();
        I row[LC_COO2CSR_ITEMS], before[LC_COO2CSR_ITEMS];
        if (first > 0 && first + tile_size <= a.nnz && a.stride == 1) {
            const I *at = a.row_ind + mine;
            LC_UNROLL
            for (int k = 0; k < LC_COO2CSR_ITEMS; ++k) {
                row[k] = min(load_constant(at + k * LC_THREADS) - a.base, I(a.rows));
                before[k] = max(load_constant(at + k * LC_THREADS - 1) - a.base, -1);
            }
        } else {
            const int left = int(min(a.nnz - mine, tile_size));
            LC_UNROLL
            for (int k = 0; k < LC_COO2CSR_ITEMS; ++k) {
                const int i = k * LC_THREADS;
                const bool has_predecessor = i > 0 || mine > 0;
                const I own = load_if(i < left, a.row_ind + min(mine + i, a.nnz) * a.stride) - a.base;
                const I earlier =
                    load_if(i <= left && has_predecessor, a.row_ind + clamp(mine + i - 1, 0, a.nnz) * a.stride) -
                    a.base;
                row[k] = i < left ? min(own, I(a.rows)) : I(a.rows);
                before[k] = i > left ? I(a.rows) : has_predecessor ? max(earlier, -1) : -1;
            }
        }

        // Write the short gaps, and set bit k for a long one. An entry in its predecessor's row has none.
        uint32_t long_gaps = 0;
        LC_UNROLL
        for (int k = 0; k < LC_COO2CSR_ITEMS; ++k) {
            if (row[k] <= before[k]) continue;
            const auto entry = O(mine + k * LC_THREADS + a.base);
            LC_ASSERT(before[k] >= -1 && row[k] <= a.rows);
            ptr[row[k]] = entry;
            if (row[k] - 1 == before[k]) continue;
            if (row[k] - LC_COO2CSR_SHORT_GAP > before[k])
                long_gaps |= 1U << k;
            else {
                LC_NO_UNROLL
                for (I r = before[k] + 1; r < row[k]; ++r) ptr[r] = entry;
            }
        }

        // The wave takes the long gaps of its lanes one by one. x &= x - 1 clears the lowest set bit.
        for (lane_mask lanes = wave::ballot(long_gaps != 0); lanes; lanes &= lanes - 1) {
            const int owner = lowest_bit(lanes);
            for (uint32_t gaps = wave::shuffle(long_gaps, owner); gaps; gaps &= gaps - 1)
                write_long_gap(mine - wave::lane() + owner + lowest_bit(gaps) * LC_THREADS);
        }
    }
};

// The first `range_tiles` tiles have a range for each wave. The others have entries.
template <class I, class O>
static __global__ void __launch_bounds__(LC_THREADS)
    compress_rows(offset_writer<I, O> job, int64_t range_tiles, int64_t tiles) {
    wait_for_previous_kernel();
    for (int64_t tile : grid_tiles(tiles)) {
        const int64_t range = tile * wave::count() + wave::id();
        if (tile >= range_tiles)
            job.write_tile((tile - range_tiles) * tile_size);
        else if (range < (job.a.rows + 1) >> job.range_bits)
            job.fill_if_in_one_gap(range);
    }
}

} // namespace lc

lc_status lc_coo2csr(const lc_queue *queue, lc_coo a, lc_indices ptr) {
    using namespace lc;
    const int range_bits = lc_bits_for(max(a.rows / LC_COO2CSR_MOST_RANGES, LC_COO2CSR_RANGE - 1));
    const int64_t range_tiles = ceil_div((a.rows + 1) >> range_bits, max(LC_THREADS / queue->wave_size, 1));
    const int64_t tiles = range_tiles + ceil_div(a.nnz + 1, tile_size);
    return with_index_type(a.row.type, [&](auto index) {
        return with_index_type(ptr.type, [&](auto offset) {
            using I = decltype(index);
            using O = decltype(offset);
            const offset_writer<I, O> job{coo<void, const I>(a), static_cast<O *>(ptr.data), range_bits};
            if constexpr (LC_SERIAL_BLOCKS)
                return launch(compress_rows_on_cpu<I, O>, item_grid(queue, a.rows + 1 + a.nnz), queue, job.a, job.ptr);
            else
                return launch(compress_rows<I, O>, early(tile_grid(queue, tiles, LC_THREADS, a.rows + a.nnz)), queue,
                              job, range_tiles, tiles);
        });
    });
}
