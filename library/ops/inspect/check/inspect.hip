// The kernels of the checks. They compare indices but never follow one, so any bytes are safe to inspect.
#include "ops/inspect/check/check.h"

#include "primitives/arrays/hash.hpp"
#include "primitives/entries/entries.hpp"

namespace lc {

// Collects a thread's findings, so that a matrix full of flaws costs few atomic updates.
struct findings {
    unsigned bits = 0;

    LC_FN void note(bool is_so, lc_flaw flaw) { bits |= unsigned(is_so) << flaw; }

    // Indices keep their base, since subtracting it from a wild one could overflow.
    LC_FN void note_range(int64_t index, int base, int64_t size) {
        note(index < base || index - base >= size, LC_BAD_INDEX);
    }
    LC_FN void note_order(int64_t previous, int64_t index) {
        note(index < previous, LC_NOT_SORTED);
        note(index == previous, LC_HAS_DUPLICATE);
    }
    LC_FN void note_side(int64_t row, int64_t col, lc_claims claims) {
        note((claims.lower && col > row) || (claims.upper && col < row), LC_WRONG_TRIANGLE);
    }

    LC_FN void report(unsigned *found) const {
        if (bits && bits & ~load_fresh(found)) atomic_or(found, bits);
    }
};

// Whether element k is the first of its row. Only an element that seems out of order asks, so a search is cheap enough.
LC_FN bool starts_row(const lc_index_rule &rule, indices starts, indices rows, int64_t k) {
    if (rows.data) return rows[k * rule.stride] != rows[(k - 1) * rule.stride];
    const int64_t wanted = k + rule.least;
    return starts.data &&
           starts[first_where(0, rule.offset_count, [&](int64_t row) { return starts[row] >= wanted; })] == wanted;
}

// *found is zero at first. Its fault is counted from the end, so zero means none and the maximum is the first.
static __global__ void inspect_indices(lc_index_rule rule, indices array, indices starts, indices rows,
                                       lc_index_findings *found) {
    int64_t fault = 0;
    uint64_t hash = 0;
    for (int64_t item : grid_items(rule.end - rule.begin)) {
        const int64_t k = rule.begin + item, index = array[k * rule.stride];
        bool fits = index >= rule.least && index <= rule.most
                        ? rule.multiple == 1 || (index - rule.least) % rule.multiple == 0
                        : index >= -1 && index < rule.paddings - 1;
        if (fits && rule.order != LC_ANY_ORDER && item > 0) {
            const int64_t previous = array[(k - 1) * rule.stride];
            fits =
                (rule.order == LC_RISING ? index > previous : index >= previous) || starts_row(rule, starts, rows, k);
        }
        if (!fits) fault = max(fault, rule.end - k);
        hash += mix(k, int64_t(uint64_t(index) - rule.least));
        if (item == 0) found->first = index;
        if (k == rule.end - 1) found->last = index;
    }
    fault = wave::reduce(fault, maximum{});
    hash = wave::sum(hash);
    if (wave::lane() > 0) return;
    if (fault > 0) atomic_max(&found->fault, fault);
    atomic_add(&found->hash, hash);
}

static __global__ void inspect_csr(offsets a, indices col, int64_t cols, lc_claims claims, unsigned *found) {
    findings seen;
    for_each_entry(a, [&](int64_t row, int64_t k) {
        seen.note_range(col[k], a.base, cols);
        seen.note_side(row + a.base, col[k], claims);
        if (k > a.begin(row)) seen.note_order(col[k - 1], col[k]);
    });
    seen.report(found);
}

static __global__ void inspect_coo(lc_coo a, indices row, indices col, lc_claims claims, unsigned *found) {
    findings seen;
    for (int64_t k : grid_items(a.nnz)) {
        const int64_t at = k * a.stride;
        seen.note_range(row[at], a.base, a.rows);
        seen.note_range(col[at], a.base, a.cols);
        seen.note_side(row[at], col[at], claims);
        if (k == 0) continue;
        const indices &deciding = row[at - a.stride] == row[at] ? col : row;
        seen.note_order(deciding[at - a.stride], deciding[at]);
    }
    seen.report(found);
}

// Without its sign, a NaN has larger bits than infinity.
template <class Bits>
static __global__ void inspect_values(int64_t count, const Bits *val, Bits infinity, unsigned *found) {
    findings seen;
    for (int64_t k : grid_items(count)) {
        const auto magnitude = Bits(val[k] & (Bits(-1) >> 1));
        seen.note(magnitude == infinity, LC_HAS_INF);
        seen.note(magnitude > infinity, LC_HAS_NAN);
    }
    seen.report(found);
}

} // namespace lc

lc_status lc_check_indices(const lc_queue *queue, lc_index_rule rule, lc_index_findings *found) {
    *found = {-1, 0, 0, 0};
    const int64_t count = rule.array.data ? rule.end - rule.begin : 0;
    if (count == 0) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    auto *on_device = lc::take<lc_index_findings>(arena, 1);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof *found));
    LC_TRY(lc::launch(lc::inspect_indices, lc::group_grid(queue, lc_ceil_div(count, 16), 1, count), queue, rule,
                      rule.array, rule.offsets, rule.rows, on_device));
    LC_TRY(lc_read(queue, found, on_device, sizeof *found));
    found->fault = found->fault > 0 ? rule.end - found->fault : -1;
    return LC_OK;
}

lc_status lc_inspect_csr(const lc_queue *queue, lc_csr a, lc_claims claims, unsigned *found) {
    return lc::launch(lc::inspect_csr, lc::run_grid(queue, a.nnz), queue, a, a.col, a.cols, claims, found);
}

lc_status lc_inspect_coo(const lc_queue *queue, lc_coo a, lc_claims claims, unsigned *found) {
    return lc::launch(lc::inspect_coo, lc::item_grid(queue, a.nnz), queue, a, a.row, a.col, claims, found);
}

lc_status lc_inspect_values(const lc_queue *queue, lc_dnvec values, unsigned *found) {
    const int64_t count = values.size * (lc_is_complex(values.type) ? 2 : 1);
    const auto inspect = [&](auto infinity) {
        using Bits = decltype(infinity);
        return lc::launch(lc::inspect_values<Bits>, lc::item_grid(queue, count), queue, count,
                          static_cast<const Bits *>(values.val), infinity, found);
    };
    switch (values.type) {
    case LC_F16: return inspect(uint16_t(0x7C00));
    case LC_BF16: return inspect(uint16_t(0x7F80));
    case LC_F32:
    case LC_C32: return inspect(uint32_t(0xFF) << 23);
    case LC_F64:
    case LC_C64: return inspect(uint64_t(0x7FF) << 52);
    default: return LC_OK;
    }
}
