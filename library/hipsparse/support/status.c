// Failures as a caller of hipSPARSE sees them: its statuses, and its function's name in the last error.
#include "hipsparse/support/translate.h"

#include <lacuna/lacuna.h>

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_BYTES = 512 };

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

// A static helper leaves the naming to the exported function that called it. A zero pivot is an answer, not a failure.
void lc_hip_name_failure(const char *function) {
    const char *cause = lacuna_last_error();
    if (!starts_with(function, "hipsparse") || starts_with(cause, function)) return;
    char message[MESSAGE_BYTES];
    snprintf(message, sizeof message, "%s%s%s", function, starts_with(cause, "rocsparse") ? ", through " : ": ", cause);
    lacuna_set_last_error(message);
}

static hipsparseStatus_t translated(rocsparse_status status) {
    switch (status) {
    case rocsparse_status_success: return HIPSPARSE_STATUS_SUCCESS;
    case rocsparse_status_invalid_handle:
    case rocsparse_status_invalid_pointer:
    case rocsparse_status_invalid_size:
    case rocsparse_status_invalid_value: return HIPSPARSE_STATUS_INVALID_VALUE;
    case rocsparse_status_not_implemented: return HIPSPARSE_STATUS_NOT_SUPPORTED;
    case rocsparse_status_memory_error: return HIPSPARSE_STATUS_ALLOC_FAILED;
    case rocsparse_status_arch_mismatch: return HIPSPARSE_STATUS_ARCH_MISMATCH;
    case rocsparse_status_zero_pivot: return HIPSPARSE_STATUS_ZERO_PIVOT;
    case rocsparse_status_not_initialized: return HIPSPARSE_STATUS_NOT_INITIALIZED;
    default: return HIPSPARSE_STATUS_INTERNAL_ERROR;
    }
}

hipsparseStatus_t lc_hip_translated(const char *function, rocsparse_status status) {
    return lc_hip_named(function, translated(status));
}

void lc_hip_bad_argument(const char *function, int position, const char *name, const char *format, ...) {
    char message[MESSAGE_BYTES];
    const size_t length = (size_t)snprintf(message, sizeof message, "argument %d (%.100s) ", position, name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + length, sizeof message - length - 1, format, arguments);
    va_end(arguments);
    memcpy(message + strlen(message), ".", 2);
    lacuna_set_last_error(message);
    lc_hip_name_failure(function);
}

hipsparseStatus_t lc_hip_narrow_size(size_t bytes, int *size) {
    if (bytes <= INT_MAX) {
        *size = (int)bytes;
        return HIPSPARSE_STATUS_SUCCESS;
    }
    lacuna_set_last_error("the size of the buffer does not fit in an int.");
    return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
}
