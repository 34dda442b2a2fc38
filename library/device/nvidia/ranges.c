#include "device/runtime.h"

#include <nvtx3/nvToolsExt.h>

void lc_range_push(const char *name) { nvtxRangePushA(name); }

void lc_range_pop(void) { nvtxRangePop(); }
