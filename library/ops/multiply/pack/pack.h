// Packing, as dense BLAS libraries call it: copies a column-major matrix into an order in which the elements of a row
// are neighbours. SpMM and SDDMM read whole rows of their dense operands at scattered places.
#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

LC_BEGIN_C

// What one vector load reads.
enum { LC_PACK_BYTES = 16 };

// The columns go in panels of `width`, one panel after another, each row-major; and each of the `count` members of the
// batch follows the one before. The last panel is filled with zeros. A row of a panel is a multiple of LC_PACK_BYTES,
// and `to` is aligned to them.
lc_status lc_pack(const lc_queue *queue, lc_dense_batch from, int64_t count, int64_t width, void *to);

LC_END_C
