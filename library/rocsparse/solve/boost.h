// The boost of the factorisations, in the ROCm release that the build stands in for.
#pragma once

#include "ops/solve/incomplete/incomplete.h"

// Before ROCm 10.0 a boosted pivot becomes the boost's value. From then on it keeps its sign.
static inline lc_boost lc_boost_from(lc_scalar tolerance, lc_scalar value) {
    return (lc_boost){.is_on = true, .keeps_sign = LC_ROCM_RELEASE >= 1000, tolerance, value};
}
