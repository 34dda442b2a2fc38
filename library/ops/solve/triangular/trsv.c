#include "ops/solve/analysis/analysis.h"
#include "ops/solve/triangular/methods.h"

typedef struct {
    lc_progress progress;
    void *copy_of_b;
} arrays;

// The size query comes before the analysis, so this allows for as many pieces as the entries could make.
static arrays take_arrays(lc_arena *arena, lc_bsr a, int64_t columns, int members) {
    const int64_t rows = lc_scalar_rows(a);
    const int64_t results = LC_SCHEDULED ? rows + lc_scalar_entries(a) / LC_PIECE_ENTRIES : 0;
    const size_t row_bytes = (size_t)columns * lc_size_of(a.blocks.type);
    arrays taken = {.progress = lc_take_progress(arena, (size_t)results * row_bytes, members)};
    if (lc_trsv_may_copy(columns)) taken.copy_of_b = lc_arena_take(arena, rows, row_bytes);
    return taken;
}

size_t lc_solve_bytes(lc_bsr a, int64_t columns, int members) {
    lc_arena sizes = lc_measuring_arena();
    take_arrays(&sizes, a, columns, members);
    return lc_arena_bytes(&sizes);
}

lc_status lc_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                  const lc_substitution *problem, lc_pivots *pivots, void *buffer, size_t buffer_bytes) {
    const int64_t columns = problem->x.cols;
    if (schedule->rows == 0 || columns == 0) return LC_OK;
    if (columns > 1 << 30) return lc_fail(LC_UNSUPPORTED, "there are more than 2^30 right-hand sides");
    LC_TRY(lc_schedule_serves(schedule, problem->diagonal_only ? LC_FOR_SOLVE : triangle.use));

    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, buffer, buffer_bytes);
    const arrays taken = take_arrays(&arena, triangle.a, problem->diagonal_only ? 0 : columns, problem->batch.members);
    LC_TRY(arena.status);
    LC_TRY(lc_start_progress(queue, schedule, taken.progress, pivots));

    const lc_trsv_call call = {lc_pattern_of(triangle, schedule), schedule, *problem, pivots, taken.progress};
    const lc_trsv_choice choice = lc_choose_trsv(queue, triangle, schedule, problem);
    switch (choice.method) {
    case LC_TRSV_DIAGONAL: return lc_trsv_diagonal(queue, &call);
    case LC_TRSV_CPU_BY_ROWS:
    case LC_TRSV_CPU_BY_COLUMNS:
    case LC_TRSV_CPU_SEGMENTS: return lc_trsv_on_cpu(queue, &call, choice.method);
    case LC_TRSV_SHARED_BY_LEVEL: return lc_trsv_through_shared(queue, &call, schedule->by_level);
    case LC_TRSV_SHARED_BY_TILE: return lc_trsv_through_shared(queue, &call, schedule->by_tile);
    default: return lc_trsv_through_global(queue, &call, choice, taken.copy_of_b);
    }
}
