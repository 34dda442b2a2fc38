// The work of a block on one tile. Groups of lanes that lie along the columns of B sum its rows, from entries in shared
// memory. Long rows get whole waves, and a first row that is split or too long to fit gets the whole block.
#pragma once

#include "ops/multiply/spmm/entries.hpp"
#include "ops/multiply/spmm/tiles.hpp"

namespace lc {

constexpr int spmm_waves = LC_SERIAL_BLOCKS ? 1 : LC_SPMM_THREADS / wave::size;

template <class X, class T, bool Packs> struct tile_product {
    using columns = thread_columns<X, T, Packs>;
    using sums = typename columns::sums;
    using entry = staged_entry<T>;
    static constexpr int loads = Packs ? LC_SPMM_LOADS : (LC_SPMM_LOADS + 1) / 2;

    const spmm_operands<X, T> &p;
    uint32_t row_bytes, base; // Of B, and of A.
    uint32_t member, first_panel;
    int panels, capacity;
    entry *entries;  // In shared memory, as are the rest.
    sums *partial;   // Two for each wave and lane of a group.
    uint16_t *start; // Of each row among `entries`.

    // The block sums the row of `cut` up to the entry `end`. If that is one of several pieces, its sums go to its
    // place among `pieces`, and the last block to bring one adds them in order.
    LC_FN void first_row(const entry_source<X> &source, const spmm_cut &cut, uint32_t end, uint32_t piece,
                         uint32_t piece_count, uint32_t job_panels, sums *pieces, unsigned *counter) const {
        const auto slot = [&](uint32_t k, int j) { return pieces + ((k * job_panels + j) << p.log_lanes) + lane(); };
        const bool leads = thread_id() == lane();
        for (int j = 0; j < panels; ++j) {
            sums sum{};
            LC_NO_UNROLL
            for (uint32_t first = cut.entry; first < end; first += capacity) {
                const int count = int(min(end - first, capacity));
                if (first > cut.entry) barrier();
                if (j == 0 || end - cut.entry > uint32_t(capacity)) stage_entries(source, first, count);
                barrier();
                sum = add_entries<loads>(sum, panel(j), entries, row_bytes, thread_id() >> p.log_lanes, count,
                                         LC_SPMM_THREADS >> p.log_lanes);
            }
            sum = columns::across_groups(p, sum, wave::size);
            if (wave::lane() == lane()) partial_of(wave::id(), 0) = sum;
            barrier();
            if (leads) {
                for (int w = 1; w < spmm_waves; ++w) columns::add(sum, partial_of(w, 0));
                if (piece_count > 1)
                    store_fresh(slot(piece, j), sum);
                else
                    panel(j).store(cut.row, sum);
            }
            barrier();
        }
        if (piece_count <= 1 || wave::id() > 0) return;
        if (!wave::any(thread_id() == 0 && arrive_last(counter, piece_count))) return;
        wave::sync();
        for (int j = 0; j < panels; ++j) {
            sums sum{};
            for (uint32_t k = thread_id() >> p.log_lanes; k < piece_count; k += wave::size >> p.log_lanes)
                columns::add(sum, load_fresh(slot(k, j)));
            sum = columns::across_groups(p, sum, wave::size);
            if (leads) panel(j).store(cut.row, sum);
        }
    }

    // The block sums whole rows, which have `count` entries from `first` on.
    LC_FN void whole_rows(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                          uint32_t first, int count) const {
        if constexpr (LC_SERIAL_BLOCKS) {
            const int full = Packs ? int(min(p.c.cols / columns::items - first_panel, panels)) : 0;
            int j = 0;
            for (; j + 8 <= full; j += 8) rows_in_place<Packs ? 8 : 1>(source, ptr, top, rows, j);
            for (; j + 4 <= full; j += 4) rows_in_place<Packs ? 4 : 1>(source, ptr, top, rows, j);
            for (; j < panels; ++j) rows_in_place<1>(source, ptr, top, rows, j);
            return;
        }
        // Where rows are few, each gets several groups.
        const int log_width = clamp(highest_bit(uint32_t(LC_SPMM_THREADS)) - highest_bit(uint32_t(2 * rows - 1)),
                                    p.log_lanes, highest_bit(uint32_t(wave::size)));
        // A row is long if it has twice the mean length, or would take well over twice the time of an even share.
        const int uneven =
            min(2 * count >> highest_bit(uint32_t(rows)), (5 * count << log_width) / (2 * LC_SPMM_THREADS));
        const int limit = max(LC_SPMM_LONG_STEPS << (log_width - p.log_lanes), uneven);
        const bool has_long = barrier_count(stage(source, ptr, top, rows, first, count) > limit) > 0;
        LC_NO_UNROLL
        for (int j = 0; j < panels; ++j) {
            const columns own = panel(j);
            short_rows(own, top, rows, log_width, limit);
            if (has_long) long_rows(own, top, rows, count, limit);
        }
    }

  private:
    LC_FN int lane() const { return thread_id() & ((1 << p.log_lanes) - 1); }
    LC_FN columns panel(int number) const { return {p, member, first_panel + number, lane()}; }
    LC_FN sums &partial_of(int wave_id, int which) const {
        return partial[((2 * wave_id + which) << p.log_lanes) + lane()];
    }

    // The CPU stages nothing, and keeps the sums of several panels in its vector registers.
    template <int Panels>
    LC_FN void rows_in_place(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                             int number) const {
        const columns own = panel(number);
        const uint64_t panel_bytes = p.panel_stride * sizeof(X);
        for (uint32_t row = top, k = ptr.begin(top); row < top + rows; ++row) {
            sums sum[Panels] = {};
            for (const uint32_t end = ptr.begin(row + 1); k < end; ++k) {
                const auto e = source.at(k);
                const uint64_t bytes = uint64_t(e.col - base) * row_bytes;
                for (int w = 0; w < Panels; ++w)
                    columns::add(sum[w], p.factor(e.value), own.load(bytes + w * panel_bytes));
            }
            for (int w = 0; w < Panels; ++w) own.store(row, sum[w], w * columns::items);
        }
    }

    // Each run of 2^log_width lanes sums its own range of `entries`.
    LC_FN sums sum_staged(const columns &own, int begin, int end, int log_width) const {
        const int width = 1 << log_width, group = (thread_id() & (width - 1)) >> p.log_lanes;
        return columns::across_groups(
            p, add_entries<loads>(sums{}, own, entries, row_bytes, begin + group, end, width >> p.log_lanes), width);
    }

    LC_FN void stage_entries(const entry_source<X> &source, uint32_t first, int count) const {
        constexpr int at_once = LC_SERIAL_BLOCKS ? 1 : sizeof(X) > 8 ? 2 : 32 / sizeof(T);
        LC_NO_UNROLL
        for (int k = thread_id(); k < count; k += at_once * LC_SPMM_THREADS) {
            typename entry_source<X>::stored e[at_once];
            LC_UNROLL
            for (int u = 0; u < at_once; ++u) e[u] = source.at(first + min(k + u * LC_SPMM_THREADS, count - 1));
            LC_UNROLL
            for (int u = 0; u < at_once; ++u)
                entries[min(k + u * LC_SPMM_THREADS, count)] = {p.factor(e[u].value), e[u].col - base};
        }
    }

    // Fills `entries` and `start`, and returns the length of the longest row that this thread saw.
    LC_FN int stage(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                    uint32_t first, int count) const {
        int i = thread_id();
        const auto offset = [&](int row) { return ptr.stored(top + min(row, rows)); };
        uint32_t begin = offset(i), end = offset(i + 1);
        stage_entries(source, first, count);
        int longest = 0;
        LC_NO_UNROLL
        while (i <= rows) {
            start[i] = uint16_t(begin - ptr.origin - first);
            longest = max(longest, int(end - begin));
            i += LC_SPMM_THREADS;
            if (i > rows) break;
            begin = offset(i);
            end = offset(i + 1);
        }
        return longest;
    }

    // Neighbouring rows are summed at the same time, since they tend to need the same rows of B.
    LC_FN void short_rows(const columns &own, uint32_t top, int rows, int log_width, int limit) const {
        const bool stores = (thread_id() & ((1 << log_width) - 1)) == lane();
        const int skipped = p.c.row_stride == 1 ? int(top % 8) : 0; // So that a wave writes whole sectors of a column.
        LC_NO_UNROLL
        for (int i = (thread_id() >> log_width) - skipped; i - (wave::lane() >> log_width) < rows;
             i += LC_SPMM_THREADS >> log_width) {
            const int begin = start[clamp(i, 0, rows)], end = start[clamp(i + 1, 0, rows)];
            const bool is_short = unsigned(i) < unsigned(rows) && end - begin <= limit;
            const sums sum = sum_staged(own, begin, is_short ? end : 0, log_width);
            if (is_short && stores) own.store(top + i, sum);
        }
    }

    // Each wave has an equal slice of the entries, and sums what long rows have in it. A row that leaves the slice in
    // which it starts is completed by that slice's wave.
    LC_FN void long_rows(const columns &own, uint32_t top, int rows, int count, int limit) const {
        const int slice = (count + spmm_waves - 1) / spmm_waves, low = wave::id() * slice, high = low + slice;
        const bool stores = wave::lane() == lane();
        int open_row = -1;
        LC_NO_UNROLL
        for (int first = 0; first < rows && start[first] < high; first += wave::size) {
            const int i = first + wave::lane(), own_begin = start[min(i, rows)], own_end = start[min(i + 1, rows)];
            lane_mask left = wave::ballot(own_end - own_begin > limit && own_begin < high && own_end > low);
            for (; left; left &= left - 1) {
                const int row = first + lowest_bit(left), begin = start[row], end = start[row + 1];
                const sums sum = sum_staged(own, max(begin, low), min(end, high), highest_bit(uint32_t(wave::size)));
                if (begin >= low && end > high) open_row = row;
                if (!stores) continue;
                if (begin >= low && end <= high)
                    own.store(top + row, sum);
                else
                    partial_of(wave::id(), begin >= low) = sum;
            }
        }
        barrier();
        if (open_row >= 0 && stores) {
            sums sum = partial_of(wave::id(), 1);
            for (int w = wave::id() + 1; w * slice < start[open_row + 1]; ++w) columns::add(sum, partial_of(w, 0));
            own.store(top + open_row, sum);
        }
        if (panels > 1) barrier();
    }
};

} // namespace lc
