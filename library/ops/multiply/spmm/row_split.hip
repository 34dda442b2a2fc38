// SpMM by row split, for matrices so full that any few rows have columns in common, such as pruned weights. A wave
// sums a row, as in Yang, Buluc and Owens, "Design principles for sparse matrix multiplication on the GPU" (2018).
// Where rows are few, several waves, the row's ways, take its entries in turn.
//
// The rows of a block pass through the columns of A together, a window at a time, and so find each other's rows of B in
// the cache. The windows only set the pace: a wave adds its entries in their stored order, and the last window takes
// all that are left, so rows need not be sorted.
#include "ops/multiply/spmm/choose.h"
#include "ops/multiply/spmm/staged_entries.hpp"

namespace lc {

// A tile is the rows of one block, in one panel of one member. Tiles are numbered by member, panel and rows.
struct row_split_tiles {
    uint32_t per_panel; // Tiles.
    uint32_t panels;    // In a member.
    uint32_t count;     // Of all tiles.
    uint32_t window;    // Columns of A.
    int log_ways;
};

// X and T are as in thread_columns. `Blocks` share a unit. `row_bytes` is B's row stride.
template <class X, class T, int Blocks>
static __global__ void LC_OCCUPANCY(LC_ROW_SPLIT_THREADS, Blocks)
    multiply_rows(sparse_batch a, spmm_operands<X, T> p, uint32_t row_bytes, row_split_tiles s) {
    using columns = thread_columns<X, T, true>;
    constexpr int waves = LC_ROW_SPLIT_THREADS / wave::size;
    // More blocks or larger types leave registers for fewer rows of B in flight.
    constexpr int loads = LC_ROW_SPLIT_LOADS / (Blocks > 1 ? 4 : sizeof(T) > 4 ? 2 : 1);
    struct storage {
        staged_entry<T> entries[waves][wave::size];                  // The chunk that each wave is adding.
        typename columns::sums partial[waves][LC_SPMM_NARROW_LANES]; // Each wave's sum, by the lanes of a group.
    };
    LC_ASSERT(1 << p.log_lanes <= LC_SPMM_NARROW_LANES && 1 << s.log_ways <= waves);
    auto &on_chip = shared<storage>();
    staged_entry<T> *entries = on_chip.entries[wave::id()];
    const int lane = thread_id() & ((1 << p.log_lanes) - 1), way = wave::id() & ((1 << s.log_ways) - 1);
    wait_for_previous_kernel();
    for (int64_t tile : grid_tiles(s.count)) {
        // Find the wave's row, which is empty if it is past the matrix, and load its first chunk: an entry a lane.
        const uint32_t job = uint32_t(tile) / s.per_panel, member = job / s.panels;
        const uint32_t row = ((uint32_t(tile) - job * s.per_panel) * waves + wave::id()) >> s.log_ways;
        const near_offsets<uint32_t> ptr(a.offsets_of(member));
        const entry_source<X> source(a, member * a.entries_stride + ptr.first_entry);
        const columns own(p, member, job - member * s.panels, lane);
        const uint32_t end = ptr.end(row);
        uint32_t first = ptr.begin(min(row, ptr.rows)) + way * wave::size;
        typename entry_source<X>::stored next{};
        if (first < end) next = source.at(min(first + wave::lane(), end - 1));

        // In each window, add the chunks that reach into it. The next chunk is loaded while the groups add this one.
        typename columns::sums sum{};
        LC_NO_UNROLL
        for (uint32_t window_end = 0; window_end <= uint32_t(a.cols);) {
            window_end += s.window;
            LC_NO_UNROLL
            while (first < end && wave::any(next.col < window_end)) {
                const uint32_t count = min(end - first, uint32_t(wave::size));
                wave::sync();
                entries[wave::lane()] = {p.factor(next.value), next.col - a.first.base};
                wave::sync();
                first += wave::size << s.log_ways;
                next = source.at(min(first + wave::lane(), end - 1));
                sum = add_entries<loads>(sum, own, entries, row_bytes, wave::lane() >> p.log_lanes, count,
                                         wave::size >> p.log_lanes);
            }
            barrier();
        }
        LC_ASSERT(first >= end);

        // Add up each wave's groups, and then the row's ways, in order.
        sum = columns::across_groups(p, sum, wave::size);
        if (wave::lane() == lane) on_chip.partial[wave::id()][lane] = sum;
        barrier();
        if (way > 0 || wave::lane() != lane || row >= ptr.rows) continue;
        for (int w = 1; w < 1 << s.log_ways; ++w) columns::add(sum, on_chip.partial[wave::id() + w][lane]);
        own.store(row, sum);
    }
}

} // namespace lc

lc_status lc_spmm_row_split(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels) {
    using namespace lc;
    const int log_lanes = lc_spmm_log_lanes_covering(a.type, product->c.first.cols, LC_SPMM_NARROW_LANES);
    const int64_t width = lc_spmm_thread_columns(a.type) << log_lanes;
    LC_ASSERT(!panels || width == lc_spmm_copied_panel_width(a, product));
    const int64_t panel_count = ceil_div(product->c.first.cols, width), jobs = panel_count * product->count;

    // A row gets as many ways as fill the device.
    const int waves = max(LC_ROW_SPLIT_THREADS / queue->wave_size, 1);
    const int64_t filling = int64_t(queue->compute_units) * LC_ROW_SPLIT_WAVES(queue->family);
    int log_ways = 0;
    while ((2 << log_ways) <= waves && (a.rows * jobs << log_ways) < filling) ++log_ways;
    const int64_t per_panel = ceil_div(a.rows << log_ways, waves), tiles = per_panel * jobs;

    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const spmm_operands<X, T> p(product, log_lanes, panels);
        // Blocks that share a unit share its cache, and so get narrower windows.
        constexpr int most_blocks = sizeof(T) > 4 ? 1 : LC_ROW_SPLIT_BLOCKS;
        const int blocks = tiles > queue->compute_units ? most_blocks : 1;
        const row_split_tiles s{uint32_t(per_panel), uint32_t(panel_count), uint32_t(tiles),
                                uint32_t(LC_ROW_SPLIT_WINDOW / blocks) << log_ways, log_ways};
        const grid shape = early(tile_grid(queue, tiles, LC_ROW_SPLIT_THREADS, a.nnz * jobs));
        if constexpr (LC_SERIAL_BLOCKS)
            return lc_fail(LC_UNSUPPORTED, "row split needs a GPU");
        else
            return launch(blocks > 1 ? multiply_rows<X, T, most_blocks> : multiply_rows<X, T, 1>, shape, queue, a, p,
                          p.b.row_stride * sizeof(X), s);
    });
}
