#include "ops/check/check.h"

#include "ops/entries/entries.hpp"

namespace lc {

// Gathers a thread's findings, so that a matrix full of flaws costs few atomic updates.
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

static __global__ void inspect_offsets(offsets a, int64_t nnz, int64_t multiple, unsigned *found) {
    findings seen;
    for (int64_t i : grid_items(a.rows + 1)) {
        const int64_t offset = a.ptr[i];
        const bool fits = i == 0 ? offset == a.base : offset >= a.base && offset >= a.ptr[i - 1];
        seen.note(!fits || (multiple > 1 && (offset - a.base) % multiple != 0) ||
                      (i == a.rows && offset - a.base != nnz),
                  LC_BAD_OFFSETS);
    }
    seen.report(found);
}

static __global__ void inspect_slots(indices col, int64_t slots, int64_t cols, int base, unsigned *found) {
    findings seen;
    for (int64_t k : grid_items(slots))
        if (col[k] != -1) seen.note_range(col[k], base, cols);
    seen.report(found);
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

lc_status lc_inspect_offsets(const lc_queue *queue, lc_csr a, int64_t multiple, unsigned *found) {
    return lc::launch(lc::inspect_offsets, lc::item_grid(queue, a.rows + 1), queue, a, a.nnz, multiple, found);
}

lc_status lc_inspect_slots(const lc_queue *queue, lc_ell a, int64_t slots, unsigned *found) {
    return lc::launch(lc::inspect_slots, lc::item_grid(queue, slots), queue, a.col, slots, a.cols, a.base, found);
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
