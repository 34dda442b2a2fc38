// T = the transpose of A, both in CSR. This is also the conversion between CSR and CSC.
// choose.c picks the method, and docs/internals/transpose-and-sorts.md gives an overview.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// The size of the workspace. It depends on a's sizes alone, and is at most 16 bytes for each of up to 2^32 entries, and
// 4% more for counts.
size_t lc_transpose_bytes(lc_csr a);

// Writes t.ptr and t.col of the transpose, in t's own widths and base, and t.val unless that is null. Unless its data
// is null, source[k] gets the zero-based position in `a` of t's entry k. The rows of t come out sorted, whether or not
// a's are, and duplicates keep their order. It can be captured.
lc_status lc_transpose(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace);

LC_END_C
