// The kernels for HYB's COO part, which holds the end of each row that is longer than the ELL part is wide.
#include "ops/convert/ell/hyb.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

static __global__ void count_overflow(offsets a, int64_t width, indices lengths) {
    for (int64_t row : grid_items(a.rows)) lengths.set(row, max(a.end(row) - a.begin(row) - width, 0));
}

// In HYB the padding is at the end of a row, so a binary search finds it.
static __global__ void count_hyb_rows(lc_ell ell, indices col, indices overflow, indices lengths) {
    for (int64_t row : grid_items(ell.rows)) {
        const int64_t in_slots = first_where(0, ell.width, [&](int64_t j) { return col[j * ell.rows + row] < 0; });
        lengths.set(row, in_slots + overflow[row + 1] - overflow[row]);
    }
}

// An entry is as far from the end of its row in the CSR matrix as in the COO part.
static __global__ void move_overflow(bool to_csr, lc_coo coo, indices rows, indices coo_col, indices overflow,
                                     offsets a, indices csr_col, mover values) {
    for (int64_t k : grid_items(coo.nnz)) {
        const int64_t row = rows[k] - coo.base, at = a.end(row) - (overflow[row + 1] - coo.base - k);
        if (to_csr)
            csr_col.set(at, coo_col[k] - coo.base + a.base);
        else
            coo_col.set(k, csr_col[at] - a.base + coo.base);
        values.move(to_csr ? at : k, to_csr ? k : at);
    }
}

} // namespace lc

lc_status lc_count_overflow(const lc_queue *queue, lc_csr a, int64_t width, lc_indices lengths) {
    return lc::launch(lc::count_overflow, lc::item_grid(queue, a.rows), queue, a, width, lengths);
}

lc_status lc_count_hyb_rows(const lc_queue *queue, lc_hyb h, lc_indices overflow, lc_indices lengths) {
    return lc::launch(lc::count_hyb_rows, lc::item_grid(queue, h.ell.rows), queue, h.ell, h.ell.col, overflow, lengths);
}

lc_status lc_move_overflow(const lc_queue *queue, bool to_csr, lc_coo coo, lc_indices overflow, lc_csr a) {
    const lc::mover values(a.type, to_csr ? coo.val : a.val, to_csr ? a.val : coo.val);
    return lc::launch(lc::move_overflow, lc::item_grid(queue, coo.nnz), queue, to_csr, coo, coo.row, coo.col, overflow,
                      a, a.col, values);
}
