// Prefix sums over the whole device.
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

// The workspace that lc_scan needs.
size_t lc_scan_bytes(int64_t count);

// offsets[k] = start + counts[0] + ... + counts[k - 1], for k from 0 to count. The two may be the same array.
// Sums are formed in 64 bits: `total`, on the device or null, gets that of all counts even if the offsets are too
// narrow.
lc_status lc_scan(const lc_queue *queue, int64_t count, lc_indices counts, int64_t start, lc_indices offsets,
                  int64_t *total, void *workspace);

LC_END_C
