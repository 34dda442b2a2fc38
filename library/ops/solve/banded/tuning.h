#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                     nvidia amd    host
    LC_BANDED_PARTITIONED =          LC_TUNED(1,     1,     0),   // Otherwise each system always gets one thread.
    LC_BANDED_MANY_SYSTEMS =         LC_TUNED(14336, 14336, 0),   // Interleaved ones that earn a thread each.
    LC_BANDED_THREADS =              LC_TUNED(64,    64,    1),

    // Partitions.
    LC_BANDED_LEAF_ROWS =            LC_TUNED(17,    17,    17),  // The most that a thread takes.
    LC_BANDED_INTERLEAVED_THREADS =  LC_TUNED(128,   128,   1),   // Enough systems for whole sectors of memory.

    // A thread for each system.
    LC_BANDED_MOST_BLOCKS =          LC_TUNED(4096,  4096,  256), // Each has its own part of the buffer.
    LC_BANDED_SIDE_BY_SIDE =         LC_TUNED(1,     1,     64),  // Interleaved systems that a thread takes at once.
    LC_BANDED_CHUNK_ROWS =           LC_TUNED(8,     8,     4),   // That a thread has in registers,
    LC_BANDED_WIDE_CHUNK_ROWS =      LC_TUNED(4,     4,     4),   // or this many with values of 16 bytes;
    LC_BANDED_PENTA_CHUNK_DIVISOR =  LC_TUNED(1,     2,     1),   // divided by this with five diagonals.
};
//                                                        nvidia cdna rdna host
#define LC_BANDED_LEAF_BYTES(family) LC_BY_FAMILY(family, 1500,  124, 248, 1500) // Of shared memory for a thread's rows, at most.
// clang-format on

static_assert(LC_BANDED_LEAF_ROWS % 2 == 1 && LC_BANDED_LEAF_ROWS >= 3, "a leaf is odd, and has an inner unknown");
static_assert(LC_BANDED_THREADS <= (int)LC_BANDED_INTERLEAVED_THREADS, "the latter is the kernel's launch bound");
static_assert(LC_BANDED_SIDE_BY_SIDE == 1 || LC_BANDED_THREADS == 1, "only a lone thread takes several systems");

// Exception for partition_rows, waves 8: it is bound by its eliminations, which shorter leaves would multiply.
// Exception for thread_per_system, waves 8: its registers hold the loads in flight, and systems seldom fill more waves.
