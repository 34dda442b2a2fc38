// Measures the rows. For a fixed pattern it also looks for diagonals, and rewrites columns in 16 bits where they are
// close.
#include "ops/multiply/spmv/csr_tile.hpp"
#include "primitives/arrays/hash.hpp"

namespace lc {

static __global__ void measure_rows(offsets a, lc_csrmv_findings *findings) {
    if (block_id() == 0 && thread_id() == 0) findings->first_entry = a.begin(0), findings->end_entry = a.begin(a.rows);
    int64_t longest = 0;
    int longest_whole = 0;
    uint64_t hash = 0;
    bool has_empty = false;
    for (int64_t row : grid_items(a.rows)) {
        const int64_t end = a.end(row), length = end - a.begin(row);
        longest = max(longest, length);
        if (length <= LC_SPMV_LONGEST_WHOLE_ROW) longest_whole = max(longest_whole, int(length));
        if (length < 0) store_fresh(&findings->has_falling_offsets, 1);
        has_empty |= length == 0;
        hash += mix(~row, end);
    }
    if (barrier_count(has_empty) && thread_id() == 0) store_fresh(&findings->has_empty_rows, 1);
    longest = block_reduce(shared<block_storage<int64_t>>(), longest, maximum{});
    longest_whole = block_reduce(shared<block_storage<int>>(), longest_whole, maximum{});
    hash = block_reduce(shared<block_storage<uint64_t>>(), hash);
    if (thread_id() != 0) return;
    atomic_max(&findings->longest_row, longest);
    atomic_max(&findings->longest_whole_row, longest_whole);
    atomic_add(&findings->fingerprint, hash);
}

template <scope Scope> LC_FN bool is_too_full(const lc_diagonal_set &set) {
    return load_fresh<Scope>(&set.count) > LC_MOST_DIAGONALS;
}

template <scope Scope> LC_FN void insert(lc_diagonal_set &set, int key) {
    for (uint32_t slot = uint32_t(key) * 0x9E3779B1 >> 26;; slot = (slot + 1) % LC_DIAGONAL_SLOTS) {
        int held = load_fresh<Scope>(set.key + slot);
        if (held == 0) held = atomic_compare_exchange<Scope>(set.key + slot, 0, key);
        if (held == 0) atomic_add<Scope>(&set.count, 1);
        if (held == 0 || held == key || is_too_full<Scope>(set)) return;
    }
}

// Each block collects a set of its own first. Most matrices overfill it in their first rows.
static __global__ void find_diagonals(offsets a, indices col, lc_diagonal_set *all) {
    auto &mine = shared<lc_diagonal_set>();
    for (int k : block_items(0, int(LC_DIAGONAL_SLOTS))) mine.key[k] = 0;
    if (thread_id() == 0) mine.count = is_too_full<scope::device>(*all) ? LC_MOST_DIAGONALS + 1 : 0;
    barrier();
    for (int64_t row : grid_items(a.rows)) {
        if (is_too_full<scope::block>(mine)) break;
        const int64_t begin = a.begin(row), end = a.end(row);
        bool fits = end - begin <= LC_MOST_DIAGONALS;
        for (int64_t k = begin, before = -1; fits && k < end; ++k) {
            const int64_t column = col[k] - a.base;
            fits = column > before && column < LC_DIAGONAL_BIAS;
            if (fits) insert<scope::block>(mine, int(column - row + LC_DIAGONAL_BIAS));
            before = column;
        }
        if (!fits) atomic_add<scope::block>(&mine.count, LC_MOST_DIAGONALS + 1);
    }
    barrier();
    if (mine.count > LC_MOST_DIAGONALS) {
        if (thread_id() == 0) atomic_max(&all->count, mine.count);
        return;
    }
    for (int k : block_items(0, int(LC_DIAGONAL_SLOTS)))
        if (mine.key[k] != 0) insert<scope::device>(*all, mine.key[k]);
}

static __global__ void mark_diagonals(offsets a, indices col, lc_diagonals found, lc_csrmv_findings *findings) {
    uint64_t hash = 0;
    for (int64_t row : grid_items(ceil_div(a.rows, 4) * 4)) {
        const int64_t end = a.begin(min(row + 1, a.rows));
        int64_t k = a.begin(min(row, a.rows));
        for (int batch = 0; batch < 1 << found.log_batches; ++batch) {
            int bits = 0;
            for (int bit = 0; bit < 8 && k < end; ++bit)
                if (col[k] - a.base - row == found.offset[8 * batch + bit])
                    bits |= 1 << bit, hash += mix(k, col[k]), ++k;
            found.present[(row << found.log_batches) + batch] = uint8_t(bits);
        }
    }
    hash = block_reduce(shared<block_storage<uint64_t>>(), hash);
    if (thread_id() == 0) atomic_add(&findings->fingerprint, hash);
}

struct tile_facts {
    int64_t least, most;
    uint64_t hash; // Of the columns less the first, which is the same wherever they lie.

