#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// The number of terms in A * B: the sum, over the entries A(i, k), of the length of B's row k. It waits for the queue.
lc_status lc_spgemm_count_products(const lc_queue *queue, lc_csr a, lc_csr b, int64_t *count);

LC_END_C
