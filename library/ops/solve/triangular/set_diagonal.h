#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

LC_BEGIN_C

// A(i, i) = diagonal[i] wherever that entry is stored. The entries may be in any order. It can be captured.
lc_status lc_set_diagonal(const lc_queue *queue, lc_sparse_batch a, const void *diagonal);

LC_END_C
