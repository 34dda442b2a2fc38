// Turns run-time types into template arguments. Each function calls use(T{}) for the type that it is given.
#pragma once

#include "device/numbers.hpp"

namespace lc {

template <class T> LC_HOST_FN constexpr lc_type type_of() {
    if (std::is_same_v<T, int8_t>) return LC_I8;
    if (std::is_same_v<T, uint8_t>) return LC_U8;
    if (std::is_same_v<T, uint16_t>) return LC_U16;
    if (std::is_same_v<T, int32_t>) return LC_I32;
    if (std::is_same_v<T, uint32_t>) return LC_U32;
    if (std::is_same_v<T, int64_t>) return LC_I64;
    if (std::is_same_v<T, f16>) return LC_F16;
    if (std::is_same_v<T, bf16>) return LC_BF16;
    if (std::is_same_v<T, float>) return LC_F32;
    if (std::is_same_v<T, double>) return LC_F64;
    return std::is_same_v<T, c32> ? LC_C32 : LC_C64;
}

template <class T, class... Others, class Use> lc_status with_type(lc_type type, Use use) {
    if (type == type_of<T>()) return use(T{});
    if constexpr (sizeof...(Others) > 0)
        return with_type<Others...>(type, use);
    else
        return lc_fail(LC_UNSUPPORTED, "the type %s is not supported here", lc_type_name(type));
}

template <class Use> lc_status with_value_type(lc_type type, Use use) {
    return with_type<double, float, c64, c32>(type, use);
}

template <class Use> lc_status with_index_type(lc_type type, Use use) { return with_type<int32_t, int64_t>(type, use); }

// Calls use(value, index).
template <class Use> lc_status with_types(lc_type value_type, lc_type index_type, Use use) {
    return with_value_type(value_type, [&](auto value) {
        return with_index_type(index_type, [&](auto index) { return use(value, index); });
    });
}

// For kernels that only move values: one type for each size and alignment, which keeps every bit.
template <class Use> lc_status with_element(lc_type type, Use use) {
    if (lc_is_complex(type)) return with_type<c32, c64>(type, use);
    switch (lc_size_of(type)) {
    case 1: return use(uint8_t{});
    case 2: return use(uint16_t{});
    case 4: return use(uint32_t{});
    default: return use(uint64_t{});
    }
}

// Calls use(std::integral_constant<int, N>) for the first N that is at least `wanted`, or else for the last.
template <int N, int... Larger, class Use> lc_status with_size(int64_t wanted, Use use) {
    if constexpr (sizeof...(Larger) > 0) {
        if (wanted > N) return with_size<Larger...>(wanted, use);
    }
    return use(std::integral_constant<int, N>{});
}

} // namespace lc
