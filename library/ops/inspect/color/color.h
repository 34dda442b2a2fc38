#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Colours the graph of a square, symmetric pattern, from 0 to *count - 1. Once `fraction` of the rows have a colour,
// each of the others gets a new one. Unless its data is null, `order` gets the zero-based rows, stably sorted by
// colour. Both arrays have a.col's type. It waits and allocates.
lc_status lc_color(const lc_queue *queue, lc_csr a, double fraction, lc_indices colors, lc_indices order,
                   int64_t *count);

LC_END_C
