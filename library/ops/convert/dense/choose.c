// Which method writes a sparse matrix into a dense one.
#include "ops/convert/dense/coo2dense.h"
#include "ops/convert/dense/csr2dense.h"

#include "ops/convert/dense/methods.h"
#include "ops/convert/dense/tuning.h"
#include "primitives/scale/scale.h"

typedef enum { OWNED_ROWS, ATOMIC_SCATTER, TILES } method;

static const char *const method_names[] = {
    [OWNED_ROWS] = "owned rows", [ATOMIC_SCATTER] = "atomic scatter", [TILES] = "tiles"};

static method method_for_csr(void) { return LC_SERIAL_BLOCKS ? OWNED_ROWS : ATOMIC_SCATTER; }

static method method_for_coo(lc_coo a) {
    if (LC_SERIAL_BLOCKS) return OWNED_ROWS;
    const int64_t elements = a.rows * a.cols, value_bytes = (int64_t)lc_size_of(a.type);
    // Zeroing and then scattering moves an output that the cache cannot hold nearly twice.
    const bool is_large = elements * value_bytes > LC_COO2DENSE_CACHED_BYTES;
    const bool fills_a_tile = a.rows >= LC_COO2DENSE_TILE_ROWS &&
                              a.cols >= (value_bytes > 8 ? LC_COO2DENSE_WIDE_COLS : LC_COO2DENSE_TILE_COLS);
    // With very few entries, the scatter costs less than looking for them.
    const bool has_enough_entries = a.nnz >= elements / LC_COO2DENSE_SPARSEST;
    return is_large && fills_a_tile && has_enough_entries ? TILES : ATOMIC_SCATTER;
}

lc_status lc_coo2dense(const lc_queue *queue, lc_coo a, lc_dnmat dense) {
    if (a.rows == 0 || a.cols == 0) return LC_OK;
    const method how = method_for_coo(a);
    lc_note_method(queue, "coo2dense", method_names[how]);
    if (how == TILES) return lc_coo2dense_by_tiles(queue, a, dense);
    LC_TRY(lc_set_zero(queue, dense));
    return how == OWNED_ROWS ? lc_add_coo_by_rows(queue, a, dense) : lc_scatter_coo(queue, a, dense);
}

lc_status lc_csr2dense(const lc_queue *queue, lc_csr a, lc_dnmat dense) {
    if (a.rows == 0 || a.cols == 0) return LC_OK;
    LC_TRY(lc_set_zero(queue, dense));
    if (!a.col.data || !a.val) return LC_OK;
    const method how = method_for_csr();
    lc_note_method(queue, "csr2dense", method_names[how]);
    return how == OWNED_ROWS ? lc_add_csr_by_rows(queue, a, dense) : lc_scatter_csr(queue, a, dense);
}
