// How much of a schedule the analysis makes.
#pragma once

#include "primitives/schedule/schedule.h"

typedef enum {
    LC_ANALYSIS_SUMMARIES,       // Each row's summary alone, for one thread of a CPU.
    LC_ANALYSIS_SEGMENTS,        // Also tasks for several, if the levels prove wide enough.
    LC_ANALYSIS_LEVELS,          // Also the tasks by level.
    LC_ANALYSIS_LEVELS_AND_TILES // Also the tasks by tile.
} lc_analysis_method;

// The choice waits for the count of levels, which is zero where none are sought. It goes to the debug log.
lc_analysis_method lc_choose_analysis(const lc_queue *queue, lc_bsr a, int64_t levels);
