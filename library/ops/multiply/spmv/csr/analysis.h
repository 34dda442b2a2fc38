// The kernels of the analysis, which plan.c runs in turn.
#pragma once

#include "ops/multiply/spmv/csr/tile.h"

LC_BEGIN_C

// A diagonal's key is its column less its row, plus the bias. In a matrix with fewer rows and columns than that, a key
// is positive and fits in an int.
enum { LC_DIAGONAL_BIAS = 1 << 29, LC_LOG_DIAGONAL_SLOTS = 6, LC_DIAGONAL_SLOTS = 1 << LC_LOG_DIAGONAL_SLOTS };
static_assert((int)LC_DIAGONAL_SLOTS > (int)LC_MOST_DIAGONALS,
              "a probe must end at a free slot, or find too many keys");

// The diagonals met so far, as a hash table with linear probing. All zeros is an empty set.
typedef struct {
    int count; // Above LC_MOST_DIAGONALS if there are too many, or if a row's columns do not rise.
    int key[LC_DIAGONAL_SLOTS];
} lc_diagonal_set;

// What the kernels tell the host. It is on the device, and zero at first.
typedef struct {
    lc_diagonal_set diagonals;
    int64_t first_entry, end_entry; // The first and last offsets, less the base.
    int64_t short_entries;          // In the tiles that have a least column.
    uint64_t fingerprint;           // A sum of hashes, to which each kernel adds those of what it reads.
    int64_t longest_row;
    int longest_whole_row; // Of the rows of at most LC_CSRMV_LONGEST_WHOLE_ROW entries.
    int has_empty_rows, has_falling_offsets;
} lc_csrmv_findings;

// Finds all that follows from the offsets.
lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// Fills findings->diagonals. The matrix has fewer than LC_DIAGONAL_BIAS rows and columns.
lc_status lc_csrmv_find_diagonals(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// Writes diagonals->present, for a number of rows that is rounded up to four so that it can be read in 32-bit words.
lc_status lc_csrmv_mark_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                  lc_csrmv_findings *findings);

// A hash table in which tiles with equal short columns find one of them to stand for all. A slot is zero at first. It
// keeps the greatest hash that falls on it in its high half, and the number of the last tile with that hash in its low
// half. Tiles with another hash lose, and read their own copy.
typedef struct {
    uint64_t *slots;
    uint32_t count;
} lc_tile_table;

// Writes the least column and the hash of each of the plan's tiles, enters them in the table, and counts the short
// entries.
lc_status lc_csrmv_measure_columns(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_table table,
                                   lc_csrmv_findings *findings);

// Writes the plan's short columns, and each tile's short_col_shift.
lc_status lc_csrmv_write_short_columns(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_table table);

// lc_keep_for_graph for each array of a plan.
lc_status lc_csrmv_plan_keep_for_graph(const lc_queue *queue, const lc_csrmv_plan *plan);

LC_END_C
