// SpGEMM of matrices with 16-bit values, which are summed in f32 and rounded once.
#pragma once

#include "ops/multiply/spgemm/spgemm.h"

LC_BEGIN_C

// lc_spgemm_fill, where the values of any matrix may also be f16 or bf16 if those of the others are 16-bit or f32.
// The offsets of such a matrix stay within its count of entries.
lc_status lc_spgemm_fill_widened(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values,
                                 void *buffer);

LC_END_C
