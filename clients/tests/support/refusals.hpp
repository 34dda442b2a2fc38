// Tests every argument check of a call in one line: the status, and the position that the last error names.
#pragma once

#include "fixture.hpp"

#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

// Makes the value invalid for its kind, and gives the status that rocSPARSE owes for it.
template <class T> rocsparse_status spoil_argument(T &value) {
    if constexpr (std::is_pointer_v<T>) {
        value = nullptr;
        return std::is_same_v<T, rocsparse_handle> ? rocsparse_status_invalid_handle : rocsparse_status_invalid_pointer;
    } else {
        value = T(std::is_enum_v<T> ? 99 : -1);
        return std::is_enum_v<T> ? rocsparse_status_invalid_value : rocsparse_status_invalid_size;
    }
}

template <size_t spared, size_t position = 0, class Status, class... Parameters>
void spoil_from(Status (*function)(Parameters...), const std::tuple<Parameters...> &good) {
    if constexpr (position == spared) {
        spoil_from<spared, position + 1>(function, good);
    } else if constexpr (position < sizeof...(Parameters)) {
        auto arguments = good;
        const rocsparse_status owed = spoil_argument(std::get<position>(arguments));
        lacuna_set_last_error(nullptr);
        const Status status = std::apply(function, arguments);
        if constexpr (std::is_same_v<Status, rocsparse_status>)
            EXPECT_TRUE(is_refused(status, owed, (": argument " + std::to_string(position) + " (").c_str()));
        else
            EXPECT_TRUE(is_refused(status, HIPSPARSE_STATUS_INVALID_VALUE, "hipsparse")) << "argument " << position;
        spoil_from<spared, position + 1>(function, good);
    }
}

// Expects a refusal with each argument spoilt in turn, but for one that is `spared`, and then success with none spoilt.
template <size_t spared = SIZE_MAX, class Status, class... Parameters>
void expect_only_good_call_accepted(Status (*function)(Parameters...), std::common_type_t<Parameters>... good) {
    spoil_from<spared>(function, std::tuple<Parameters...>(good...));
    EXPECT_EQ(function(good...), Status{}) << lacuna_last_error();
}

#define EXPECT_CHECKS_ARGUMENTS(function, ...)                                                                         \
    do {                                                                                                               \
        SCOPED_TRACE(#function);                                                                                       \
        expect_only_good_call_accepted(function, __VA_ARGS__);                                                         \
    } while (0)
