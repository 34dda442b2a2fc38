// Where the diagonal lies in a square CSR matrix with sorted rows.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// In place of a row, for a search that found none.
enum { LC_NOT_FOUND = -1 };

// place[i] is the first entry of row i, counted from zero, whose column is at least i. `missing` gets the first row
// that has no diagonal entry. Waits for the queue, and refuses a diagonal entry that is stored twice.
lc_status lc_locate_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, int64_t *missing);

// For a matrix that misses none: copies the diagonal to `values`, and gives the first row where it is zero. Waits.
lc_status lc_copy_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, void *values, int64_t *zero);

LC_END_C
