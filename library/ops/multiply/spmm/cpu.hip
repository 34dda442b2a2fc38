// SpMM by rows on the CPU. Threads take the tiles of tiling.h, and read the entries where they lie. A thread keeps the
// sums of up to eight panels of a row of C in its vector registers, and adds the row's terms in their stored order.
#include "device/fused.hpp"
#include "ops/multiply/spmm/staged_entries.hpp"
#include "ops/multiply/spmm/tiles.hpp"

namespace lc {

// One job's work on a tile. X, T and Packs are as in thread_columns. A group is one lane.
template <class X, class T, bool Packs> struct cpu_tile_product {
    using columns = thread_columns<X, T, Packs>;
    using sums = typename columns::sums;

    const spmm_operands<X, T> &p;
    entry_source<X> source;
    uint32_t row_bytes; // B's row stride.
    uint32_t base;      // Of A's columns.
    uint32_t member, first_panel;
    int panels; // Of this job.

    // Sums the piece of a split row from `cut` up to the entry `end`. The thread that finishes the row's last piece
    // adds them all, in order.
    LC_FN void piece(const spmm_cut &cut, uint32_t end, const row_pieces<sums> &pieces) const {
        for (int j = 0; j < panels; ++j) {
            sums sum[1] = {};
            add_terms(sum, panel(j), cut.entry, end);
            store_fresh(pieces.lanes_of(pieces.own, j, 0), sum[0]);
        }
        if (!arrive_last(pieces.counter, pieces.count)) return;
        for (int j = 0; j < panels; ++j) {
            sums sum{};
            for (uint32_t k = 0; k < pieces.count; ++k) columns::add(sum, load_fresh(pieces.lanes_of(k, j, 0)));
            panel(j).store(cut.row, sum);
        }
    }

    // Sums the rows [top, bottom). Panels go together only if they are full, and can be read in packs.
    LC_FN void whole_rows(const near_offsets<uint32_t> &ptr, uint32_t top, uint32_t bottom) const {
        int j = 0;
        if constexpr (Packs) {
            const int full = int(min(p.c.cols / columns::items - first_panel, panels));
            for (; j + 8 <= full; j += 8) rows_of_panels<8>(ptr, top, bottom, j);
            for (; j + 4 <= full; j += 4) rows_of_panels<4>(ptr, top, bottom, j);
        }
        for (; j < panels; ++j) rows_of_panels<1>(ptr, top, bottom, j);
    }

  private:
    LC_FN columns panel(int number) const { return {p, member, first_panel + number, 0}; }

    // Adds the terms of the entries [begin, end) to the sums of `Panels` panels, of which `own` is the first.
    template <int Panels>
    LC_FN void add_terms(sums (&sum)[Panels], const columns &own, uint32_t begin, uint32_t end) const {
        const uint64_t panel_bytes = p.panel_stride * sizeof(X);
        for (uint32_t k = begin; k < end; ++k) {
            const auto e = source.at(k);
            const uint64_t bytes = uint64_t(e.col - base) * row_bytes;
            for (int w = 0; w < Panels; ++w) columns::add(sum[w], p.factor(e.value), own.load(bytes + w * panel_bytes));
        }
    }

    template <int Panels>
    LC_FN void rows_of_panels(const near_offsets<uint32_t> &ptr, uint32_t top, uint32_t bottom, int number) const {
        const columns own = panel(number);
        for (uint32_t row = top, begin = ptr.begin(top); row < bottom; ++row) {
            const uint32_t end = ptr.begin(row + 1);
            sums sum[Panels] = {};
            add_terms(sum, own, begin, end);
            for (int w = 0; w < Panels; ++w) own.store(row, sum[w], w * columns::items);
            begin = end;
        }
    }
};

template <class X, class T, bool Packs>
LC_FUSING static __global__ void multiply_on_cpu(sparse_batch a, spmm_operands<X, T> p, uint32_t row_bytes,
                                                 spmm_tiles s) {
    using product = cpu_tile_product<X, T, Packs>;
    for (int64_t work : grid_tiles(int64_t(s.jobs) * s.tiles)) {
        const uint32_t job = s.job_of(work), number = uint32_t(work) - job * s.tiles, member = s.member_of(job);
        const offsets matrix = a.offsets_of(member);
        const spmm_cut from = s.find_cut<wave>(matrix, number), to = s.find_cut<wave>(matrix, number + 1);
        if (is_empty_tile(from, to)) continue;

        const near_offsets<uint32_t> ptr(matrix);
        const entry_source<X> source(a, member * a.entries_stride + ptr.first_entry);
        const uint32_t first_panel = (job - member * s.member_jobs) * s.job_panels;
        const int panels = int(min(s.panels - first_panel, s.job_panels));
        const product own{p, source, row_bytes, uint32_t(a.first.base), member, first_panel, panels};

        uint32_t top = from.row;
        if (starts_with_piece(from, to)) {
            own.piece(from, min(from.row_end, to.entry), s.pieces_at<typename product::sums>(job, number, from));
            ++top;
        }
        if (top < to.row) own.whole_rows(ptr, top, to.row);
    }
}

} // namespace lc

lc_status lc_spmm_cpu_rows(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                           const lc_spmm_tiling *tiling) {
    using namespace lc;
    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const spmm_operands<X, T> p(product, 0, panels);
        const int64_t work = (a.rows + a.nnz) * tiling->panels * product->count;
        const grid shape = tile_grid(queue, int64_t(tiling->jobs) * tiling->tiles, LC_THREADS, work);
        const bool packs = panels || lc_has_whole_packs(product->b, columns_per_thread<T>);
        if constexpr (LC_SERIAL_BLOCKS)
            return launch(packs ? multiply_on_cpu<X, T, true> : multiply_on_cpu<X, T, false>, shape, queue, a, p,
                          p.b.row_stride * sizeof(X), *tiling);
        else
            return lc_fail(LC_UNSUPPORTED, "the CPU's kernel does not run on a GPU");
    });
}
