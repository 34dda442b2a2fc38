#pragma once

#include "core/views.hpp"

namespace lc {

// As scalar::get, for a scalar of type T, or of X if that has 16 bits. Few calls take those, so `get` leaves them out.
template <class X, class T> LC_FN T value_or_half(const scalar<T> &number) {
    if (!number.device) return number.value;
    return is_half<X> && number.type != LC_F32 ? convert<T>(load_uniform(static_cast<const X *>(number.device)))
                                               : load_uniform(static_cast<const T *>(number.device));
}

} // namespace lc
