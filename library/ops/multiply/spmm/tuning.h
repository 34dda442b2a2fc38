// The numbers of SpMM. A group is the lanes that lie side by side along a row of C, and a step is an entry or the end
// of a row. "Over the lanes" means that the value is divided by the lanes of a group.
#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                 nvidia amd    host
    // Groups and panels.
    LC_SPMM_THREAD_BYTES =       LC_TUNED(16,    16,    32),    // Of the sums that a thread keeps for one row of C.
    LC_SPMM_WIDE_LANES =         LC_TUNED(32,    32,    1),     // The most lanes in a group.
    LC_SPMM_NARROW_LANES =       LC_TUNED(8,     8,     1),     // The same where B is copied or C is column-major,
    LC_SPMM_SHORT_ROW_LANES =    LC_TUNED(4,     4,     1),     // and where C is column-major and rows are short,
    LC_SPMM_SHORT_ROW =          LC_TUNED(8,     8,     8),     // which they are under this mean length.
    LC_SPMM_SMALL_STEPS =        LC_TUNED(65536, 65536, 0),     // A smaller matrix gets narrow groups, and so more jobs.

    // Copies of the operands.
    LC_SPMM_COPY_B_TERMS =       LC_TUNED(3<<20, 3<<20, 0),     // A product with fewer does not repay a launch to copy B.

    // The merge path, and the CPU's rows.
    LC_SPMM_THREADS =            LC_TUNED(256,   256,   1),
    LC_SPMM_FIXED_UNITS =        LC_TUNED(0,     0,     16),    // Stands for the CPU's threads where results must repeat.
    LC_SPMM_LOADS =              LC_TUNED(4,     4,     1),     // Rows of B that a thread has in flight.
    LC_SPMM_JOB_COLUMNS =        LC_TUNED(32,    32,    128),   // That narrow groups take in turn, from one staged tile.
    LC_SPMM_FAIR_SPAN =          LC_TUNED(1024,  1024,  1024),  // With fewer steps for each block, jobs take fewer columns.
    LC_SPMM_TILE_ROWS =          LC_TUNED(2048,  2048,  2048),  // In a tile, if there are several rounds. Over the lanes.
    LC_SPMM_LONG_SPAN =          LC_TUNED(49152, 24576, 49152), // One round of longer tiles ends unevenly. Over the lanes.
    LC_SPMM_LEAST_SLACK =        LC_TUNED(128,   128,   128),   // Entries that shared memory holds beyond a tile's span.
    LC_SPMM_MOST_SLACK =         LC_TUNED(1024,  1024,  1024),
    LC_SPMM_LIGHT_TERMS =        LC_TUNED(2048,  2048,  0),     // With fewer for each block, there are half as many blocks.
    LC_SPMM_LEAST_PIECE =        LC_TUNED(4096,  4096,  4096),  // Steps between splitters. Over the lanes.
    LC_SPMM_LONG_ROW =           LC_TUNED(24,    24,    24),    // Entries for each of its groups; more may earn whole waves.
    LC_SPMM_SEARCHED_ROUNDS =    LC_TUNED(4,     4,     4),     // Up to this many rounds of tiles find their own cuts.
    LC_SPMM_SEARCH_LANES =       LC_TUNED(8,     8,     1),     // For one cut, in the kernel that finds them all.

    // Row split.
    LC_ROW_SPLIT_THREADS =       LC_TUNED(1024,  512,   1),
    LC_ROW_SPLIT_BLOCKS =        LC_TUNED(2,     1,     1),     // To a unit, where there are more blocks than units.
    LC_ROW_SPLIT_LOADS =         LC_TUNED(8,     8,     4),     // Rows of B that a thread has in flight, at most.
    LC_ROW_SPLIT_WINDOW =        LC_TUNED(2048,  512,   512),   // Rows of B that a block's rows pass together.
    LC_ROW_SPLIT_SPARSITY =      LC_TUNED(20,    20,    0),     // It takes matrices with an entry in so many places,
    LC_ROW_SPLIT_LEAST_ROW =     LC_TUNED(48,    64,    0),     // and rows of this mean length, unless they are few.

    // Block rows.
    LC_BSRMM_ROWS =              LC_TUNED(4,     4,     4),     // In a strip,
    LC_BSRMM_TALL_ROWS =         LC_TUNED(8,     8,     4),     // and in a tall one.
    LC_BSRMM_LOADS =             LC_TUNED(4,     4,     1),     // Rows of B that a thread has in flight.
    LC_BSRMM_LANES =             LC_TUNED(4,     4,     1),     // Along the rows of a column-major B, for sums of 4 bytes,
    LC_BSRMM_LARGE_TYPE_LANES =  LC_TUNED(8,     8,     1),     // and for larger ones.
    LC_BSRMM_WAYS =              LC_TUNED(4,     4,     1),     // Threads down the columns of such a B.

    // Matrix cores.
    LC_CORE_SPMM_SEGMENTS =      LC_TUNED(256,   256,   256),   // In a list of terms.
    LC_CORE_SPMM_MOST_BLOCK_COLS = 1024,

    // Atomic scatter.
    LC_SPMM_SCATTER_RUN =        LC_TUNED(64,    64,    4096),  // Entries that a wave takes.
    LC_SPMM_SCATTER_PACKS =      LC_TUNED(1,     0,     1),     // Whether a pack of f32 is added to C at once.
    LC_SPMM_SCATTER_BYTES =      LC_TUNED(1<<24, 1<<22, 1<<20), // Of a column-major C, which one launch keeps in the cache.

    // The sizes of a staged_entry, which follow from the types.
    LC_SPMM_SMALLEST_STAGED = 8,
    LC_SPMM_LARGEST_STAGED = 24,
};
//                                                             nvidia cdna   rdna   host
#define LC_SPMM_COPY_A_ATOMICS(family)    LC_BY_FAMILY(family, 8<<20, 8<<20, 2<<20, 0)     // Additions that cost a small transpose,
#define LC_SPMM_COPY_A_PER_ENTRY(family)  LC_BY_FAMILY(family, 16,    16,    4,     16)    // and that of one entry.
#define LC_SPMM_BLOCKS(family)            LC_BY_FAMILY(family, 4,     4,     3,     4)     // Of the merge path, that a unit holds.
#define LC_SPMM_TILE_BYTES(family)        LC_BY_FAMILY(family, 32768, 10240, 12288, 16384) // Of one span's staged entries, at most.
#define LC_SPMM_LEAST_SPAN(family)        LC_BY_FAMILY(family, 512,   384,   512,   256)   // Over the lanes, up to eight.
#define LC_SPMM_SCATTER_BLOCKS(family)    LC_BY_FAMILY(family, 4,     4,     2,     1)     // That a unit's registers must hold.
#define LC_ROW_SPLIT_WAVES(family)        LC_BY_FAMILY(family, 16,    8,     16,    1)     // A unit's. With fewer rows, they share.
#define LC_BSRMM_BLOCKS(family)           LC_BY_FAMILY(family, 3,     3,     2,     4)     // As above; one less with tall strips.
#define LC_BSRMM_THREADS_PER_UNIT(family) LC_BY_FAMILY(family, 1024,  1024,  512,   0)     // With fewer, more threads share a sum.
// clang-format on

static_assert(LC_SPMM_THREAD_BYTES % 16 == 0, "a thread holds whole sums of the largest type");
static_assert(LC_SPMM_SHORT_ROW_LANES <= LC_SPMM_NARROW_LANES && LC_SPMM_NARROW_LANES <= LC_SPMM_WIDE_LANES &&
                  LC_BSRMM_LARGE_TYPE_LANES <= LC_SPMM_WIDE_LANES && LC_SPMM_WIDE_LANES <= 32,
              "a group lies within a wave");
static_assert((LC_SPMM_THREADS & (LC_SPMM_THREADS - 1)) == 0 &&
                  (LC_ROW_SPLIT_THREADS & (LC_ROW_SPLIT_THREADS - 1)) == 0,
              "a block is divided among rows by shifts");
static_assert(LC_ROW_SPLIT_LOADS >= 4, "row split divides its loads by up to four");
static_assert(LC_SERIAL_BLOCKS || LC_ROW_SPLIT_LEAST_ROW >= LC_SPMM_SHORT_ROW,
              "row split cannot read the narrower panels that a copy of B has for short rows");

// Exception for multiply_blocks, waves 8: it is bound by its arithmetic, and its registers hold a strip's sums.
// Exception for multiply_on_cores, waves 8: likewise.
