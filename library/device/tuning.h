// Numbers that differ by device. Each operation has its tables in a tuning.h beside it, with two kinds of row:
//
//   LC_ITEMS = LC_TUNED(nvidia, amd, host)
//       A constant of the build. It is for what host code, kernels and plans must agree on, such as the size of a tile.
//   #define LC_BLOCKS(family) LC_BY_FAMILY(family, nvidia, cdna, rdna, host)
//       One for each family of GPU, since a build can serve several. Host code reads LC_BLOCKS(queue->family). Kernels
//       read LC_BLOCKS(this_family), which is a constant in the code for each card.
//
// The emulator takes AMD's values: CDNA's with waves of 64, and RDNA's with waves of 32. On the host a block is one
// thread, whatever a launch asks for. docs/internals/tuning.md says where the values come from.
#pragma once

#include "device/runtime.h"

#if defined(LACUNA_TARGET_NVIDIA)
#define LC_TUNED(nvidia, amd, host) (nvidia)
#define LC_BY_FAMILY(family, nvidia, cdna, rdna, host) ((family) == LC_RDNA ? (rdna) : (nvidia))
#elif defined(LACUNA_TARGET_HOST)
#define LC_TUNED(nvidia, amd, host) (host)
#define LC_BY_FAMILY(family, nvidia, cdna, rdna, host) (0 * (family) + (host))
#else
#define LC_TUNED(nvidia, amd, host) (amd)
#define LC_BY_FAMILY(family, nvidia, cdna, rdna, host) ((family) == LC_RDNA ? (rdna) : (cdna))
#endif

// The emulator fills fresh memory with 0xFF, so that a read of what nothing wrote spoils the result.
#ifdef LACUNA_TARGET_EMULATED
enum { LC_POISON_MEMORY = 1 };
#else
enum { LC_POISON_MEMORY = 0 };
#endif

// clang-format off
enum { //                              nvidia  amd     host
    LC_SERIAL_BLOCKS =        LC_TUNED(0,      0,      1),      // A block is one CPU thread.
    LC_THREADS =              LC_TUNED(256,    256,    1),      // In a block of a plain kernel.
    LC_BLOCKS_PER_UNIT =      LC_TUNED(4096,   64,     8),      // Bounds a grid; beyond it kernels loop.
    LC_WORK_PER_THREAD =      LC_TUNED(1,      1,      8192),   // The fewest items that earn a thread.
};
//                                                       nvidia cdna   rdna   host
#define LC_MAX_SHARED_BYTES(family) LC_BY_FAMILY(family, 98304, 65536, 65536, 262144) // That all its devices give a block.
// clang-format on

// Exception for rocprim, waves 8: its scan and sort run with the settings that AMD has tuned on each card.
// Exception for rocprim, scratch 80: its radix sort, likewise.
// Exception for rocprim, needless 16: the last block of a scan guards each of its loads.
