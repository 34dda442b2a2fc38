// Scales a dense operand in place. A factor of zero stores zeros without reading, and padding is left alone.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Takes i32 and the floating-point types; the 16-bit ones are scaled in f32.
// Queues one kernel, unless there are no elements or the factor is known to be 1.
lc_status lc_scale(const lc_queue *queue, lc_scalar factor, lc_dnmat a);

static inline lc_status lc_scale_vector(const lc_queue *queue, lc_scalar factor, lc_dnvec y) {
    const lc_dnmat column = {y.size, 1, 1, y.size, y.val, y.type};
    return lc_scale(queue, factor, column);
}

// y = alpha * x + beta * y, for the floating-point types. With a 16-bit y, x is of f32, and the scalars are of either
// type. A zero factor drops its term.
lc_status lc_scale_and_add(const lc_queue *queue, lc_scalar alpha, const void *x, lc_scalar beta, lc_dnvec y);

// Stores zeros of any type.
lc_status lc_set_zero(const lc_queue *queue, lc_dnmat a);

LC_END_C
