// level(i) = 1 + the greatest level among the dependencies of row i, or 0 if it has none.
//
// That is a triangular solve with max for the sum, and is done as one: in a single launch, with a thread for each row
// that polls the levels of its dependencies. There is no schedule yet, so rows are taken by turn, and blocks draw their
// turns from a ticket. A row waits only for earlier turns, since a column that has none is reported instead of polled.
// So the row with the earliest turn among the unfinished ones can always finish, whatever the pattern.
#include "primitives/schedule/levels.h"

#include "primitives/arrays/hash.hpp"
#include "primitives/schedule/pattern.hpp"

namespace lc {

// Whether the column names a row of the matrix that has an earlier turn.
template <bool Csr32> LC_FN bool comes_before(const pattern<Csr32> &a, int column, int turn) {
    return unsigned(column) < unsigned(a.size) && a.turn(column) < turn;
}

// A thread bisects its row for the diagonal. A row with unsound offsets counts as empty, so nothing reads through them.
template <bool Csr32>
static __global__ void survey_rows(pattern<Csr32> a, int64_t blocks, uint32_t *summary, int32_t *level,
                                   lc_findings *findings) {
    uint64_t hash = 0;
    int missing_from_end = 0;
    for (int64_t i : grid_items(a.size)) {
        const int row = int(i), turn = a.turn(row);
        const int64_t begin = a.begin(a.block_of(row)), end = a.end(a.block_of(row));
        bool sound = 0 <= begin && begin <= end && end <= blocks;
        const row_ref<Csr32> own = a.find_row(row);
        const int length = sound ? a.length(row) : 0;
        const int before =
            first_where(0, length, [&](int e) { return !(a.upper ? a.column(own, e) > row : a.column(own, e) < row); });
        const bool has_diagonal = before < length && a.column(own, before) == row;
        summary[row] = 2U * before + has_diagonal;
        if (has_diagonal && before + 1 < length && a.column(own, before + 1) == row)
            store_fresh(&findings->repeats_diagonal, 1);
        if (level) level[row] = -1;
        for (int e = 0; !level && e < before; ++e) sound = sound && comes_before(a, a.column(own, e), turn);
        if (!sound) store_fresh(&findings->disordered, 1);
        if (!has_diagonal) missing_from_end = max(missing_from_end, a.size - row);
        hash += mix(~i, end);
    }
    hash = block_reduce(shared<block_storage<uint64_t>>(), hash);
    missing_from_end = wave::reduce(missing_from_end, maximum{});
    if (thread_id() == 0) atomic_add(&findings->fingerprint, hash);
    if (wave::lane() == 0 && missing_from_end > 0) atomic_max(&findings->missing_from_end, missing_from_end);
}

// A lane's search for the level of one row. A wave has neighbouring rows, which often depend on each other: those
// levels pass between lanes, and all others through `levels`, where -1 stands for one that is not yet known.
template <bool Csr32> struct level_search {
    static constexpr int items = LC_LEVEL_ITEMS;

    const pattern<Csr32> &a;
    int32_t *levels;
    lc_findings *findings;
    int turn;  // Of the lane's row,
    int count; // which has this many dependencies.
    row_ref<Csr32> own;

    // Each dependency before `next` is in one of three states: counted in `level`, watched, or among `lanes`.
    int next = 0;
    int level = 0;           // The least that the row's can be.
    int watched[items] = {}; // Rows of other waves,
    unsigned watching = 0;   // with a bit for each that is still awaited.
    lane_mask lanes = 0;     // The lanes of this wave whose rows are awaited.
    bool done = false;       // The level is published.

    LC_FN bool is_final() const { return next == count && !watching && !lanes; }

    // Takes up further dependencies, and reads the levels that have come. True if anything changed.
    LC_FN bool look() {
        const bool takes = !watching && next < count;
        if (takes) {
            LC_UNROLL
            for (int k = 0; k < items; ++k) watched[k] = a.column_or(next + k < count, own, next + k, 0);
            keep_together(watched);
            LC_UNROLL
            for (int k = 0; k < items; ++k) {
                if (next + k >= count) continue;
                const int lane = wave::lane() - (turn - a.turn(watched[k]));
                if (!comes_before(a, watched[k], turn))
                    store_fresh(&findings->disordered, 1);
                else if (lane >= 0)
                    lanes |= lane_mask(1) << lane;
                else
                    watching |= 1U << k;
            }
            next = min(next + items, count);
        }
        const unsigned before = watching;
        int seen[items];
        LC_UNROLL
        for (int k = 0; k < items; ++k) seen[k] = watching >> k & 1 ? load_fresh(levels + watched[k]) : -1;
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            level = max(level, seen[k] + 1);
            if (seen[k] >= 0) watching &= ~(1U << k);
        }
        return takes || watching != before;
    }

