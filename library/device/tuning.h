// Numbers that differ by target. Each operation has its table in a tuning.h beside it, with a column for each target.
// The emulator takes AMD's column. On the host a block is one thread, whatever a launch asks for.
#pragma once

#if defined(LACUNA_TARGET_NVIDIA)
#define LC_TUNED(nvidia, amd, host) (nvidia)
#elif defined(LACUNA_TARGET_HOST)
#define LC_TUNED(nvidia, amd, host) (host)
#else
#define LC_TUNED(nvidia, amd, host) (amd)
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
    LC_MAX_SHARED_BYTES =     LC_TUNED(98304,  65536,  262144), // What every supported device gives a block.
    LC_BLOCKS_PER_UNIT =      LC_TUNED(4096,   64,     8),      // Bounds a grid; beyond it kernels loop.
    LC_WORK_PER_THREAD =      LC_TUNED(1,      1,      8192),   // The fewest items that earn a thread.
};
// clang-format on
