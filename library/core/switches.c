// The process-wide debug switches, and the variables that set them as the library loads.
#include "core/switches.h"

#include "core/call.h"

#include <stdio.h>
#include <stdlib.h>

atomic_bool lc_observed;
static atomic_uint switches_on;

// In the order of reading, so that a narrow variable overrides a wide one.
static const struct {
    const char *variable;
    lc_switch which;
    unsigned implied;
} switches[] = {
    {"ROCSPARSE_DEBUG", LC_DEBUG, LC_DEBUG_VERBOSE | LC_DEBUG_ARGUMENTS | LC_DEBUG_ARGUMENTS_VERBOSE},
    {"ROCSPARSE_DEBUG_ARGUMENTS", LC_DEBUG_ARGUMENTS, LC_DEBUG_ARGUMENTS_VERBOSE},
    {"ROCSPARSE_DEBUG_VERBOSE", LC_DEBUG_VERBOSE, LC_DEBUG_ARGUMENTS_VERBOSE},
    {"ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE", LC_DEBUG_ARGUMENTS_VERBOSE, 0},
    {"ROCSPARSE_DEBUG_KERNEL_LAUNCH", LC_DEBUG_KERNEL_LAUNCH, 0},
    {"ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", LC_DEBUG_FORCE_HOST_ASSERT, 0},
    {"ROCSPARSE_DEBUG_WARNINGS", LC_DEBUG_WARNINGS, 0},
    {"ROCSPARSE_ROCTX", LC_ROCTX, 0},
};
enum { SWITCH_COUNT = sizeof switches / sizeof *switches };

void lc_set_switch(lc_switch which, bool on) {
    unsigned bits = which;
    for (int k = 0; k < SWITCH_COUNT; k++)
        if (switches[k].which == which) bits |= switches[k].implied;
    if (on) {
        switches_on |= bits;
        lc_observed = true;
    } else {
        switches_on &= ~bits;
    }
}

bool lc_is_on(lc_switch which) { return (switches_on & which) != 0; }

bool lc_variable_is_on(const char *name) {
    const char *value = getenv(name);
    return value && strtol(value, NULL, 10) != 0;
}

__attribute__((constructor)) static void read_environment(void) {
    for (int k = 0; k < SWITCH_COUNT; k++) {
        const char *value = getenv(switches[k].variable);
        if (value && *value) lc_set_switch(switches[k].which, lc_variable_is_on(switches[k].variable));
    }
    if (!lc_variable_is_on("ROCSPARSE_VERBOSE")) return;
    for (int k = 0; k < SWITCH_COUNT; k++)
        fprintf(stderr, "rocsparse: %s is %s\n", switches[k].variable, lc_is_on(switches[k].which) ? "on" : "off");
}
