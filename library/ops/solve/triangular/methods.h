// The methods of the triangular solve, and the choice among them.
#pragma once

#include "ops/solve/triangular/trsv.h"
#include "ops/solve/triangular/tuning.h"
#include "primitives/schedule/progress.h"

LC_BEGIN_C

typedef enum {
    LC_TRSV_DIAGONAL,        // diagonal.hip
    LC_TRSV_CPU_BY_ROWS,     // cpu.hip
    LC_TRSV_CPU_BY_COLUMNS,  // cpu.hip
    LC_TRSV_CPU_SEGMENTS,    // cpu.hip
    LC_TRSV_SHARED_BY_LEVEL, // through_shared.hip, with the schedule's tasks by level
    LC_TRSV_SHARED_BY_TILE,  // through_shared.hip, with its tasks by tile
    LC_TRSV_GLOBAL           // through_global.hip
} lc_trsv_method;

typedef struct {
    lc_trsv_method method;
    // The rest is for LC_TRSV_GLOBAL.
    int threads_per_unit;    // Bounds the grid.
    int panel_bits;          // The logarithm of a panel's columns.
    bool copies_b, copies_x; // The kernel works on a copy in row order.
} lc_trsv_choice;

// Also tells the debug log.
lc_trsv_choice lc_choose_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                              const lc_substitution *problem);
// Whether a solve with that many right-hand sides may copy them.
bool lc_trsv_may_copy(int64_t columns);

// What every method is given. The progress has been started. On a GPU it has a result for each row and then for each
// piece, times the columns, in row order.
typedef struct {
    lc_pattern pattern;
    const lc_schedule *schedule;
    lc_substitution problem;
    lc_pivots *pivots;
    lc_progress progress;
} lc_trsv_call;

lc_status lc_trsv_diagonal(const lc_queue *queue, const lc_trsv_call *call);
lc_status lc_trsv_on_cpu(const lc_queue *queue, const lc_trsv_call *call, lc_trsv_method method);
lc_status lc_trsv_through_shared(const lc_queue *queue, const lc_trsv_call *call, lc_tasks tasks);
// `copy_of_b` has room for B if the choice copies that.
lc_status lc_trsv_through_global(const lc_queue *queue, const lc_trsv_call *call, lc_trsv_choice choice,
                                 void *copy_of_b);

LC_END_C
