// The start of an exported call: its name for messages, its log lines and its profiler range.
#pragma once

#include "core/handle.h"

#include <stdatomic.h>

// The first line of every exported function that takes a handle. Name all its parameters, up to 32, in order:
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

// Writes "rocsparse-bench " and the printf-style flags that repeat the call. Use it once the arguments are checked:
//
//     LC_LOG_BENCH(handle, "-f csrmv -r %c --transposeA %c -m %lld%s", lc_precision_letter(type),
//                  lc_operation_letter(trans), (long long)m, lc_scalar_flags("alpha", alpha).text);
//
// Neither of these two evaluates its arguments unless its layer is on.
#define LC_LOG_BENCH(handle, ...) LC_LOG(handle, rocsparse_layer_mode_log_bench, __VA_ARGS__)

// Writes the function's name and a printf-style remark, such as the algorithm chosen.
#define LC_LOG_DEBUG(handle, ...) LC_LOG(handle, rocsparse_layer_mode_log_debug, __VA_ARGS__)

// 's', 'd', 'c' or 'z'. Types without a letter give 's'.
char lc_precision_letter(lc_type type);
// 'N', 'T' or 'C'.
char lc_operation_letter(rocsparse_operation operation);
// The value of --indextype: 's' for 32-bit offsets and indices, 'd' for 64-bit ones, 'm' for a mix.
char lc_index_letter(lc_type offsets, lc_type indices);

typedef struct {
    char text[96];
} lc_flags;

// " --NAME real", then " --NAMEi imag" unless that is zero. Empty for a device scalar, which only a wait could read.
lc_flags lc_scalar_flags(const char *name, lc_scalar scalar);

// The rest serves the macros above.

// The exported function that this thread entered last.
extern _Thread_local const char *lc_function;

// Set for good once any layer or switch has been on, so that until then a call tests one flag.
extern atomic_bool lc_observed;

// Logs the trace line, applies the switches and says whether it opened a range. Each letter of `kinds` gives the
// type of one further argument.
bool lc_observe(rocsparse_handle handle, const char *names, const char *kinds, ...) __attribute__((cold));

void lc_log(rocsparse_layer_mode layer, const char *format, ...) __attribute__((cold, format(printf, 2, 3)));

static inline void lc_leave(const bool *in_range) {
    if (*in_range) lc_range_pop();
}

#define LC_ENTER_WITH(handle, names, ...)                                                                              \
    static const char lc_kinds[] = {LC_KINDS(__VA_ARGS__), 0};                                                         \
    lc_function = __func__;                                                                                            \
    __attribute__((cleanup(lc_leave), unused)) const bool lc_in_range =                                                \
        atomic_load_explicit(&lc_observed, memory_order_relaxed) && lc_observe(handle, names, lc_kinds, __VA_ARGS__)

#define LC_LOG(handle, layer, ...)                                                                                     \
    do {                                                                                                               \
        if ((handle)->layers & (layer)) lc_log(layer, __VA_ARGS__);                                                    \
    } while (0)

#define LC_FIRST(first, ...) first

// An enumeration matches int or unsigned. No parameter is a char, so chars pad the list, and end the string of kinds.
// clang-format off
#define LC_KIND(a) _Generic((a), int: 'i', unsigned: 'i', long: 'l', long long: 'l', unsigned long: 'u', char: 0, \
    float: 'd', double: 'd', rocsparse_float_complex: 'c', rocsparse_double_complex: 'z', default: 'p')
// clang-format on

#define LC_PADDING (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0
#define LC_KINDS(...) LC_KINDS_32(__VA_ARGS__, LC_PADDING, LC_PADDING, LC_PADDING, LC_PADDING)
#define LC_KINDS_32(...) LC_KINDS_16(__VA_ARGS__), LC_KINDS_16(LC_AFTER_8(LC_AFTER_8(__VA_ARGS__)))
#define LC_KINDS_16(...) LC_KINDS_8(__VA_ARGS__), LC_KINDS_8(LC_AFTER_8(__VA_ARGS__))
#define LC_KINDS_8(...) LC_KINDS_OF(__VA_ARGS__)
#define LC_KINDS_OF(a, b, c, d, e, f, g, h, ...)                                                                       \
    LC_KIND(a), LC_KIND(b), LC_KIND(c), LC_KIND(d), LC_KIND(e), LC_KIND(f), LC_KIND(g), LC_KIND(h)
#define LC_AFTER_8(...) LC_REST_OF(__VA_ARGS__)
#define LC_REST_OF(a, b, c, d, e, f, g, h, ...) __VA_ARGS__
