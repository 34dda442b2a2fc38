#include "primitives/schedule/packed.h"

#include "primitives/schedule/pattern.hpp"

namespace lc {

static __global__ void count_packed(pattern<false> a, offsets stored, indices counts, int64_t *longest) {
    int64_t most = 0;
    for (int64_t j : grid_items(a.rows)) {
        const int row = int(j) * a.dim();
        counts.set(j, ceil_div(a.dependencies(row) + (a.dim() > 1 && a.has_diagonal(row)), a.dim()));
        most = max(most, stored.end(j) - stored.begin(j));
    }
    most = wave::reduce(most, maximum{});
    if (wave::lane() == 0 && most > load_fresh(longest)) atomic_max(longest, most);
}

// A thread makes one field. Fields share words, and may straddle two, so they are combined with atomics.
static __global__ void pack_triangle(pattern<false> a, indices source, pattern<false> kept, int64_t count) {
    for (int64_t k : grid_items(count)) {
        const int j = first_where(0, int(a.rows), [&](int at) { return kept.end(at) > k; });
        // The kept entries are the first of the whole row, or in an upper triangle the last.
        const int64_t from = k + (a.upper ? a.end(j) - kept.end(j) : a.begin(j) - kept.begin(j));
        const int64_t row = a.col[from] - a.base, place = source[from] + a.base - kept.stored_ptr[row];
        const uint64_t field = uint64_t(place) >> kept.packed.dropped_bits << kept.packed.row_bits | uint64_t(row);
        const uint64_t bit = k * kept.packed.bits;
        LC_ASSERT(field >> kept.packed.bits == 0);
        atomic_or(kept.packed.words + bit / 64, field << bit % 64);
        if (bit % 64 + kept.packed.bits > 64) atomic_or(kept.packed.words + bit / 64 + 1, field >> (64 - bit % 64));
    }
}

} // namespace lc

lc_status lc_count_packed(const lc_queue *queue, lc_pattern whole, lc_csr stored, lc_indices counts, int64_t *longest) {
    return lc::launch(lc::count_packed, lc::item_grid(queue, stored.rows), queue, whole, stored, counts, longest);
}

lc_status lc_pack_triangle(const lc_queue *queue, lc_pattern whole, lc_indices source, lc_pattern kept) {
    return lc::launch(lc::pack_triangle, lc::item_grid(queue, kept.packed.count), queue, whole, source, kept,
                      kept.packed.count);
}
