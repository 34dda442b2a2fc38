#include "ops/solve/incomplete/methods.h"

static lc_progress take_progress(lc_arena *arena, lc_bsr a, int members) {
    if (!LC_SCHEDULED) return lc_take_progress(arena, (size_t)lc_scalar_rows(a) * sizeof(int32_t), members);
    return lc_take_progress(arena, (size_t)lc_scalar_entries(a) * lc_size_of(a.blocks.type), members);
}

size_t lc_factor_bytes(lc_bsr a, int members) {
    lc_arena sizes = lc_measuring_arena();
    take_progress(&sizes, a, members);
    return lc_arena_bytes(&sizes);
}

lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, lc_factor_batch batch, const lc_schedule *schedule,
                        const lc_factorisation *settings, lc_pivots *pivots, void *buffer, size_t buffer_bytes) {
    if (schedule->rows == 0) return LC_OK;
    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, buffer, buffer_bytes);
    const lc_progress progress = take_progress(&arena, a, batch.members);
    LC_TRY(arena.status);
    LC_TRY(lc_start_progress(queue, schedule, progress, pivots));

    const lc_triangle lower = {.a = a, .use = LC_FOR_FACTORS};
    const lc_factor_call call = {lc_pattern_of(lower, schedule), schedule, *settings, batch.stride, pivots, progress};
    const lc_factor_choice choice = lc_choose_factor_method(queue, schedule, batch.members);
    if (!LC_SCHEDULED) return lc_factorise_on_cpu(queue, &call, choice.method);
    return lc_factorise_by_levels(queue, &call, choice);
}
