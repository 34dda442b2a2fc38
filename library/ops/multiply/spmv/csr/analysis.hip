// The kernels of the analysis. Every plan needs the rows measured. The others read the columns, and so run only for a
// fixed pattern.
#include "ops/multiply/spmv/csr/analysis.h"

#include "core/views.hpp"
#include "primitives/arrays/hash.hpp"

namespace lc {

static __global__ void measure_rows(offsets a, lc_csrmv_findings *findings) {
    if (block_id() == 0 && thread_id() == 0) {
        findings->first_entry = a.begin(0);
        findings->end_entry = a.begin(a.rows);
    }
    int64_t longest = 0;
    int longest_whole = 0;
    uint64_t hash = 0;
    bool has_empty = false;
    for (int64_t row : grid_items(a.rows)) {
        const int64_t end = a.end(row), length = end - a.begin(row);
        longest = max(longest, length);
        if (length <= LC_CSRMV_LONGEST_WHOLE_ROW) longest_whole = max(longest_whole, int(length));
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

// ---- Diagonals. `Scope` says whether a set is the block's own or the whole grid's.

template <scope Scope> LC_FN bool is_too_full(const lc_diagonal_set &set) {
    return load_fresh<Scope>(&set.count) > LC_MOST_DIAGONALS;
}

// Fibonacci hashing: the top bits of the key times 2^32 over the golden ratio.
LC_FN uint32_t first_slot(int key) { return uint32_t(key) * 0x9E3779B1 >> (32 - LC_LOG_DIAGONAL_SLOTS); }

// Gives up once the set is too full, so it cannot circle in a table without a free slot.
template <scope Scope> LC_FN void insert(lc_diagonal_set &set, int key) {
    LC_ASSERT(key > 0);
    for (uint32_t slot = first_slot(key);; slot = (slot + 1) % LC_DIAGONAL_SLOTS) {
        int held = load_fresh<Scope>(set.key + slot);
        if (held == 0) held = atomic_compare_exchange<Scope>(set.key + slot, 0, key);
        if (held == 0) atomic_add<Scope>(&set.count, 1);
        if (held == 0 || held == key || is_too_full<Scope>(set)) return;
    }
}

static __global__ void find_diagonals(offsets a, indices col, lc_diagonal_set *all) {
    // The block starts a set of its own, which is too full from the start if another block's was.
    auto &mine = shared<lc_diagonal_set>();
    for (int k : block_items(0, int(LC_DIAGONAL_SLOTS))) mine.key[k] = 0;
    if (thread_id() == 0) mine.count = is_too_full<scope::device>(*all) ? LC_MOST_DIAGONALS + 1 : 0;
    barrier();

    // A thread enters the diagonals of its rows. Most matrices overfill the set in their first rows, and stop there.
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

    // The block merges its set into the grid's.
    if (mine.count > LC_MOST_DIAGONALS) {
        if (thread_id() == 0) atomic_max(&all->count, mine.count);
        return;
    }
    for (int k : block_items(0, int(LC_DIAGONAL_SLOTS)))
        if (mine.key[k] != 0) insert<scope::device>(*all, mine.key[k]);
}

// A row's columns and the diagonals both rise, so a thread walks along the two together.
static __global__ void mark_diagonals(offsets a, indices col, lc_diagonals found, lc_csrmv_findings *findings) {
    uint64_t hash = 0;
    for (int64_t row : grid_items(ceil_div(a.rows, 4) * 4)) {
        const int64_t end = a.begin(min(row + 1, a.rows));
        int64_t k = a.begin(min(row, a.rows));
        for (int batch = 0; batch < 1 << found.log_batches; ++batch) {
            int bits = 0;
            for (int bit = 0; bit < LC_DIAGONALS_IN_BATCH && k < end; ++bit) {
                if (col[k] - a.base - row == found.offset[LC_DIAGONALS_IN_BATCH * batch + bit]) {
                    bits |= 1 << bit;
                    hash += mix(k, col[k]);
                    ++k;
                }
            }
            found.present[(row << found.log_batches) + batch] = uint8_t(bits);
        }
        LC_ASSERT(k == end); // Every entry has its bit.
    }
    hash = block_reduce(shared<block_storage<uint64_t>>(), hash);
    if (thread_id() == 0) atomic_add(&findings->fingerprint, hash);
}

// ---- Short columns. In a regular mesh many tiles have the same, and then read one copy, which stays in the cache.

struct column_facts {
    int64_t least, most;
    uint64_t hash; // Of the columns less the first, which is the same wherever they lie.

    LC_FN column_facts operator+(const column_facts &other) const {
        return {min(least, other.least), max(most, other.most), hash + other.hash};
    }
};

constexpr int column_threads = 128;

static __global__ void __launch_bounds__(column_threads)
    measure_columns(int base, indices col, lc_csrmv_plan plan, lc_tile_table table, lc_csrmv_findings *findings) {
    int64_t short_entries = 0;
    uint64_t fingerprint = 0;
    for (int64_t number : grid_tiles(plan.tile_count)) {
        lc_csrmv_tile &t = plan.tiles[number];
        column_facts facts{largest<int64_t>, 0, 0};
        for (int k : block_items(0, int(t.entries))) {
            const int64_t column = col[t.entry + k] - base;
            facts = facts + column_facts{column, column, mix(k, col[t.entry + k] - col[t.entry])};
        }
        facts = block_reduce(shared<block_storage<column_facts>>(), facts);
        if (thread_id() != 0) continue;
        const bool is_short =
            t.entries > 0 && facts.most - facts.least <= largest<uint16_t> && facts.least <= largest<int32_t>;
        t.least_col = is_short ? int32_t(facts.least) : -1;
        t.hash = uint32_t(facts.hash >> 32);
        short_entries += is_short ? t.entries : 0;
        fingerprint += mix(t.entry, int64_t(facts.hash)) + mix(number, facts.least);
        if (is_short) atomic_max(table.slots + t.hash % table.count, uint64_t(t.hash) << 32 | number);
    }
    if (thread_id() != 0) return;
    atomic_add(&findings->short_entries, short_entries);
    atomic_add(&findings->fingerprint, fingerprint);
}

// Every tile writes its own short columns. It takes those of the tile in its slot only after comparing them all, so a
// collision of hashes does no harm.
static __global__ void __launch_bounds__(column_threads)
    write_short_columns(int base, indices col, lc_csrmv_plan plan, lc_tile_table table) {
    const auto short_column = [&](const lc_csrmv_tile &t, int k) {
        return uint16_t(col.low_word(t.entry + k) - (uint32_t(t.least_col) + base));
    };
    for (int64_t number : grid_tiles(plan.tile_count)) {
        lc_csrmv_tile &t = plan.tiles[number];
        const uint64_t slot = table.slots[t.hash % table.count];
        const lc_csrmv_tile &other = plan.tiles[uint32_t(slot)];
        const int64_t distance = other.entry - t.entry;
        const bool may_equal = t.least_col >= 0 && slot >> 32 == t.hash && other.entries == t.entries && distance > 0 &&
                               distance <= largest<int32_t>;
        bool differs = !may_equal;
        for (int k : block_items(0, int(t.entries))) {
            const uint16_t own = short_column(t, k);
            plan.short_col[t.entry - plan.first_entry + k] = own;
            if (may_equal) differs |= own != short_column(other, k);
        }
        differs = barrier_count(differs); // After this no thread needs t.hash, whose place the shift takes.
        if (thread_id() == 0) t.short_col_shift = differs ? 0 : int32_t(distance);
    }
}

// Both grids have few blocks, since a block ends with atomic updates of the same few words.
static grid grid_over_tiles(const lc_queue *queue, const lc_csrmv_plan *plan) {
    const int64_t tiles_per_block = 1 + plan->tile_count / (64 * queue->compute_units);
    return tile_grid(queue, ceil_div(plan->tile_count, tiles_per_block), column_threads, plan->entries);
}

static grid grid_over_rows(const lc_queue *queue, const lc_csr &a) {
    return tile_grid(queue, min(ceil_div(a.rows, LC_THREADS), 32 * queue->compute_units), LC_THREADS, a.rows);
}

} // namespace lc

lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings) {
    return lc::launch(lc::measure_rows, lc::grid_over_rows(queue, a), queue, a, findings);
}

lc_status lc_csrmv_find_diagonals(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings) {
    return lc::launch(lc::find_diagonals, lc::grid_over_rows(queue, a), queue, a, a.col, &findings->diagonals);
}

lc_status lc_csrmv_mark_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                  lc_csrmv_findings *findings) {
    return lc::launch(lc::mark_diagonals, lc::grid_over_rows(queue, a), queue, a, a.col, *diagonals, findings);
}

lc_status lc_csrmv_measure_columns(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_table table,
                                   lc_csrmv_findings *findings) {
    return lc::launch(lc::measure_columns, lc::grid_over_tiles(queue, plan), queue, a.base, a.col, *plan, table,
                      findings);
}

lc_status lc_csrmv_write_short_columns(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan,
                                       lc_tile_table table) {
    return lc::launch(lc::write_short_columns, lc::grid_over_tiles(queue, plan), queue, a.base, a.col, *plan, table);
}
