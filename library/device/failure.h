// The record of the thread's latest failure. Operations fill it through lc_fail, and checks of arguments through
// core/error.h, which also turns it into the sentence that a caller reads.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

typedef struct {
    int status;        // A rocsparse_status.
    char argument[64]; // The name of the argument at fault, or empty.

    // Set if the argument is an enumerator that the sentence quotes. It is kept apart from the cause because hipSPARSE
    // numbers its enumerators differently.
    bool has_enumerator;
    int enumerator;

    char cause[320]; // A clause without a full stop. With an argument, that is its subject.
} lc_failure;

// Replaces the record by one with this status and printf-style cause, and no argument.
lc_failure *lc_record_failure(int status, const char *format, va_list values) __attribute__((format(printf, 2, 0)));

const lc_failure *lc_latest_failure(void);
