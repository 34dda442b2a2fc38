// Tolerances and histories: host arrays of float or double, as the precision of a value type says.
#pragma once

#include "device/base.h"

static inline bool lc_is_single(lc_type type) { return type == LC_F32 || type == LC_C32; }

static inline double lc_real_at(lc_type type, const void *reals, int64_t k) {
    return lc_is_single(type) ? ((const float *)reals)[k] : ((const double *)reals)[k];
}

static inline void lc_set_real(lc_type type, void *reals, int64_t k, double value) {
    if (lc_is_single(type))
        ((float *)reals)[k] = (float)value;
    else
        ((double *)reals)[k] = value;
}
