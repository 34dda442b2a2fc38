// The schedules that the analyses of triangular solves and incomplete factorisations keep in a store of plans.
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
    LC_GENERIC_FACTORS,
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
// Gives another store a share in the routine's schedule, which `from` has.
lc_status lc_share_schedule(const lc_plans *to, const lc_plans *from, lc_triangle_routine routine,
                            lc_triangle triangle);

// A solve's own descriptor keeps the schedule of a generic solve too, since the matrix descriptor may be made anew
// before the solve. The second function hands it to such a matrix, if that has no schedule but the same index arrays.
lc_status lc_keep_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle);
lc_status lc_restore_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle);

// Drops the routine's schedules for that triangle.
void lc_forget_schedules(const lc_plans *plans, lc_triangle_routine routine, bool upper);
