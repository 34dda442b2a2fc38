// Between row offsets and a sorted row index for each entry. Both have the same base, and any widths.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Reads a.ptr, and writes row[k] for each of its entries k.
// A GPU does nothing if `is_needed`, on the device, is there and zero.
lc_status lc_csr2coo_if(const lc_queue *queue, lc_csr a, lc_indices row, const uint32_t *is_needed);
static inline lc_status lc_csr2coo(const lc_queue *queue, lc_csr a, lc_indices row) {
    return lc_csr2coo_if(queue, a, row, NULL);
}

// Reads a.row, and writes the a.rows + 1 offsets.
lc_status lc_coo2csr(const lc_queue *queue, lc_coo a, lc_indices ptr);

LC_END_C
