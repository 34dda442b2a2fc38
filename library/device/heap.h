// The library's device memory, as the rest of library/device takes it. runtime.h has the calls that free and keep it.
#pragma once

#include "device/backend.h"

enum { LC_MOST_DEVICES = 64 }; // That the library can hold memory on.

// Whether lc_bytes_held counts the memory. It leaves out the scratch that stays with a handle.
typedef enum { LC_UNCOUNTED, LC_COUNTED } lc_accounting;

// Usable in the order of the queue, which is not being captured. `bytes` is not zero.
lc_status lc_heap_alloc(const lc_queue *queue, size_t bytes, lc_accounting accounting, void **memory);

// Like lc_heap_alloc, for a queue that is being captured into `graph`, which alone owns the memory. It can be zeroed
// first.
lc_status lc_graph_alloc(const lc_queue *queue, hipGraph_t graph, size_t bytes, bool zeroed, void **memory);
