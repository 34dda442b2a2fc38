// The first steps towards a schedule: each row's dependencies and level.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// On the device. Starts as zeros.
typedef struct {
    uint64_t fingerprint; // Of the offsets.
    int32_t levels;
    int32_t missing_from_end; // The count of rows from the first that lacks its diagonal entry to the end.
    int32_t disordered;       // Some offset is out of order or range, or some dependency has no earlier turn.
    int32_t repeats_diagonal;
} lc_findings;

// Writes each row's summary. Unless `level` is null, it also sets each of those to -1 for lc_find_levels, and leaves
// the check of the dependencies to that.
lc_status lc_survey_rows(const lc_queue *queue, lc_pattern pattern, uint32_t *summary, int32_t *level,
                         lc_findings *findings);

// A row's key is its level, followed in the lowest bits by its shape: the logarithm of how many such rows a task takes.
enum { LC_SHAPE_BITS = 3, LC_MAX_LEVELS = 1 << (32 - LC_SHAPE_BITS) };

// Fills `level` by row, and `keys` and `rows` by turn. The ticket starts at zero. It ends on any pattern.
lc_status lc_find_levels(const lc_queue *queue, lc_pattern pattern, int32_t *level, uint32_t *keys, int32_t *rows,
                         uint32_t *ticket, lc_findings *findings);

LC_END_C
