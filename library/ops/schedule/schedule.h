// The order in which the rows of a triangle can be worked on. Solves and factorisations share it.
//
// A row depends on the rows that its entries in the strict triangle name. Its level is the length of the longest such
// chain that ends in it. The schedule lists the rows by level, and cuts the list into tasks: rows of one level and of
// like length, as many as a wave can take. A BSR matrix is treated as the scalar matrix that it stands for.
#pragma once

#include "core/views.h"
#include "device/runtime.h"
#include "device/tuning/schedule.h"

LC_BEGIN_C

// One triangle of a square matrix, or the transpose of that triangle.
typedef struct {
    lc_bsr a;       // CSR has blocks of one entry.
    lc_indices row; // COO has its sorted row indices here, and null offsets in `a`.
    bool upper, transposed;
} lc_triangle;

static inline int64_t lc_scalar_rows(lc_bsr a) { return a.blocks.rows * a.block_rows; }

enum { LC_TASK_ROWS = 32, LC_NO_ROW = INT32_MAX };

// A task has the rows order[first] up to the next task's first. One that has none sums a piece of the next long row.
typedef struct {
    int32_t first;
    union {
        int32_t gate;  // A row some levels earlier, or -1. Until it is done, looking at the others is of no use.
        int32_t piece; // Counted from the start of the row.
    };
} lc_task;

typedef struct {
    int64_t rows, blocks, block_dim; // Of the matrix that was analysed; `rows` counts scalar rows.
    lc_indices ptr, col, source;     // Null where the matrix's own arrays serve. `source` finds a transposed entry.
    uint32_t *reach;                 // For each row, twice its dependencies, plus 1 if its diagonal is stored.
    int32_t *order;
    lc_task *tasks; // task_count + 1.
    int64_t task_count, levels;
    int32_t first_missing; // The first row without a diagonal entry, or LC_NO_ROW.
    uint64_t fingerprint;  // A hash of the pattern.
} lc_schedule;

// Waits for the queue. Refuses offsets and columns that could make a kernel wait for ever.
lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule);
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
