// CSR to a dense matrix. choose.c picks the method, and docs/internals/conversions.md gives an overview.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Writes every element of `dense`, which has a's shape and type and either order, and none of its padding.
// a.nnz need not be set, and null columns mean no entries. Duplicates are added. It can be captured.
lc_status lc_csr2dense(const lc_queue *queue, lc_csr a, lc_dnmat dense);

LC_END_C
