// A COO SpMV analysis is the matrix's row offsets. With them it is a CSR matrix, whose product reads no row indices.
#pragma once

#include "core/descriptors.h"

// Leaves no analysis where it would hold too much, or where there is no memory for it. `a` is sorted by row.
lc_status lc_store_coomv_analysis(const lc_queue *queue, const lc_plans *plans, lc_coo a);

// Gives `a` as CSR, if it has been analysed.
bool lc_find_coomv_analysis(const lc_plans *plans, lc_coo a, lc_csr *compressed);
