// The numbers of SpGEMM. choose.c and choose.hpp apply those that pick a method; the rest shape one method's launch.
// A "resident" number is the occupancy that a kernel is compiled for: the blocks that a unit's registers must hold.
#pragma once

#include "device/tuning.h"

#include <assert.h>

// clang-format off
enum { //                                   nvidia   amd      host
    LC_SPGEMM_LOADS =              LC_TUNED(4,       4,       1),      // That a thread has in flight: a batch of terms.

    // Thread merge
    LC_SPGEMM_MERGE_WAYS =         LC_TUNED(8,       8,       8),      // The most entries in a row of A.
    LC_SPGEMM_MERGE_PRODUCTS =     LC_TUNED(96,      96,      96),     // The most in a row.
    LC_SPGEMM_MERGE_THREADS =      LC_TUNED(64,      64,      1),
    LC_SPGEMM_MERGE_RESIDENT =     LC_TUNED(10,      1,       1),      // To write values.
    LC_SPGEMM_SHORT_RESIDENT =     LC_TUNED(16,      1,       1),      // For columns alone, or a mean row under half the ways.
    LC_SPGEMM_COUNT_RESIDENT =     LC_TUNED(24,      1,       1),      // To count.
    LC_SPGEMM_MERGE_SHARED =       LC_TUNED(71,      0,       0),      // Percent of a unit's store. The rest caches B.

    // Team hash
    LC_SPGEMM_TEAM_THREADS =       LC_TUNED(128,     64,      1),
    LC_SPGEMM_TEAM_RESIDENT =      LC_TUNED(8,       1,       1),
    LC_SPGEMM_TEAM_ROWS =          LC_TUNED(64,      32,      0),      // The fewest of C for each unit.
    LC_SPGEMM_TEAM_PRODUCTS =      LC_TUNED(1000,    1000,    0),      // The most in a mean row.
    LC_SPGEMM_TEAM_WAVES =         LC_TUNED(128,     32,      1),      // The fewest for each unit, if a team takes several rows.
    LC_SPGEMM_TEAM_FEWEST_LANES =  LC_TUNED(4,       4,       4),
    LC_SPGEMM_TEAM_LANE_SLOTS =    LC_TUNED(16,      8,       16),     // The most of a table for each lane. A count has twice that.
    LC_SPGEMM_TEAM_A_ENTRIES =     LC_TUNED(128,     128,     128),    // The most in a row of A.
    LC_SPGEMM_TEAM_PROBES =        LC_TUNED(24,      24,      24),     // After which a count gives up.

    // Product map
    LC_SPGEMM_MAP_BYTES =          LC_TUNED(1 << 29, 1 << 29, 0),      // Any map of this size is kept,
    LC_SPGEMM_MAP_PER_ENTRY =      LC_TUNED(3,       3,       0),      // and one with so many products for each entry of C.
    LC_SPGEMM_MAP_LANE_SHARE =     LC_TUNED(16,      16,      1),      // Of a piece, in products.
    LC_SPGEMM_MAP_RESIDENT =       LC_TUNED(5,       1,       1),

    // Wave hash and CPU hash
    LC_SPGEMM_HASH_ROWS =          LC_TUNED(3,       3,       1),      // Of a run or a stack, that a wave has in flight.
    LC_SPGEMM_HASH_ENTRIES =       LC_TUNED(512,     512,     512),    // The most in a row of C.
    LC_SPGEMM_HASH_A_ENTRIES =     LC_TUNED(512,     512,     512),    // The most in a row of A.
    LC_SPGEMM_HASH_PRODUCTS =      LC_TUNED(16384,   16384,   16384),  // The most in a row.
    LC_SPGEMM_CHUNK_PRODUCTS =     LC_TUNED(4096,    4096,    0),      // The most of as many entries of A as a wave has lanes.
    LC_SPGEMM_CPU_BITMAP_COLUMNS = LC_TUNED(0,       0,       512),    // Of C, for each entry in a row of A. Fewer go to a bitmap.
    LC_SPGEMM_UNMARKED_ROUNDS =    LC_TUNED(2,       2,       2),      // The times that its grid fills the device, with no marks.
    LC_SPGEMM_HASH_RESIDENT =      LC_TUNED(28,      1,       1),

    // Similar rows
    LC_SPGEMM_SIMILAR_PRODUCTS =   LC_TUNED(200,     200,     64),     // The fewest in a mean row that earn marks.
    LC_SPGEMM_SIMILAR_USES =       LC_TUNED(8,       8,       2),      // The fewest entries of A for each row of B.
    LC_SPGEMM_SIMILAR_RESIDENT =   LC_TUNED(16,      1,       1),      // Of the wave hash, to write values.
    LC_SPGEMM_SIMILAR_RUNS =       LC_TUNED(24,      4,       1),      // The fewest runs to leave for each unit.

    // Block bitmap
    LC_SPGEMM_BLOCK_THREADS =      LC_TUNED(512,     512,     1),
    LC_SPGEMM_BLOCK_WORDS =        LC_TUNED(8,       8,       8),      // In the tree's first level, for each term, at most.
    LC_SPGEMM_BLOCK_PARTS =        LC_TUNED(2,       2,       1),      // Small blocks in the place of one. With 1 there are none.
    LC_SPGEMM_SMALL_ROWS =         LC_TUNED(8,       4,       0),      // Of C for each unit. More earn small blocks a turn.

