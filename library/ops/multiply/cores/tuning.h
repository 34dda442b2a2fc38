// The numbers of the products on matrix cores, which SpMM and SDDMM share.
#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                          nvidia amd  host
    LC_CORE_WAVES =       LC_TUNED(4,     4,   1),  // In a block. Each has its own columns of a panel.
    LC_CORE_COLUMNS =     LC_TUNED(128,   128, 32), // Of a panel, or half as many in f64.
    LC_CORE_DEPTH =       LC_TUNED(4,     2,   2),  // Of a step, in tiles. It has 16 terms at least.
    LC_CORE_PADDING =     LC_TUNED(4,     2,   2),  // The fewest elements between staged lines.
    LC_CORE_BLOCKS =      LC_TUNED(5,     2,   1),  // That a unit's registers hold with low strips,
    LC_CORE_TALL_BLOCKS = LC_TUNED(3,     1,   1),  // and with tall ones.
    LC_CORE_LEAST_SIDE =  LC_TUNED(8,     8,   8),  // Of a sparse block, and of the product's other size.
};
//                                                   nvidia cdna rdna host
#define LC_CORE_BUFFERS(family) LC_BY_FAMILY(family, 2,     2,   2,   2)   // Steps that are on chip at once.
#define LC_CORE_DOUBLES(family) LC_BY_FAMILY(family, 1,     1,   0,   0)   // Whether the cores take f64.
// clang-format on
