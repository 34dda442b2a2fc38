// The bad pivots that solves and factorisations have found, kept in a store of plans, and the queries for them.
#pragma once

#include "primitives/schedule/singularities.h"
#include "rocsparse/solve/triangle_analysis.h"

// For an analysis: makes the routine's pivots for that triangle and that many members. Until a computation they all
// report `first_missing`.
lc_status lc_store_pivots(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine,
                          lc_triangle triangle, int32_t first_missing, int members);
// On the device. Null before the analysis.
lc_pivots *lc_find_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper);
void lc_forget_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper);

// These two come before and after a computation that may be a batch. The first makes room for the members' pivots, and
// so may move them. It waits for the device if they are more than ever before. The second tells later queries what the
// computation has written.
lc_status lc_reserve_pivots(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine, bool upper,
                            int members);
void lc_note_pivots(const lc_plans *plans, lc_triangle_routine routine, bool upper, int members, bool are_alike,
                    int32_t first_missing);

typedef struct {
    lc_triangle_routine routine;
    bool singular;
    bool lower, upper; // The triangles to look at.
    bool is_strict;    // A singular pivot gets the status of a zero one.
} lc_pivot_query;

// Waits for the queue. Writes the least block row with such a pivot in any member, plus its base, or -1, to `position`:
// an integer of that type, where the pointer mode says. If a query for a zero pivot finds one, the status says so too.
rocsparse_status lc_report_pivot(rocsparse_handle handle, const lc_plans *plans, lc_pivot_query query,
                                 lc_indices position);

// Queues the writing of each member's position or else its rocsparse_singularity, where the pointer mode says.
// `item_bytes` is the caller's size of one, which is checked under that name.
rocsparse_status lc_report_singularities(rocsparse_handle handle, const lc_plans *plans, lc_triangle_routine routine,
                                         bool positions, void *report, size_t item_bytes, const char *size_name);

// The status for an input or output of the wrong size, in the calls that came after ROCm 7.2.
static inline rocsparse_status lc_wrong_size_status(size_t bytes) {
    return bytes == 0 ? rocsparse_status_invalid_size : rocsparse_status_invalid_value;
}