    // The whole wave reads the next dependencies of one long row, and moves it on to the first whose level is unknown.
    LC_FN void help_long_row() {
        const lane_mask wanting = wave::ballot(!watching && count - next > 2 * items);
        if (!wanting) return;
        const int owner = lowest_bit(wanting), from = wave::shuffle(next, owner), end = wave::shuffle(count, owner);
        const row_ref<Csr32> row = wave::shuffle(own, owner);
        const int owner_turn = turn - wave::lane() + owner;
        int seen[2 * items], known_up_to = min(end, from + 2 * items * wave::size), highest = -1;
        LC_UNROLL
        for (int k = 0; k < 2 * items; ++k) seen[k] = a.column(row, min(from + k * wave::size + wave::lane(), end - 1));
        keep_together(seen);
        LC_UNROLL
        for (int k = 0; k < 2 * items; ++k)
            seen[k] = comes_before(a, seen[k], owner_turn) ? load_fresh(levels + seen[k]) : -1;
        LC_UNROLL
        for (int k = 0; k < 2 * items; ++k) {
            if (seen[k] < 0) known_up_to = min(known_up_to, from + k * wave::size + wave::lane());
            highest = max(highest, seen[k]);
        }
        known_up_to = wave::reduce(known_up_to, minimum{});
        highest = wave::reduce(highest, maximum{});
        if (wave::lane() != owner) return;
        next = known_up_to;
        level = max(level, highest + 1);
    }

    // A run of lanes that each wait only for the one before, as in a band matrix, takes a scan and not a step each:
    // level - lane is the running maximum of that difference from the run's head, the lane before its first.
    LC_FN void settle_runs(lane_mask finished) {
        const bool follows =
            wave::lane() > 0 && next == count && !watching && lanes == lane_mask(1) << (wave::lane() - 1);
        const lane_mask links = wave::ballot(follows);
        const lane_mask three_after_finished = finished << 1 & links & links >> 1 & links >> 2;
        if (!three_after_finished) return; // Shorter runs do not pay for the scan.
        const int head = highest_bit(lane_mask(~links & ((lane_mask(2) << wave::lane()) - 1)));
        int lead = level - wave::lane();
        LC_UNROLL
        for (int by = 1; by < wave::size; by *= 2) {
            const int before = wave::shuffle_up(lead, by);
            if (wave::lane() - by >= head) lead = max(lead, before);
        }
        if (!follows || !(finished >> head & 1)) return;
        level = lead + wave::lane();
        lanes = 0;
    }

    // Publishes every level that needs nothing more from other waves. In each round, a lane gets the level of one
    // finished lane that it waits for.
    LC_FN void settle() {
        settle_runs(wave::ballot(is_final()));
        for (;;) {
            if (!done && is_final()) {
                if (turn < a.size) store_fresh(levels + a.turn(turn), level);
                done = true;
            }
            const lane_mask known = lanes & wave::ballot(done);
            if (!wave::any(known != 0)) return;
            const int from = max(lowest_bit(known), 0), theirs = wave::shuffle(level, from);
            if (!known) continue;
            level = max(level, theirs + 1);
            lanes &= ~(lane_mask(1) << from);
        }
    }

