#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                             nvidia amd   host
    LC_MIRROR_ITEMS =        LC_TUNED(4,     4,    1),   // Entries that a thread has in flight.
    LC_MIRROR_RESIDENT =     LC_TUNED(5,     1,    1),   // Blocks that the registers of a compute unit must hold.
    LC_MIRROR_BLOCKS =       LC_TUNED(256,   32,   1),   // Of the grid, for each compute unit.
    LC_RADIX_BITS =          LC_TUNED(8,     8,    8),   // The most in a digit.
    LC_RADIX_THREADS =       LC_TUNED(512,   512,  1),   // Of a block with a small tile.
    LC_RADIX_CHUNK =         LC_TUNED(4096,  2048, 8),   // The fewest entries for a chunk's counts in the workspace.
    LC_RADIX_WRITES =        LC_TUNED(4,     1,    1),   // Sorted entries that a thread writes at once.
    LC_RADIX_BLOCKS =        LC_TUNED(2,     2,    1),   // The small tiles that a compute unit holds at once.
};
//                                                  nvidia cdna rdna host
#define LC_RADIX_ITEMS(family) LC_BY_FAMILY(family, 8,     3,   2,   8)   // For each thread. An item takes 16 bytes of shared memory.
#define LC_RADIX_VOTES(family) LC_BY_FAMILY(family, 0,     1,   1,   0)   // Lanes find their peers by votes, which saves shared memory.
// clang-format on

// The CPU's shares of the entries.
enum {
    LC_TRANSPOSE_SHARES = 64,           // The most.
    LC_TRANSPOSE_SHARE_ENTRIES = 32768, // The fewest in one.
};

// A large tile takes the place of all the small ones of a compute unit.
enum { LC_RADIX_LARGE_THREADS = LC_RADIX_THREADS * LC_RADIX_BLOCKS };

static_assert(LC_RADIX_LARGE_THREADS <= 1024, "no device has larger blocks");
static_assert(LC_RADIX_LARGE_THREADS * LC_RADIX_ITEMS(LC_NVIDIA) < 1 << 16, "places in a tile are kept in 16 bits");
static_assert(LC_RADIX_BITS >= 6, "a wave of up to 64 lanes clears and scans the digits' counts in whole steps");
