#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                nvidia    amd       host
    LC_COO2DENSE_CACHED_BYTES = LC_TUNED(24 << 20, 1 << 20,  0),   // A GPU builds larger outputs in tiles,
    LC_COO2DENSE_SPARSEST =     LC_TUNED(256,      256,      256), // if one element in this many is an entry.
    LC_COO2DENSE_TILE_ROWS =    LC_TUNED(32,       32,       32),
    LC_COO2DENSE_TILE_COLS =    LC_TUNED(64,       32,       64),
    LC_COO2DENSE_WIDE_COLS =    LC_TUNED(32,       32,       32),  // The same, for values of 16 bytes.
    LC_COO2DENSE_STRIP_TILES =  LC_TUNED(8,        8,        8),   // That share one search for each row's entries.
};
// clang-format on

static_assert(LC_COO2DENSE_TILE_ROWS * (LC_COO2DENSE_TILE_COLS + 1) * 8 <= 44 << 10 &&
                  LC_COO2DENSE_TILE_ROWS * (LC_COO2DENSE_WIDE_COLS + 1) * 16 <= 44 << 10,
              "a tile and its bookkeeping must fit in 48 KiB of static shared memory");
