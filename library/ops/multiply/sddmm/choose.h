// The policy of SDDMM. It looks only at sizes, strides and addresses.
#pragma once

#include "ops/multiply/sddmm/sddmm.h"

LC_BEGIN_C

// The first three are forms of the one kernel in dots.hip.
typedef enum {
    LC_SDDMM_ELEMENT_LOADS, // For any strides and sizes.
    LC_SDDMM_VECTOR_LOADS,
    LC_SDDMM_SPLIT_DOTS,     // Vector loads, with several teams on each dot product.
    LC_SDDMM_CORE_BLOCKS,    // For BSR, on the matrix cores.
    LC_SDDMM_BLOCK_ELEMENTS, // For any other BSR.
} lc_sddmm_method;

// For the debug log.
const char *lc_sddmm_method_name(lc_sddmm_method method);

// Whether X or Y should get a row-major copy, for a C with so many entries.
bool lc_sddmm_copy_pays(lc_dnmat operand, int64_t nnz);

// For the operands as the kernel will read them, and so after any copies.
lc_sddmm_method lc_sddmm_choose(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product);

LC_END_C
