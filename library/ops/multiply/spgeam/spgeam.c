// The stages of SpGEAM. Each cuts the path anew and merges it, so none leaves anything for the next.
#include "core/arena.h"
#include "ops/multiply/spgeam/kernels.h"

// Unless `nnz` is null, it waits for C's count.
static lc_status run(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, int64_t *nnz) {
    const int64_t steps = sum->c.rows + sum->a.nnz + sum->b.nnz;
    lc_spgeam_tiling tiling = {.count = lc_max(lc_ceil_div(steps, LC_SPGEAM_TILE), 1)};
    LC_ARENA(arena, queue);
    tiling.nnz = nnz ? lc_arena_mailbox(&arena) : NULL;
    tiling.ticket = lc_arena_take(&arena, 1, sizeof *tiling.ticket);
    tiling.tiles = lc_arena_take(&arena, tiling.count + 1, sizeof *tiling.tiles);
    LC_TRY(arena.status);
    LC_TRY(lc_spgeam_cut(queue, sum, tiling));
    LC_TRY(lc_spgeam_merge(queue, sum, parts, tiling));
    if (!nnz) return LC_OK;
    LC_TRY(lc_wait(queue));
    *nnz = *tiling.nnz;
    return LC_OK;
}

lc_status lc_spgeam_count(const lc_queue *queue, const lc_spgeam *sum, int64_t *nnz) {
    int64_t total = 0;
    LC_TRY(run(queue, sum, (lc_spgeam_parts){.offsets = true}, &total));
    if (sum->c.ptr.type == LC_I32 && total + sum->c.base > INT32_MAX)
        return lc_fail(LC_BAD_SIZE, "the result has %lld entries, which do not fit 32-bit offsets", (long long)total);
    *nnz = total;
    return LC_OK;
}

lc_status lc_spgeam_fill(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts) {
    return sum->c.rows == 0 && !parts.offsets ? LC_OK : run(queue, sum, parts, NULL);
}
