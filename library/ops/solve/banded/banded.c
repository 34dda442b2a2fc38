#include "ops/solve/banded/methods.h"

size_t lc_banded_bytes(const lc_queue *queue, const lc_banded *a) {
    lc_arena sizes = lc_measuring_arena();
    if (a->systems == 0) return lc_arena_bytes(&sizes);
    if (lc_choose_banded_method(a) == LC_BANDED_PARTITIONS)
        lc_plan_partitions(queue->family, a, &sizes);
    else
        lc_plan_thread_per_system(a, &sizes);
    return lc_arena_bytes(&sizes);
}

lc_status lc_banded_solve(const lc_queue *queue, const lc_banded *a, void *buffer) {
    if (a->systems == 0) return LC_OK;
    const lc_banded_method method = lc_choose_banded_method(a);
    lc_note_method(queue, "banded solve", lc_banded_method_name(method));
    lc_arena arena = lc_fixed_arena(buffer, lc_banded_bytes(queue, a));
    if (method == LC_BANDED_PARTITIONS) {
        const lc_partition_plan plan = lc_plan_partitions(queue->family, a, &arena);
        LC_TRY(arena.status);
        return lc_solve_by_partitions(queue, a, &plan);
    }
    const lc_thread_per_system_plan plan = lc_plan_thread_per_system(a, &arena);
    LC_TRY(arena.status);
    return lc_solve_thread_per_system(queue, a, plan);
}
