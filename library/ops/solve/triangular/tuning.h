#pragma once

#include "primitives/schedule/tuning.h"

// clang-format off
enum { //                                    nvidia amd   host
    // Through shared memory.
    LC_TRSV_SHARED_THREADS =        LC_TUNED(1024,  1024, 1),
    LC_TRSV_THIN_LEVEL =            LC_TUNED(16,    8,    1), // Without tiles, it serves up to this many tasks a level.

    // Through global memory.
    LC_TRSV_GLOBAL_THREADS =        LC_TUNED(128,   256,  1),
    LC_TRSV_GLOBAL_BLOCKS =         LC_TUNED(8,     1,    1), // The occupancy that a unit's registers must allow.
    LC_TRSV_WIDE_LEVEL =            LC_TUNED(12,    12,   1), // Tasks for each level and unit from which levels are wide.
    LC_TRSV_PANEL_COLUMNS =         LC_TUNED(4,     8,    8), // Right-hand sides that a wave solves at once, at most.
    LC_TRSV_JOB_PANELS =            LC_TUNED(8,     4,    4), // Panels that a job takes in turn.
    LC_TRSV_COPIED_COLUMNS =        LC_TUNED(4,     4,    4), // The fewest that are worth a copy in row order.
};
//                                                                nvidia cdna  rdna host
#define LC_TRSV_FEW_THREADS_PER_UNIT(family) LC_BY_FAMILY(family, 512,   1024, 512, 1)   // More hinder one column on thin levels.
// clang-format on

static_assert(LC_TRSV_PANEL_COLUMNS <= (int)LC_TASK_ROWS, "each column of a panel needs a lane");
static_assert(LC_TRSV_COPIED_COLUMNS > 1, "the methods for one right-hand side make no copies");
static_assert(LC_TRSV_FEW_THREADS_PER_UNIT(LC_RDNA) >= (int)LC_TRSV_GLOBAL_THREADS, "a unit must get a block");
