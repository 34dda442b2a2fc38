// The thread's failure record, and the names of the number types.
#include "device/base.h"

#include "device/failure.h"

#include <stdio.h>

static _Thread_local lc_failure latest;

lc_failure *lc_record_failure(int status, const char *format, va_list values) {
    latest = (lc_failure){.status = status};
    vsnprintf(latest.cause, sizeof latest.cause, format, values);
    return &latest;
}

const lc_failure *lc_latest_failure(void) { return &latest; }

lc_status lc_fail(lc_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    lc_record_failure((int)status, format, values);
    va_end(values);
    return status;
}

const char *lc_type_name(lc_type type) {
    static const char *const names[] = {"i8",  "u8",   "u16", "i32", "u32", "i64",
                                        "f16", "bf16", "f32", "f64", "c32", "c64"};
    return names[type];
}
