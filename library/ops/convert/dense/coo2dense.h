// COO to a dense matrix. choose.c picks the method, and docs/internals/conversions.md gives an overview.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Writes every element of `dense`, which has a's shape and type and either order, and none of its padding.
// The entries may come in any order, but sorted ones are faster. Duplicates are added.
lc_status lc_coo2dense(const lc_queue *queue, lc_coo a, lc_dnmat dense);

LC_END_C
