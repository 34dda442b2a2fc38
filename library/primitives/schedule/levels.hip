// level(i) = 1 + the greatest level among the dependencies of row i, or 0 if it has none.
#include "primitives/arrays/hash.hpp"
#include "primitives/schedule/pattern.hpp"

namespace lc {

template <bool Plain> LC_FN bool comes_before(const pattern<Plain> &a, int column, int turn) {
    return unsigned(column) < unsigned(a.size) && a.turn(column) < turn;
}

template <bool Plain>
static __global__ void survey_rows(pattern<Plain> a, int64_t blocks, uint32_t *reach, int32_t *level,
                                   lc_findings *findings) {
    uint64_t hash = 0;
    int missing_from_end = 0;
    for (int64_t i : grid_items(a.size)) {
        const int row = int(i), turn = a.turn(row);
        const int64_t begin = a.begin(a.block_of(row)), end = a.end(a.block_of(row));
        bool sound = 0 <= begin && begin <= end && end <= blocks;
        const line<Plain> own = a.line_of(row);
        const int length = sound ? a.length(row) : 0;
        const int before =
            first_where(0, length, [&](int e) { return !(a.upper ? a.column(own, e) > row : a.column(own, e) < row); });
        const bool has_diagonal = before < length && a.column(own, before) == row;
        reach[row] = 2U * before + has_diagonal;
        if (has_diagonal && before + 1 < length && a.column(own, before + 1) == row)
            store_fresh(&findings->repeats_diagonal, 1);
        if (level) level[row] = -1;
        // Where there are levels to find, that search checks the columns.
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
template <bool Plain> struct level_search {
    static constexpr int items = LC_LEVEL_ITEMS;

    const pattern<Plain> &a;
    int32_t *levels;
    lc_findings *findings;
    int turn, count;
    line<Plain> own;
    int next = 0, level = 0;
    int watched[items] = {}; // The rows that it waits for.
    unsigned watching = 0;   // A bit for each of those.
    lane_mask lanes = 0;     // The lanes that it waits for.
    bool done = false;

    LC_FN bool is_final() const { return next == count && !watching && !lanes; }

    // Takes up further dependencies, and reads the levels that have come. True if anything changed.
    LC_FN bool look() {
        const bool takes = !watching && next < count;
        if (takes) {
            LC_UNROLL
            for (int k = 0; k < items; ++k) watched[k] = next + k < count ? a.column(own, next + k) : 0;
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

    // The whole wave moves one long row past the dependencies whose levels are known.
    LC_FN void help_long_row() {
        const lane_mask wanting = wave::ballot(!watching && count - next > 2 * items);
        if (!wanting) return;
        const int owner = lowest_bit(wanting), from = wave::shuffle(next, owner), end = wave::shuffle(count, owner);
        const line<Plain> row = wave::shuffle(own, owner);
        const int owner_turn = turn - wave::lane() + owner;
        int seen[2 * items], known_up_to = min(end, from + 2 * items * wave::size), highest = -1;
        LC_UNROLL
        for (int k = 0; k < 2 * items; ++k) seen[k] = a.column(row, min(from + k * wave::size + wave::lane(), end - 1));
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

    // A run of lanes that each wait only for the one before takes a scan, not a step each.
    LC_FN void settle_runs(lane_mask finished) {
        const bool follows =
            wave::lane() > 0 && next == count && !watching && lanes == lane_mask(1) << (wave::lane() - 1);
        const lane_mask links = wave::ballot(follows);
        if (!(finished << 1 & links & links >> 1 & links >> 2)) return;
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

    // Publishes every level that needs nothing more from other waves.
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

    // Most waves wait long, and would crowd out the few that can go on; so an idle one mostly just glances.
    LC_FN void run() {
        int idle = 0;
        poll([&] {
            if (++idle > LC_PATIENCE && idle % LC_PATIENCE != 0 && !glance()) return false;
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
    constexpr int room = LC_FACTOR_CACHED << LC_FACTOR_PART_BITS;
    const int lanes_less_one = max(max(dependencies - 1, 0) / LC_SOLVE_ITEMS, max(extent - 1, 0) / room);
    return pieces_of(extent) ? 0
                             : max(highest_bit(uint32_t(LC_TASK_ROWS)) - highest_bit(uint32_t(lanes_less_one)) - 1, 0);
}

template <bool Plain>
static __global__ void find_levels(pattern<Plain> a, int32_t *levels, uint32_t *keys, int32_t *rows, uint32_t *ticket,
                                   lc_findings *findings) {
    int highest = 0;
    for (;;) {
        const int64_t first = int64_t(block_ticket(ticket, shared<uint32_t>())) * block_threads();
        if (first >= a.size) break;
        const int turn = int(first) + thread_id(), row = a.turn(min(turn, a.size - 1));
        level_search<Plain> search{a, levels, findings, turn, turn < a.size ? a.dependencies(row) : 0, a.line_of(row)};
        search.run();
        if (turn >= a.size) continue;
        keys[turn] = uint32_t(search.level) << LC_SHAPE_BITS | shape_of(search.count, a.extent(row));
        rows[turn] = row;
        highest = max(highest, search.level);
    }
    highest = wave::reduce(highest, maximum{});
    if (wave::lane() == 0) atomic_max(&findings->levels, highest + 1);
}

} // namespace lc

lc_status lc_survey_rows(const lc_queue *queue, lc_pattern pattern, uint32_t *reach, int32_t *level,
                         lc_findings *findings) {
    using namespace lc;
    grid shape = item_grid(queue, lc_scalar_rows(pattern.a));
    shape.blocks = min(shape.blocks, queue->compute_units * LC_WAITING_THREADS_PER_UNIT / LC_THREADS);
    return with_form(pattern, [&](auto plain) {
        return launch(survey_rows<plain.value>, shape, queue, pattern, pattern.a.blocks.nnz, reach, level, findings);
    });
}

lc_status lc_find_levels(const lc_queue *queue, lc_pattern pattern, int32_t *level, uint32_t *keys, int32_t *rows,
                         uint32_t *ticket, lc_findings *findings) {
    using namespace lc;
    const int threads = LC_LEVEL_THREADS;
    const int64_t blocks = min(ceil_div(lc_scalar_rows(pattern.a), threads),
                               queue->compute_units * (LC_WAITING_THREADS_PER_UNIT / threads));
    return with_form(pattern, [&](auto plain) {
        return launch(find_levels<plain.value>, {blocks, threads}, queue, pattern, level, keys, rows, ticket, findings);
    });
}
