#include "core/workspace.h"
#include "ops/solve/banded/kernels.h"

enum { MAX_LEVELS = 13 }; // Each has 32 times fewer pieces than the one below.

typedef struct {
    int leaf, top;
    lc_partition_level level[MAX_LEVELS];
} partition_plan;

static bool is_partitioned(const lc_banded *a) {
    return LC_BANDED_PARTITIONED && a->half_width == 1 && (a->row_stride == 1 || a->systems < LC_BANDED_LEAST_SWEPT);
}

static lc_sweep_plan plan_sweep(const lc_banded *a, lc_workspace *workspace) {
    const int64_t side_by_side = a->row_stride > 1 ? LC_BANDED_SWEEP_WIDTH : 1;
    lc_sweep_plan plan = {.width = lc_min(a->systems, LC_BANDED_THREADS * side_by_side)};
    plan.blocks = lc_min(lc_ceil_div(a->systems, plan.width), LC_BANDED_SWEEP_BLOCKS);
    plan.chunks = lc_ceil_div(a->rows + a->half_width, LC_BANDED_SWEEP_CHUNK(lc_size_of(a->type), a->half_width));
    plan.windows = lc_take(workspace, plan.blocks * plan.width * plan.chunks,
                           lc_size_of(a->type) * a->half_width * (2 * a->half_width + 1));
    return plan;
}

// The level that takes `count` leaves or pieces of each system.
static lc_partition_level plan_level(const lc_banded *a, int64_t count, lc_workspace *workspace) {
    lc_partition_level level = {.pieces = lc_ceil_div(count, LC_PARTITION_LANES)};
    while (1 << level.lane_bits < lc_min(count, LC_PARTITION_LANES)) level.lane_bits++;
    if (level.pieces > 1)
        level.segments = lc_take(workspace, level.pieces * a->systems, LC_SEGMENT_VALUES * lc_size_of(a->type));
    return level;
}

// A leaf has an odd length, so that the lanes meet in no bank of shared memory.
static partition_plan plan_partition(const lc_banded *a, lc_workspace *workspace) {
    const int64_t fitting = LC_MAX_SHARED_BYTES / (LC_BANDED_THREADS * 4 * (int64_t)lc_size_of(a->type));
    const int64_t longest = lc_min(LC_BANDED_LEAF_ROWS, (fitting - 2) | 1);
    partition_plan plan = {.top = 0};
    plan.level[0] = plan_level(a, lc_ceil_div(a->rows, longest), workspace);
    plan.leaf = (int)lc_max(lc_ceil_div(a->rows, plan.level[0].pieces << plan.level[0].lane_bits) | 1, 3);
    for (; plan.level[plan.top].pieces > 1; plan.top++)
        plan.level[plan.top + 1] = plan_level(a, plan.level[plan.top].pieces, workspace);
    return plan;
}

static lc_status run_level(const lc_queue *queue, const lc_banded *a, const partition_plan *plan, int k, bool solving) {
    return k == 0 ? lc_partition_rows(queue, a, plan->leaf, plan->level[0], solving)
                  : lc_partition_segments(queue, a, plan->level[k - 1], plan->level[k], solving);
}

size_t lc_banded_bytes(const lc_banded *a) {
    lc_workspace workspace = lc_workspace_in(NULL);
    if (a->systems > 0 && is_partitioned(a)) plan_partition(a, &workspace);
    if (a->systems > 0 && !is_partitioned(a)) plan_sweep(a, &workspace);
    return lc_workspace_bytes(&workspace);
}

lc_status lc_banded_solve(const lc_queue *queue, const lc_banded *a, void *buffer) {
    if (a->systems == 0) return LC_OK;
    lc_workspace workspace = lc_workspace_in(buffer);
    if (!is_partitioned(a)) return lc_banded_sweep(queue, a, plan_sweep(a, &workspace));
    const partition_plan plan = plan_partition(a, &workspace);
    for (int k = 0; k < plan.top; k++) LC_TRY(run_level(queue, a, &plan, k, false));
    for (int k = plan.top; k >= 0; k--) LC_TRY(run_level(queue, a, &plan, k, true));
    return LC_OK;
}
