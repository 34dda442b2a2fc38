// The schedule of a CPU with several threads.
//
// Levels of single rows would scatter a thread's reads over the whole matrix. So the turns are cut into segments, where
// a row depends on none of the few before it, as at the start of each line of a grid. One thread does a segment in
// turn. Segments have levels as rows do, and a task is some segments of one level, or all of several thin levels.
//
// Each row is worked out as it would be by one thread, so the results do not depend on their number.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// Gives the schedule its `order` and its tasks `by_level`, unless the levels are too thin to repay several threads. The
// pattern's summaries have been written, and its dependencies checked.
lc_status lc_list_segments(const lc_queue *queue, lc_pattern pattern, lc_schedule *schedule);

LC_END_C
