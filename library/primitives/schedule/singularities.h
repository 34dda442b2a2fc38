// Turns the pivots that a solve or factorisation found into a report for each member of its batch.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// In the order in which they take a row that is several of them.
typedef enum { LC_REGULAR, LC_MISSING_PIVOT, LC_ZERO_PIVOT, LC_SMALL_PIVOT } lc_singularity;

typedef struct {
    lc_pivots *pivots; // On the device. Null if nothing has been found.
    int members;
    bool are_alike;        // The first member's pivots stand for all.
    int32_t first_missing; // The first row without a diagonal entry that counts, or LC_NO_ROW.
    int block_dim, base;
} lc_pivot_findings;

// Writes an item for each member to device memory. With LC_I64 that is its first block row with a bad pivot, plus the
// base, or -1. With LC_I32 it is the lc_singularity of that block row.
lc_status lc_write_singularities(const lc_queue *queue, lc_pivot_findings found, lc_indices report);

LC_END_C
