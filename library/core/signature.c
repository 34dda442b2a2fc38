// Finds an argument by its name, and follows it from a rocSPARSE function back to the hipSPARSE one that passed it.
#include "core/signature.h"

#include "device/base.h"

#include <stdio.h>
#include <string.h>

static const lc_signature before_any_call = {"rocsparse", ""};

_Thread_local lc_thread_call lacuna_internal_call = {.rocsparse = &before_any_call};

static lc_name name_from(const char *text, size_t length) {
    lc_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)length, text);
    return name;
}

static size_t length_of_first_item(const char *list) {
    size_t length = 0;
    for (int depth = 0; list[length] && (list[length] != ',' || depth > 0); length++) {
        if (list[length] == '(') depth++;
        if (list[length] == ')') depth--;
    }
    return length;
}

lc_name lc_list_item(const char *list, int32_t k) {
    for (int32_t skipped = 0; skipped < k; skipped++) {
        list += length_of_first_item(list);
        list += strspn(list, ", ");
    }
    return name_from(list, length_of_first_item(list));
}

// The position of the first parameter that the expression mentions, or -1.
static int32_t position_in(const lc_signature *signature, const char *expression) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (expression += strcspn(expression, letters); *expression; expression += strcspn(expression, letters)) {
        const size_t length = strspn(expression, letters);
        const lc_name word = name_from(expression, length);
        for (int32_t k = 0; k < LC_MOST_PARAMETERS; k++)
            if (strcmp(lc_list_item(signature->parameters, k).text, word.text) == 0) return k;
        expression += length;
    }
    return -1;
}

const char *lc_called_function(void) {
    const lc_thread_call *call = &lacuna_internal_call;
    return call->hipsparse ? call->hipsparse->function : call->rocsparse->function;
}

lc_argument lc_callers_argument(const char *name) {
    const lc_thread_call *call = &lacuna_internal_call;
    const lc_signature *innermost = call->hipsparse && !call->forwarded ? call->hipsparse : call->rocsparse;
    const lc_argument checked = {position_in(innermost, name), name_from(name, strlen(name))};
    LC_ASSERT(checked.position >= 0);
    if (!call->hipsparse || !call->forwarded || checked.position < 0) return checked;

    // What hipSPARSE wrote at that position of its call tells which of its own parameters the value came from.
    const int32_t position = position_in(call->hipsparse, lc_list_item(call->forwarded, checked.position).text);
    return (lc_argument){position, position < 0 ? checked.name : lc_list_item(call->hipsparse->parameters, position)};
}