    // Grid bitmap
    LC_SPGEMM_GRID_PRODUCTS =      LC_TUNED(32768,   32768,   32768),  // The fewest terms in a row. A wider C needs more.
    LC_SPGEMM_GRID_MOST_SHARES =   LC_TUNED(512,     64,      8),      // Blocks that share a row,
    LC_SPGEMM_GRID_FEWEST_SHARES = LC_TUNED(8,       8,       8),      // and no fewer than these.
    LC_SPGEMM_GRID_BLOCKS =        LC_TUNED(16384,   16384,   64),     // Beyond these in all, each row gets fewer.
    LC_SPGEMM_GRID_WORDS =         LC_TUNED(1 << 23, 1 << 23, 1 << 23), // In the bitmaps of the rows that are done together.

    // Search
    LC_SPGEMM_SEARCH_WAVES =       LC_TUNED(40,      16,      0),      // That fill a unit. With 0 there is no search.
    LC_SPGEMM_SEARCH_THREADS =     LC_TUNED(128,     256,     1),
    LC_SPGEMM_SEARCH_RESIDENT =    LC_TUNED(8,       1,       1),
    LC_SPGEMM_SEARCH_BATCHES =     LC_TUNED(8,       8,       8),      // For a mean wave, at most.
    LC_SPGEMM_SEARCH_LONGEST =     LC_TUNED(512,     512,     512),    // Row of B in the first launch, for each wave that shares it.
};
//                                                            nvidia  cdna    rdna    host
#define LC_SPGEMM_MERGE_STAGED(family)   LC_BY_FAMILY(family, 26,     10,     20,     96)     // Entries on chip for each lane, at most.
#define LC_SPGEMM_HASH_ROUNDS(family)    LC_BY_FAMILY(family, 8,      4,      4,      8)      // The times that its grid fills the device, with marks.
#define LC_SPGEMM_SIMILAR_BYTES(family)  LC_BY_FAMILY(family, 10752,  6592,   7136,   16384)  // For the sums of a run of long rows.
#define LC_SPGEMM_BLOCK_BLOCKS(family)   LC_BY_FAMILY(family, 2,      1,      1,      1)      // Resident.
#define LC_SPGEMM_BLOCK_BYTES(family)    LC_BY_FAMILY(family, 86016,  49152,  49152,  196608) // Shared, for the tree and the sums.
#define LC_SPGEMM_BLOCK_COLUMNS(family)  LC_BY_FAMILY(family, 262144, 131072, 131072, 524288) // Of the widest tree that has one level.
#define LC_SPGEMM_BLOCK_TAGS(family)     LC_BY_FAMILY(family, 4096,   2048,   2048,   0)      // That order the sums if they must repeat.
#define LC_SPGEMM_SMALL_PRODUCTS(family) LC_BY_FAMILY(family, 3072,   1792,   1792,   0)      // So many may overflow a small block.
#define LC_SPGEMM_SEARCH_FEW(family)     LC_BY_FAMILY(family, 32768,  32768,  8192,   0)      // Products a unit that are always searched.
// clang-format on

// The ties that involve a wave's size or a type stand beside the code that depends on them.
static_assert(LC_SPGEMM_MERGE_WAYS % 2 == 0, "short rows are merged with half the ways");
static_assert((LC_SPGEMM_HASH_ENTRIES & (LC_SPGEMM_HASH_ENTRIES - 1)) == 0,
              "quadratic probing and the bitonic sort need a power of two");
static_assert(LC_SPGEMM_HASH_ENTRIES <= 65536 && LC_SPGEMM_HASH_A_ENTRIES <= 65536,
              "places, and positions in a row of A, are kept in 16 bits");
static_assert((LC_SPGEMM_BLOCK_THREADS & (LC_SPGEMM_BLOCK_THREADS - 1)) == 0 &&
                  (LC_SPGEMM_BLOCK_PARTS & (LC_SPGEMM_BLOCK_PARTS - 1)) == 0 &&
                  (LC_SPGEMM_GRID_MOST_SHARES & (LC_SPGEMM_GRID_MOST_SHARES - 1)) == 0,
              "products are divided among waves by a shift");
static_assert(LC_SPGEMM_GRID_MOST_SHARES >= 4, "the stride between a share's chunks is up to a quarter of this");
static_assert(LC_SPGEMM_GRID_WORDS <= INT32_MAX / 32 / 2,
              "the bits of all bitmaps, twice over, are counted in 31 bits");

// Exception for merge_rows, waves 8: it is bound by its merging, and with more waves it could stage too few rows.
// Exception for hash_in_teams, waves 8: it is bound by its probes and sums in shared memory.
// Exception for hash_rows, waves 8: it is bound by its searches in shared memory.
// Exception for bitmap_rows, waves 8: it is bound by its atomics in shared memory, and a larger tree saves walks.
// Exception for hash_rows, needless 3: once for a run, it reads C's offsets and columns as each is first needed.
// Exception for bitmap_rows, needless 3: once for a row, it reads the offsets of A, D and C as each is first needed.
// Exception for sum_mapped_products, needless 4: those loads are of C's old values, and run only if C is its own D.
