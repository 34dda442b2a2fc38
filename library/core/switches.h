// The process-wide debug switches, and the log files.
#pragma once

#include <stdbool.h>

typedef enum {
    LC_DEBUG = 1 << 0,
    LC_DEBUG_VERBOSE = 1 << 1,
    LC_DEBUG_ARGUMENTS = 1 << 2,
    LC_DEBUG_ARGUMENTS_VERBOSE = 1 << 3,
    LC_DEBUG_KERNEL_LAUNCH = 1 << 4,
    LC_DEBUG_FORCE_HOST_ASSERT = 1 << 5,
    LC_DEBUG_WARNINGS = 1 << 6,
    LC_ROCTX = 1 << 7,
} lc_switch;

// Also sets the switches that this one implies.
void lc_set_switch(lc_switch which, bool on);
bool lc_is_on(lc_switch which);

// Whether the environment has this variable, with a number other than 0.
bool lc_variable_is_on(const char *name);

// Reads ROCSPARSE_LAYER and opens the files that its path variables name. Each new handle does this.
void lc_open_logs(void);
// The layers that lc_open_logs last found. They govern the calls that have no handle, and the log of failures.
unsigned lc_latest_layers(void);
