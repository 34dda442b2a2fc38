// --explain: which methods a call takes, and how well its kernels fill the device.
//
// Logging would spoil the times, so one more call is made through a second handle, whose debug log is read back.
#include "bench/frame.h"

#include <lacuna/lacuna.h>

#include <stdlib.h>
#include <string.h>

// Gives the variable's earlier value, for restore_variable.
static char *replace_variable(const char *name, const char *value) {
    const char *current = getenv(name);
    char *before = current ? strdup(current) : NULL;
    setenv(name, value, 1);
    return before;
}

static void restore_variable(const char *name, char *before) {
    if (before)
        setenv(name, before, 1);
    else
        unsetenv(name);
    free(before);
}

bool open_explainer(bench_session *session) {
    const char *asked = getenv("ROCSPARSE_LAYER");
    if (asked && strtoul(asked, NULL, 0) & rocsparse_layer_mode_log_debug) {
        complain("--explain needs the debug log for itself, so ROCSPARSE_LAYER must not ask for it");
        return false;
    }
    session->debug_log = tmpfile();
    if (!session->debug_log) {
        complain("--explain cannot make a temporary file");
        return false;
    }
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(session->debug_log));
    char *layers = replace_variable("ROCSPARSE_LAYER", "4"), *log = replace_variable("ROCSPARSE_LOG_DEBUG_PATH", path);
    const rocsparse_status status = rocsparse_create_handle(&session->logging_handle);
    restore_variable("ROCSPARSE_LAYER", layers);
    restore_variable("ROCSPARSE_LOG_DEBUG_PATH", log);
    if (status != rocsparse_status_success) complain("%s", lacuna_last_error());
    return status == rocsparse_status_success;
}

void close_explainer(bench_session *session) {
    if (session->logging_handle) (void)rocsparse_destroy_handle(session->logging_handle);
    if (session->debug_log) fclose(session->debug_log);
}

// An iteration launches one kernel many times, on grids of many sizes. Only the first counts.
static bool is_repeat(const char *explanation, char *line) {
    char *sizes = strstr(line, " blocks of ");
    while (sizes && sizes > line && *sizes != ',') --sizes;
    char *end = sizes ? sizes + 1 : line + strlen(line);
    const char after = *end;
    *end = '\0';
    const bool found = strstr(explanation, line) != NULL;
    *end = after;
    return found;
}

void read_explanation(const bench_session *session, char *explanation, size_t room) {
    static const char cut[] = "and more\n";
    char *line = NULL;
    size_t capacity = 0;
    bool is_full = false;
    *explanation = '\0';
    clearerr(session->debug_log);
    while (getline(&line, &capacity, session->debug_log) > 0) {
        char *fact = strstr(line, "method of ") ? strstr(line, "method of ") : strstr(line, "launch: ");
        if (!fact || is_full || is_repeat(explanation, fact)) continue;
        const size_t used = strlen(explanation);
        is_full = used + strlen(fact) + sizeof cut > room;
        snprintf(explanation + used, room - used, "%s", is_full ? cut : fact);
    }
    free(line);
}