    // Whether one of the rows that the first waiting lane watches has come.
    LC_FN bool glance() const {
        int row = 0;
        LC_UNROLL
        for (int k = 0; k < items; ++k)
            if (watching >> k & 1) row = watched[k];
        const bool first = wave::lane() == lowest_bit(wave::ballot(watching != 0));
        return wave::any(first && load_fresh(levels + row) >= 0);
    }

    // Most waves wait long, and their loads would crowd out the few that can go on. So an idle one mostly just glances.
    LC_FN void run() {
        int idle = 0; // Polls since the wave last got on.
        poll([&] {
            if (++idle > LC_LEVEL_PATIENCE && idle % LC_LEVEL_PATIENCE != 0 && !glance()) return false;
            if (!wave::any(look() || (!done && idle == 1))) return false;
            idle = 1;
            help_long_row();
            settle();
            return done;
        });
    }
};

// The logarithm of how many such rows a task takes: it has lanes for their dependencies, and room for their extents.
LC_FN uint32_t shape_of(int dependencies, int extent) {
    static_assert(LC_TASK_ROWS < 1 << (1 << LC_SHAPE_BITS), "a key must have room for every shape");
    const int lanes_less_one =
        max(max(dependencies - 1, 0) / LC_LANE_DEPENDENCIES, max(extent - 1, 0) / LC_LANE_ENTRIES);
    const int lane_bits = highest_bit(uint32_t(lanes_less_one)) + 1;
    return pieces_of(extent) ? 0 : max(highest_bit(uint32_t(LC_TASK_ROWS)) - lane_bits, 0);
}

template <bool Csr32>
static __global__ void find_levels(pattern<Csr32> a, int32_t *levels, uint32_t *keys, int32_t *rows, uint32_t *ticket,
                                   lc_findings *findings) {
    int highest = 0;
    for (;;) {
        const int64_t first = int64_t(block_ticket(ticket, shared<uint32_t>())) * block_threads();
        if (first >= a.size) break;
        const int turn = int(first) + thread_id(), row = a.turn(min(turn, a.size - 1));
        level_search<Csr32> search{a, levels, findings, turn, turn < a.size ? a.dependencies(row) : 0, a.find_row(row)};
        search.run();
        if (turn >= a.size) continue;
        LC_ASSERT(search.done && search.level <= turn);
        keys[turn] = uint32_t(search.level) << LC_SHAPE_BITS | shape_of(search.count, a.extent(row));
        rows[turn] = row;
        highest = max(highest, search.level);
    }
    highest = wave::reduce(highest, maximum{});
    if (wave::lane() == 0) atomic_max(&findings->levels, highest + 1);
}

} // namespace lc

lc_status lc_survey_rows(const lc_queue *queue, lc_pattern pattern, uint32_t *summary, int32_t *level,
                         lc_findings *findings) {
    using namespace lc;
    const grid shape = filling(item_grid(queue, lc_scalar_rows(pattern.a)));
    return with_pattern_kind(pattern, [&](auto csr32) {
        return launch(survey_rows<csr32.value>, shape, queue, pattern, pattern.a.blocks.nnz, summary, level, findings);
    });
}

lc_status lc_find_levels(const lc_queue *queue, lc_pattern pattern, int32_t *level, uint32_t *keys, int32_t *rows,
                         uint32_t *ticket, lc_findings *findings) {
    using namespace lc;
    const grid shape = filling({ceil_div(lc_scalar_rows(pattern.a), LC_LEVEL_THREADS), LC_LEVEL_THREADS});
    return with_pattern_kind(pattern, [&](auto csr32) {
        return launch(find_levels<csr32.value>, shape, queue, pattern, level, keys, rows, ticket, findings);
    });
}
