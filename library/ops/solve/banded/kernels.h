// The two ways to solve banded systems.
#pragma once

#include "ops/solve/banded/banded.h"
#include "ops/solve/banded/tuning.h"

LC_BEGIN_C

// One thread takes a system from top to bottom and back, in chunks of rows.
typedef struct {
    int64_t blocks, chunks;
    int64_t width; // Systems that a block takes at once.
    void *windows; // For each chunk of each of them, half_width * (2 * half_width + 1) values.
} lc_sweep_plan;

lc_status lc_banded_sweep(const lc_queue *queue, const lc_banded *a, lc_sweep_plan plan);

enum { LC_PARTITION_LANES = 32, LC_SEGMENT_VALUES = 10 };

// Each system is cut into pieces, of which neighbouring lanes take one together. On the lowest level a lane takes
// `leaf` rows, and above it one piece of the level below.
typedef struct {
    int64_t pieces;
    int lane_bits;  // A piece has 1 << lane_bits lanes.
    void *segments; // One for each piece of each system; null on the top level, where a piece is a whole system.
} lc_partition_level;

// The pieces that a block has in shared memory are this many values apart, beyond their length, to spread the banks.
enum { LC_PIECE_PADDING = 4 };

// Unless `solving`, these write the level's segments. Otherwise they find the solution at each piece's ends there, and
// pass it down: to x, or to the segments of the level below.
lc_status lc_partition_rows(const lc_queue *queue, const lc_banded *a, int leaf, lc_partition_level level,
                            bool solving);
lc_status lc_partition_segments(const lc_queue *queue, const lc_banded *a, lc_partition_level below,
                                lc_partition_level level, bool solving);

LC_END_C
