// The product of a dense matrix and a sparse vector.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// y = alpha * A * x + beta * y, with A conjugated on request. All have one value type. It repeats bit for bit.
lc_status lc_gemvi(const lc_queue *queue, lc_scalar alpha, lc_dnmat a, bool conjugate, lc_spvec x, lc_scalar beta,
                   void *y);

LC_END_C
