// The thread's last error, and the error objects that hold a copy of it.
#include "core/call.h"
#include "core/check.h"
#include "core/switches.h"

#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse-auxiliary.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_BYTES = 512, CLAUSE_BYTES = 400 };

struct _rocsparse_error {
    char message[MESSAGE_BYTES];
};

_Thread_local const char *lc_function = "rocsparse";
static _Thread_local struct _rocsparse_error last_error;

static void record(const char *clause, bool print) {
    snprintf(last_error.message, MESSAGE_BYTES, "%.100s: %.400s.", lc_function, clause);
    if (lc_latest_layers() & rocsparse_layer_mode_log_debug) lc_log(rocsparse_layer_mode_log_debug, "%s.", clause);
    if (print) fprintf(stderr, "%s\n", last_error.message);
}

void lc_set_error(const char *format, ...) {
    char clause[CLAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    record(clause, lc_is_on(LC_DEBUG) && lc_is_on(LC_DEBUG_VERBOSE));
}

void lc_bad_argument(int position, const char *name, const char *format, ...) {
    char clause[CLAUSE_BYTES];
    const size_t length = (size_t)snprintf(clause, sizeof clause, "argument %d (%.100s) ", position, name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause + length, sizeof clause - length, format, arguments);
    va_end(arguments);
    record(clause, lc_is_on(LC_DEBUG_ARGUMENTS) && lc_is_on(LC_DEBUG_ARGUMENTS_VERBOSE));
}

void lc_null_argument(int position, const char *name) { lc_bad_argument(position, name, "is null"); }

void lc_null_among(int first_position, const char *names, int which) {
    for (int k = 0; k < which; k++) {
        names += strcspn(names, ",");
        names += strspn(names, ", ");
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(names, ","), names);
    lc_null_argument(first_position + which, name);
}

void lc_small_argument(int position, const char *name, int64_t value, int64_t least) {
    lc_bad_argument(position, name, "is %lld, but must be at least %lld", (long long)value, (long long)least);
}

void lc_unknown_argument(int position, const char *name, int value) {
    lc_bad_argument(position, name, "is %d, which is not a value of its enumeration", value);
}

const char *lacuna_last_error(void) { return last_error.message; }

void lacuna_set_last_error(const char *sentence) {
    struct _rocsparse_error copy; // The sentence may be a part of the last error itself.
    snprintf(copy.message, MESSAGE_BYTES, "%s", sentence ? sentence : "");
    last_error = copy;
}

rocsparse_status lc_with_error(rocsparse_status status, rocsparse_error *error) {
    if (status == rocsparse_status_success || !error) return status;
    void *memory = NULL;
    *error = lc_host_alloc(sizeof **error, &memory) == LC_OK ? memory : NULL;
    if (*error) **error = last_error;
    return status;
}

const char *rocsparse_error_get_message(rocsparse_error error) { return error ? error->message : ""; }

rocsparse_status rocsparse_destroy_error(rocsparse_error error) {
    LC_ENTER_NO_HANDLE(error);
    free(error);
    return rocsparse_status_success;
}
