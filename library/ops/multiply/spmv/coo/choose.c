// The policy of COO SpMV. A matrix whose analysis has made row offsets does not come here, but goes to lc_csrmv.
#include "ops/multiply/spmv/coo/methods.h"
#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/reproducible/fixed_point.h"
#include "primitives/scale/scale.h"

typedef enum {
    SEGMENTED,
    SEGMENTED_AFTER_SCALING,
    BLOCK_PER_ROW,
    ATOMIC,
    FIXED_POINT,
    CPU_ROWS,
    CPU_SERIAL,
} coomv_method;

static const char *const method_names[] = {
    [SEGMENTED] = "segmented",         [SEGMENTED_AFTER_SCALING] = "segmented after scaling",
    [BLOCK_PER_ROW] = "block per row", [ATOMIC] = "atomic",
    [FIXED_POINT] = "fixed point",     [CPU_ROWS] = "cpu rows",
    [CPU_SERIAL] = "cpu serial",
};

// Enough for a full row, if a block can have that many.
static int threads_per_row(lc_coo a) {
    int threads = LC_COOMV_FEWEST_THREADS;
    while (threads < LC_COOMV_MOST_THREADS && threads * LC_COOMV_ROW_SHARE < a.cols) threads *= 2;
    return threads;
}

// The device must hold all the blocks at once, and no row may keep its block for long.
static bool suits_block_per_row(const lc_queue *queue, lc_coo a) {
    const int threads = threads_per_row(a), most_in_a_row = threads * LC_COOMV_ROW_SHARE;
    return a.rows <= queue->compute_units * LC_COOMV_ROW_THREADS(queue->family) / threads && a.cols <= most_in_a_row &&
           a.nnz >= a.rows * LC_COOMV_LEAST_MEAN && a.nnz <= a.rows * most_in_a_row;
}

static coomv_method method_for(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product) {
    const bool follows_y = sorted && !product->op.transpose; // The terms of each element of y lie side by side.
    if (!LC_COOMV_IN_PIECES) return follows_y ? CPU_ROWS : CPU_SERIAL;
    if (!follows_y) return lc_spmv_forbids_atomics(queue, product) ? FIXED_POINT : ATOMIC;
    if (suits_block_per_row(queue, a)) return BLOCK_PER_ROW;
    // Where most rows are empty, the few waves that have entries would be slow to scale them.
    return a.nnz < a.rows ? SEGMENTED_AFTER_SCALING : SEGMENTED;
}

static lc_coo transposed(lc_coo a) {
    return (lc_coo){a.cols, a.rows, a.nnz, a.col, a.row, a.stride, a.val, a.type, a.base};
}

lc_status lc_coomv(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product) {
    if (a.rows == 0 || a.cols == 0 || a.nnz == 0 || lc_known_to_be(product->alpha, 0))
        return lc_scale_vector(queue, product->beta, product->y);
    const coomv_method method = method_for(queue, a, sorted, product);
    lc_note_method(queue, "coomv", method_names[method]);
    if (product->op.transpose) a = transposed(a);
    switch (method) {
    case SEGMENTED: return lc_coomv_segmented(queue, a, false, product);
    case SEGMENTED_AFTER_SCALING: return lc_coomv_segmented(queue, a, true, product);
    case BLOCK_PER_ROW: return lc_coomv_block_per_row(queue, a, threads_per_row(a), product);
    case FIXED_POINT: return lc_coomv_fixed_point(queue, a, product);
    case ATOMIC:
    case CPU_ROWS:
    case CPU_SERIAL: break;
    }
    LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    return method == ATOMIC ? lc_coomv_atomic(queue, a, product) : lc_coomv_cpu(queue, a, method == CPU_ROWS, product);
}
