// Keeps the level schedules of triangles in a store of plans.
#include "rocsparse/solve/triangle_analysis.h"

#include "rocsparse/support/validate.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    lc_schedule schedule;
    atomic_int users;
} shared_schedule;

static void release_schedule(void *plan) {
    shared_schedule *shared = plan;
    if (atomic_fetch_sub(&shared->users, 1) > 1) return;
    lc_schedule_free(&shared->schedule);
    free(shared);
}

static lc_status copy_schedule(const void *plan, void **result) {
    LC_TRY(lc_host_alloc(sizeof(shared_schedule), result));
    shared_schedule *copy = *result;
    copy->users = 1;
    const lc_status status = lc_schedule_copy(plan, &copy->schedule);
    if (status != LC_OK) free(copy);
    return status;
}

static const lc_plan_kind schedule_kind = {
    .destroy = release_schedule, .copy = copy_schedule, .life = LC_UNTIL_PATTERN_CHANGES};

static int64_t key_of(int routine, bool upper, bool transposed) { return 4 * routine + 2 * upper + transposed; }

const lc_schedule *lc_find_schedule(const lc_plans *plans, lc_triangle_routine routine, lc_triangle triangle) {
    return lc_plans_find(plans, &schedule_kind, key_of(routine, triangle.upper, triangle.transposed));
}

bool lc_schedule_fits(const lc_schedule *schedule, lc_bsr a) {
    return schedule->rows == lc_scalar_rows(a) && schedule->blocks == a.blocks.nnz &&
           schedule->block_dim == a.block_rows;
}

int64_t lc_pattern_key(lc_triangle_routine routine, lc_triangle triangle) {
    return LC_TRIANGLE_PATTERN + key_of(routine, triangle.upper, triangle.transposed);
}

// The routine's own comes first.
int64_t lc_reused_pattern_key(const lc_plans *plans, lc_triangle_routine routine, lc_triangle triangle) {
    for (int k = 0; k < LC_TRIANGLE_ROUTINES; k++) {
        const lc_triangle_routine other = (routine + k) % LC_TRIANGLE_ROUTINES;
        const lc_schedule *known = lc_find_schedule(plans, other, triangle);
        if (known && lc_schedule_fits(known, triangle.a)) return lc_pattern_key(other, triangle);
    }
    return 0;
}

lc_status lc_store_schedule(const lc_queue *queue, const lc_plans *plans, lc_triangle_routine routine,
                            lc_triangle triangle, bool reuse) {
    const int64_t key = key_of(routine, triangle.upper, triangle.transposed);
    const lc_schedule *old = lc_find_schedule(plans, routine, triangle);
    const int64_t reused = reuse ? lc_reused_pattern_key(plans, routine, triangle) : 0;
    shared_schedule *shared = reused ? lc_plans_find(plans, &schedule_kind, reused - LC_TRIANGLE_PATTERN) : NULL;
    if (shared) {
        LC_TRY(lc_schedule_serves(&shared->schedule, triangle.use));
        if (&shared->schedule == old) return LC_OK;
        shared->users++;
        return lc_plans_put(plans, &schedule_kind, key, shared);
    }
    LC_TRY(lc_host_alloc(sizeof *shared, (void **)&shared));
    shared->users = 1;
    const lc_status status = lc_schedule_build(queue, triangle, &shared->schedule);
    if (status != LC_OK) {
        free(shared);
        return status;
    }
    // An equal schedule stays, since another thread may be using it.
    const bool stale = old && (!lc_schedule_fits(old, triangle.a) || old->fingerprint != shared->schedule.fingerprint);
    return (stale ? lc_plans_put : lc_plans_add)(plans, &schedule_kind, key, shared);
}

lc_status lc_share_schedule(const lc_plans *to, const lc_plans *from, lc_triangle_routine routine,
                            lc_triangle triangle) {
    const int64_t key = key_of(routine, triangle.upper, triangle.transposed);
    shared_schedule *shared = lc_plans_find(from, &schedule_kind, key);
    if (lc_plans_find(to, &schedule_kind, key) == shared) return LC_OK;
    shared->users++;
    return lc_plans_put(to, &schedule_kind, key, shared);
}

typedef struct {
    shared_schedule *shared;
    const void *row, *col;
    int base;
} kept_schedule;

static void release_kept(void *plan) {
    release_schedule(((kept_schedule *)plan)->shared);
    free(plan);
}

static const lc_plan_kind kept_kind = {.destroy = release_kept};

lc_status lc_keep_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle) {
    const int64_t key = key_of(LC_GENERIC_SOLVE, triangle.upper, triangle.transposed);
    kept_schedule *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    *made = (kept_schedule){lc_plans_find(&a->plans, &schedule_kind, key), a->row.data, a->col.data, (int)a->base};
    made->shared->users++;
    return lc_plans_put(kept, &kept_kind, key, made);
}

lc_status lc_restore_schedule(const lc_plans *kept, rocsparse_const_spmat_descr a, lc_triangle triangle) {
    const int64_t key = key_of(LC_GENERIC_SOLVE, triangle.upper, triangle.transposed);
    if (lc_plans_find(&a->plans, &schedule_kind, key)) return LC_OK;
    const kept_schedule *known = lc_plans_find(kept, &kept_kind, key);
    if (!known || known->row != a->row.data || known->col != a->col.data || known->base != (int)a->base ||
        !lc_schedule_fits(&known->shared->schedule, triangle.a))
        return LC_OK;
    known->shared->users++;
    return lc_plans_add(&a->plans, &schedule_kind, key, known->shared);
}

void lc_forget_schedules(const lc_plans *plans, lc_triangle_routine routine, bool upper) {
    lc_plans_remove(plans, &schedule_kind, key_of(routine, upper, false));
    lc_plans_remove(plans, &schedule_kind, key_of(routine, upper, true));
}
