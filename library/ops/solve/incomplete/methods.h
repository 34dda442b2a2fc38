// The methods of the incomplete factorisations, and the choice among them.
#pragma once

#include "ops/solve/incomplete/incomplete.h"
#include "ops/solve/incomplete/tuning.h"
#include "primitives/schedule/progress.h"

LC_BEGIN_C

typedef enum {
    LC_FACTOR_CPU,          // cpu.hip
    LC_FACTOR_CPU_SEGMENTS, // cpu.hip, with several threads
    LC_FACTOR_ROWS_PACKED,  // by_levels.hip, with as many rows to a wave as it can hold, and with gates
    LC_FACTOR_ROWS_SPREAD   // by_levels.hip, with about a wave for each row
} lc_factor_method;

typedef struct {
    lc_factor_method method;
    int part_bits; // On a GPU, the logarithm of the waves that share a task.
} lc_factor_choice;

// Also tells the debug log.
lc_factor_choice lc_choose_factor_method(const lc_queue *queue, const lc_schedule *schedule, int members);

// What every method is given. The progress has been started. On a GPU it has a result for each of the matrix's values,
// and on the CPU an int32_t for each column.
typedef struct {
    lc_pattern pattern;
    const lc_schedule *schedule;
    lc_factorisation settings;
    int64_t stride; // From one member's values to the next.
    lc_pivots *pivots;
    lc_progress progress;
} lc_factor_call;

lc_status lc_factorise_on_cpu(const lc_queue *queue, const lc_factor_call *call, lc_factor_method method);
lc_status lc_factorise_by_levels(const lc_queue *queue, const lc_factor_call *call, lc_factor_choice choice);

LC_END_C
