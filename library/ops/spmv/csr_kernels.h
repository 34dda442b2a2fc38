// The launchers behind lc_csrmv. The matrix has rows and entries.
//
// A product is bound by the instructions that each tile costs as much as by memory. So all that can be worked out
// about a tile is, beforehand, and a block takes exactly one. Without a plan, a small kernel does that in each call.
// Only where there are so few tiles that launches take the time does one kernel do everything.
#pragma once

#include "device/tuning/spmv.h"
#include "ops/merge_path/merge_path.h"
#include "ops/spmv/spmv.h"

LC_BEGIN_C

// How a tile of the transposed product adds to y. The time goes with the number of sectors that atomics touch.
enum {
    LC_BY_ENTRY, // Neighbouring lanes have neighbouring entries.
    LC_BY_ROW,   // They have neighbouring rows, for tiles whose entries lie on diagonals.
    LC_MERGED,   // Terms are first summed by column on chip, for tiles whose rows share columns.
    LC_UNTILED,  // For either product: the offsets hold more entries than the caller said, so threads take whole rows.
};

// Rows `row` to `row + rows - 1` end in the tile, and the next one stays open.
typedef struct __attribute__((aligned(16))) lc_spmv_tile {
    int64_t row, entry;
    int32_t least_col; // -1 if the tile's columns span more than 16 bits, start past 31, or were not looked at.
    uint16_t order;
    uint16_t listed; // If not zero, the tile's short columns are a shared list of this length.
    uint16_t rows, entries;
    uint16_t earlier; // The tiles before this one that have entries of its first row, up to 65535.
    uint16_t pieces;  // The tiles from this one on that leave its open row open with entries, likewise.
} lc_spmv_tile;

// Where runs of rows have the same columns, as the unknowns of one node do, a tile lists them once for each run. A note
// for each row follows: where its columns start in the list, and from bit LC_RUN_SHIFT up, if it leads a run, how long
// that is.
enum { LC_MOST_LISTED = LC_SPMV_TILE / 2, LC_MOST_NOTES = 63, LC_RUN_SHIFT = 10 };

// The tiles of one launch.
typedef struct {
    const lc_spmv_tile *tiles; // Null if each block of an untransposed product is to find its own.
    int count;
    const uint16_t *short_col; // From `first_entry` on, or null.
    int64_t first_entry;
    void *open_sums;    // Room for a number of y's type for each tile.
    unsigned *counters; // If not null, the blocks that share a row complete it, or apply beta to a transposed product.
    bool is_fresh;      // The last kernel queued writes the tiles.
    bool follows_scaling; // The last kernel queued only scales y.
    bool splits_rows, shares_columns;
} lc_spmv_round;

// Writes `count` tiles, from number `first` of `total`.
lc_status lc_csrmv_cut(const lc_queue *queue, lc_csr a, lc_tiling tiling, int64_t first, int64_t count, int64_t total,
                       lc_spmv_tile *tiles);

// y = alpha * A * x + beta * y, with A conjugated if the operation says so. A row's last tile applies beta, and its
// other tiles add to that, so rounds must run from the last to the first.
lc_status lc_csrmv_gather(const lc_queue *queue, lc_csr a, lc_spmv_round round, const lc_spmv *product);

// y += alpha * A^T * x, likewise conjugated.
lc_status lc_csrmv_scatter(const lc_queue *queue, lc_csr a, bool skip_diagonal, lc_spmv_round round,
                           const lc_spmv *product);

// The same two products, for a pattern on diagonals.
lc_status lc_diagonals_gather(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product);
lc_status lc_diagonals_scatter(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                               bool follows_scaling, const lc_spmv *product);

// The diagonals met so far, as a hash table of column less row, plus LC_DIAGONAL_BIAS. All zeros is an empty set.
enum { LC_MOST_DIAGONALS = 32, LC_DIAGONAL_SLOTS = 64, LC_DIAGONAL_BIAS = 1 << 29 };
typedef struct {
    int count; // Above LC_MOST_DIAGONALS if there are too many, or if a row's columns do not rise.
    int key[LC_DIAGONAL_SLOTS];
} lc_diagonal_set;

// On the device, and zero at first.
typedef struct {
    lc_diagonal_set diagonals;
    int64_t first_entry, end_entry;
    int64_t short_entries; // In the tiles that have a least column.
    uint64_t fingerprint;
    int longest_whole_row; // Of the rows of at most LC_SPMV_LONGEST_WHOLE_ROW entries.
    int splits_rows, shares_columns;
} lc_csrmv_findings;

// Finds where the entries start and end, and the longest whole row.
lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// The matrix has fewer than LC_DIAGONAL_BIAS rows and columns.
lc_status lc_diagonals_find(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// Writes which are present, for a number of rows that is rounded up to four, and finds the fingerprint.
lc_status lc_diagonals_mark(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                            lc_csrmv_findings *findings);

// Writes the least column and the order of the plan's tiles, and finds the rest.
lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_findings *findings);

// Writes the plan's short columns, and finds whether any tile shares them between rows.
lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_findings *findings);

LC_END_C
