// The two methods for banded systems, and the choice between them. Each has a function that plans its launches and
// takes its arrays, which also serves the size query.
#pragma once

#include "core/arena.h"
#include "ops/solve/banded/banded.h"
#include "ops/solve/banded/tuning.h"

LC_BEGIN_C

typedef enum { LC_BANDED_THREAD_PER_SYSTEM, LC_BANDED_PARTITIONS } lc_banded_method;

lc_banded_method lc_choose_banded_method(const lc_banded *a);
const char *lc_banded_method_name(lc_banded_method method);

// thread_per_system.hip
typedef struct {
    int64_t blocks;
    int64_t chunks;    // Of a system's rows.
    int64_t width;     // Systems that a block takes at once.
    void *checkpoints; // One for each chunk of each of those.
} lc_thread_per_system_plan;

lc_thread_per_system_plan lc_plan_thread_per_system(const lc_banded *a, lc_arena *arena);
lc_status lc_solve_thread_per_system(const lc_queue *queue, const lc_banded *a, lc_thread_per_system_plan plan);

// partitions.hip
enum { LC_MAX_PARTITION_LEVELS = 13 }; // Each has 32 times fewer partitions than the one below.

// On each level a system is cut into partitions, and neighbouring lanes take one together. On the lowest level each of
// those lanes has a leaf of rows, and above it one partition of the level below.
typedef struct {
    int64_t partitions; // Of one system.
    int lane_bits;      // A partition has 1 << lane_bits lanes.
    void *segments;     // One for each partition of each system. Null on the top level, which has whole systems.
} lc_partition_level;

typedef struct {
    int leaf_rows, top;
    lc_partition_level level[LC_MAX_PARTITION_LEVELS]; // From 0 to `top`.
} lc_partition_plan;

lc_partition_plan lc_plan_partitions(lc_family family, const lc_banded *a, lc_arena *arena);
lc_status lc_solve_by_partitions(const lc_queue *queue, const lc_banded *a, const lc_partition_plan *plan);

LC_END_C
