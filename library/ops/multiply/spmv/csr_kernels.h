// The launchers behind lc_csrmv. The matrix has rows and entries.
//
// A product is bound by the instructions that each tile costs as much as by memory. So all that can be worked out
// about a tile is, beforehand, and a block takes exactly one. Without a plan, a small kernel does that in each call.
// Only where there are so few tiles that launches take the time does one kernel do everything.
#pragma once

#include "ops/multiply/spmv/spmv.h"
#include "ops/multiply/spmv/tuning.h"
#include "primitives/merge_path/merge_path.h"

LC_BEGIN_C

// Rows `row` to `row + rows - 1` end in the tile, and the next one stays open.
typedef struct __attribute__((aligned(16))) lc_spmv_tile {
    int64_t row, entry;
    int32_t least_col; // -1 if the tile's columns span more than 16 bits, start past 31, or were not looked at.
    union {
        uint32_t hash; // Of its columns, during the analysis.
        int32_t twin;  // Once columns are short: it uses those of the tile that starts this many entries later.
    };
    uint16_t is_untiled : 1; // The offsets hold more entries than the caller said, so threads take whole rows.
    uint16_t rows : 15, entries;
    uint16_t earlier; // The tiles before this one that have entries of its first row, up to 65535.
    uint16_t pieces;  // The tiles from this one on that leave its open row open with entries, likewise.
} lc_spmv_tile;

enum { LC_SCALING_COUNTERS = 3 };

// The tiles of one launch.
typedef struct {
    const lc_spmv_tile *tiles; // Null if each block of an untransposed product is to find its own.
    int count;
    const uint16_t *short_col; // From `first_entry` on, or null.
    int64_t first_entry;
    void *open_sums;      // Room for a number of y's type for each tile, or null if no row is split.
    bool completes_rows;  // The blocks that share a row add up its parts, with no further launch.
    bool scales_y;        // The blocks of a transposed product apply beta first.
    unsigned *counters;   // One for each tile, or LC_SCALING_COUNTERS.
    bool is_fresh;        // The last kernel queued writes the tiles.
    bool follows_scaling; // The last kernel queued only scales y.
} lc_spmv_round;

// Writes `count` tiles, from number `first` of `total`. A row's mark takes `mark` steps.
lc_status lc_csrmv_cut(const lc_queue *queue, lc_csr a, lc_tiling tiling, int mark, int64_t first, int64_t count,
                       int64_t total, lc_spmv_tile *tiles);

// y = alpha * A * x + beta * y, with A conjugated if the operation says so. A row's last tile applies beta, and its
// other tiles add to that, so rounds must run from the last to the first.
lc_status lc_csrmv_gather(const lc_queue *queue, lc_csr a, lc_spmv_round round, const lc_spmv *product);

// y += alpha * A^T * x, likewise conjugated.
lc_status lc_csrmv_scatter(const lc_queue *queue, lc_csr a, bool skip_diagonal, lc_spmv_round round,
                           const lc_spmv *product);

// The two products by a thread for each row. None has more than `longest_row` entries.
lc_status lc_short_rows_gather(const lc_queue *queue, lc_csr a, int longest_row, const lc_spmv *product);
lc_status lc_short_rows_scatter(const lc_queue *queue, lc_csr a, int longest_row, bool skip_diagonal,
                                bool follows_scaling, const lc_spmv *product);

// The two products for a pattern on diagonals.
lc_status lc_diagonals_gather(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product);
lc_status lc_diagonals_scatter(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                               bool follows_scaling, const lc_spmv *product);

// y = alpha * A^T * x + beta * y with no atomics, so that it repeats bit for bit.
lc_status lc_diagonals_mirror(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                              const lc_spmv *product);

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
    int64_t longest_row;
    int longest_whole_row; // Of the rows of at most LC_SPMV_LONGEST_WHOLE_ROW entries.
    int has_empty_rows, has_falling_offsets;
} lc_csrmv_findings;

// Finds all that follows from the offsets, and their fingerprint.
lc_status lc_csrmv_measure_rows(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// The matrix has fewer than LC_DIAGONAL_BIAS rows and columns.
lc_status lc_diagonals_find(const lc_queue *queue, lc_csr a, lc_csrmv_findings *findings);

// Writes which are present, for a number of rows that is rounded up to four, and finds the fingerprint.
lc_status lc_diagonals_mark(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                            lc_csrmv_findings *findings);

// A hash table in which tiles with the same short columns meet. A slot is zero at first, and keeps the greatest of
// their hashes in its high half, with the last tile that has it.
typedef struct {
    uint64_t *slots;
    uint32_t count;
} lc_tile_twins;

// Writes the least column of each of the plan's tiles, enters them in the table, and finds the rest.
lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_twins twins,
                          lc_csrmv_findings *findings);

// Writes the plan's short columns. Tiles that have the same then all read one copy, which stays in the cache.
lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_tile_twins twins);

LC_END_C
