// Notes what is special about each tile, and rewrites columns in 16 bits where they are close enough.
#include "core/views.hpp"
#include "ops/spmv/csr_kernels.h"

namespace lc {

static __global__ void measure_rows(offsets a, lc_csrmv_findings *findings) {
    if (block_id() == 0 && thread_id() == 0) findings->first_entry = a.begin(0), findings->end_entry = a.begin(a.rows);
    int longest = 0;
    for (int64_t row : grid_items(a.rows))
        if (const int64_t length = a.end(row) - a.begin(row); length <= LC_SPMV_LONGEST_WHOLE_ROW)
            longest = max(longest, int(length));
    longest = block_reduce(shared<block_storage<int>>(), longest, maximum{});
    if (thread_id() == 0) atomic_max(&findings->longest_whole_row, longest);
}

LC_FN uint64_t mix(int64_t place, int64_t value) {
    const uint64_t bits = (uint64_t(place) * 0x9E3779B97F4A7C15 + uint64_t(value)) * 0xBF58476D1CE4E5B9;
    return (bits ^ (bits >> 31)) * 0x94D049BB133111EB;
}

struct tile_facts {
    int64_t least, most;
    uint64_t hash;
    int distinct;     // Columns, as far as their low bits tell.
    int shifted_rows; // That look like the row before, moved right by one.

    LC_FN tile_facts operator+(const tile_facts &other) const {
        return {min(least, other.least), max(most, other.most), hash + other.hash, distinct + other.distinct,
                shifted_rows + other.shifted_rows};
    }
};

constexpr int study_threads = 128, seen_words = 256;

// This thread's part of the facts. `seen` is a cleared set of bits in shared memory.
LC_FN tile_facts study(const offsets &a, indices col, const lc_spmv_tile &t, uint32_t *seen) {
    tile_facts facts{largest<int64_t>, 0, 0, 0, 0};
    for (int k : block_items(0, int(t.entries))) {
        const int64_t column = col[t.entry + k] - a.base;
        const uint32_t bit = uint32_t(1) << (column & 31);
        const bool is_new = !(atomic_or<scope::block>(seen + ((column >> 5) & (seen_words - 1)), bit) & bit);
        facts = facts + tile_facts{column, column, mix(t.entry + k, column), is_new, 0};
    }
    for (int i : block_items(1, int(t.rows))) {
        const int64_t before = a.begin(t.row + i - 1), begin = a.begin(t.row + i), end = a.end(t.row + i);
        facts.shifted_rows += end > begin && end - begin == begin - before && col[begin] == col[before] + 1 &&
                              col[end - 1] == col[begin - 1] + 1;
    }
    return facts;
}

static __global__ void __launch_bounds__(study_threads)
    survey(offsets a, indices col, lc_csrmv_plan plan, lc_csrmv_findings *findings) {
    struct storage {
        block_storage<tile_facts> facts;
        uint32_t seen[seen_words];
    };
    auto &on_chip = shared<storage>();
    lc_csrmv_findings found{};
    for (int64_t number : grid_tiles(plan.tile_count)) {
        lc_spmv_tile &t = plan.tiles[number];
        for (int k : block_items(0, seen_words)) on_chip.seen[k] = 0;
        barrier();
        const tile_facts facts = block_reduce(on_chip.facts, study(a, col, t, on_chip.seen));
        if (thread_id() != 0) continue;
        const bool is_short =
            t.entries > 0 && facts.most - facts.least <= largest<uint16_t> && facts.least <= largest<int32_t>;
        const bool on_diagonals = t.rows >= 16 && 4 * facts.shifted_rows > 3 * t.rows;
        t.least_col = is_short ? int32_t(facts.least) : -1;
        t.order = on_diagonals ? LC_BY_ROW : 2 * facts.distinct <= t.entries ? LC_MERGED : LC_BY_ENTRY;
        found.short_entries += is_short ? t.entries : 0;
        found.splits_rows |= t.pieces > 0;
        found.fingerprint += facts.hash + mix(~t.row, t.entry);
    }
    if (thread_id() != 0) return;
    atomic_add(&findings->short_entries, found.short_entries);
    atomic_add(&findings->fingerprint, found.fingerprint);
    if (found.splits_rows) atomic_or(&findings->splits_rows, 1);
}

static __global__ void shorten(offsets a, indices col, lc_csrmv_plan plan) {
    for (int64_t number : grid_tiles(plan.tile_count)) {
        const lc_spmv_tile t = plan.tiles[number];
        const auto origin = uint32_t(t.least_col) + a.base;
        for (int k : block_items(0, int(t.entries)))
            plan.short_col[t.entry - plan.first_entry + k] = uint16_t(col.low_word(t.entry + k) - origin);
    }
}

static grid grid_for(const lc_queue *queue, const lc_csrmv_plan *plan) {
    return tile_grid(queue, ceil_div(plan->tile_count, 1 + plan->tile_count / (64 * queue->compute_units)),
                     study_threads, plan->entries);
}

} // namespace lc

lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings) {
    return lc::launch(lc::measure_rows, lc::group_grid(queue, lc_ceil_div(a.rows, 4), 1, a.rows), queue, a, findings);
}

lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_findings *findings) {
    return lc::launch(lc::survey, lc::grid_for(queue, plan), queue, a, a.col, *plan, findings);
}

lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    return lc::launch(lc::shorten, lc::grid_for(queue, plan), queue, a, a.col, *plan);
}
