// What the descriptors of SpSV and SpSM keep. In cuSPARSE a solve uses the values that the matrix had at its analysis,
// or that updateMatrix has given since. So the analysis copies them to the front of the caller's buffer, and the solves
// run on a matrix descriptor of the stand-in's own, over that copy and the caller's index arrays.
#pragma once

#include "cusparse/support/entry.h"

typedef struct {
    hipsparseSpMatDescr_t matrix; // Null unless the latest analysis succeeded.
    size_t reported_bytes;        // By the latest size query, or zero.
} lc_kept_triangle;

// The size of the whole buffer, given that of the twin's.
size_t lc_triangle_report_bytes(lc_kept_triangle *kept, cusparseConstSpMatDescr_t a, size_t twin_bytes);

// The steps before and after the twin's analysis, for arguments that the twin's size query has accepted. The first
// makes kept->matrix, and gives the twin's part of the buffer. The second takes the status of the analysis, and passes
// it on.
hipsparseStatus_t lc_triangle_begin(lc_kept_triangle *kept, cusparseConstSpMatDescr_t a, size_t twin_bytes,
                                    void *buffer, void **twin_buffer);
hipsparseStatus_t lc_triangle_finish(lc_kept_triangle *kept, hipsparseStatus_t status, cusparseHandle_t handle,
                                     void *buffer);

hipsparseStatus_t lc_triangle_update(const lc_kept_triangle *kept, cusparseHandle_t handle, const void *newValues,
                                     bool is_diagonal);

void lc_triangle_forget(lc_kept_triangle *kept);
