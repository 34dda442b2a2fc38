// What the analyses of triangular solves and incomplete factorisations keep in a store of plans.
#pragma once

#include "core/descriptors.h"
#include "ops/solve/analysis/analysis.h"

// Each has its own analyses and pivots in a store, so that clearing one leaves the others alone.
typedef enum {
    LC_CSRSV,
    LC_CSRSM,
    LC_CSRILU0,
    LC_CSRIC0,
    LC_BSRSV,
    LC_BSRSM,
    LC_BSRILU0,
    LC_BSRIC0,
    LC_GENERIC_SOLVE,
    LC_TRIANGLE_ROUTINES
} lc_triangle_routine;

static inline lc_triangle_use lc_use_in_solve(rocsparse_diag_type diag_type) {
    return diag_type == rocsparse_diag_type_unit ? LC_FOR_UNIT_SOLVE : LC_FOR_SOLVE;
}

// With `reuse`, any routine's schedule of the same triangle and sizes is shared, on trust.
lc_status lc_store_schedule(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine,
                            lc_triangle triangle, bool reuse);
// The key under which checked mode remembers the pattern of the routine's schedule.
int64_t lc_pattern_key(lc_triangle_routine routine, lc_triangle triangle);
// That of the schedule which lc_store_schedule would reuse, or zero.
int64_t lc_reused_pattern_key(const lc_plans *plans, lc_triangle_routine routine, lc_triangle triangle);
// Null before the analysis.
const lc_schedule *lc_find_schedule(const lc_plans *plans, lc_triangle_routine routine, lc_triangle triangle);
bool lc_schedule_fits(const lc_schedule *schedule, lc_bsr a);

// A solve's own descriptor keeps the schedule of a generic solve too, since the matrix descriptor may be made anew
// before the solve. The second function hands it to such a matrix, if that has no schedule but the same index arrays.
lc_status lc_keep_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle);
lc_status lc_restore_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle);

// Makes the routine's pivots for that triangle, and starts them at `row`.
lc_status lc_store_pivots(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine,
                          lc_triangle triangle, int32_t row);
lc_pivots *lc_find_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper);

typedef struct {
    lc_triangle_routine routine;
    bool singular;
    bool lower, upper; // The triangles to look at.
    bool is_strict;    // A singular pivot gets the status of a zero one.
} lc_pivot_query;

// Waits for the queue. Writes the least block row with such a pivot, plus its base, or -1, to `position`: an integer
// of that type, where the pointer mode says. If a query for a zero pivot finds one, the status says so too.
rocsparse_status lc_report_pivot(rocsparse_handle handle, const lc_plans *plans, lc_pivot_query query,
                                 lc_indices position);

// Drops the routine's schedules and pivots for that triangle.
void lc_forget_triangle(const lc_plans *plans, lc_triangle_routine routine, bool upper);
