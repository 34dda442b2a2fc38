// The start of an exported rocSPARSE function: its signature for messages, its device, its trace line and its
// profiler range.
#pragma once

#include "core/handle.h"
#include "core/log.h"
#include "core/signature.h"

#include <stdatomic.h>

// The first line of every exported function that takes a handle. Name all its parameters in order, as the public
// header does:
//
//     #define AXPYI(name, T, type)
//         rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T *alpha, ...) {
//             LC_ENTER(handle, nnz, alpha, ...);
//             return axpyi(type, handle, nnz, alpha, ...);
//         }
//
// The handle may be null, and no other pointer is followed. An exported function does not call another one.
#define LC_ENTER(...) LC_ENTER_WITH(LC_FIRST(__VA_ARGS__, ), #__VA_ARGS__, __VA_ARGS__)

// The same, for a function that takes no handle.
#define LC_ENTER_NO_HANDLE(...) LC_ENTER_WITH(NULL, #__VA_ARGS__, __VA_ARGS__)

// The rest serves the macros above.

// Set for good once any layer or switch has been on, so that until then a call tests one flag.
extern atomic_bool lc_observed;

// Logs the trace line, applies the switches and says whether it opened a range. Each letter of `kinds` gives the
// type of one further argument.
bool lc_observe(rocsparse_handle handle, const char *kinds, ...) __attribute__((cold));

static inline void lc_leave(const bool *in_range) {
    if (*in_range) lc_range_pop();
}

#define LC_ENTER_WITH(handle, names, ...)                                                                              \
    static const lc_signature lc_entered = {__func__, names};                                                          \
    static const char lc_kinds[] = {LC_FOR_EACH(LC_KIND, __VA_ARGS__), 0};                                             \
    lacuna_internal_call.rocsparse = &lc_entered;                                                                      \
    LC_ON_DEVICE(lc_visit_of(handle));                                                                                 \
    __attribute__((cleanup(lc_leave), unused)) const bool lc_in_range =                                                \
        atomic_load_explicit(&lc_observed, memory_order_relaxed) && lc_observe(handle, lc_kinds, __VA_ARGS__)

#define LC_FIRST(first, ...) first

// An enumeration matches int or unsigned. The chars that pad the list end the string of kinds.
// clang-format off
#define LC_KIND(a) _Generic((a), int: 'i', unsigned: 'i', long: 'l', long long: 'l', unsigned long: 'u', char: 0, \
    float: 'd', double: 'd', rocsparse_float_complex: 'c', rocsparse_double_complex: 'z', default: 'p')
// clang-format on
