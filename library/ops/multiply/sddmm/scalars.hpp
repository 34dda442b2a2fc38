#pragma once

#include "core/views.hpp"

namespace lc {

// As scalar::get, for the types that lc_sddmm allows.
template <class X, class T> LC_FN T sddmm_scalar(const scalar<T> &number) {
    if (!number.device) return number.value;
    return is_half<X> && number.type == LC_F16 ? convert<T>(load_uniform(static_cast<const f16 *>(number.device)))
                                               : load_uniform(static_cast<const T *>(number.device));
}

} // namespace lc
