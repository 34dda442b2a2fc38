// Finds out whether a matrix's entries are in order, for analyses that read them all anyway, and puts them in order.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// All zeros but for the hash is a matrix with sound offsets and rising columns.
typedef struct {
    uint64_t hash;        // Of the columns.
    int64_t falls;        // Entries whose column is less than that of the entry before them in the row,
    int64_t repeats;      // and entries whose column equals it.
    int32_t has_strays;   // Columns outside the matrix.
    int32_t has_bad_rows; // Offsets that fall or lie outside the entries. The counts then mean nothing.
} lc_row_order;

// Queues the survey, which reads nothing out of bounds. `found` is on the device, and zero at first.
lc_status lc_survey_row_order(const lc_queue *queue, lc_csr a, lc_row_order *found);
// The same for the host. It waits, and refuses bad offsets and stray columns.
lc_status lc_find_row_order(const lc_queue *queue, lc_csr a, lc_row_order *found);

// Whether the entries go by rising row. It waits, and refuses a row outside the matrix.
lc_status lc_is_by_row(const lc_queue *queue, lc_coo a, bool *by_row);

// These write the columns of `a` in sorted order to `col`, of their own type, and each one's position in `a` to
// `source`. The second also writes the row offsets. They may not be captured.
lc_status lc_sorted_columns(const lc_queue *queue, lc_csr a, lc_indices col, lc_indices source);
lc_status lc_sorted_coordinates(const lc_queue *queue, lc_coo a, lc_indices ptr, lc_indices col, lc_indices source);

LC_END_C
