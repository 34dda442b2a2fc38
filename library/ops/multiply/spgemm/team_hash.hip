// Team hash, for the many rows of a few dozen entries that meshes and multigrid have. A wave takes several rows at
// once, each with a team of lanes and a small hash table of its own. So the waits for memory that start a row are
// shared by all of them, and short rows of B leave few lanes idle.
//
//   1. The team walks the entries of its row of A, with its lanes side by side along each row of B. Every product finds
//      its key's slot and is added to the sum there. A counting pass only counts the new keys.
//   2. To write columns, it moves the keys to the table's front, and ranks each by counting the smaller ones. Given
//      columns are looked up instead.
//
// The products of one step come from one row of B, and so have different keys if that rises. Otherwise lanes take
// turns. No sum needs an atomic, and its order follows from the row alone, so the values repeat bit for bit.
//
// The teams of a wave take every branch together; one that has finished or failed has no products. Values reach C only
// when a row's sums are complete, so a row can be passed on at any point. Beyond the limits in choose.hpp, that happens
// if its table is too full, or if the columns found are not as many as C's offsets say.
#include "ops/multiply/spgemm/choose.hpp"
#include "ops/multiply/spgemm/hash_table.hpp"

namespace lc {
namespace {

static_assert(LC_SPGEMM_TEAM_FEWEST_LANES % batch_size == 0, "the entries of A that a team holds are whole batches");

// A team's shared memory: its keys, sums and order. Each array is longer by the team's lanes, which puts the like
// elements of neighbouring teams in different banks.
template <class T> struct team_storage {
    int32_t *keys;
    T *sums;        // Of the key in the same place.
    uint8_t *order; // For each column of the row, the place of its key.

    static LC_HOST_FN int length(lc_team_shape shape) { return (1 << shape.log_slots) + (1 << shape.log_lanes); }
    static size_t bytes(lc_team_shape shape, bool columns) {
        return length(shape) * (sizeof(int32_t) + (has_values<T> ? sizeof(T) : 0) + columns);
    }

    LC_FN explicit team_storage(lc_team_shape shape) {
        const int all = (block_threads() >> shape.log_lanes) * length(shape);
        const int own = (thread_id() >> shape.log_lanes) * length(shape);
        T *all_sums = reinterpret_cast<T *>(dynamic_shared<int32_t>() + all);
        keys = dynamic_shared<int32_t>() + own;
        sums = all_sums + own;
        order = reinterpret_cast<uint8_t *>(all_sums + (has_values<T> ? all : 0)) + own;
    }
};

// A team's work on one row. The whole wave makes every call together.
template <class T> class team_row {
  public:
    LC_FN team_row(const spgemm_pass<T> &pass, lc_team_shape team)
        : p(pass), shape(team), on_chip(team), table{on_chip.keys, team.log_slots}, lanes(1 << team.log_lanes),
          lane(wave::lane() & (lanes - 1)) {}

    // Does the pass's work on the row if the team `tries` it, and returns whether that is done.
    LC_FN bool take(int64_t row, bool tries) {
        const row_span of_a = tries ? p.a.span(row) : row_span{0, 0};
        const row_span of_c = tries && !p.is_counting() ? p.c.span(row) : row_span{0, 0};
        fails = !tries || !policy::team_holds_row_of_a(of_a) || !policy::team_holds_entries(shape, of_c.length);
        if (wave::all(fails)) return false;
        clear();
        add_products(of_a);
        const int length = wave::sum(new_keys, lanes);
        if (p.is_counting()) {
            if (!fails && lane == 0) p.c.ptr.set(row, length);
        } else if (p.has_given_columns()) {
            write_given(of_c.begin, fails ? 0 : int(of_c.length));
        } else {
            fails |= length != of_c.length;
            write_sorted(of_c.begin, fails ? 0 : length);
        }
        wave::sync();
        return !fails;
    }

  private:
    const spgemm_pass<T> &p;
    const lc_team_shape shape;
    const team_storage<T> on_chip;
    const hash_table table;
    const int lanes, lane;
    bool fails = false; // The same in the whole team.
    int new_keys = 0;   // That this lane has put in the table.

    // Bit k is the vote of the team's lane k.
    LC_FN lane_mask of_team(lane_mask votes) const {
        return votes >> (wave::lane() - lane) & ((lane_mask(2) << (lanes - 1)) - 1);
    }
    LC_FN void fail_if(bool in_lane) { fails |= of_team(wave::ballot(in_lane)) != 0; }

    LC_FN void clear() const {
        table.clear(lane, lanes);
        if constexpr (has_values<T>) {
            using piece = pack<T, 16 / sizeof(T)>;
            for (int k = lane; k < table.slots() / int(16 / sizeof(T)); k += lanes)
                reinterpret_cast<piece *>(on_chip.sums)[k] = {};
        }
        wave::sync();
    }

    // ---- Phase 1

    LC_FN void add_products(row_span of_a) {
        const T alpha = has_values<T> ? p.alpha.get() : T{};
        const int entries = fails ? 0 : int(of_a.length);
        const auto column = [&](int k) { return k < entries ? p.a.col.low_word(of_a.begin + k) - p.a.base : 0; };
        uint32_t next_row = column(lane);
        LC_NO_UNROLL
        for (int first = 0; wave::any(!fails && first < entries); first += lanes) {
            // Each lane loads an entry of A, and finds its row of B.
            const bool exists = first + lane < entries;
            const uint32_t begin = p.b.stored_offset(next_row) - p.b.base;
            const uint32_t length = p.b.stored_offset(next_row + exists) - p.b.base - begin;
            const T factor =
                has_values<T> ? alpha * load_constant_if(exists, p.a.val + (of_a.begin + first + lane)) : T{};
            next_row = column(first + lanes + lane);
            fail_if(!policy::team_holds_entries(shape, length));
            LC_NO_UNROLL
            for (int k = 0; k < lanes && wave::any(!fails && first + k < entries); k += batch_size)
                add_rows_of_b(wave::lane() - lane + k, begin, length, factor, alpha != T{});
        }
    }

    // Adds the rows of B that a batch of the wave's lanes have found, from `owner` on.
    LC_FN void add_rows_of_b(int owner, uint32_t own_begin, uint32_t own_length, T own_factor, bool counts_values) {
        uint32_t begin[batch_size], length[batch_size], longest = 0;
        T factor[batch_size] = {};
        each_term([&](int u) {
            begin[u] = wave::shuffle(own_begin, owner + u);
            length[u] = wave::shuffle(own_length, owner + u);
            if (has_values<T>) factor[u] = wave::shuffle(own_factor, owner + u);
            longest = max(longest, length[u]);
        });
        LC_NO_UNROLL
        for (uint32_t k = lane; wave::any(!fails && k < longest); k += lanes) {
            int32_t keys[batch_size];
            T value[batch_size] = {};
            each_term([&](int u) {
                // A lane without a product reads B's first entry, so that no load is under a branch.
                const bool exists = !fails && k < length[u];
                const uint32_t in_b = exists ? begin[u] + k : 0;
                keys[u] = int32_t(p.b.stored_column(in_b) | (exists ? 0 : no_key<int32_t>));
                if (has_values<T>) value[u] = load_constant(p.b.val + in_b);
            });
            // A count gives up on a crowded table. Other passes know that the row fits, and so always take the same
            // rows.
            table_slot slot[batch_size];
            fail_if(!table.insert(keys, slot, p.is_counting() ? int(LC_SPGEMM_TEAM_PROBES) : table.slots()));
            each_term([&](int u) { new_keys += slot[u].is_new; });
            if (has_values<T> && counts_values) add_terms(keys, slot, factor, value);
            wave::sync();
        }
    }

    // A lane whose key does not rise starts a new turn.
    LC_FN void add_terms(const int32_t (&keys)[batch_size], const table_slot (&slot)[batch_size],
                         const T (&factor)[batch_size], const T (&value)[batch_size]) const {
        bool falls[batch_size], any_falls = false;
        each_term([&](int u) {
            falls[u] = (keys[u] <= wave::shuffle_up(keys[u], 1)) & (keys[u] != no_key<int32_t>)&(lane > 0);
            any_falls |= falls[u];
        });
        const auto add = [&](int u, bool has_turn) {
            if (has_turn && keys[u] != no_key<int32_t>) on_chip.sums[slot[u].at] += factor[u] * value[u];
            wave::sync();
        };
        if (!wave::any(any_falls)) return each_term([&](int u) { add(u, !fails); });
        each_term([&](int u) {
            const int own = count_bits(lane_mask(of_team(wave::ballot(falls[u])) & ((lane_mask(2) << lane) - 1)));
            LC_NO_UNROLL
            for (int turn = 0; wave::any(turn <= own); ++turn) add(u, !fails && turn == own);
        });
    }

    // ---- Phase 2, for a row that starts at position `origin` of C

    LC_FN void write_given(int64_t origin, int length) const {
        const T old_factor = p.old_factor();
        LC_NO_UNROLL
        for (int first = 0; first < length; first += batch_size * lanes) {
            int32_t keys[batch_size] = {};
            load_batch(keys, first + lane, lanes, length, [&](int k) { return p.c.col.low_word(origin + k); });
            each_term([&](int u) {
                const int k = first + u * lanes + lane;
                if (k >= length) return;
                const int slot = table.find(keys[u] - p.c.base + p.b.base);
                p.c.val[origin + k] = p.start_value(old_factor, origin + k) + (slot < 0 ? T{} : on_chip.sums[slot]);
            });
        }
    }

    LC_FN void write_sorted(int64_t origin, int length) const {
        move_to_front();
        if (length + lane < (length + 3) / 4 * 4) on_chip.keys[length + lane] = no_key<int32_t>;
        wave::sync();

        // A lane ranks a batch of keys in each walk, which reads the others four at a time.
        LC_NO_UNROLL
        for (int first = lane; first < length; first += batch_size * lanes) {
            int32_t keys[batch_size];
            int rank[batch_size] = {};
            each_term([&](int u) { keys[u] = on_chip.keys[min(first + u * lanes, length - 1)]; });
            LC_NO_UNROLL
            for (int k = 0; k < length; k += 4) {
                const auto others = *reinterpret_cast<const pack<int32_t, 4> *>(on_chip.keys + k);
                // No key is negative, so the sign of a difference compares two.
                each_term<4>([&](int v) { each_term([&](int u) { rank[u] += uint32_t(others[v] - keys[u]) >> 31; }); });
            }
            each_term([&](int u) {
                if (first + u * lanes < length) on_chip.order[rank[u]] = uint8_t(first + u * lanes);
            });
        }
        wave::sync();

        const T old_factor = has_values<T> ? p.old_factor() : T{};
        LC_NO_UNROLL
        for (int k = lane; k < length; k += lanes) {
            const int at = on_chip.order[k];
            p.c.col.set(origin + k, int64_t(on_chip.keys[at]) + (p.c.base - p.b.base));
            if (has_values<T>) p.c.val[origin + k] = p.start_value(old_factor, origin + k) + on_chip.sums[at];
        }
    }

    // Closes the gaps between the table's keys, and their sums. None moves to a slot that is still to be read.
    LC_FN void move_to_front() const {
        LC_NO_UNROLL
        for (int first = lane, moved = 0; first < table.slots(); first += batch_size * lanes) {
            int32_t keys[batch_size];
            T sums[batch_size] = {};
            each_term([&](int u) {
                keys[u] = on_chip.keys[first + u * lanes];
                if (has_values<T>) sums[u] = on_chip.sums[first + u * lanes];
            });
            wave::sync();
            each_term([&](int u) {
                const lane_mask taken = of_team(wave::ballot(keys[u] != empty_slot));
                const int to = moved + count_bits(lane_mask(taken & ((lane_mask(1) << lane) - 1)));
                moved += count_bits(taken);
                if (keys[u] == empty_slot) return;
                on_chip.keys[to] = keys[u];
                if (has_values<T>) on_chip.sums[to] = sums[u];
            });
        }
        wave::sync();
    }
};

// A wave takes `span` neighbouring rows, which are at most its lanes.
template <class T>
__global__ void LC_OCCUPANCY(LC_SPGEMM_TEAM_THREADS, sizeof(T) <= 8 ? LC_SPGEMM_TEAM_RESIDENT : 1)
    hash_in_teams(spgemm_pass<T> p, row_list for_next, lc_team_shape shape, int span) {
    LC_ASSERT(batch_size << shape.log_lanes <= 1 << shape.log_slots && 1 << shape.log_lanes <= wave::size);
    const int teams = wave::size >> shape.log_lanes, team = wave::lane() >> shape.log_lanes;
    for (int64_t tile : grid_groups<wave>(ceil_div(p.c.rows, span))) {
        // Runs of similar rows are left to the wave hash, and a follower goes with its leader.
        const int64_t top = tile * span, own = top + wave::lane();
        const bool is_first = wave::lane() < span && own < p.c.rows && !p.is_follower(own);
        const bool leads = is_first && p.is_follower(own + 1);
        for_next.append_in_wave(leads, own);

        // The teams take the other rows in turn.
        for (lane_mask left = wave::ballot(is_first && !leads); left;) {
            int taken = -1;
            LC_NO_UNROLL
            for (int t = 0; t < teams && left; ++t, left &= left - 1)
                if (t == team) taken = lowest_bit(left);
            const bool done = team_row<T>(p, shape).take(top + taken, taken >= 0);
            for_next.append_in_wave(taken >= 0 && !done && wave::lane() == team << shape.log_lanes, top + taken);
        }
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_team_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                              lc_team_shape shape) {
    using namespace lc;
    return with_pass_type(pass, [&]([[maybe_unused]] auto value) {
        if constexpr (LC_SERIAL_BLOCKS) {
            return lc_fail(LC_UNSUPPORTED, "the team hash is not built for a CPU");
        } else {
            using T = decltype(value);
            // Each team gets one row, unless runs have most of them and there are enough waves.
            const int64_t rows = pass->product.c.rows, teams = queue->wave_size >> shape.log_lanes;
            const int64_t turns = pass->similar.of_c ? rows / teams / queue->compute_units / LC_SPGEMM_TEAM_WAVES : 1;
            const int64_t span = min(teams * max(turns, 1), queue->wave_size);
            const int waves = LC_SPGEMM_TEAM_THREADS / queue->wave_size;
            grid blocks = tile_grid(queue, ceil_div(rows, span * waves), LC_SPGEMM_TEAM_THREADS, 0);
            blocks.shared_bytes = waves * teams * team_storage<T>::bytes(shape, pass->columns);
            return launch(hash_in_teams<T>, blocks, queue, pass, turn.passed_on, shape, span);
        }
    });
}
