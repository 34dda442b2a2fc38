// Ways to add terms, of which several may have one place, in an order that is the same in every run.
#pragma once

#include "device/kernel.hpp"
#include "ops/multiply/spgemm/tuning.h"

namespace lc {

// How many of the lanes in `votes` are this one or come before it.
LC_FN int count_through_lane(lane_mask votes) {
    return count_bits(lane_mask(votes << (8 * int(sizeof votes) - 1 - wave::lane())));
}

// Neighbouring lanes whose places rise can add at once, and such runs take turns. A sorted row of B is one run.
struct wave_turn {
    int place, own, last;

    wave_turn() = default;
    // The whole wave must call this. A lane without a term has the place -1.
    LC_FN explicit wave_turn(int at) : place(at) {
        const lane_mask starts = wave::ballot((at >= 0) & (uint32_t(at) <= wave::shuffle_up(uint32_t(at), 1)));
        own = at >= 0 ? count_through_lane(starts) : 0;
        last = count_bits(starts);
    }
};

// The whole wave must call this, and no other may touch the sums.
template <class T, int N> LC_FN void add_in_turns(T *sums, const wave_turn (&turns)[N], const T (&terms)[N]) {
    LC_UNROLL
    for (int u = 0; u < N; ++u) {
        if (turns[u].own == 1) sums[turns[u].place] += terms[u];
        wave::sync();
        LC_NO_UNROLL
        for (int turn = 2; turn <= turns[u].last; ++turn) {
            if (turns[u].own == turn) sums[turns[u].place] += terms[u];
            wave::sync();
        }
    }
}

// For a whole block. In each round, of the terms that claim a tag, the one with the highest number is added.
struct block_turns {
    static constexpr int tag_count = LC_SERIAL_BLOCKS ? 0 : 4096;
    uint32_t *tags; // In shared memory. Null to add in any order.

    // A barrier must follow.
    LC_FN void clear() const {
        for (int k : block_items(0, tags ? tag_count : 0)) tags[k] = 0;
    }

    // Adds each term whose place is not negative.
    template <class T, int N> LC_FN void add(T *sums, int (&place)[N], const T (&terms)[N]) const {
        T term[N];
        const auto each_left = [&](auto use) {
            LC_UNROLL
            for (int u = 0; u < N; ++u)
                if (place[u] >= 0) use(u, place[u] & (tag_count - 1), uint32_t(thread_id() * N + u + 1));
        };
        if (LC_SERIAL_BLOCKS || !tags)
            return each_left([&](int u, int, uint32_t) { atomic_add<scope::block>(sums + place[u], terms[u]); });
        LC_UNROLL
        for (int u = 0; u < N; ++u) term[u] = terms[u];
        for (int round = 0, is_left = 1; barrier_count(is_left); ++round) {
            LC_UNROLL
            for (int u = 0; u < N; ++u)
                if (round % 4 == 2) gather_alike(place[u], term[u]);
            each_left([&](int, int tag, uint32_t number) { atomic_max<scope::block>(tags + tag, number); });
            barrier();
            is_left = 0;
            each_left([&](int u, int tag, uint32_t number) {
                if (load_fresh<scope::block>(tags + tag) != number) return void(is_left = 1);
                atomic_add<scope::block>(sums + place[u], term[u]);
                store_fresh<scope::block>(tags + tag, 0);
                place[u] = -1;
            });
        }
    }

  private:
    // The wave's first lane with a term takes all that have its place, which spares a crowded place most rounds.
    template <class T> static LC_FN void gather_alike(int &place, T &term) {
        const int first = max(lowest_bit(wave::ballot(place >= 0)), 0);
        const bool is_alike = (place == wave::shuffle(place, first)) & (place >= 0);
        if (count_bits(wave::ballot(is_alike)) < 2) return;
        const T sum = wave::sum(is_alike ? term : T{});
        if (is_alike) term = sum, place = wave::lane() == first ? place : -1;
    }
};

} // namespace lc
