#include "core/workspace.h"
#include "ops/spgeam/kernels.h"

static size_t lay_out(void *memory, lc_spgeam_tiling *tiling) {
    lc_workspace workspace = lc_workspace_in(memory);
    tiling->ticket = lc_take(&workspace, 1, sizeof(int64_t));
    tiling->tiles = lc_take(&workspace, tiling->count + 1, sizeof *tiling->tiles);
    return lc_workspace_bytes(&workspace);
}

// `nnz` may be null.
static lc_status run(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, int64_t *nnz) {
    const int64_t steps = sum->c.rows + sum->a.nnz + sum->b.nnz;
    lc_spgeam_tiling tiling = {.count = lc_max(lc_ceil_div(steps, LC_SPGEAM_TILE), 1)};
    tiling.nnz = nnz ? queue->mailbox : NULL;
    const size_t bytes = lay_out(NULL, &tiling);
    void *memory = NULL;
    if (bytes > LC_SCRATCH_BYTES) LC_TRY(lc_alloc(queue, bytes, &memory));
    lay_out(memory ? memory : queue->scratch, &tiling);
    lc_status status = lc_spgeam_cut(queue, sum, tiling);
    if (status == LC_OK) status = lc_spgeam_merge(queue, sum, parts, tiling);
    if (status == LC_OK && nnz) status = lc_wait(queue);
    if (status == LC_OK && nnz) *nnz = *tiling.nnz;
    lc_free_in_order(queue, memory);
    return status;
}

lc_status lc_spgeam_count(const lc_queue *queue, const lc_spgeam *sum, int64_t *nnz) {
    int64_t total = 0;
    if (lc_is_capturing(queue)) return lc_wait(queue); // Refuses before anything is recorded.
    LC_TRY(run(queue, sum, (lc_spgeam_parts){.offsets = true}, &total));
    if (sum->c.ptr.type == LC_I32 && total + sum->c.base > INT32_MAX)
        return lc_fail(LC_BAD_SIZE, "the result has %lld entries, which do not fit 32-bit offsets", (long long)total);
    *nnz = total;
    return LC_OK;
}

lc_status lc_spgeam_fill(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts) {
    return sum->c.rows == 0 && !parts.offsets ? LC_OK : run(queue, sum, parts, NULL);
}
