#pragma once

#include "device/numbers.hpp"

namespace lc {

// 1 / sqrt(x), to a few units in the last place. A GPU has it for the price of one of the two operations.
template <class R> LC_FN R inverse_sqrt(R x) {
#if defined(LACUNA_TARGET_NVIDIA) || defined(LACUNA_TARGET_AMD)
    if constexpr (std::is_same_v<R, float>)
        return rsqrtf(x);
    else
        return rsqrt(x);
#else
    return 1 / std::sqrt(x);
#endif
}

} // namespace lc
