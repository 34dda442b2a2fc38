// The three logs of ROCSPARSE_LAYER. A line is written whole and at once, so threads never mix and a crash loses none.
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include "core/call.h"
#include "core/switches.h"

#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    rocsparse_layer_mode layer;
    const char *variable;
    FILE *file; // Null stands for standard error.
    char *path; // Of the file that was last opened.
} log_file;

static log_file logs[] = {{.layer = rocsparse_layer_mode_log_trace, .variable = "ROCSPARSE_LOG_TRACE_PATH"},
                          {.layer = rocsparse_layer_mode_log_bench, .variable = "ROCSPARSE_LOG_BENCH_PATH"},
                          {.layer = rocsparse_layer_mode_log_debug, .variable = "ROCSPARSE_LOG_DEBUG_PATH"}};
enum { LOG_COUNT = sizeof logs / sizeof *logs };
static pthread_mutex_t logs_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_uint latest_layers;

static bool is_in_use(const char *path) {
    for (int k = 0; k < LOG_COUNT; k++)
        if (logs[k].path && strcmp(logs[k].path, path) == 0) return true;
    return false;
}

// A file is emptied when first named, and appended to after that, so handles and layers can share it.
static void reopen(log_file *log) {
    if (log->file) fclose(log->file);
    log->file = NULL;
    const char *path = getenv(log->variable);
    if (!path || !*path) return;
    FILE *emptied = is_in_use(path) ? NULL : fopen(path, "we");
    if (emptied) fclose(emptied);
    log->file = fopen(path, "ae");
    if (!log->file)
        fprintf(stderr, "rocsparse: cannot write %s=%s (%s); logging here instead\n", log->variable, path,
                strerror(errno));
    free(log->path);
    log->path = strdup(path);
}

void lc_open_logs(void) {
    const char *value = getenv("ROCSPARSE_LAYER");
    const unsigned layers = value ? (unsigned)strtoul(value, NULL, 0) : 0;
    if (layers) {
        pthread_mutex_lock(&logs_lock);
        for (int k = 0; k < LOG_COUNT; k++)
            if (layers & logs[k].layer) reopen(&logs[k]);
        pthread_mutex_unlock(&logs_lock);
        lc_observed = true;
    }
    latest_layers = layers;
}

unsigned lc_latest_layers(void) { return latest_layers; }

__attribute__((destructor)) static void close_logs(void) {
    pthread_mutex_lock(&logs_lock);
    for (int k = 0; k < LOG_COUNT; k++) {
        if (logs[k].file) fclose(logs[k].file);
        free(logs[k].path);
        logs[k].file = NULL;
        logs[k].path = NULL;
    }
    pthread_mutex_unlock(&logs_lock);
}

// Appends to the string in `text`, cutting what does not fit. Numbers get a decimal point in any locale.
__attribute__((format(printf, 3, 0))) static void append_list(char *text, size_t capacity, const char *format,
                                                              va_list arguments) {
    const locale_t plain = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0), previous = uselocale(plain);
    const size_t length = strlen(text);
    vsnprintf(text + length, capacity - length, format, arguments);
    uselocale(previous);
    if (plain) freelocale(plain);
}

__attribute__((format(printf, 3, 4))) static void append(char *text, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_list(text, capacity, format, arguments);
    va_end(arguments);
}

enum { LINE_BYTES = 2048 };

void lc_log_line(rocsparse_layer_mode layer, const char *line) {
    pthread_mutex_lock(&logs_lock);
    FILE *file = stderr;
    for (int k = 0; k < LOG_COUNT; k++)
        if (logs[k].layer == layer && logs[k].file) file = logs[k].file;
    fprintf(file, "%s\n", line);
    fflush(file);
    pthread_mutex_unlock(&logs_lock);
}

