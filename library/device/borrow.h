// Device memory for the length of one call that may be captured.
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

// Null if there is none, and the call must then do without. It does not wait. In a capture the graph itself allocates
// the memory at each launch, where the runtime has nodes for that.
void *lc_borrow(const lc_queue *queue, size_t bytes);
// In the queue's order. Null is allowed.
void lc_give_back(const lc_queue *queue, void *memory);

LC_END_C
