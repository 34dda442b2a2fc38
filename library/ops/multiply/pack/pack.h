// Copies a column-major matrix into an order in which the elements of a row are neighbours.
#pragma once

#include "device/runtime.h"
#include "primitives/batch/batch.h"

LC_BEGIN_C

// The columns go in panels of `width`, one panel after another, each row-major; and each member of the batch follows
// the one before. The last panel is filled with zeros. `width` is a multiple of 16 bytes, and `to` is aligned to them.
lc_status lc_pack(const lc_queue *queue, lc_dense_batch from, int64_t count, int64_t width, void *to);

LC_END_C
