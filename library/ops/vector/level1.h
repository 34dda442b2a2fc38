// Arithmetic between a sparse vector x and a dense one y of the same type. Below, y_k is y[x.ind[k] - base].
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// y_k += alpha * x_k. Takes the floating-point types; the 16-bit ones are added in f32.
lc_status lc_axpyi(const lc_queue *queue, lc_scalar alpha, lc_spvec x, void *y);

// (x_k, y_k) = (c * x_k + s * y_k, c * y_k - s * x_k).
lc_status lc_roti(const lc_queue *queue, lc_scalar c, lc_scalar s, lc_spvec x, void *y);

bool lc_dot_supports(lc_type vectors, lc_type sum);

// Where a sum goes. One on the host is there once the queue has been waited for.
typedef struct {
    void *address;
    lc_type type;
    bool on_host;
} lc_sum;

// The sum of x_k * y_k, with x conjugated on request. It repeats bit for bit.
lc_status lc_dot(const lc_queue *queue, bool conjugate, lc_spvec x, const void *y, lc_sum sum);

LC_END_C
