// A compute call is not told how large its buffer is, and may have other dense operands than the size query had. So a
// matrix or info object remembers what was reported for it. A call stays within that, and takes any more that it needs
// from the library's memory.
#pragma once

#include "core/descriptors.h"

typedef enum {
    // Products use whatever room there is, and so go by the least size ever reported.
    LC_SPMV_BUFFER,
    LC_SPMM_BUFFER,
    LC_TRANSPOSED_SPMM_BUFFER,
    LC_SDDMM_BUFFER,
    // A solve uses no more than a query for its own operands would report, and goes by the latest.
    LC_SOLVE_BUFFER,
} lc_buffer_use;

// Remembers `bytes`, and stores it in *buffer_size.
rocsparse_status lc_report_buffer(const lc_plans *plans, lc_buffer_use use, size_t bytes, size_t *buffer_size);
// Zero if there has been no query.
size_t lc_known_buffer_bytes(const lc_plans *plans, lc_buffer_use use);
