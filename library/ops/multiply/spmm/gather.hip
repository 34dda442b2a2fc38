// SpMM by rows: the kernel that runs the tiles, and the choice of its shape.
#include "core/arena.h"
#include "core/workspace.h"
#include "device/fused.hpp"
#include "ops/multiply/spmm/tile_product.hpp"

namespace lc {

// Where there are many tiles, a launch of its own costs less than a search at the start of each.
static __global__ void find_cuts(offsets a, spmm_schedule s) {
    using searchers = group<LC_SPMM_SEARCH_LANES>;
    let_next_kernel_start();
    for (int64_t tile : grid_groups<searchers>(s.tiles + 1)) {
        const spmm_cut cut = s.find<searchers>(near_offsets<uint32_t>(a), uint32_t(tile));
        if (searchers::lane() == 0) s.cuts[tile] = cut;
    }
}

// The two cuts of a tile, for the whole block.
LC_FN pack<spmm_cut, 2> cuts_of(const near_offsets<uint32_t> &ptr, const spmm_schedule &s, uint32_t tile) {
    if (s.cuts) {
        wait_for_previous_kernel();
        return *reinterpret_cast<const pack<spmm_cut, 2> *>(s.cuts + tile);
    }
    auto &found = shared<pack<spmm_cut, 2>>();
    for (int side = wave::id(); side < 2; side += spmm_waves) {
        const spmm_cut cut = s.find<wave>(ptr, tile + side);
        if (wave::lane() == 0) found[side] = cut;
    }
    barrier();
    wait_for_previous_kernel(); // Which may be the one that copies B.
    return found;
}

template <class X, class T, bool Packs>
LC_FUSING static __global__ void __launch_bounds__(LC_SPMM_THREADS, LC_SPMM_BLOCKS)
    multiply_tiles(sparse_batch a, spmm_operands<X, T> p, uint32_t row_bytes, spmm_schedule s, void *scratch,
                   unsigned *counters) {
    using product = tile_product<X, T, Packs>;
    using sums = typename product::sums;
    auto *partial = dynamic_shared<sums>();
    auto *entries = reinterpret_cast<staged_entry<T> *>(partial + (2 * spmm_waves << p.log_lanes));
    auto *start = reinterpret_cast<uint16_t *>(entries + s.capacity + 1);
    if (!s.cuts && !p.has_copy) wait_for_previous_kernel(); // Otherwise a kernel of this call came before.
    for (int64_t work : grid_tiles(int64_t(s.jobs) * s.tiles)) {
        if (work >= grid_blocks()) barrier();
        const uint32_t job = work < s.tiles ? 0 : uint32_t(work) / s.tiles, tile = uint32_t(work) - job * s.tiles;
        const uint32_t member = job < s.member_jobs ? 0 : job / s.member_jobs;
        const near_offsets<uint32_t> ptr(a.offsets_of(member));
        const pack<spmm_cut, 2> cut = cuts_of(ptr, s, tile);
        if (cut[0].row == cut[1].row && cut[0].entry == cut[1].entry) continue;

        const entry_source<X> source(a, member * a.entries_stride + ptr.first_entry);
        const uint32_t panel = (job - member * s.member_jobs) * s.job_panels;
        const int panels = int(min(s.panels - panel, s.job_panels));
        const product own{p,       row_bytes, uint32_t(a.first.base), member, panel, panels, int(s.capacity), entries,
                          partial, start};
        uint32_t top = cut[0].row, first = cut[0].entry;
        if (first > cut[0].row_begin || top == cut[1].row || (!LC_SERIAL_BLOCKS && cut[1].entry - first > s.capacity)) {
            const splitter_range pieces = s.splitters_in(cut[0]);
            const uint32_t slot = job * s.splitters + pieces.first;
            own.first_row(source, cut[0], min(cut[0].row_end, cut[1].entry), tile / s.every - pieces.first,
                          pieces.count, s.job_panels,
                          static_cast<sums *>(scratch) + (slot * s.job_panels << p.log_lanes), counters + slot);
            ++top;
            first = cut[0].row_end;
        }
        if (top < cut[1].row) own.whole_rows(source, ptr, top, int(cut[1].row - top), first, int(cut[1].entry - first));
    }
}

// Lanes lie along the rows of B if those are contiguous. A column-major C wants many rows in a wave instead, which
// counts for more the shorter they are.
template <class T> static int log_lanes_of(const lc_sparse_batch &a, const lc_spmm *product, bool has_panels) {
    const lc_dnmat &b = product->b.first, &c = product->c.first;
    if (b.col_stride != 1 && !has_panels) return 0;
    const bool is_narrow = c.col_stride != 1 || has_panels || a.rows + a.nnz < LC_SPMM_FEW_STEPS;
    const bool is_short = a.nnz < LC_SPMM_SHORT_ROW * c.rows;
    const int most = c.col_stride != 1 && is_short ? LC_SPMM_FEW_LANES : is_narrow ? LC_SPMM_SOME_LANES : 32;
    const int least_columns = has_panels ? 16 / int(lc_size_of(b.type)) : 1;
    return log_lanes_for(max(c.cols, least_columns), columns_per_thread<T>, min(most, LC_SPMM_MOST_LANES));
}

template <class T>
static spmm_schedule schedule_for(const lc_queue *queue, const lc_sparse_batch &a, const lc_spmm *product,
                                  int log_lanes) {
    const int width = columns_per_thread<T> << log_lanes;
    const int64_t steps = a.rows + a.nnz, panels = ceil_div(product->c.first.cols, width);
    const int units = LC_SERIAL_BLOCKS && queue->deterministic ? LC_SPMM_FIXED_UNITS : queue->compute_units;
    const int64_t resident = int64_t(units) * LC_SPMM_BLOCKS;
    // Long rows read all over a column-major B, so fewer of its columns stay in the cache.
    const bool scatters = log_lanes == 0 && product->b.first.col_stride != 1 && a.nnz >= 8 * a.rows;
    int64_t job_panels = min(panels, max(LC_SPMM_JOB_COLUMNS / (scatters ? 4 : 1) / width, 1));
    while (job_panels > 1 && ceil_div(panels, job_panels) * product->count * steps < resident * LC_SPMM_FAIR_SPAN)
        job_panels /= 2;
    const int64_t member_jobs = ceil_div(panels, job_panels), jobs = member_jobs * product->count;

    // The tiles fill the device a whole number of times. Where that is more than once, a wide tile is kept to few rows,
    // so that the rows of B that running tiles need stay in the cache.
    const int quarters = log_lanes == 0 ? 3 : log_lanes <= 3 ? 4 : 2; // Less shared memory leaves more cache.
    const int64_t most = LC_SPMM_TILE_BYTES / 4 * quarters / sizeof(staged_entry<T>);
    const bool is_light = steps * panels * product->count << log_lanes < resident * LC_SPMM_LIGHT_TERMS;
    const int64_t at_once = max(resident / (is_light ? 2 : 1) / jobs, 1);
    const int64_t wanted = clamp((LC_SPMM_TILE_ROWS >> log_lanes) * steps / a.rows, 256, most);
    const int least_rounds = steps << log_lanes > at_once * LC_SPMM_LONG_SPAN ? LC_SPMM_SEARCHED_ROUNDS : 1;
    const int64_t rounds = max(steps <= at_once * most ? 1 : ceil_div(steps, at_once * wanted), least_rounds);
    const int64_t span = max(ceil_div(steps, rounds * at_once), LC_SPMM_LEAST_SPAN >> min(log_lanes, 3));

    // The partial sums and the cuts together stay within a stream's scratch.
    const int64_t tiles = ceil_div(steps, span), cut_bytes = (tiles + 1) * int64_t(sizeof(spmm_cut));
    const bool finds_first = !LC_SERIAL_BLOCKS && a.offsets_stride == 0 &&
                             tiles * jobs > LC_SPMM_SEARCHED_ROUNDS * resident && cut_bytes <= LC_SCRATCH_BYTES * 3 / 4;
    const int64_t room = LC_SCRATCH_BYTES - LC_WORKSPACE_ALIGNMENT - (finds_first ? cut_bytes : 0);
    const int64_t slots = min(room / (job_panels * LC_SPMM_THREAD_BYTES << log_lanes), LC_COUNTERS) / jobs;
    const int64_t piece = LC_SPMM_LEAST_PIECE >> log_lanes;
    const int64_t every = min(max(ceil_div(tiles, max(slots, 1)), ceil_div(piece, span)), tiles);
    const int64_t capacity = span + clamp(min(a.cols, most - span), LC_SPMM_LEAST_SLACK, LC_SPMM_MOST_SLACK);
    return {uint32_t(span),
            uint32_t(capacity),
            uint32_t(tiles),
            uint32_t(every),
            uint32_t(slots > 1 ? ceil_div(tiles, every) : 0),
            uint32_t(panels),
            uint32_t(job_panels),
            uint32_t(member_jobs),
            uint32_t(jobs),
            uint32_t(finds_first ? tiles + 1 : 0),
            nullptr};
}

// Each splitter has a counter, and a pack of sums for each lane and panel of its job.
static int64_t splitter_count(const spmm_schedule &s) { return int64_t(s.jobs) * s.splitters; }
static int64_t pack_count(const spmm_schedule &s, int log_lanes) {
    return splitter_count(s) * s.job_panels << log_lanes;
}

// The tiles count in 32 bits.
static bool fits_tiles(const lc_sparse_batch &a, const lc_spmm *product) {
    const lc_dnmat &b = product->b.first;
    const int64_t steps = a.rows + a.nnz;
    const double most_tiles =
        double(ceil_div(steps, 256)) * double(ceil_div(b.cols, LC_SPMM_JOB_COLUMNS / 4)) * double(product->count);
    return steps < INT32_MAX && a.cols < INT32_MAX && b.row_stride <= int64_t(UINT32_MAX / lc_size_of(b.type)) &&
           most_tiles < INT32_MAX;
}

} // namespace lc

