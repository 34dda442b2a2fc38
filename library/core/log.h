// Writing to the logs of ROCSPARSE_LAYER. The trace line is written by LC_ENTER (call.h).
#pragma once

#include "core/handle.h"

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

// Writes a line as it is. Whether its layer is on is for the caller to test.
void lc_log_line(rocsparse_layer_mode layer, const char *line);

// The same for a printf-style line, after the start that the layer's lines have.
void lc_log(rocsparse_layer_mode layer, const char *format, ...) __attribute__((cold, format(printf, 2, 3)));

// The same for the debug layer, as lc_queue has it.
void lc_log_for_queue(const char *format, ...) __attribute__((cold, format(printf, 1, 2)));

#define LC_LOG(handle, layer, ...)                                                                                     \
    do {                                                                                                               \
        if ((handle)->layers & (layer)) lc_log(layer, __VA_ARGS__);                                                    \
    } while (0)