__attribute__((format(printf, 2, 0))) static void log_list(rocsparse_layer_mode layer, const char *format,
                                                           va_list arguments) {
    char line[LINE_BYTES] = "";
    if (layer == rocsparse_layer_mode_log_bench)
        append(line, sizeof line, "rocsparse-bench ");
    else
        append(line, sizeof line, "%s: ", lacuna_internal_call.rocsparse->function);
    append_list(line, sizeof line, format, arguments);
    lc_log_line(layer, line);
}

void lc_log(rocsparse_layer_mode layer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_list(layer, format, arguments);
    va_end(arguments);
}

void lc_log_for_queue(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_list(rocsparse_layer_mode_log_debug, format, arguments);
    va_end(arguments);
}

// `kind` is a letter of LC_KIND.
static void append_value(char *line, char kind, va_list *values) {
    switch (kind) {
    case 'i': append(line, LINE_BYTES, "%d", va_arg(*values, int)); break;
    case 'l': append(line, LINE_BYTES, "%ld", va_arg(*values, long)); break;
    case 'u': append(line, LINE_BYTES, "%lu", va_arg(*values, unsigned long)); break;
    case 'd': append(line, LINE_BYTES, "%g", va_arg(*values, double)); break;
    case 'c': {
        const rocsparse_float_complex z = va_arg(*values, rocsparse_float_complex);
        append(line, LINE_BYTES, "%g%+gi", (double)z.x, (double)z.y);
        break;
    }
    case 'z': {
        const rocsparse_double_complex z = va_arg(*values, rocsparse_double_complex);
        append(line, LINE_BYTES, "%g%+gi", z.x, z.y);
        break;
    }
    default: append(line, LINE_BYTES, "%p", va_arg(*values, void *));
    }
}

static void trace(const lc_signature *signature, const char *kinds, va_list *values) {
    char line[LINE_BYTES] = "";
    append(line, sizeof line, "%s(", signature->function);
    for (int k = 0; kinds[k]; k++) {
        append(line, sizeof line, "%s%s=", k > 0 ? ", " : "", lc_list_item(signature->parameters, k).text);
        append_value(line, kinds[k], values);
    }
    append(line, sizeof line, ")");
    lc_log_line(rocsparse_layer_mode_log_trace, line);
}

bool lc_observe(rocsparse_handle handle, const char *kinds, ...) {
    if ((handle ? handle->layers : lc_latest_layers()) & rocsparse_layer_mode_log_trace) {
        va_list values;
        va_start(values, kinds);
        trace(lacuna_internal_call.rocsparse, kinds, &values);
        va_end(values);
    }
    const bool check_launches = lc_is_on(LC_DEBUG_KERNEL_LAUNCH);
    if (handle && handle->queue.check_launches != check_launches) handle->queue.check_launches = check_launches;
    if (!lc_is_on(LC_ROCTX)) return false;
    lc_range_push(lacuna_internal_call.rocsparse->function);
    return true;
}

char lc_precision_letter(lc_type type) {
    switch (type) {
    case LC_F64: return 'd';
    case LC_C32: return 'c';
    case LC_C64: return 'z';
    default: return 's';
    }
}

char lc_operation_letter(rocsparse_operation operation) {
    if (operation == rocsparse_operation_none) return 'N';
    return operation == rocsparse_operation_transpose ? 'T' : 'C';
}

char lc_index_letter(lc_type offsets, lc_type indices) {
    if (offsets != indices) return 'm';
    return offsets == LC_I64 ? 'd' : 's';
}

lc_flags lc_scalar_flags(const char *name, lc_scalar scalar) {
    lc_flags flags = {""};
    if (scalar.device) return flags;
    const int digits = scalar.type == LC_F32 || scalar.type == LC_C32 ? 9 : 17; // Enough to give the same number back.
    append(flags.text, sizeof flags.text, " --%s %.*g", name, digits, scalar.real);
    if (scalar.imag != 0) append(flags.text, sizeof flags.text, " --%si %.*g", name, digits, scalar.imag);
    return flags;
}
