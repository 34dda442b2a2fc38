// Radix selection: finds the magnitude of a given rank without sorting. Magnitudes are ordered like their bits, so each
// pass counts the next byte of those that agree with the answer so far, and so learns that byte of the answer.
#include "ops/convert/prune/select.h"

#include "core/views.hpp"
#include "ops/convert/prune/tuning.h"

namespace lc {

// Bits is the unsigned type of the values' size.
template <class Bits> struct percentile_search {
    Bits answer;         // Its bytes so far. It comes first, since the rule reads it from the start of the workspace.
    int64_t below;       // How many magnitudes are known to be smaller.
    int64_t counts[256]; // Of the current byte's values.
};

template <class Bits>
static __global__ void count_bytes(dnmat<const Bits> a, int shift, percentile_search<Bits> *search) {
    struct storage {
        unsigned counts[256];
    };
    unsigned *counts = shared<storage>().counts;
    for (int digit : block_items(0, 256)) counts[digit] = 0;
    barrier();
    const Bits known = search->answer >> shift >> 8; // Two shifts, as one by the whole width would be undefined.
    for (int64_t k : grid_items(a.rows * a.cols)) {
        const Bits magnitude = (a.col_stride == a.rows ? a.val[k] : a(k % a.rows, k / a.rows)) & (Bits(-1) >> 1);
        if (magnitude >> shift >> 8 == known) atomic_add<scope::block>(counts + (magnitude >> shift & 255), 1);
    }
    barrier();
    for (int digit : block_items(0, 256))
        if (counts[digit]) atomic_add(search->counts + digit, counts[digit]);
}

// The answer's byte is the one whose count takes the total past `rank`. This also clears the counts for the next pass.
template <class Bits> static __global__ void choose_byte(int64_t rank, int shift, percentile_search<Bits> *search) {
    if (thread_id() > 0) return;
    int digit = 0;
    while (digit < 255 && search->below + search->counts[digit] <= rank) search->below += search->counts[digit++];
    search->answer |= Bits(digit) << shift;
    for (int64_t &count : search->counts) count = 0;
}

// The share is computed in the matrix's own precision, as upstream's is, so that both prune the same entries.
template <class T, class Bits>
static lc_status find_threshold(const lc_queue *queue, const lc_dnmat &a, double percentage, void *workspace) {
    static_assert(sizeof(percentile_search<Bits>) <= LC_PERCENTILE_BYTES);
    auto *search = static_cast<percentile_search<Bits> *>(workspace);
    const int64_t count = a.rows * a.cols;
    const int64_t rank = clamp(int64_t(std::ceil(T(count) * (T(percentage) / 100))) - 1, 0, count - 1);
    LC_TRY(lc_fill_bytes(queue, search, 0, sizeof *search));
    for (int shift = 8 * int(sizeof(Bits)) - 8; shift >= 0; shift -= 8) {
        LC_TRY(
            launch(count_bytes<Bits>, item_grid(queue, ceil_div(count, LC_PERCENTILE_ITEMS)), queue, a, shift, search));
        LC_TRY(launch(choose_byte<Bits>, {1, LC_THREADS}, queue, rank, shift, search));
    }
    return LC_OK;
}

} // namespace lc

lc_status lc_find_threshold(const lc_queue *queue, lc_dnmat a, lc_rule *rule, void *workspace) {
    if (!rule->by_percentage) return LC_OK;
    rule->has_threshold = true;
    rule->threshold = {workspace, 0, 0, a.type};
    return (a.type == LC_F32 ? lc::find_threshold<float, uint32_t>
                             : lc::find_threshold<double, uint64_t>)(queue, a, rule->percentage, workspace);
}
