// SpMM on the merge path, the GPU's usual method. Blocks take equal lengths of rows plus entries, as in Merrill and
// Garland, "Merge-based parallel sparse matrix-vector multiplication" (2016), and lanes lie along the rows of B, as in
// Yang, Buluc and Owens, "Design principles for sparse matrix multiplication on the GPU" (2018).
//
// tiling.h says where the cuts lie, and tile_product.hpp how a block sums a tile. Each element of C is written once, by
// one thread, so beta needs no pass of its own and nothing is added atomically.
#include "ops/multiply/spmm/tile_product.hpp"

namespace lc {

static __global__ void store_cuts(offsets a, spmm_tiles s) {
    using searchers = group<LC_SPMM_SEARCH_LANES>;
    let_next_kernel_start();
    for (int64_t number : grid_groups<searchers>(s.tiles + 1)) {
        const spmm_cut cut = s.find_cut<searchers>(a, uint32_t(number));
        if (searchers::lane() == 0) static_cast<spmm_cut *>(s.cuts)[number] = cut;
    }
}

// The cuts before and after a tile, for the whole block. Once it has returned, the previous kernel has finished.
LC_FN pack<spmm_cut, 2> cuts_around(const offsets &a, const spmm_tiles &s, uint32_t number) {
    if (s.cuts) {
        wait_for_previous_kernel();
        return *reinterpret_cast<const pack<spmm_cut, 2> *>(static_cast<const spmm_cut *>(s.cuts) + number);
    }
    auto &found = shared<pack<spmm_cut, 2>>();
    for (int side = wave::id(); side < 2; side += spmm_waves) {
        const spmm_cut cut = s.find_cut<wave>(a, number + side);
        if (wave::lane() == 0) found[side] = cut;
    }
    barrier();
    wait_for_previous_kernel(); // Which may be the one that copies B.
    return found;
}

// The template's parameters are those of thread_columns. `row_bytes` is B's row stride.
template <class X, class T, bool Packs, int Items = columns_per_thread<T>>
static __global__ void LC_OCCUPANCY(LC_SPMM_THREADS, LC_SPMM_BLOCKS(this_family))
    multiply_tiles(sparse_batch a, spmm_operands<X, T> p, uint32_t row_bytes, spmm_tiles s) {
    using product = tile_product<X, T, Packs, Items>;
    const tile_storage<T, Items> on_chip(s, p.log_lanes);
    // A's offsets may be read before the wait only if the previous kernel is of this call, and so does not write them.
    if (!s.cuts && !p.has_copy) wait_for_previous_kernel();
    for (int64_t work : grid_tiles(int64_t(s.jobs) * s.tiles)) {
        if (work >= grid_blocks()) barrier(); // The block's last tile is done with shared memory.

        // Find the tile.
        const uint32_t job = s.job_of(work), number = uint32_t(work) - job * s.tiles, member = s.member_of(job);
        const offsets matrix = a.offsets_of(member);
        const near_offsets<uint32_t> ptr(matrix);
        const pack<spmm_cut, 2> cuts = cuts_around(matrix, s, number);
        const spmm_cut &from = cuts[0], &to = cuts[1];
        if (is_empty_tile(from, to)) continue;
        LC_ASSERT(to.row - from.row <= s.span && (to.entry == to.row_begin || to.row == from.row));

        const entry_source<X> source(a, member * a.entries_stride + ptr.first_entry);
        const uint32_t first_panel = (job - member * s.member_jobs) * s.job_panels;
        const int panels = int(min(s.panels - first_panel, s.job_panels));
        const product own{p, row_bytes, uint32_t(a.first.base), member, first_panel, panels, int(s.capacity), on_chip};

        // Take the first row apart if it must be. The others then have at most a span of entries.
        uint32_t top = from.row, first = from.entry;
        if (starts_with_piece(from, to) || to.entry - first > s.capacity) {
            own.first_row(source, from, min(from.row_end, to.entry),
                          s.pieces_at<typename product::sums>(job, number, from));
            ++top;
            first = from.row_end;
        }
        if (top < to.row) own.whole_rows(source, ptr, top, int(to.row - top), first, int(to.entry - first));
    }
}

} // namespace lc

lc_status lc_spmm_merge_path(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                             const lc_spmm_tiling *tiling) {
    using namespace lc;
    if (tiling->cuts) {
        const grid searching = group_grid(queue, tiling->tiles + 1, LC_SPMM_SEARCH_LANES, tiling->tiles);
        LC_TRY(launch(store_cuts, searching, queue, lc_first_csr(a), *tiling));
    }
    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        LC_ASSERT(lc_spmm_staged_bytes(a.type) == int64_t(sizeof(staged_entry<T>)));
        grid shape = tile_grid(queue, int64_t(tiling->jobs) * tiling->tiles, LC_SPMM_THREADS, a.nnz);
        shape.shared_bytes = tile_storage<T>::bytes(*tiling, LC_SPMM_THREADS / queue->wave_size);
        [[maybe_unused]] const auto start = [&](auto kernel, int log_lanes, int items) {
            const spmm_operands<X, T> p(product, log_lanes, panels, items);
            lc_spmm_tiling with_lanes = *tiling;
            with_lanes.log_lanes = log_lanes;
            return launch(kernel, early(shape), queue, a, p, p.b.row_stride * sizeof(X), with_lanes);
        };
        constexpr int items = columns_per_thread<T>;
        if constexpr (LC_SERIAL_BLOCKS) {
            return lc_fail(LC_UNSUPPORTED, "the merge path's kernel needs a GPU");
        } else {
            // The speed follows the bytes in flight. So for 16-bit values, half the lanes take twice the columns each.
            // The panels and their sums stay as large as the tiling has them.
            if constexpr (is_half<X>)
                if (tiling->log_lanes > 0 && (panels || lc_has_whole_packs(product->b, 2 * items)))
                    return start(multiply_tiles<X, T, true, 2 * items>, tiling->log_lanes - 1, 2 * items);
            const bool packs = panels || lc_has_whole_packs(product->b, items);
            return start(packs ? multiply_tiles<X, T, true> : multiply_tiles<X, T, false>, tiling->log_lanes, items);
        }
    });
}
