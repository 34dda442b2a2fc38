// The CPU builds have no profiler to tell.
#include "device/runtime.h"

void lc_range_push(const char *name) { (void)name; }

void lc_range_pop(void) {}
