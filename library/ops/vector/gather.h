// Moves values between a sparse vector x and a dense one y of the same type, bit for bit.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

typedef enum {
    LC_GATHER,          // x.val[k] = y[x.ind[k] - base]
    LC_GATHER_AND_ZERO, // The same, and then y[x.ind[k] - base] = 0
    LC_SCATTER,         // y[x.ind[k] - base] = x.val[k]
} lc_move;

lc_status lc_move_values(const lc_queue *queue, lc_move move, lc_spvec x, void *y);

LC_END_C
