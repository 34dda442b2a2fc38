// The sentence that tells of a failure: the thread's last error, and the error objects that hold a copy of it.
#include "core/error.h"

#include "core/call.h"
#include "core/report.h"
#include "core/switches.h"
#include "device/failure.h"

#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse-auxiliary.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct _rocsparse_error {
    char message[LC_SENTENCE_BYTES];
};

static _Thread_local struct _rocsparse_error last_error; // Unlike the report, a program may overwrite it.
static _Thread_local lc_report report = {.function = "", .argument.position = -1};

// What stands between the function's name and the cause.
typedef struct {
    char text[160];
} subject;

static subject subject_of(const lc_failure *failure, lc_argument argument) {
    if (!failure->argument[0]) return (subject){""};
    if (argument.position < 0) return (subject){"an operand made from the arguments "};
    subject made;
    if (failure->has_enumerator) {
        const lc_thread_call *call = &lacuna_internal_call;
        const int as_given = call->hipsparse ? call->enumerators[argument.position] : failure->enumerator;
        snprintf(made.text, sizeof made.text, "argument %d (%s) is %d, ", argument.position, argument.name.text,
                 as_given);
    } else {
        snprintf(made.text, sizeof made.text, "argument %d (%s) ", argument.position, argument.name.text);
    }
    return made;
}

static bool is_printed(const lc_failure *failure) {
    if (failure->argument[0]) return lc_is_on(LC_DEBUG_ARGUMENTS) && lc_is_on(LC_DEBUG_ARGUMENTS_VERBOSE);
    return lc_is_on(LC_DEBUG) && lc_is_on(LC_DEBUG_VERBOSE);
}

void lc_report_failure(void) {
    const lc_failure *failure = lc_latest_failure();
    const lc_argument none = {.position = -1};
    const lc_argument argument = failure->argument[0] ? lc_callers_argument(failure->argument) : none;
    report.status = (rocsparse_status)failure->status;
    report.function = lc_called_function();
    report.argument = argument.position < 0 ? none : argument;
    snprintf(report.sentence, LC_SENTENCE_BYTES, "%.80s: %.100s%.320s.", report.function,
             subject_of(failure, argument).text, failure->cause);
    memcpy(last_error.message, report.sentence, LC_SENTENCE_BYTES);
    if (lc_latest_layers() & rocsparse_layer_mode_log_debug)
        lc_log_line(rocsparse_layer_mode_log_debug, last_error.message);
    if (is_printed(failure)) fprintf(stderr, "%s\n", last_error.message);
}

rocsparse_status lacuna_internal_refuse(rocsparse_status status, const char *name, const char *format, ...) {
    va_list values;
    va_start(values, format);
    lc_failure *failure = lc_record_failure((int)status, format, values);
    va_end(values);
    if (name) snprintf(failure->argument, sizeof failure->argument, "%s", name);
    lc_report_failure();
    return (rocsparse_status)failure->status;
}

void lacuna_internal_refuse_null(rocsparse_status status, const char *names, int32_t k) {
    (void)lacuna_internal_refuse(status, lc_list_item(names, k).text, "is null");
}

void lacuna_internal_refuse_enumerator(const char *name, int32_t enumerator, const char *format, ...) {
    va_list values;
    va_start(values, format);
    lc_failure *failure = lc_record_failure(rocsparse_status_invalid_value, format, values);
    va_end(values);
    snprintf(failure->argument, sizeof failure->argument, "%s", name);
    failure->has_enumerator = true;
    failure->enumerator = enumerator;
    lc_report_failure();
}

const lc_report *lc_latest_report(void) { return &report; }

const char *lacuna_last_error(void) { return last_error.message; }

void lacuna_set_last_error(const char *sentence) {
    struct _rocsparse_error copy; // The sentence may be a part of the last error itself.
    snprintf(copy.message, LC_SENTENCE_BYTES, "%s", sentence ? sentence : "");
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
