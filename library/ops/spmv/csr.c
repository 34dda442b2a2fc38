#include "ops/scale/scale.h"
#include "ops/spmv/csr_kernels.h"

// Short columns cost half the size of 32-bit ones, so they are kept only if they serve one entry in this many.
enum { SHORT_COLUMN_SHARE = 4 };

static size_t cut_bytes(const lc_csrmv_plan *plan) { return (size_t)(plan->tiles + 1) * sizeof *plan->cuts; }
static size_t least_col_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->tiles * sizeof *plan->least_col; }
static size_t short_col_bytes(const lc_csrmv_plan *plan) { return (size_t)plan->entries * sizeof *plan->short_col; }

static lc_status analyse(const lc_queue *queue, lc_csr a, lc_csrmv_plan *plan) {
    int64_t first, last;
    LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, 0, &first));
    LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, a.rows, &last));
    if (first < a.base || last < first)
        return lc_fail(LC_BAD_VALUE, "the offsets run from %lld to %lld", (long long)first, (long long)last);
    plan->first_entry = first - a.base;
    plan->entries = last - first;
    plan->tiles = lc_ceil_div(a.rows + plan->entries, lc_spmv_tiling().span);

    LC_TRY(lc_alloc(queue, cut_bytes(plan), (void **)&plan->cuts));
    LC_TRY(lc_alloc(queue, least_col_bytes(plan), (void **)&plan->least_col));
    lc_csrmv_findings findings;
    LC_TRY(lc_fill_bytes(queue, queue->scratch, 0, sizeof findings));
    LC_TRY(lc_csrmv_survey(queue, a, plan, queue->scratch));
    LC_TRY(lc_read(queue, &findings, queue->scratch, sizeof findings));
    plan->fingerprint = findings.fingerprint;
    if (findings.short_entries * SHORT_COLUMN_SHARE <= plan->entries) return LC_OK;

    LC_TRY(lc_alloc(queue, short_col_bytes(plan), (void **)&plan->short_col));
    LC_TRY(lc_csrmv_shorten(queue, a, plan));
    return lc_wait(queue); // The plan may be used next on another stream.
}

lc_status lc_csrmv_analyse(const lc_queue *queue, lc_csr a, lc_csrmv_plan *plan) {
    *plan = (lc_csrmv_plan){0};
    if (!LC_SPMV_TILED || a.rows == 0 || a.nnz == 0) return LC_OK;
    const lc_status status = analyse(queue, a, plan);
    if (status != LC_OK) lc_csrmv_plan_free(plan);
    return status == LC_NO_MEMORY ? LC_OK : status;
}

lc_status lc_csrmv_plan_copy(const lc_csrmv_plan *plan, lc_csrmv_plan *copy) {
    *copy = *plan;
    copy->least_col = NULL;
    copy->short_col = NULL;
    lc_status status = lc_clone(plan->cuts, cut_bytes(plan), (void **)&copy->cuts);
    if (status == LC_OK) status = lc_clone(plan->least_col, least_col_bytes(plan), (void **)&copy->least_col);
    if (status == LC_OK) status = lc_clone(plan->short_col, short_col_bytes(plan), (void **)&copy->short_col);
    if (status != LC_OK) lc_csrmv_plan_free(copy);
    return status;
}

void lc_csrmv_plan_free(lc_csrmv_plan *plan) {
    lc_free(plan->cuts);
    lc_free(plan->least_col);
    lc_free(plan->short_col);
    *plan = (lc_csrmv_plan){0};
}

lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product) {
    static const lc_csrmv_plan no_plan;
    if (!plan) plan = &no_plan;
    const bool has_product = a.rows > 0 && a.cols > 0 && a.nnz > 0 && !lc_known_to_be(product->alpha, 0);
    if (has_product && (symmetric || !product->op.transpose)) {
        LC_TRY(lc_csrmv_gather(queue, a, plan, product));
        return symmetric ? lc_csrmv_scatter(queue, a, true, plan, product) : LC_OK;
    }
    LC_TRY(lc_scale_vector(queue, product->beta, product->y));
    return has_product ? lc_csrmv_scatter(queue, a, false, plan, product) : LC_OK;
}
