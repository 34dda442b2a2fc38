#pragma once

#include "device/runtime.h"
#include "ops/multiply/spmv/formats_tuning.h"

#include <assert.h>

// clang-format off
enum { //                          nvidia amd   host
    LC_BSRMV_STRIP =      LC_TUNED(2,     2,    4),    // Rows of a block that share a load of x.
    LC_BSRMV_ITEMS =      LC_TUNED(2,     2,    1),    // Blocks that a lane has in flight.
    LC_BSRMV_STEPS =      LC_TUNED(8,     8,    8),    // Blocks in an average row before a team grows.
    LC_BSRMV_LONG_STEPS = LC_TUNED(24,    24,   1024), // A row that gives a lane more blocks may be split.
    LC_BSRMV_CUT_WAVES =  LC_TUNED(8192,  8192, 256),  // The most waves that look for long rows.
};
//                                                    nvidia cdna rdna host
#define LC_BSRMV_FILLING(family) LC_BY_FAMILY(family, 768,   768, 384, 0)   // Half the threads of a unit, so that wider teams still fit.
// clang-format on

static_assert((LC_BSRMV_STRIP & (LC_BSRMV_STRIP - 1)) == 0, "a strip's sums are a pack");
static_assert((int)LC_BSRMV_CUT_WAVES <= (int)LC_COUNTERS, "each wave of a cut has a counter");
