// What the tests of an ILP64 build see in place of hipSPARSE's header. See wide_hipsparse.cmake.
#pragma once
#pragma GCC system_header

#include <gtest/gtest.h>
#include <type_traits>

#include "../widen_int.h"
#include_next <hipsparse/hipsparse.h>
#undef int

// A test that hands hipSPARSE a pointer to a plain int ends there, as skipped.
template <class Function, class... Arguments>
hipsparseStatus_t call_or_skip(Function function, Arguments &&...arguments) {
    if constexpr (std::is_invocable_v<Function, Arguments...>) {
        return function(std::forward<Arguments>(arguments)...);
    } else {
        [] { GTEST_SKIP() << "needs the hipSPARSE of a 32-bit build"; }();
        throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
    }
}

#include <guarded_calls.h>