int64_t lc_spmm_panel_width(lc_sparse_batch a, const lc_spmm *product) {
    int64_t width = 0;
    (void)lc::with_spmm_types(a.type, product->c.first.type, [&](auto, auto sum) {
        width = lc::columns_per_thread<decltype(sum)> << lc::log_lanes_of<decltype(sum)>(a, product, true);
        return LC_OK;
    });
    return width;
}

int64_t lc_spmm_gather_bytes(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, bool has_panels) {
    using namespace lc;
    if (!fits_tiles(a, product)) return 0;
    lc_workspace workspace = lc_workspace_in(nullptr);
    (void)with_spmm_types(a.type, product->c.first.type, [&](auto, auto sum) {
        const int log_lanes = log_lanes_of<decltype(sum)>(a, product, has_panels);
        const spmm_schedule s = schedule_for<decltype(sum)>(queue, a, product, log_lanes);
        lc_take(&workspace, s.cut_count, sizeof(spmm_cut));
        lc_take(&workspace, pack_count(s, log_lanes), LC_SPMM_THREAD_BYTES);
        return LC_OK;
    });
    return int64_t(workspace.used);
}

lc_status lc_spmm_gather(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                         lc_spmm_room room) {
    using namespace lc;
    if (!fits_tiles(a, product)) return lc_spmm_gather_plainly(queue, a, product);
    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        spmm_operands<X, T> p(product, log_lanes_of<T>(a, product, panels));
        const bool packs = panels || has_whole_packs(product->b, columns_per_thread<T>);
        if (packs && lc_spmm_suits_sweep(queue, a, product)) return lc_spmm_sweep(queue, a, product, panels);
        p.take_copy(panels);
        spmm_schedule s = schedule_for<T>(queue, a, product, p.log_lanes);
        LC_ARENA(arena, queue);
        lc_arena_offer(&arena, room.start, size_t(room.bytes));
        s.cuts = static_cast<spmm_cut *>(lc_arena_take(&arena, s.cut_count, sizeof(spmm_cut)));
        void *partial_sums = lc_arena_take(&arena, pack_count(s, p.log_lanes), LC_SPMM_THREAD_BYTES);
        unsigned *counters = lc_arena_counters(&arena, splitter_count(s));
        LC_TRY(arena.status);
        if (s.cuts)
            LC_TRY(launch(find_cuts, group_grid(queue, s.tiles + 1, LC_SPMM_SEARCH_LANES, s.tiles), queue,
                          lc_first_csr(a), s));
        grid shape =
            tile_grid(queue, int64_t(s.jobs) * s.tiles, LC_SPMM_THREADS, (a.rows + a.nnz) * s.panels * product->count);
        const size_t partial_bytes = size_t(2) * max(LC_SPMM_THREADS / queue->wave_size, 1) * LC_SPMM_THREAD_BYTES
                                     << p.log_lanes;
        shape.shared_bytes =
            partial_bytes + (s.capacity + 1) * sizeof(staged_entry<T>) + (s.span + 2) * sizeof(uint16_t);

        const auto kernel = packs ? multiply_tiles<X, T, true> : multiply_tiles<X, T, false>;
        return launch(kernel, early(shape), queue, a, p, p.b.row_stride * sizeof(X), s, partial_sums, counters);
    });
}
