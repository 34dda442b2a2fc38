// The launchers of the methods of lc_csrmv. The matrix has rows, columns and entries, and each method conjugates it if
// the product says so.
#pragma once

#include "ops/multiply/spmv/csr/bands.h"
#include "ops/multiply/spmv/csr/tile.h"
#include "primitives/column_owners/column_owners.h"
#include "primitives/entry_shares/entry_shares.h"

LC_BEGIN_C

// A round is the tiles of one launch, a block for each. A call has as many rounds as its scratch makes necessary.
typedef struct {
    const lc_csrmv_tile *tiles; // Null if each block is to search for its own, which needs `adds_carries`.
    int count;
    const uint16_t *short_col; // The plan's, or null.
    int64_t first_entry;       // The entry of short_col[0].
    void *carries;             // Room for a number of y's type for each tile, or null if no row is split.
    bool adds_carries;         // The blocks that share a row add up its carries, with no second launch.
    unsigned *counters;        // One for each tile if it adds carries.
    bool follows_partition;    // The last kernel queued writes `tiles`.
} lc_csrmv_round;

// What the transposed methods need to know beside the product.
typedef struct {
    bool skip_diagonal;   // For the mirror image of a symmetric matrix's triangle.
    bool follows_scaling; // The last kernel queued is this call's and only scales y, so the next may start beside it.
} lc_transposed_options;

// Where a CPU's threads sum their shares of a transposed product, `count` shares at a time.
typedef struct {
    int count;
    void *sums;                // For each copy and column, a number of y's type.
    lc_column_window *windows; // For each copy.
} lc_csrmv_copies;

// ---- y = alpha * A * x + beta * y + the extra terms, with every sum in a fixed order.

// The tile in which a row ends applies beta, and the carries add to that. So rounds must run from the last to the
// first.
lc_status lc_csrmv_tiles(const lc_queue *queue, lc_csr a, lc_csrmv_round round, const lc_spmv *product);
// `parts` has room for two numbers of y's type for each cut, and `counters` has one for each.
lc_status lc_csrmv_bands(const lc_queue *queue, lc_csr a, lc_banding banding, void *parts, unsigned *counters,
                         const lc_spmv *product);
lc_status lc_csrmv_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product);
lc_status lc_csrmv_cpu_rows(const lc_queue *queue, lc_csr a, const lc_spmv *product);
lc_status lc_csrmv_cpu_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                 const lc_spmv *product);

// ---- y += alpha * A^T * x. A GPU adds atomically.

lc_status lc_csrmv_transposed_tiles(const lc_queue *queue, lc_csr a, lc_csrmv_round round,
                                    lc_transposed_options options, const lc_spmv *product);
lc_status lc_csrmv_transposed_bands(const lc_queue *queue, lc_csr a, lc_banding banding, lc_transposed_options options,
                                    const lc_spmv *product);
lc_status lc_csrmv_transposed_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                        lc_transposed_options options, const lc_spmv *product);
lc_status lc_csrmv_cpu_transposed(const lc_queue *queue, lc_csr a, lc_column_owners owners, bool skip_diagonal,
                                  const lc_spmv *product);
lc_status lc_csrmv_cpu_shares(const lc_queue *queue, lc_csr a, lc_csrmv_copies copies, bool skip_diagonal,
                              const lc_spmv *product);

// ---- y = alpha * A^T * x + beta * y, in bits that repeat. The method for any pattern is in ../reproducible.

lc_status lc_csrmv_diagonal_columns(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                                    const lc_spmv *product);

LC_END_C
