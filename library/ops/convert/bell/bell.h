// Writes Blocked ELL in either layout, which the strides of its view describe. Its sizes are whole blocks, and unused
// slots get the block column `padding`.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Copies a matrix to one of the same sizes, types and base. Null values are left out. It can be captured.
lc_status lc_copy_bell(const lc_queue *queue, lc_bell from, lc_bell to, int padding);

// The workspace of the two functions below.
size_t lc_dense2bell_bytes(lc_dnmat a);

// The most blocks with a nonzero that any block row of `a` has. It waits.
lc_status lc_dense2bell_slots(const lc_queue *queue, lc_dnmat a, int64_t side, void *workspace, int64_t *slots);

// Stores those blocks from left to right, as far as the slots go. Of b's values it writes the first `rows` rows, with
// zeros outside `a`. It can be captured.
lc_status lc_dense2bell(const lc_queue *queue, lc_dnmat a, lc_bell b, int64_t rows, int padding, void *workspace);

LC_END_C
