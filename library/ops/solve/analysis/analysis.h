// The analysis of a triangle, for solves and incomplete factorisations: it checks the pattern and builds its schedule.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// Waits for the queue. Refuses offsets and columns that could make a kernel wait for ever, and what
// lc_schedule_serves refuses for the triangle's use. After a failure the schedule owns nothing.
lc_status lc_schedule_build(const lc_queue *queue, lc_triangle triangle, lc_schedule *schedule);

// Refuses a use for which the matrix's duplicate or stray entries would give a wrong result.
lc_status lc_schedule_serves(const lc_schedule *schedule, lc_triangle_use use);

LC_END_C
