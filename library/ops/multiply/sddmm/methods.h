// The launchers of SDDMM's kernels. They form the product from the operands as they are. C has entries.
#pragma once

#include "ops/multiply/sddmm/choose.h"

LC_BEGIN_C

lc_status lc_sddmm_dots(const lc_queue *queue, lc_sddmm_method method, lc_sparse_batch c, const lc_sddmm *product);
lc_status lc_sddmm_core_blocks(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product);
lc_status lc_sddmm_block_elements(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product);

LC_END_C
