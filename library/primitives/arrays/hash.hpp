// The hash behind the fingerprints of patterns.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// An array's hash is the sum of these over its elements, which threads can form in any order. The multipliers are
// those of the generator SplitMix64.
LC_FN uint64_t mix(int64_t place, int64_t value) {
    const uint64_t bits = (uint64_t(place) * 0x9E3779B97F4A7C15 + uint64_t(value)) * 0xBF58476D1CE4E5B9;
    return (bits ^ bits >> 31) * 0x94D049BB133111EB;
}

} // namespace lc
