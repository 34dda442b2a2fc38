// Ways to add terms, of which several may have one place, in an order that is the same in every run.
#pragma once

#include "ops/multiply/spgemm/pass.hpp"

namespace lc {

// How many of the lanes in `votes` are this one or come before it. The shift drops the later ones.
LC_FN int count_through_lane(lane_mask votes) {
    return count_bits(lane_mask(votes << (8 * int(sizeof votes) - 1 - wave::lane())));
}

// When a lane may add its term, in a wave that uses no atomics. Neighbouring lanes whose places strictly rise cannot
// clash, so they have one turn, and such runs of lanes go one after another. A sorted row of B needs a single turn.
struct wave_turn {
    int place;
    int own, last; // Turns count from 1. A lane without a term has 0.

    wave_turn() = default;
    // The whole wave must call this. A lane without a term has the place -1, which as an unsigned number makes the
    // next lane start a turn. So does lane 0, which the shuffle compares with itself.
    LC_FN explicit wave_turn(int at) : place(at) {
        const lane_mask starts = wave::ballot((at >= 0) & (uint32_t(at) <= wave::shuffle_up(uint32_t(at), 1)));
        own = at >= 0 ? count_through_lane(starts) : 0;
        last = count_bits(starts);
        LC_ASSERT(at < 0 || own >= 1);
    }
};

// Adds N terms from each lane to each of `rows` rows of `length` sums, which are at most `Rows`. The whole wave must
// call this, and no other may touch the sums.
template <class T, int N, int Rows>
LC_FN void add_in_turns(T *sums, int length, int rows, const wave_turn (&turns)[N], const T (&terms)[N][Rows]) {
    int last = 1;
    each_term<N>([&](int u) { last = max(last, turns[u].last); });
    LC_NO_UNROLL
    for (int turn = 1; turn <= last; ++turn)
        each_term<N>([&](int u) {
            const auto adds = [&](int r) { return (turns[u].own == turn) & (r == 0 || r < rows); };
            T sum[Rows];
            each_term<Rows>([&](int r) { sum[r] = adds(r) ? sums[r * length + turns[u].place] : T{}; });
            each_term<Rows>([&](int r) { sum[r] += terms[u][r]; });
            each_term<Rows>([&](int r) {
                if (adds(r)) sums[r * length + turns[u].place] = sum[r];
            });
            wave::sync();
        });
}

// Adds the terms of a whole block, in rounds. Each place has a tag in shared memory, which it may share with others.
// In a round every waiting term bids for its tag with its own number, and the highest bid is added. The winners depend
// on the terms alone and not on timing, and each round has at least one. All tags are zero between rounds.
struct block_turns {
    // None where a block is one thread, whose order is fixed.
    static constexpr int tag_count = LC_SPGEMM_BLOCK_TAGS(this_family);
    static_assert((tag_count & (tag_count - 1)) == 0, "a place finds its tag by a mask");
    uint32_t *tags; // Null to add atomically, in any order.

    // A barrier must follow.
    LC_FN void clear() const {
        for (int k : block_items(0, tags ? tag_count : 0)) tags[k] = 0;
    }

    // Adds each of a thread's N terms whose place is not negative, and spoils the places. For a whole block.
    template <class T, int N> LC_FN void add(T *sums, int (&place)[N], const T (&terms)[N]) const {
        T term[N];
        const auto each_waiting = [&](auto use) {
            LC_UNROLL
            for (int u = 0; u < N; ++u)
                if (place[u] >= 0) use(u, place[u] & (tag_count - 1), uint32_t(thread_id() * N + u + 1));
        };
        if (tag_count == 0 || !tags) {
            each_waiting([&](int u, int, uint32_t) { atomic_add<scope::block>(sums + place[u], terms[u]); });
            return;
        }
        LC_UNROLL
        for (int u = 0; u < N; ++u) term[u] = terms[u];
        for (int round = 0, is_waiting = 1; barrier_count(is_waiting); ++round) {
            // Terms that outlast two rounds may be crowding one place.
            LC_UNROLL
            for (int u = 0; u < N; ++u)
                if (round % 4 == 2) combine_in_wave(place[u], term[u]);
            each_waiting([&](int, int tag, uint32_t bid) { atomic_max<scope::block>(tags + tag, bid); });
            barrier();
            // A loser sees the winner's bid or the zero that follows it, and neither is its own.
            is_waiting = 0;
            each_waiting([&](int u, int tag, uint32_t bid) {
                if (load_fresh<scope::block>(tags + tag) != bid) {
                    is_waiting = 1;
                    return;
                }
                atomic_add<scope::block>(sums + place[u], term[u]);
                store_fresh<scope::block>(tags + tag, 0);
                place[u] = -1;
            });
        }
    }

  private:
    // The wave's first lane with a term takes over all that have its place, which spares a crowded place most rounds.
    template <class T> static LC_FN void combine_in_wave(int &place, T &term) {
        const int first = max(lowest_bit(wave::ballot(place >= 0)), 0);
        const bool is_alike = (place == wave::shuffle(place, first)) & (place >= 0);
        if (count_bits(wave::ballot(is_alike)) < 2) return;
        const T sum = wave::sum(is_alike ? term : T{});
        if (is_alike) {
            term = sum;
            place = wave::lane() == first ? place : -1;
        }
    }
};

} // namespace lc
