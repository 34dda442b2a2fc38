#include "device/base.h"

#include <stdarg.h>
#include <stdio.h>

static _Thread_local char cause[256];

lc_status lc_fail(lc_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return status;
}

const char *lc_failure_cause(void) { return cause; }

const char *lc_type_name(lc_type type) {
    static const char *const names[] = {"i8",  "u8",   "u16", "i32", "u32", "i64",
                                        "f16", "bf16", "f32", "f64", "c32", "c64"};
    return names[type];
}
