// Which method transposes a matrix.
#include "ops/convert/transpose/transpose.h"

#include "ops/convert/transpose/methods.h"
#include "ops/convert/transpose/tuning.h"
#include "primitives/arrays/arrays.h"

typedef enum { COUNTING_SORT, RADIX_SORT, MIRROR_OR_RADIX_SORT } method;

static const char *const method_names[] = {
    [COUNTING_SORT] = "counting sort", [RADIX_SORT] = "radix sort", [MIRROR_OR_RADIX_SORT] = "mirror or radix sort"};

static method method_for(lc_csr a) {
    // On a CPU, a counting sort is faster than several passes.
    if (LC_SERIAL_BLOCKS) return COUNTING_SORT;
    // Many square matrices have a symmetric pattern. Only the device can tell, and the call may not wait for it, so
    // both methods are queued.
    if (a.rows == a.cols && a.nnz < INT32_MAX) return MIRROR_OR_RADIX_SORT;
    return RADIX_SORT;
}

// A large tile has more entries of each digit, and so writes longer runs. It needs enough entries for every unit.
static bool takes_large_tiles(const lc_queue *queue, lc_csr t) {
    return t.nnz > (int64_t)queue->compute_units * LC_RADIX_LARGE_THREADS * LC_RADIX_ITEMS(queue->family) &&
           lc_large_radix_tile_fits(queue, t.ptr.type);
}

// Each share has a count for every column, and there is room for as many counts as entries. If that would leave over
// half of the threads idle, they own columns instead, and this gives 1.
static int shares_for(const lc_queue *queue, lc_csr a) {
    const int64_t wanted =
        lc_min(lc_min(queue->compute_units, LC_TRANSPOSE_SHARES), a.nnz / LC_TRANSPOSE_SHARE_ENTRIES);
    const int64_t shares = lc_min(wanted, a.nnz / a.cols);
    return shares > 1 && 2 * shares > wanted && a.nnz <= UINT32_MAX ? (int)shares : 1;
}

size_t lc_transpose_bytes(lc_csr a) {
    if (method_for(a) != COUNTING_SORT) return lc_radix_transpose_bytes(a);
    const size_t by_owners = lc_counting_sort_bytes(a), by_shares = lc_shared_counting_sort_bytes(a);
    return by_owners > by_shares ? by_owners : by_shares;
}

lc_status lc_transpose(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace) {
    t.rows = a.cols;
    t.cols = a.rows;
    t.nnz = a.nnz;
    if (a.rows == 0 || a.cols == 0 || a.nnz == 0) return lc_set_empty(queue, t);

    const method how = method_for(a);
    lc_note_method(queue, "transpose", method_names[how]);
    if (how == COUNTING_SORT) {
        const int shares = shares_for(queue, a);
        if (shares == 1) return lc_transpose_by_counting_sort(queue, a, t, source, workspace);
        lc_note_method(queue, "counting sort", "in shares");
        return lc_transpose_in_shares(queue, a, t, source, shares, workspace);
    }

    if (lc_max(a.rows, a.cols) > INT32_MAX)
        return lc_fail(LC_UNSUPPORTED, "it cannot transpose a matrix of 2^31 or more rows or columns");
    const lc_radix_options options = {.tries_mirror = how == MIRROR_OR_RADIX_SORT,
                                      .has_large_tiles = takes_large_tiles(queue, t)};
    lc_note_method(queue, "radix sort", options.has_large_tiles ? "large tiles" : "small tiles");
    return lc_transpose_by_radix_sort(queue, a, t, source, options, workspace);
}
