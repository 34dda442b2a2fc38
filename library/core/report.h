// The thread's latest reported failure, in parts.
#pragma once

#include "core/signature.h"

#include <rocsparse/rocsparse-types.h>

enum { LC_SENTENCE_BYTES = 512 };

// Before any failure the status is success, and the texts are empty.
typedef struct {
    rocsparse_status status;
    const char *function;
    lc_argument argument; // Position -1 and no name, unless one of the caller's arguments was at fault.
    char sentence[LC_SENTENCE_BYTES];
} lc_report;

const lc_report *lc_latest_report(void);
