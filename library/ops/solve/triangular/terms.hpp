// How the lanes of a row add up its terms, in both of the GPU's methods.
//
// Both are synchronisation-free solves (Liu, Li, Hogg, Duff and Vinter, "A synchronization-free algorithm for parallel
// sparse triangular solves", 2016): one launch, in which a row waits for its own dependencies and for no level as a
// whole. jobs.hpp says why that cannot deadlock, and results.hpp how a value is handed over.
//
// The time goes in the chain of hand-overs, and a lone wave takes about as long over a hundred instructions as a result
// takes to reach it. So a job loads its entries and inverts its pivot before it waits. Which lane adds which term
// does not depend on timing, so results repeat bit for bit.
#pragma once

#include "ops/solve/triangular/substitution.hpp"
#include "primitives/schedule/jobs.hpp"
#include "primitives/schedule/results.hpp"

namespace lc {

// The terms of a row that one job adds up. The job of a piece has that piece's entries. The job that finishes a long
// row has first the sums of its pieces, and then the entries that those leave.
struct terms {
    int count;
    int sums;        // How many of them are sums of pieces.
    int first_sum;   // Where the sum of the row's piece 0 is among the results.
    int first_entry; // The entry that follows the sums.

    template <bool Csr32> LC_FN terms(const pattern<Csr32> &a, const job &mine, int dependencies) {
        const int pieces = pieces_of(dependencies);
        sums = mine.piece < 0 ? pieces : 0;
        // The results have a place for every LC_PIECE_ENTRIES entries of the matrix, so no two rows claim the same.
        first_sum = pieces ? a.size + int(uint64_t(a.entries_before(mine.row)) / LC_PIECE_ENTRIES) : 0;
        first_entry = (mine.piece < 0 ? pieces : mine.piece) * LC_PIECE_ENTRIES;
        // The schedule cuts pieces from a row's whole extent, so some may lie past its dependencies.
        count = mine.piece >= pieces ? 0 : sums + min(dependencies - first_entry, int(LC_PIECE_ENTRIES));
    }

    // How many lanes should share the terms of each row in the wave: a power of two up to `most`. The fewer, the sooner
    // their sums are added.
    LC_FN int lanes_wanted(int most) const {
        int lanes = 1;
        while (lanes < most && wave::any(count > LC_LANE_DEPENDENCIES * lanes)) lanes *= 2;
        return lanes;
    }
};

// The terms factor * value that a lane holds in registers while it waits.
template <class T> struct held_terms {
    static constexpr int items = LC_LANE_DEPENDENCIES;

    int from[items]; // The row or piece whose result is the value, or -1 for none.
    T factor[items], value[items];

    // Takes the terms first, first + lanes and so on, as far as they exist.
    template <bool Csr32, bool Batched>
    LC_FN void load(const substitution<T, Csr32, Batched> &s, row_ref<Csr32> own, terms all, int first, int lanes) {
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const int term = first + k * lanes, entry = all.first_entry + term - all.sums;
            const bool is_entry = term >= all.sums && term < all.count;
            from[k] = s.a.column_or(is_entry, own, entry, term < all.count ? all.first_sum + term : -1);
            factor[k] = is_entry ? s.entry(own, entry) : T(1);
        }
    }

    LC_FN bool all_known() const {
        uint32_t highest = 0;
        LC_UNROLL
        for (int k = 0; k < items; ++k) highest = max(highest, mark(value[k]));
        return highest != ~0U;
    }

    // The whole wave waits for its values in global memory, where result j is results[j * stride].
    LC_FN void wait(const T *results, int stride) {
        LC_UNROLL
        for (int k = 0; k < items; ++k) value[k] = from[k] < 0 ? T{} : unknown<T>();
        poll([&] {
            LC_UNROLL
            for (int k = 0; k < items; ++k) refresh(value[k], results + int64_t(from[k]) * stride);
            return all_known();
        });
    }

    LC_FN T subtracted_from(T sum) const {
        LC_UNROLL
        for (int k = 0; k < items; ++k) sum -= factor[k] * value[k];
        return sum;
    }
};

} // namespace lc
