// SpMM for matrices so full that any few rows have columns in common, such as pruned weights. No row can then be far
// longer than the mean, so a wave, or a few, sums each. The rows of a block pass through the columns of A together, a
// window at a time, and so find each other's rows of B in the cache.
#include "ops/multiply/spmm/entries.hpp"

namespace lc {

struct sweep_schedule {
    uint32_t row_tiles, panels, tiles, window;
    int log_ways; // Of the waves that share a row.
};

// With more blocks to a unit, each thread has fewer registers, and so fewer rows of B in flight.
template <class X, class T, int Blocks>
static __global__ void __launch_bounds__(LC_SWEEP_THREADS, Blocks)
    sweep_rows(sparse_batch a, spmm_operands<X, T> p, uint32_t row_bytes, sweep_schedule s) {
    using columns = thread_columns<X, T, true>;
    constexpr int waves = LC_SWEEP_THREADS / wave::size, loads = LC_SWEEP_LOADS / (Blocks > 1      ? 4
                                                                                   : sizeof(T) > 4 ? 2
                                                                                                   : 1);
    struct storage {
        staged_entry<T> entries[waves][wave::size];
        typename columns::sums partial[waves][LC_SPMM_SOME_LANES];
    };
    auto &on_chip = shared<storage>();
    staged_entry<T> *entries = on_chip.entries[wave::id()];
    const int lane = thread_id() & ((1 << p.log_lanes) - 1), way = wave::id() & ((1 << s.log_ways) - 1);
    wait_for_previous_kernel();
    for (int64_t tile : grid_tiles(s.tiles)) {
        const uint32_t job = uint32_t(tile) / s.row_tiles, member = job / s.panels;
        const uint32_t row = ((uint32_t(tile) - job * s.row_tiles) * waves + wave::id()) >> s.log_ways;
        const near_offsets<uint32_t> ptr(a.offsets_of(member));
        const entry_source<X> source(a, member * a.entries_stride + ptr.first_entry);
        const columns own(p, member, job - member * s.panels, lane);
        const uint32_t end = ptr.end(row);
        uint32_t first = ptr.begin(min(row, ptr.rows)) + way * wave::size;
        typename entry_source<X>::stored next{};
        if (first < end) next = source.at(min(first + wave::lane(), end - 1));
        typename columns::sums sum{};
        LC_NO_UNROLL
        for (uint32_t limit = 0; limit <= uint32_t(a.cols); barrier()) {
            limit += s.window;
            LC_NO_UNROLL
            while (first < end && wave::any(next.col < limit)) {
                const uint32_t count = min(end - first, uint32_t(wave::size));
                wave::sync();
                entries[wave::lane()] = {p.factor(next.value), next.col - a.first.base};
                wave::sync();
                first += wave::size << s.log_ways;
                next = source.at(min(first + wave::lane(), end - 1));
                sum = add_entries<loads>(sum, own, entries, row_bytes, wave::lane() >> p.log_lanes, count,
                                         wave::size >> p.log_lanes);
            }
        }
        sum = columns::across_groups(p, sum, wave::size);
        if (wave::lane() == lane) on_chip.partial[wave::id()][lane] = sum;
        barrier();
        if (way > 0 || wave::lane() != lane || row >= ptr.rows) continue;
        for (int w = 1; w < 1 << s.log_ways; ++w) columns::add(sum, on_chip.partial[wave::id() + w][lane]);
        own.store(row, sum);
    }
}

} // namespace lc

bool lc_spmm_suits_sweep(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    const int64_t length = a.nnz / a.rows, bytes = product->c.first.cols * lc::max(lc_size_of(a.type), 4u);
    const int64_t panel_bytes = int64_t(LC_SPMM_SOME_LANES) * LC_SPMM_THREAD_BYTES;
    const int64_t most_blocks = a.rows * lc_ceil_div(bytes, panel_bytes) * product->count;
    const bool is_small = most_blocks <= int64_t(queue->compute_units) * LC_SWEEP_WAVES;
    const int least = is_small ? int(LC_SPMM_SHORT_ROW) : int(LC_SWEEP_LEAST_ROW);
    return length * LC_SWEEP_SPARSITY >= a.cols && length >= least && 2 * bytes > panel_bytes &&
           (2 * most_blocks >= queue->compute_units || length <= LC_SWEEP_WINDOW) && most_blocks < INT32_MAX;
}

lc_status lc_spmm_sweep(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels) {
    using namespace lc;
    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        spmm_operands<X, T> p(product, log_lanes_for(product->c.first.cols, columns_per_thread<T>, LC_SPMM_SOME_LANES));
        const int64_t panel_count = ceil_div(p.c.cols, p.panel_stride), jobs = panel_count * product->count;
        const int waves = max(LC_SWEEP_THREADS / queue->wave_size, 1);
        int log_ways = 0;
        while (2 << log_ways <= waves && a.rows * jobs << log_ways < int64_t(queue->compute_units) * LC_SWEEP_WAVES)
            ++log_ways;
        const int64_t row_tiles = ceil_div(a.rows << log_ways, waves);
        constexpr int most_blocks = sizeof(T) > 4 ? 1 : LC_SWEEP_BLOCKS;
        const int blocks = row_tiles * jobs > queue->compute_units ? most_blocks : 1;
        const sweep_schedule s{uint32_t(row_tiles), uint32_t(panel_count), uint32_t(row_tiles * jobs),
                               uint32_t(LC_SWEEP_WINDOW / blocks) << log_ways, log_ways};
        p.take_copy(panels);
        const grid shape = early(tile_grid(queue, s.tiles, LC_SWEEP_THREADS, a.nnz * jobs));
        if constexpr (LC_SERIAL_BLOCKS)
            return lc_fail(LC_UNSUPPORTED, "the CPU has no waves to sweep with");
        else
            return launch(blocks > 1 ? sweep_rows<X, T, most_blocks> : sweep_rows<X, T, 1>, shape, queue, a, p,
                          p.b.row_stride * sizeof(X), s);
    });
}
