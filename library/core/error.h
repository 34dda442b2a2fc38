// How a failure reaches the caller. Each of these completes the thread's failure record (device/failure.h) and reports
// it: its sentence becomes the last error, and is logged and printed as the switches say. Checks use them through
// check.h. Those named lacuna_internal_ are exported, for libhipsparse.
#pragma once

#include "device/base.h"

#include <rocsparse/rocsparse-export.h>
#include <rocsparse/rocsparse-types.h>

// Refuses the argument of that name, and returns `status`. The printf-style cause is a predicate without a full stop,
// such as "is a batch". With a null name no one argument is at fault, and the cause is a whole clause.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_refuse(rocsparse_status status, const char *name, const char *format,
                                                         ...) __attribute__((cold, format(printf, 3, 4)));

// Refuses item k of a list of names, which is null.
ROCSPARSE_EXPORT void lacuna_internal_refuse_null(rocsparse_status status, const char *names, int32_t k)
    __attribute__((cold));

// Refuses an enumerator as an invalid value. The sentence quotes it as the caller numbers it, and goes on with the
// printf-style cause, such as "which is not an algorithm for COO".
ROCSPARSE_EXPORT void lacuna_internal_refuse_enumerator(const char *name, int32_t enumerator, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

// Reports the record as it is.
void lc_report_failure(void) __attribute__((cold));

// An operation's status as the caller sees it. lc_fail only records, since a failure may be overcome on the way out.
static inline rocsparse_status lc_public(lc_status status) {
    if (status != LC_OK) lc_report_failure();
    return (rocsparse_status)status;
}

// Passes `status` through. If it is a failure and `error` is not null, *error becomes a new object that holds the
// thread's last error:
//
//     return lc_with_error(v2_spmv(handle, descr, ...), error);
rocsparse_status lc_with_error(rocsparse_status status, rocsparse_error *error);
