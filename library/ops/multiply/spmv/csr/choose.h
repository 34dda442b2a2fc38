// The policy of CSR SpMV: what an analysis keeps, and which method a product takes.
#pragma once

#include "ops/multiply/spmv/csr/bands.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// A product goes over the matrix once, or for a symmetric one twice: direct, then mirrored.
typedef enum {
    LC_PASS_DIRECT,     // y = alpha * A * x + beta * y
    LC_PASS_TRANSPOSED, // y = alpha * A^T * x + beta * y
    LC_PASS_MIRRORED,   // y += alpha * (A less its diagonal)^T * x
} lc_csrmv_pass;

typedef enum {
    // For a direct pass.
    LC_CSRMV_BY_TILES,
    LC_CSRMV_BY_BANDS,
    LC_CSRMV_BY_DIAGONALS,
    LC_CSRMV_BY_CPU_ROWS,
    LC_CSRMV_BY_CPU_DIAGONALS,
    // For the others.
    LC_CSRMV_BY_TRANSPOSED_TILES,
    LC_CSRMV_BY_TRANSPOSED_BANDS,
    LC_CSRMV_BY_TRANSPOSED_DIAGONALS,
    LC_CSRMV_BY_CPU_TRANSPOSED,
    LC_CSRMV_BY_CPU_SHARES,
    LC_CSRMV_BY_DIAGONAL_COLUMNS,
    LC_CSRMV_BY_FIXED_POINT,
} lc_csrmv_method;

// Where a block gets its tile's descriptor.
typedef enum {
    LC_TILES_UNUSED,      // The method has no tiles.
    LC_TILES_PLANNED,     // From the plan.
    LC_TILES_PARTITIONED, // From the scratch, where a kernel of this call writes it.
    LC_TILES_SEARCHED,    // It searches the offsets itself.
} lc_tile_source;

// Who adds the carries of split rows to y.
typedef enum { LC_CARRIES_NONE, LC_CARRIES_BY_LAST_BLOCK, LC_CARRIES_BY_SECOND_KERNEL } lc_carry_method;

typedef struct {
    lc_csrmv_method method;
    bool scales_first;  // The method only adds to y, so another kernel must apply beta before it.
    lc_banding banding; // For the methods on bands.
    lc_tile_source tiles;
    int64_t tile_count;
    lc_carry_method carries;
} lc_csrmv_choice;

// The plan may be empty, but not null. The choice goes to the debug log.
lc_csrmv_choice lc_csrmv_choose(const lc_queue *queue, lc_csr a, lc_csrmv_pass pass, const lc_csrmv_plan *plan,
                                const lc_spmv *product);

// The questions of an analysis, whose plan has its `entries` and `longest_row` so far. Only that of a fixed pattern
// asks about diagonals and short columns.
bool lc_csrmv_seeks_diagonals(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan);
bool lc_csrmv_keeps_diagonals(lc_csr a, const lc_csrmv_plan *plan, int diagonals);
bool lc_csrmv_keeps_tiles(void);
// `short_entries` lie in tiles whose columns span at most 16 bits.
bool lc_csrmv_keeps_short_columns(const lc_csrmv_plan *plan, int64_t short_entries);

LC_END_C