    LC_FN tile_facts operator+(const tile_facts &other) const {
        return {min(least, other.least), max(most, other.most), hash + other.hash};
    }
};

constexpr int study_threads = 128;

static __global__ void __launch_bounds__(study_threads)
    survey(int base, indices col, lc_csrmv_plan plan, lc_tile_twins twins, lc_csrmv_findings *findings) {
    int64_t short_entries = 0;
    uint64_t fingerprint = 0;
    for (int64_t number : grid_tiles(plan.tile_count)) {
        lc_spmv_tile &t = plan.tiles[number];
        tile_facts facts{largest<int64_t>, 0, 0};
        for (int k : block_items(0, int(t.entries))) {
            const int64_t column = col[t.entry + k] - base;
            facts = facts + tile_facts{column, column, mix(k, col[t.entry + k] - col[t.entry])};
        }
        facts = block_reduce(shared<block_storage<tile_facts>>(), facts);
        if (thread_id() != 0) continue;
        const bool is_short =
            t.entries > 0 && facts.most - facts.least <= largest<uint16_t> && facts.least <= largest<int32_t>;
        t.least_col = is_short ? int32_t(facts.least) : -1;
        t.hash = uint32_t(facts.hash >> 32);
        short_entries += is_short ? t.entries : 0;
        fingerprint += mix(t.entry, int64_t(facts.hash)) + mix(number, facts.least);
        if (is_short) atomic_max(twins.slots + t.hash % twins.count, uint64_t(t.hash) << 32 | number);
    }
    if (thread_id() != 0) return;
    atomic_add(&findings->short_entries, short_entries);
    atomic_add(&findings->fingerprint, fingerprint);
}

static __global__ void __launch_bounds__(study_threads)
    shorten(int base, indices col, lc_csrmv_plan plan, lc_tile_twins twins) {
    const auto column = [&](const lc_spmv_tile &t, int k) {
        return uint16_t(col.low_word(t.entry + k) - (uint32_t(t.least_col) + base));
    };
    for (int64_t number : grid_tiles(plan.tile_count)) {
        lc_spmv_tile &t = plan.tiles[number];
        const uint64_t slot = twins.slots[t.hash % twins.count];
        const lc_spmv_tile &other = plan.tiles[uint32_t(slot)];
        const int64_t distance = other.entry - t.entry;
        const bool is_alike = t.least_col >= 0 && slot >> 32 == t.hash && other.entries == t.entries && distance > 0 &&
                              distance <= largest<int32_t>;
        bool differs = !is_alike;
        for (int k : block_items(0, int(t.entries))) {
            const uint16_t own = plan.short_col[t.entry - plan.first_entry + k] = column(t, k);
            if (is_alike) differs |= own != column(other, k);
        }
        differs = barrier_count(differs);
        if (thread_id() == 0) t.twin = differs ? 0 : int32_t(distance);
    }
}

static grid grid_for(const lc_queue *queue, const lc_csrmv_plan *plan) {
    return tile_grid(queue, ceil_div(plan->tile_count, 1 + plan->tile_count / (64 * queue->compute_units)),
                     study_threads, plan->entries);
}

// Few blocks, since each ends with atomic updates of the same words.
static grid row_grid(const lc_queue *queue, const lc_csr &a) {
    return tile_grid(queue, min(ceil_div(a.rows, LC_THREADS), 32 * queue->compute_units), LC_THREADS, a.rows);
}

} // namespace lc

lc_status lc_diagonals_find(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings) {
    return lc::launch(lc::find_diagonals, lc::row_grid(queue, a), queue, a, a.col, &findings->diagonals);
}

lc_status lc_diagonals_mark(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                            lc_csrmv_findings *findings) {
    return lc::launch(lc::mark_diagonals, lc::row_grid(queue, a), queue, a, a.col, *diagonals, findings);
}

lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings) {
    return lc::launch(lc::measure_rows, lc::row_grid(queue, a), queue, a, findings);
}

lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_twins twins,
                          lc_csrmv_findings *findings) {
    return lc::launch(lc::survey, lc::grid_for(queue, plan), queue, a.base, a.col, *plan, twins, findings);
}

lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_twins twins) {
    return lc::launch(lc::shorten, lc::grid_for(queue, plan), queue, a.base, a.col, *plan, twins);
}
