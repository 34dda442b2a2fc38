// The order in which the rows of a triangle can be worked on. Solves and factorisations share it.
//
// A row depends on the rows that its entries in the strict triangle name. Its level is the length of the longest such
// chain that ends in it. The schedule lists the rows by level, and cuts the list into tasks: rows of one level and of
// like length, as many as a wave can take. A BSR matrix is treated as the scalar matrix that it stands for.
//
// Kernels want each row's entries in the order of their columns. Where the matrix has another, the schedule keeps the
// columns sorted, and with each the position of its value.
//
// A second list has the tasks by tiles, so that a block's worth of them lie close in memory and depend on each other.
// A band is some levels in a row, and a tile is a run of a band's rows in their own order. A row depends on no later
// band and no later row, and so on no later tile.
#pragma once

#include "core/views.h"
#include "device/runtime.h"
#include "primitives/schedule/tuning.h"

LC_BEGIN_C

typedef enum { LC_FOR_SOLVE, LC_FOR_UNIT_SOLVE, LC_FOR_FACTORS } lc_triangle_use;

// One triangle of a square matrix, or the transpose of that triangle.
typedef struct {
    lc_bsr a;       // CSR has blocks of one entry.
    lc_indices row; // COO has its row indices here, and null offsets in `a`.
    bool upper, transposed;
    lc_triangle_use use;
} lc_triangle;

static inline int64_t lc_scalar_rows(lc_bsr a) { return a.blocks.rows * a.block_rows; }

enum { LC_TASK_ROWS = 32, LC_NO_ROW = INT32_MAX };

typedef struct __attribute__((aligned(8))) {
    int32_t first;       // Its place in the order.
    uint32_t rows : 6;   // 0 if it has one piece of that row.
    uint32_t other : 26; // Which piece. Or how many places back its gate is, if it has one: a row some levels earlier,
                         // before whose end it is of no use to look for the others.
} lc_task;

typedef struct {
    lc_task *tasks; // Null for a chain, which has one task for each row and level.
    int64_t count;
} lc_tasks;

// Entries of a transposed triangle, in `bits` bits each: the row that the entry has in the matrix, then its place
// there. Where room is short the place lacks its last bits, and a search of that row finds them. Unless the entries are
// blocks, the diagonal is left to such a search too, and the offsets stand for `reach`.
typedef struct {
    uint64_t *words;
    int64_t count;
    int bits, row_bits, dropped_bits;
} lc_packed_entries;

typedef struct {
    int64_t rows, blocks, block_dim; // Of the matrix that was analysed; `rows` counts scalar rows.
    lc_indices ptr;                  // The row offsets of COO.
    lc_indices sorted_col, source;   // Null if the matrix's own entries are in order.
    lc_indices packed_ptr;           // Null unless a transposed triangle is solved by its rows.
    lc_packed_entries packed;
    uint32_t *reach; // For each row, twice its dependencies, plus 1 if its diagonal is stored.
    int32_t *order;
    lc_tasks by_level, by_tile; // The second list is empty where levels are thin.
    int64_t levels;
    int32_t first_missing; // The first row without a diagonal entry, or LC_NO_ROW.
    uint64_t fingerprint;  // A hash of the pattern.
    bool has_duplicates, repeats_diagonal;
    bool has_strays; // Columns outside the matrix, though not in the triangle.
} lc_schedule;

// Waits for the queue. Refuses offsets and columns that could make a kernel wait for ever.
lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule);
// Refuses a use for which the matrix's duplicate or stray entries would give a wrong result.
lc_status lc_schedule_serves(const lc_schedule *schedule, lc_triangle_use use);
lc_status lc_schedule_copy(const lc_schedule *schedule, lc_schedule *copy);
void lc_schedule_free(lc_schedule *schedule);

// What a solve or factorisation found, on the device: the least such rows, or LC_NO_ROW.
typedef struct {
    int32_t zero, singular;
} lc_pivots;

// The size of the buffer for a solve with that many right-hand sides, and for a factorisation.
size_t lc_solve_bytes(lc_bsr a, int64_t columns);
size_t lc_factor_bytes(lc_bsr a);

LC_END_C
