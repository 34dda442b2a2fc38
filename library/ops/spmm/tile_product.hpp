// The work of a block on one tile. Groups of lanes that lie along the columns of B sum its rows, from entries in shared
// memory. Long rows get whole waves, and a first row that is split or too long to fit gets the whole block.
#pragma once

#include "ops/spmm/operands.hpp"
#include "ops/spmm/tiles.hpp"

namespace lc {

template <class T> struct alignas(sizeof(T) == 8 ? 16 : 8) staged_entry {
    T factor;
    uint32_t col;
};

constexpr int spmm_waves = LC_SERIAL_BLOCKS ? 1 : LC_SPMM_THREADS / wave::size;

// The entries of one matrix, counted from its first.
template <class X> struct entry_source {
    const X *val;
    const uint32_t *col; // The low words, if they are `wide`.
    bool wide;
    indices order;

    struct stored {
        X value;
        uint32_t col;
    };
    LC_FN uint32_t place(uint32_t k) const { return order.data ? order.low_word(k) : k; }
    LC_FN stored at(uint32_t k) const { return {load_stream(val + k), load_stream(col + (k << int(wide)))}; }
};

template <class X, class T, bool Packs> struct tile_product {
    using columns = thread_columns<X, T, Packs>;
    using sums = typename columns::sums;
    using entry = staged_entry<T>;
    static constexpr int loads = Packs ? LC_SPMM_LOADS : (LC_SPMM_LOADS + 1) / 2;

    const spmm_operands<X, T> &p;
    uint32_t row_bytes, base; // Of B, and of A.
    uint32_t member, first_panel;
    int panels;
    entry *entries;  // In shared memory, as are the rest.
    sums *partial;   // Two for each wave and lane of a group.
    uint16_t *start; // Of each row among `entries`.

    // The block sums the row of `cut` up to the entry `end`. If that is one of several pieces, its sums go to its
    // place among `pieces`, and the last block to bring one adds them in order.
    LC_FN void first_row(const entry_source<X> &source, const spmm_cut &cut, uint32_t end, uint32_t piece,
                         uint32_t piece_count, uint32_t job_panels, sums *pieces, unsigned *counter) const {
        const auto slot = [&](uint32_t k, int j) { return pieces + ((k * job_panels + j) << p.log_lanes) + lane(); };
        const auto get = [&](uint32_t k) { return prepared(source.at(source.place(k))); };
        const bool leads = thread_id() == lane();
        for (int j = 0; j < panels; ++j) {
            sums sum = sum_entries(panel(j), cut.entry + (thread_id() >> p.log_lanes), end,
                                   LC_SPMM_THREADS >> p.log_lanes, get);
            sum = across_groups(sum, wave::size);
            if (wave::lane() == lane()) partial_of(wave::id(), 0) = sum;
            barrier();
            if (leads) {
                for (int w = 1; w < spmm_waves; ++w) add_sums(sum, partial_of(w, 0));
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
                add_sums(sum, load_fresh(slot(k, j)));
            sum = across_groups(sum, wave::size);
            if (leads) panel(j).store(cut.row, sum);
        }
    }

    // The block sums whole rows, which have `count` entries from `first` on.
    LC_FN void whole_rows(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                          uint32_t first, int count) const {
        // Where rows are few, each gets several groups.
        const int log_width = clamp(highest_bit(uint32_t(LC_SPMM_THREADS)) - highest_bit(uint32_t(2 * rows - 1)),
                                    p.log_lanes, highest_bit(uint32_t(wave::size)));
        // A row is long if it has twice the mean length, or would take well over twice the time of an even share.
        const int uneven =
            min(2 * count >> highest_bit(uint32_t(rows)), (5 * count << log_width) / (2 * LC_SPMM_THREADS));
        const int limit = LC_SERIAL_BLOCKS ? count : max(LC_SPMM_LONG_STEPS << (log_width - p.log_lanes), uneven);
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
    LC_FN entry prepared(typename entry_source<X>::stored e) const { return {p.factor(e.value), e.col - base}; }
    LC_FN sums &partial_of(int wave_id, int which) const {
        return partial[((2 * wave_id + which) << p.log_lanes) + lane()];
    }

    // Over the entries get(k), get(k + step) and so on below `end`. Past that the last is read again and left out,
    // which costs less than to guard the loads.
    template <class Get>
    LC_FN sums sum_entries(const columns &own, uint32_t k, uint32_t end, uint32_t step, Get get) const {
        sums sum{};
        LC_NO_UNROLL
        for (; k < end; k += loads * step) {
            entry e[loads];
            typename columns::inputs row[loads];
            LC_UNROLL
            for (int u = 0; u < loads; ++u) e[u] = get(u == 0 ? k : min(k + u * step, end - 1));
            LC_UNROLL
            for (int u = 0; u < loads; ++u) row[u] = own.load(uint64_t(e[u].col) * row_bytes);
            LC_UNROLL
            for (int u = 0; u < loads; ++u) columns::add(sum, e[u].factor, row[u], u == 0 || k + u * step < end);
        }
        return sum;
    }

    static LC_FN void add_sums(sums &sum, const sums &more) {
        LC_UNROLL
        for (int v = 0; v < columns::items; ++v) sum[v] += more[v];
    }

    // Adds up the groups within each run of `width` lanes.
    LC_FN sums across_groups(sums sum, int width) const {
        LC_NO_UNROLL
        for (int bits = 1 << p.log_lanes; bits < width; bits *= 2) add_sums(sum, wave::shuffle_xor(sum, bits));
        return sum;
    }

    // Each run of 2^log_width lanes sums its own range of `entries`.
    LC_FN sums sum_staged(const columns &own, int begin, int end, int log_width) const {
        const int width = 1 << log_width, group = (thread_id() & (width - 1)) >> p.log_lanes;
        return across_groups(
            sum_entries(own, begin + group, end, width >> p.log_lanes, [&](uint32_t k) { return entries[k]; }), width);
    }

    // Fills `entries` and `start`, and returns the length of the longest row that this thread saw.
    LC_FN int stage(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                    uint32_t first, int count) const {
        constexpr int at_once = LC_SERIAL_BLOCKS ? 1 : sizeof(X) > 8 ? 2 : 32 / sizeof(T);
        int i = thread_id();
        const auto offset = [&](int row) { return ptr.stored(top + min(row, rows)); };
        uint32_t begin = offset(i), end = offset(i + 1);
        if (source.order.data) {
            LC_NO_UNROLL
            for (int k : block_items(0, count)) entries[k] = prepared(source.at(source.place(first + k)));
        } else {
            LC_NO_UNROLL
            for (int k = thread_id(); k < count; k += at_once * LC_SPMM_THREADS) {
                typename entry_source<X>::stored e[at_once];
                LC_UNROLL
                for (int u = 0; u < at_once; ++u) e[u] = source.at(first + min(k + u * LC_SPMM_THREADS, count - 1));
                LC_UNROLL
                for (int u = 0; u < at_once; ++u) entries[min(k + u * LC_SPMM_THREADS, count)] = prepared(e[u]);
            }
        }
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
        LC_NO_UNROLL
        for (int i = thread_id() >> log_width; i - (wave::lane() >> log_width) < rows;
             i += LC_SPMM_THREADS >> log_width) {
            const int begin = start[min(i, rows)], end = start[min(i + 1, rows)];
            const bool is_short = i < rows && end - begin <= limit;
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
            for (int w = wave::id() + 1; w * slice < start[open_row + 1]; ++w) add_sums(sum, partial_of(w, 0));
            own.store(top + open_row, sum);
        }
        if (panels > 1) barrier();
    }
};

} // namespace lc
