#pragma once

#include "device/tuning.h"

// clang-format off
enum { //                                nvidia amd   host
    LC_SPMV_TILED =             LC_TUNED(1,     1,    0),    // Otherwise threads take whole rows, straight from memory.
    LC_SPMV_TILE =              LC_TUNED(1024,  1024, 1024), // Steps of the merge path.
    LC_SPMV_GATHER_BYTES =      LC_TUNED(64,    64,   64),   // Of the products that a thread forms.
    LC_SPMV_SCATTER_ITEMS =     LC_TUNED(4,     4,    4),    // Entries for each thread.
    LC_SPMV_SLACK =             LC_TUNED(48,    48,   48),   // The longest row that is never split, without a plan
    LC_SPMV_LONGEST_WHOLE_ROW = LC_TUNED(96,    96,   96),   // and with one.
    LC_SPMV_FEW_TILES =         LC_TUNED(8,     8,    8),    // For each unit. Up to here, launches take the time.
    LC_SPMV_UNIT_REGISTERS =    LC_TUNED(65536, 0,    0),    // Zero leaves their number to the compiler.
    LC_SPMV_GATHER_REGISTERS =  LC_TUNED(24,    24,   24),   // What a thread needs beside its entries.
    LC_SPMV_SCATTER_REGISTERS = LC_TUNED(20,    20,   20),
    LC_SPMV_MERGE_SLOTS =       LC_TUNED(512,   512,  512),  // Columns that a transposed tile can sum on chip.
    LC_SPMV_MERGED_PERCENT =    LC_TUNED(10,    10,   10),   // Of its terms must then meet an earlier one.
    LC_SPMV_ROW_PART =          LC_TUNED(8,     8,    8),    // The least that a lane takes of a row on diagonals.
    LC_SPMV_SCALED_PIECE =      LC_TUNED(2048,  2048, 2048), // What a block of a small transposed product scales.
    LC_SPMV_AHEAD =             LC_TUNED(1200,  1200, 1200), // How many blocks ahead a description is prefetched.
    LC_SPMV_ROW_AHEAD =         LC_TUNED(0,     0,    256),  // How many entries ahead a thread with whole rows does so.
    LC_SPMV_ROW_PIECE =         LC_TUNED(1,     1,    200000), // The fewest steps in a thread's several pieces.
    LC_SPMV_BAND_THREADS =      LC_TUNED(256,   256,  1),    // On diagonals and for short rows. At least four waves.
    LC_SPMV_SHORT_ROW_BYTES =   LC_TUNED(144,   60,   0),    // The values and columns of a row that a thread takes.
};
// clang-format on

// The tiles of one launch: what a stream's scratch has room for, or in the emulator few enough for tests to pass it.
enum { LC_SPMV_ROUND = LC_POISON_MEMORY ? 50 : 32768 };
