// The work of a block on one tile of merge_path.hip. Rows come in three kinds:
//
// - Short rows get one group of lanes each, or a few.
// - Long rows get whole waves.
// - A first row that is split, or with which the tile would not fit in shared memory, gets the whole block.
//
// Which kind a row is, and so the order of its sum, depends only on the offsets and the tiling.
#pragma once

#include "ops/multiply/spmm/staged_entries.hpp"
#include "ops/multiply/spmm/tiles.hpp"

namespace lc {

constexpr int spmm_waves = LC_SPMM_THREADS / wave::size, most_staged_bytes = LC_SPMM_TILE_BYTES(this_family);
static_assert(LC_SPMM_LEAST_SPAN(this_family) * LC_SPMM_LARGEST_STAGED <= most_staged_bytes, "that bounds every span");
static_assert(most_staged_bytes / LC_SPMM_SMALLEST_STAGED + LC_SPMM_MOST_SLACK < 1 << 16,
              "the starts of a tile's rows have 16 bits");
static_assert(2 * spmm_waves * LC_SPMM_WIDE_LANES * LC_SPMM_THREAD_BYTES + most_staged_bytes +
                      (LC_SPMM_MOST_SLACK + 1) * LC_SPMM_LARGEST_STAGED +
                      (most_staged_bytes / LC_SPMM_SMALLEST_STAGED + 2) * 2 <=
                  LC_MAX_SHARED_BYTES(this_family),
              "the three arrays of tile_storage fit in shared memory");

// The block's dynamic shared memory: three arrays whose lengths follow from the tiling.
template <class T, int Items = columns_per_thread<T>> struct tile_storage {
    using sums = pack<T, Items>;

    sums *partial;            // Two for each wave and each lane of a group.
    staged_entry<T> *entries; // `capacity` of them, and one more that takes the stores of threads past the end.
    uint16_t *start;          // Where each row starts among `entries`, and where the last one ends.

    LC_FN tile_storage(const lc_spmm_tiling &tiling, int log_lanes)
        : partial(dynamic_shared<sums>()),
          entries(reinterpret_cast<staged_entry<T> *>(partial + (2 * spmm_waves << log_lanes))),
          start(reinterpret_cast<uint16_t *>(entries + tiling.capacity + 1)) {}

    static size_t bytes(const lc_spmm_tiling &tiling, int waves) {
        return (size_t(2) * waves << tiling.log_lanes) * sizeof(sums) +
               (tiling.capacity + 1) * sizeof(staged_entry<T>) + (tiling.span + 2) * sizeof(uint16_t);
    }
};

// The parameters are those of thread_columns. The whole block must call the two public functions.
template <class X, class T, bool Packs, int Items> struct tile_product {
    using columns = thread_columns<X, T, Packs, Items>;
    using sums = typename columns::sums;
    // Without packs a row of B takes several loads and addresses, so fewer rows are in flight.
    static constexpr int loads = Packs ? LC_SPMM_LOADS : (LC_SPMM_LOADS + 1) / 2;

    const spmm_operands<X, T> &p;
    uint32_t row_bytes; // B's row stride.
    uint32_t base;      // Of A's columns.
    uint32_t member, first_panel;
    int panels;   // Of this job.
    int capacity; // Of on_chip.entries.
    tile_storage<T, Items> on_chip;

    // Sums the row of `cut` from there up to the entry `end`, which is all of it or one of its pieces.
    LC_FN void first_row(const entry_source<X> &source, const spmm_cut &cut, uint32_t end,
                         const row_pieces<sums> &pieces) const {
        const bool in_first_group = thread_id() == lane();
        for (int j = 0; j < panels; ++j) {
            // All groups take the entries in turn, a load of shared memory at a time. If one load holds them all, it
            // serves every panel.
            sums sum{};
            LC_NO_UNROLL
            for (uint32_t first = cut.entry; first < end; first += capacity) {
                const int count = int(min(end - first, capacity));
                if (first > cut.entry) barrier();
                if (j == 0 || end - cut.entry > uint32_t(capacity)) stage_entries(source, first, count);
                barrier();
                sum = add_entries<loads>(sum, panel(j), on_chip.entries, row_bytes, thread_id() >> p.log_lanes, count,
                                         LC_SPMM_THREADS >> p.log_lanes);
            }

            // Add up each wave's groups, and then the waves.
            sum = columns::across_groups(p, sum, wave::size);
            if (wave::lane() == lane()) partial_of(wave::id(), 0) = sum;
            barrier();
            if (in_first_group) {
                for (int w = 1; w < spmm_waves; ++w) columns::add(sum, partial_of(w, 0));
                if (pieces.count > 1)
                    store_fresh(pieces.lanes_of(pieces.own, j, p.log_lanes) + lane(), sum);
                else
                    panel(j).store(cut.row, sum);
            }
            barrier();
        }

        // The block that finishes a split row's last piece adds them all, in an order that does not depend on which
        // block that is. No block waits for another.
        if (pieces.count <= 1 || wave::id() > 0) return;
        if (!wave::any(thread_id() == 0 && arrive_last(pieces.counter, pieces.count))) return;
        wave::sync();
        for (int j = 0; j < panels; ++j) {
            sums sum{};
            for (uint32_t k = thread_id() >> p.log_lanes; k < pieces.count; k += wave::size >> p.log_lanes)
                columns::add(sum, load_fresh(pieces.lanes_of(k, j, p.log_lanes) + lane()));
            sum = columns::across_groups(p, sum, wave::size);
            if (in_first_group) panel(j).store(cut.row, sum);
        }
    }

    // Sums `rows` whole rows from `top` on, which have `count` entries from `first` on.
    LC_FN void whole_rows(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                          uint32_t first, int count) const {
        LC_ASSERT(count <= capacity);
        // A short row gets 2^log_width lanes: one group, or where rows are few as many as keep the block busy.
        const int log_width = clamp(highest_bit(uint32_t(LC_SPMM_THREADS)) - highest_bit(uint32_t(2 * rows - 1)),
                                    p.log_lanes, highest_bit(uint32_t(wave::size)));
        // A row stands out if it has about twice the mean length, or 2.5 times its lanes' even share of the entries.
        // It is long if it also gives each of its groups many entries.
        const int standing_out =
            min(2 * count >> highest_bit(uint32_t(rows)), (5 * count << log_width) / (2 * LC_SPMM_THREADS));
        const int longest_short = max(LC_SPMM_LONG_ROW << (log_width - p.log_lanes), standing_out);

        // Stage the tile once, and sum it for each panel.
        const bool has_long = barrier_count(stage_rows(source, ptr, top, rows, first, count) > longest_short) > 0;
        LC_NO_UNROLL
        for (int j = 0; j < panels; ++j) {
            const columns own = panel(j);
            short_rows(own, top, rows, log_width, longest_short);
            if (has_long) long_rows(own, top, rows, count, longest_short);
        }
    }

  private:
    // The thread's place in its group, and its columns of one of the job's panels.
    LC_FN int lane() const { return thread_id() & ((1 << p.log_lanes) - 1); }
    LC_FN columns panel(int number) const { return {p, member, first_panel + number, lane()}; }
    LC_FN sums &partial_of(int wave_id, int which) const {
        return on_chip.partial[((2 * wave_id + which) << p.log_lanes) + lane()];
    }

    // Each run of 2^log_width lanes sums its own range of the staged entries. The whole wave must call this.
    LC_FN sums sum_staged(const columns &own, int begin, int end, int log_width) const {
        const int width = 1 << log_width, group = (thread_id() & (width - 1)) >> p.log_lanes;
        const sums sum =
            add_entries<loads>(sums{}, own, on_chip.entries, row_bytes, begin + group, end, width >> p.log_lanes);
        return columns::across_groups(p, sum, width);
    }

    // No load or store is guarded: past the end a thread loads the last entry, and stores it in the spare slot.
    LC_FN void stage_entries(const entry_source<X> &source, uint32_t first, int count) const {
        constexpr int at_once = 32 / sizeof(T);
        LC_NO_UNROLL
        for (int k = thread_id(); k < count; k += at_once * LC_SPMM_THREADS) {
            X value[at_once];
            uint32_t col[at_once];
            LC_UNROLL
            for (int u = 0; u < at_once; ++u) {
                const auto entry = source.at(first + min(k + u * LC_SPMM_THREADS, count - 1));
                value[u] = entry.value;
                col[u] = entry.col;
            }
            keep_together(value);
            keep_together(col);
            LC_UNROLL
            for (int u = 0; u < at_once; ++u)
                on_chip.entries[min(k + u * LC_SPMM_THREADS, count)] = {p.factor(value[u]), col[u] - base};
        }
    }

    // Stages the entries and the starts of the rows, and returns the length of the longest row that this thread saw.
    LC_FN int stage_rows(const entry_source<X> &source, const near_offsets<uint32_t> &ptr, uint32_t top, int rows,
                         uint32_t first, int count) const {
        int i = thread_id();
        const auto offset = [&](int row) { return ptr.stored(top + min(row, rows)); };
        uint32_t begin = offset(i), end = offset(i + 1); // These loads are in flight while the entries are staged.
        stage_entries(source, first, count);
        int longest = 0;
        LC_NO_UNROLL
        while (i <= rows) {
            LC_ASSERT(begin - ptr.origin - first <= uint32_t(count));
            on_chip.start[i] = uint16_t(begin - ptr.origin - first);
            longest = max(longest, int(end - begin));
            i += LC_SPMM_THREADS;
            if (i > rows) break;
            begin = offset(i);
            end = offset(i + 1);
        }
        return longest;
    }

    // Neighbouring rows are summed at the same time, since they tend to need the same rows of B. A wave stays in the
    // loop as long as its first lanes have a row; the others then sum an empty range.
    LC_FN void short_rows(const columns &own, uint32_t top, int rows, int log_width, int longest_short) const {
        const uint16_t *start = on_chip.start;
        const bool stores = (thread_id() & ((1 << log_width) - 1)) == lane();
        // In a column-major C, start from a multiple of eight rows, so that a wave writes whole sectors of memory.
        const int skipped = p.c.row_stride == 1 ? int(top % 8) : 0;
        LC_NO_UNROLL
        for (int i = (thread_id() >> log_width) - skipped; i - (wave::lane() >> log_width) < rows;
             i += LC_SPMM_THREADS >> log_width) {
            const int begin = start[clamp(i, 0, rows)], end = start[clamp(i + 1, 0, rows)];
            const bool is_short = unsigned(i) < unsigned(rows) && end - begin <= longest_short;
            const sums sum = sum_staged(own, begin, is_short ? end : 0, log_width);
            if (is_short && stores) own.store(top + i, sum);
        }
    }

    // Each wave has an equal slice of the entries, and sums what long rows have in it. At most one row comes into a
    // slice, and at most one starts in it and leaves it, so a wave has two partial sums.
    LC_FN void long_rows(const columns &own, uint32_t top, int rows, int count, int longest_short) const {
        constexpr int coming_in = 0, leaving = 1;
        const uint16_t *start = on_chip.start;
        const int slice = (count + spmm_waves - 1) / spmm_waves, low = wave::id() * slice, high = low + slice;
        const bool stores = wave::lane() == lane();
        int leaving_row = -1;

        // Each lane looks at a row, and the wave sums those that are long and meet its slice.
        LC_NO_UNROLL
        for (int first = 0; first < rows && start[first] < high; first += wave::size) {
            const int i = first + wave::lane(), own_begin = start[min(i, rows)], own_end = start[min(i + 1, rows)];
            lane_mask left = wave::ballot(own_end - own_begin > longest_short && own_begin < high && own_end > low);
            for (; left; left &= left - 1) {
                const int row = first + lowest_bit(left), begin = start[row], end = start[row + 1];
                const sums sum = sum_staged(own, max(begin, low), min(end, high), highest_bit(uint32_t(wave::size)));
                if (begin >= low && end > high) leaving_row = row;
                if (!stores) continue;
                if (begin >= low && end <= high)
                    own.store(top + row, sum);
                else
                    partial_of(wave::id(), begin >= low ? leaving : coming_in) = sum;
            }
        }
        barrier();

        // The wave in whose slice a row starts adds the later slices' sums, in order.
        if (leaving_row >= 0 && stores) {
            sums sum = partial_of(wave::id(), leaving);
            for (int w = wave::id() + 1; w * slice < start[leaving_row + 1]; ++w)
                columns::add(sum, partial_of(w, coming_in));
            own.store(top + leaving_row, sum);
        }
        if (panels > 1) barrier();
    }
};

} // namespace lc
